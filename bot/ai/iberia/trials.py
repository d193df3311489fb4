"""Any move tried under the real rules, as far as it goes without turning a card."""

from msgspec.structs import replace

from rules.chance import Chance
from rules.contract import Move
from rules.iberia import flow, pending
from rules.iberia import moves as m
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, Colour
from rules.iberia.position import Position
from rules.iberia.state import State

#: The steps that a move can leave unfinished, and that turn no card.
_FACE_UP = (pending.Requesting, pending.Playing, pending.Discarding, pending.PlacingNurse, pending.Spreading)


def face_up(position: Position) -> State:
    """With empty decks, for trying what turns no card."""
    return State(position, [], [], Chance.seeded(0))


def tried(position: Position, seat: int, move: Move) -> Position:
    """Everyone is taken to agree. Cubes are followed to the end of their chain, with quick answers."""
    position = position.copy()
    if isinstance(position.pending[-1], pending.SettingUp):
        flow.PHASES[pending.SettingUp].play(face_up(position), position.pending[-1], seat, move, [])
        return position
    position.options, position.asks_first = replace(position.options, consent="assumed"), ()
    state, steps = face_up(position), position.pending
    kept = len(steps) - isinstance(move, m.MovePatient)
    while isinstance(steps[kept - 1], _FACE_UP):
        kept -= 1
    # An action phase beneath stops the rules short of any face-down card.
    beneath, steps[:kept] = steps[:kept], [pending.Acting()]
    flow.perform(state, seat, move)
    while not position.ending and isinstance(
        steps[-1], pending.Spreading | pending.MovingPatients | pending.Pause
    ):
        flow.perform(state, position.current, _quick_answer(state))
    steps[:1] = [] if position.ending else beneath
    return position


def _quick_answer(state: State) -> Move:
    """The first on offer, or the refuge with fewest cubes. A city of the chain keeps none, so it is best."""
    position, step = state.position, state.position.pending[-1]
    moves = flow.PHASES[type(step)].moves(state, step, position.current)
    if not isinstance(step, pending.Spreading):
        return moves[0]
    cubes, chain = position.cubes[step.colour], step.chain
    flights = [move for move in moves if isinstance(move, m.Flee)]
    return min(
        flights, key=lambda move: -1 if move.city in chain else cubes.get(move.city, 0), default=moves[0]
    )


def broken_up(position: Position, request: pending.Requesting) -> Colour | None:
    """A disease whose five cards are in one hand now, and would not be after the request."""
    after = position.copy()
    after.pending.pop()
    after = tried(after, request.seat, request.move)
    return next(
        (colour for colour in COLOURS if _ready(position, colour) and not _ready(after, colour)), None
    )


def _ready(position: Position, colour: Colour) -> bool:
    most = max(len(position.city_cards(seat, colour)) for seat in range(len(position.players)))
    return most >= CARDS_TO_RESEARCH and colour not in position.researched
