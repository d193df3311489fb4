"""The network's inputs for one board, with what was worked out on the way to them."""

from typing import NamedTuple

from bot.ai.iberia.inputs.forecast import Forecast
from bot.ai.iberia.model.bitboard import COLOUR_COUNT, SIZE
from bot.ai.iberia.model.board import MOST_PLAYERS, Board
from bot.ai.iberia.model.buffers import Amounts
from bot.ai.iberia.model.layout import Layout
from bot.ai.iberia.model.travel import Distances

_notes = Layout()
#: The patients are about to end the game.
LOST = _notes.add()
#: The cities with two cubes or more, and those whose next cube breaks out. Both have any hospital that
#: patients will overrun.
THREATENED = _notes.add()
FULL = _notes.add()
#: The further outbreaks that would lose the game.
MARGIN = _notes.add()
MAIN_LINE = _notes.add()
STATIONS = _notes.add()
#: By seat, with the cards that the Scientist has seen coming.
HANDS = _notes.add(MOST_PLAYERS)
#: By colour: the collector or `NOWHERE`, its cards, and the runner-up if that is close behind.
COLLECTOR = _notes.add(COLOUR_COUNT)
HELD = _notes.add(COLOUR_COUNT)
RUNNER_UP = _notes.add(COLOUR_COUNT)
NOTE_COUNT = _notes.size

# For each threatened city
_risks = Layout()
#: The cubes that should get past the tokens, this turn and in the next few.
NOW = _risks.add(SIZE)
SOON = _risks.add(SIZE)
#: The same risk from patients, which no token and no Nurse can stop.
OVERRUN = _risks.add(SIZE)
#: If it breaks out: the outbreaks of its chain, and a measure of the cubes spread.
CHAIN = _risks.add(SIZE)
SPILL = _risks.add(SIZE)
#: A guess at what treating it is worth.
URGENCY = _risks.add(SIZE)
RISK_COUNT = _risks.size


class Survey(NamedTuple):
    """It is changed in place from board to board, for as long as no card is drawn."""

    forecast: Forecast
    #: A copy of the board that it tells of.
    board: Board
    amounts: Amounts
    #: From each pawn, and from each hospital.
    away: list[Distances]
    hospitals: list[Distances]
    notes: list[int]
    risks: list[float]
