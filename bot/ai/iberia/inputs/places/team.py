"""The inputs that tell of the whole table."""

from bot.ai.iberia.model.bitboard import BOX, SIZE
from bot.ai.iberia.model.layout import Layout
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, EVENT_CARDS, ROLES

#: One input for each of these says how far below it the turns left are.
TURN_MARKS = (1, 2, 3, 5, 8, 12, 17, 24)
#: The grades of how soon a city can be treated.
COVERS = 10

_layout = Layout()
#: Always 1, so that its weights are the biases.
ONE = _layout.add()
PLAYERS = _layout.add(4)
ROLE = _layout.add(len(ROLES))
PATIENTS = _layout.add()
DISEASE = _layout.add(len(COLOURS))
TURNS_BELOW = _layout.add(len(TURN_MARKS))
CARDS_DRAWN = _layout.add()
RATE = _layout.add()
EPIDEMICS_LEFT = _layout.add()
INFECTIONS_LEFT = _layout.add()
#: This turn, the next, and in the two after.
EPIDEMIC_CHANCE = _layout.add(3)
#: That an epidemic's own city is turned again at once.
STRUCK_AGAIN = _layout.add()
INFECTION_DISCARDS = _layout.add()
CITIES_SEEN = _layout.add()
EVENTS_TO_COME = _layout.add()

#: Those of three are by a city's count, and those of two are for this turn and the next few.
CUBES = _layout.size
OUTBREAKS_ABOVE = _layout.add(BOX.outbreaks - 1)
GOOD_SEASON = _layout.add()
CITIES_WITH = _layout.add(CUBES_IN_A_CITY)
DRAWN_NOW = _layout.add(CUBES_IN_A_CITY)
DRAWN_SOON = _layout.add(CUBES_IN_A_CITY)
DRAWN_LATER = _layout.add(CUBES_IN_A_CITY)
FOREIGN = _layout.add(CUBES_IN_A_CITY)
STRUCK = _layout.add()
#: Neighbouring cities that each have two cubes or more.
CLUSTERED = _layout.add()
TYPHUS = _layout.add()
MALARIA = _layout.add()
TOKENS = _layout.add()
TOKENS_USED = _layout.add(2)
TOKENS_LOW = _layout.add()

CARDS = _layout.size
RESEARCHED_ABOVE = _layout.add(len(COLOURS) - 1)
EVENT_HELD = _layout.add(len(EVENT_CARDS))
EVENTS_HELD = _layout.add(2)
LOOKING = _layout.add()
FORESEEN = _layout.add()

#: Each is in proportion to the turns left. The main line is the longest.
RAILWAYS = _layout.size
LAID = _layout.add()
FEW_LEFT = _layout.add()
LINES = _layout.add()
#: The cities on the main line, within a route of it and within two, then the first two for the other lines.
SERVED = _layout.add(5)
DRAWS_SERVED = _layout.add(2)
ON_MAIN_LINE = _layout.add(SIZE)

#: These allow for the Nurse, who goes with her pawn.
PAWNS = _layout.size
GUARDED_DRAWS = _layout.add()
#: For cities with two cubes, and with three.
OPEN_NOW = _layout.add(2)
OPEN_SOON = _layout.add(2)
COVERED = _layout.add(2 * COVERS)
COVERED_RISK = _layout.add(2 * COVERS)
#: For this turn, and the next few.
CHAIN = _layout.add(2)
SPILL = _layout.add(2)
FATAL = _layout.add(2)
DANGER_BY_MARGIN = _layout.add(2)
INPUTS = _layout.size
