"""The inputs that tell of one disease.

Its collector is the player likeliest to research it, and the runner-up the one with most cards of the rest.
"""

from bot.ai.iberia.model.layout import Layout
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, CUBES_IN_A_CITY, ROLES

#: One input for each of these says how far below it the turns left are, and likewise the cubes in the supply.
TURN_MARKS = (4, 8, 14, 26)
SUPPLY_MARKS = (4, 8, 12, 24)
#: An input of so many places has one for each value, and the last stands for any more too.
SURPLUSES, SLACKS, TURN_COUNTS, DISTANCES, COSTS = 6, 7, 5, 6, 8

_layout = Layout()
ONE = _layout.add()
COLOUR = _layout.add(len(COLOURS))
HISTORICAL = _layout.add()
PATIENTS = _layout.add()
PLAYERS = _layout.add()
TURNS_BELOW = _layout.add(len(TURN_MARKS))
EPIDEMIC_CHANCE = _layout.add()

CUBES = _layout.size
SUPPLY_BELOW = _layout.add(len(SUPPLY_MARKS))
#: For this turn, and the next few.
OUTBREAKS_COMING = _layout.add(2)
CUBES_COMING = _layout.add(2)
IN_HOSPITAL = _layout.add(CUBES_IN_A_CITY)
OVERRUN = _layout.add(3)

CARDS = _layout.size
RESEARCHED = _layout.add()
OTHERS_RESEARCHED = _layout.add()
BUILT = _layout.add()
HELD_ABOVE = _layout.add(CARDS_TO_RESEARCH + 1)
RUNNER_UP_ABOVE = _layout.add(CARDS_TO_RESEARCH - 1)
POOLED = _layout.add()
#: The cards that the team holds beyond those needed, from -3. The slack counts the deck's too, from -1.
SURPLUS = _layout.add(SURPLUSES)
SLACK = _layout.add(SLACKS)
IN_DECK = _layout.add()
SHARE_OF_DECK = _layout.add()
#: The share of the deck that must be drawn before the team holds enough, and how far that is too late.
DEPTH = _layout.add(2)
#: The cards that its own draws should leave the collector short, and the chance that they leave it short.
MISSING = _layout.add()
SHORT = _layout.add()
RUNNER_UP_MISSING = _layout.add()
ALL_SHORT = _layout.add()
HURRY = _layout.add()
TURNS = _layout.add(TURN_COUNTS)
WAIT = _layout.add()
ABOUT_TO_DRAW = _layout.add()
ROLE = _layout.add(len(ROLES))
#: The collector's cards for other research, and the most of any one other colour.
OTHER_CARDS = _layout.add(2)
POLITICIAN = _layout.add()
POLITICIAN_HOLDS = _layout.add()
RECOVERABLE = _layout.add()
#: What the event cards in hand could do for it.
BY_TELEGRAPH = _layout.add()
BY_MAIL = _layout.add()
BY_FOUNDING = _layout.add()
BY_SECOND_CHANCE = _layout.add()
BY_TRAVEL = _layout.add()

#: Those of two are for on the main line, and within a route of it.
RAILWAYS = _layout.size
HOSPITAL_SERVED = _layout.add(2)
CARDS_SERVED = _layout.add(2)
HOSPITAL_REACH = _layout.add()

PAWNS = _layout.size
TO_HOSPITAL = _layout.add()
RUNNER_UP_TO_HOSPITAL = _layout.add()
READY_AT = _layout.add(DISTANCES)
TOO_FAR = _layout.add()
#: Where a hospital could be built: by the collector, by another, and by another near the collector.
OWN_SITE = _layout.add()
SITE = _layout.add()
SHARED_SITE = _layout.add()
#: It can be researched in the collector's next turn, and how soon that is.
NEXT_TURN = _layout.add(2)
SWAP = _layout.add(2)

#: Of the best meeting at which the collector gets a card.
MEETINGS = _layout.size
MEETING_COST = _layout.add(COSTS)
MEETING_NEAR = _layout.add()
MEETING_THIS_ROUND = _layout.add()
MEETING_SOON = _layout.add()
#: Whoever does not act is there, and whoever acts.
MEETING_THERE = _layout.add(2)
COLLECTOR_ACTS = _layout.add()
MEETING_TO_HOSPITAL = _layout.add()
MEETING_APART = _layout.add()
ALL_MEETINGS = _layout.add()
#: How near it is, and whether it is this round.
SECOND_MEETING = _layout.add(2)
RUNNER_UP_MEETING = _layout.add(3)
INPUTS = _layout.size
