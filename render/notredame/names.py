"""What Notre Dame's cards, persons and places are called, and what they do. Each value is a message."""

from render.language import N_
from rules.notredame.components import Action
from rules.notredame.position import Source

#: The action cards; seven of them name a sector too.
ACTIONS: dict[Action, str] = {
    "school": N_("Cloister School"),
    "bank": N_("Bank"),
    "residence": N_("Residence"),
    "coach_house": N_("Coach House"),
    "hotel": N_("Hotel"),
    "park": N_("Park"),
    "hospital": N_("Hospital"),
    "notre_dame": N_("Notre Dame"),
    "friend": N_("Trusted Friend"),
}

ACTION_EFFECTS: dict[Action, str] = {
    "school": N_("A cube for each piece there."),
    "bank": N_("A coin for each piece there."),
    "residence": N_("1 prestige for each piece there."),
    "coach_house": N_("Drive a market for each piece there, to a message."),
    "hotel": N_("A coin, a cube or a rat back; two once it is full enough."),
    "park": N_("A rat back. Every two pieces add 1 to each gain of prestige."),
    "hospital": N_("A rat back. Each piece stops one rat every round."),
    "notre_dame": N_("1, 3 or 6 prestige for 1, 2 or 3 coins, and a share later."),
    "friend": N_("Move your friend to a sector and take its action."),
}

#: Each person's name and effect.
PERSONS = {
    "doctor": (N_("Doctor"), N_("This round's rats pass you by.")),
    "fool": (N_("Fool"), N_("Move one piece to another sector and take its action.")),
    "hostess": (N_("Hostess"), N_("3 prestige, and a coin, a cube or a rat back.")),
    "minstrel": (N_("Minstrel"), N_("Move up to 3 pieces from one sector to another.")),
    "money_lender": (N_("Money Lender"), N_("2 coins and 1 prestige.")),
    "monk": (N_("Monk"), N_("2 cubes and 1 prestige.")),
    "bishop": (N_("Bishop"), N_("A new cube in an empty sector, with its action.")),
    "city_guard": (N_("City Guard"), N_("1 prestige for each piece on the board.")),
    "night_watchman": (N_("Night Watchman"), N_("1 prestige for each empty sector.")),
    "advocate": (N_("Advocate"), N_("3 prestige for every two messages.")),
    "beggar_king": (N_("Beggar King"), N_("1 prestige for each space ahead of your rat.")),
    "guild_master": (N_("Guild Master"), N_("2 prestige for each sector with 2 or more pieces.")),
    "carpenter": (N_("Carpenter"), N_("1 prestige for each sector with a piece.")),
    "lady_of_the_court": (N_("Lady of the Court"), N_("1 prestige for each piece in your fullest sector.")),
    "mayor": (N_("Mayor"), N_("3 prestige for each sector with 3 or more pieces.")),
    "bell_ringer": (N_("Bell-ringer"), N_("3 prestige for each of your cubes in Notre Dame.")),
    "manager": (N_("Manager"), N_("Doubles your prestige.")),
    "nurse": (N_("Nurse"), N_("A new cube in your hospital, and a rat back.")),
    "priest": (N_("Priest"), N_("A new cube in Notre Dame.")),
    "procurator": (N_("Procurator"), N_("Take the action of a sector where you have a piece.")),
    "scholar": (N_("Scholar"), N_("Play your third card too.")),
    "benefactor": (N_("Benefactor"), N_("A rat back for each prestige you pay.")),
    "butcher": (N_("Butcher"), N_("A new cube in every empty sector.")),
    "coachman": (N_("Coachman"), N_("Your messages of one kind pay out again.")),
    "spy": (N_("Spy"), N_("2 prestige, and a look at the grey persons to come.")),
    "trader": (N_("Trader"), N_("A coin for each of your markets with no message.")),
    "travellers": (N_("Travellers"), N_("2 prestige for each cube you take off the board.")),
    "actress": (N_("Actress"), N_("Move all of one sector to another and take its action.")),
    "advisor": (N_("Advisor"), N_("Up to two more hires, at a coin each.")),
    "gravedigger": (N_("Gravedigger"), N_("1 prestige for each of this round's rats.")),
    "guard": (N_("Guard"), N_("3 prestige for every two cubes in your general supply.")),
    "host": (N_("Host"), N_("2 prestige for each piece in your hotel.")),
    "mistress": (N_("Mistress"), N_("A new cube beside your friend, with that action.")),
}
_ENGLISH_BENEFACTOR = N_("A rat back for each coin you pay.")

#: A borough and its messages go by a letter, since two of a two-player game's have no owner.
BOROUGHS = "ABCDE"

BONUSES = {"coin": N_("A coin"), "cube": N_("A cube"), "rat": N_("A rat back")}
SOURCES: dict[Source, str] = {
    "residence": N_("residence"),
    "messages": N_("messages"),
    "donations": N_("donations"),
    "cathedral": N_("Notre Dame shares"),
    "persons": N_("persons"),
    "park": N_("park"),
    "plague": N_("plague"),
}


def effect_of(person: str, *, english_2017: bool) -> str:
    return _ENGLISH_BENEFACTOR if english_2017 and person == "benefactor" else PERSONS[person][1]


def market_name(market: int) -> str:
    """Such as C2, as on the picture. A borough's centre is its 0."""
    borough, corner = divmod(market, 5)
    return f"{BOROUGHS[borough]}{corner}"
