"""The network's inputs. Each is an amount, mostly summed over cities, colours or seats."""

from bot.ai.iberia.model.layout import Layout
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, EVENT_CARDS, ROLES

Amounts = list[float]

#: One input for each of these says how far below it the turns left are.
TURN_MARKS = (1, 2, 3, 5, 8, 12, 17, 24)
#: A colour's cards to spare, counting those in the deck, are compared with -1, 0 and so on.
SLACK_MARKS = 6
#: Some inputs are kept apart by the cards that the collector holds: up to two, three, and four or more.
HOLDINGS = 3

_table = Layout()
# The table and the decks
PLAYERS = _table.add(4)
ROLE = _table.add(len(ROLES))
NEXT_ROLE = _table.add(len(ROLES))
PATIENTS = _table.add()
DISEASE = _table.add(len(COLOURS))
TURNS_BELOW = _table.add(len(TURN_MARKS))
CARDS_DRAWN = _table.add()
RATE = _table.add()
EPIDEMICS_LEFT = _table.add()
INFECTIONS_LEFT = _table.add()
#: This turn, the next, and in the two after.
EPIDEMIC_CHANCE = _table.add(3)
INFECTION_DISCARDS = _table.add()
CITIES_SEEN = _table.add()
EVENTS_TO_COME = _table.add()

_cubes = Layout()
# Cubes. Those of three are by a city's count, and those of two are for this turn and the next few.
OUTBREAKS_ABOVE = _cubes.add(7)
GOOD_SEASON = _cubes.add()
CITIES_WITH = _cubes.add(CUBES_IN_A_CITY)
DRAWN_NOW = _cubes.add(CUBES_IN_A_CITY)
DRAWN_SOON = _cubes.add(CUBES_IN_A_CITY)
DRAWN_LATER = _cubes.add(CUBES_IN_A_CITY)
STRUCK = _cubes.add()
CHAIN = _cubes.add(2)
SPILL = _cubes.add(2)
SHIELDED = _cubes.add(2)
WORSENED = _cubes.add(2)
DANGER_BY_MARGIN = _cubes.add(2)
FOREIGN = _cubes.add(CUBES_IN_A_CITY)
SUPPLY_LOW = _cubes.add(2)
TYPHUS = _cubes.add()
MALARIA = _cubes.add()
TOKENS = _cubes.add()
TOKENS_USED = _cubes.add(2)
TOKENS_LOW = _cubes.add()
IN_HOSPITAL = _cubes.add(CUBES_IN_A_CITY)
OVERRUN = _cubes.add(3)
PATIENTS_COMING = _cubes.add()

_cards = Layout()
# Railways, each in proportion to the turns left
RAILWAYS = _cards.add()
LINES = _cards.add()
#: The cities on the longest line, within a route of it and within two, then the first two for the others.
SERVED = _cards.add(5)
STATIONS_INFECTED = _cards.add()
STATIONS_HELD = _cards.add()

# Research
RESEARCHED_ABOVE = _cards.add(3)
HELD_ABOVE = _cards.add(6)
RUNNER_UP = _cards.add(2)
POOLED = _cards.add(2)
MISSING = _cards.add(3)
UNLIKELY = _cards.add(2)
SLACK_BELOW = _cards.add(SLACK_MARKS)
SCARCE_FOR_GOOD = _cards.add(2)
POOL_SHORT = _cards.add(2)
HURRY = _cards.add(2)
HOSPITAL = _cards.add(HOLDINGS)
HOSPITAL_SERVED = _cards.add(2)
NO_SITE = _cards.add()
POLITICIAN_COLLECTS = _cards.add()
POLITICIAN_HOLDS = _cards.add()
#: The work that each disease still needs, the most first, and then all of it for each turn left.
WORK = _cards.add(len(COLOURS))
WORK_A_TURN = _cards.add()
TWO_COLOURS = _cards.add()
CROWDED = _cards.add(2)
FULL_HANDS = _cards.add(2)
MUST_DISCARD = _cards.add(2)
SPENT_COLOURS = _cards.add()
EVENT_HELD = _cards.add(len(EVENT_CARDS))
EVENTS_HELD = _cards.add(2)
MESSAGE_GAIN = _cards.add()
FOUNDING_GAIN = _cards.add()
BEST_TO_REPEAT = _cards.add()
LOOKING = _cards.add()
FORESEEN = _cards.add()

_pawns = Layout()
# Pawns and cubes. Those of two are for cities with two cubes, and with three.
GUARDED_NOW = _pawns.add(2)
GUARDED_SOON = _pawns.add(2)
GUARDED_DRAWS = _pawns.add()
COVERED = _pawns.add(2)
COVERED_RISK = _pawns.add(2)
NEXT_COVERS = _pawns.add(2)
NEXT_BEST = _pawns.add()
EACH_BEST = _pawns.add()
DOCTOR_COVERS = _pawns.add()
ON_CUBES = _pawns.add()
# Pawns and the map
REMOTE = _pawns.add(2)
APART = _pawns.add()
TOGETHER = _pawns.add()
LIFT = _pawns.add()
ON_LINE = _pawns.add()
IN_PORT = _pawns.add()
# Pawns and research
READY = _pawns.add(4)
TOO_FAR = _pawns.add()
NEARLY_READY = _pawns.add()
SITE = _pawns.add(HOLDINGS + 1)
SITE_AND_RESEARCH = _pawns.add()
#: The rest are meetings. For each holding, and then by what the card gains: one waits there, both can
#: come this round, and how near they are anyway.
MEETING = _pawns.add(3 * (HOLDINGS + 1))
SECOND_MEETING = _pawns.add(2)
MEETING_NEXT = _pawns.add(2)
SWAP = _pawns.add(2)

TABLE_INPUTS, CUBE_INPUTS, CARD_INPUTS, PAWN_INPUTS = _table.size, _cubes.size, _cards.size, _pawns.size
#: Each group counts from 0, and these are where it begins among all the inputs.
FIRST_CUBE = TABLE_INPUTS
FIRST_CARD = FIRST_CUBE + CUBE_INPUTS
FIRST_PAWN = FIRST_CARD + CARD_INPUTS
INPUTS = FIRST_PAWN + PAWN_INPUTS
