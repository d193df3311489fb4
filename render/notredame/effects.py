"""What the action cards and the persons do. Each value is a catalogue message."""

from render.text.language import N_
from rules.notredame.components import Action

ACTIONS: dict[Action, str] = {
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

PERSONS = {
    "doctor": N_("This round's rats pass you by."),
    "fool": N_("Move one piece to another sector and take its action."),
    "hostess": N_("3 prestige, and a coin, a cube or a rat back."),
    "minstrel": N_("Move up to 3 pieces from one sector to another."),
    "money_lender": N_("2 coins and 1 prestige."),
    "monk": N_("2 cubes and 1 prestige."),
    "bishop": N_("A new cube in an empty sector, with its action."),
    "city_guard": N_("1 prestige for each piece on the board."),
    "night_watchman": N_("1 prestige for each empty sector."),
    "advocate": N_("3 prestige for every two messages."),
    "beggar_king": N_("1 prestige for each space ahead of your rat."),
    "guild_master": N_("2 prestige for each sector with 2 or more pieces."),
    "carpenter": N_("1 prestige for each sector with a piece."),
    "lady_of_the_court": N_("1 prestige for each piece in your fullest sector."),
    "mayor": N_("3 prestige for each sector with 3 or more pieces."),
    "bell_ringer": N_("3 prestige for each of your cubes in Notre Dame."),
    "manager": N_("Doubles your prestige."),
    "nurse": N_("A new cube in your hospital, and a rat back."),
    "priest": N_("A new cube in Notre Dame."),
    "procurator": N_("Take the action of a sector where you have a piece."),
    "scholar": N_("Play your third card too."),
    "benefactor": N_("A rat back for each prestige you pay."),
    "butcher": N_("A new cube in every empty sector."),
    "coachman": N_("Your messages of one kind pay out again."),
    "spy": N_("2 prestige, and a look at the grey persons to come."),
    "trader": N_("A coin for each of your markets with no message."),
    "travellers": N_("2 prestige for each cube you take off the board."),
    "actress": N_("Move all of one sector to another and take its action."),
    "advisor": N_("Up to two more hires, at a coin each."),
    "gravedigger": N_("1 prestige for each of this round's rats."),
    "guard": N_("3 prestige for every two cubes in your general supply."),
    "host": N_("2 prestige for each piece in your hotel."),
    "mistress": N_("A new cube beside your friend, with that action."),
}
_ENGLISH_BENEFACTOR = N_("A rat back for each coin you pay.")


def of_person(person: str, *, english_2017: bool) -> str:
    return _ENGLISH_BENEFACTOR if english_2017 and person == "benefactor" else PERSONS[person]
