"""What Notre Dame's cards, persons and places are called. Each value is a catalogue message."""

from render.text.language import N_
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

PERSONS = {
    "doctor": N_("Doctor"),
    "fool": N_("Fool"),
    "hostess": N_("Hostess"),
    "minstrel": N_("Minstrel"),
    "money_lender": N_("Money Lender"),
    "monk": N_("Monk"),
    "bishop": N_("Bishop"),
    "city_guard": N_("City Guard"),
    "night_watchman": N_("Night Watchman"),
    "advocate": N_("Advocate"),
    "beggar_king": N_("Beggar King"),
    "guild_master": N_("Guild Master"),
    "carpenter": N_("Carpenter"),
    "lady_of_the_court": N_("Lady of the Court"),
    "mayor": N_("Mayor"),
    "bell_ringer": N_("Bell-ringer"),
    "manager": N_("Manager"),
    "nurse": N_("Nurse"),
    "priest": N_("Priest"),
    "procurator": N_("Procurator"),
    "scholar": N_("Scholar"),
    "benefactor": N_("Benefactor"),
    "butcher": N_("Butcher"),
    "coachman": N_("Coachman"),
    "spy": N_("Spy"),
    "trader": N_("Trader"),
    "travellers": N_("Travellers"),
    "actress": N_("Actress"),
    "advisor": N_("Advisor"),
    "gravedigger": N_("Gravedigger"),
    "guard": N_("Guard"),
    "host": N_("Host"),
    "mistress": N_("Mistress"),
}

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


def market_name(market: int) -> str:
    """Such as C2, as on the picture. A borough's centre is its 0."""
    borough, corner = divmod(market, 5)
    return f"{BOROUGHS[borough]}{corner}"
