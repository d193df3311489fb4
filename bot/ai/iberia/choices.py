"""The worth of each answer to a question that needs no plan."""

from math import inf

from msgspec.structs import replace

from bot.ai.iberia.bitboard import NOWHERE, NUMBER
from bot.ai.iberia.evaluation import Evaluator, spent
from bot.ai.iberia.model import model_of, put
from rules.chance import Chance
from rules.contract import Move
from rules.iberia import flow, pending
from rules.iberia import moves as m
from rules.iberia.components import CARDS_TO_RESEARCH, COLOURS, EPIDEMIC, Colour
from rules.iberia.position import Position
from rules.iberia.state import State
from rules.iberia.turn import CARDS_DRAWN

#: Worst first, by how often a team of computers wins with each.
_ROLES = ("sailor", "railwayman", "agronomist", "scientist", "rural_doctor", "nurse", "politician")


def worth(evaluator: Evaluator, seat: int, move: Move) -> float:
    match move:
        case m.ChooseRole(role):
            return _ROLES.index(role)
        case m.StartAt() | m.StartNurse():
            return _of_start(evaluator, seat, move)
        case m.Reorder(cards):
            return _of_order(evaluator, seat, cards)
        case m.SpendToken() | m.MovePatient() | m.Flee():
            return _of_chain(evaluator, seat, move)
    return _of_free_move(evaluator, seat, move)


def face_up(position: Position) -> State:
    """With empty decks, for trying what turns no card."""
    return State(position, [], [], Chance.seeded(0))


def _of_start(evaluator: Evaluator, seat: int, move: Move) -> float:
    position = evaluator.position.copy()
    flow.PHASES[pending.SettingUp].play(face_up(position), position.pending[-1], seat, move, [])
    return evaluator.value(model_of(position))


def _of_order(evaluator: Evaluator, seat: int, cards: tuple[str, ...]) -> float:
    """The Scientist's own two cards, and the next player's first. An epidemic is best put off."""
    hands, delay = list(evaluator.root.hands), 0
    for place, card in enumerate(cards):
        if card == EPIDEMIC:
            delay += place // CARDS_DRAWN
        else:
            hands[(seat + place // CARDS_DRAWN) % len(hands)] |= 1 << NUMBER[card]
    return evaluator.value(evaluator.trimmed(replace(evaluator.root, hands=tuple(hands)))) + delay


def _of_chain(evaluator: Evaluator, seat: int, move: Move) -> float:
    """The cubes are followed to the end of their chain, with a quick answer to any further question."""
    position = evaluator.position.copy()
    # An action phase beneath stops the rules short of any face-down card.
    position.pending[:-1] = [pending.Acting()]
    state = face_up(position)
    flow.perform(state, seat, move)
    while not position.ending and isinstance(step := position.pending[-1], pending.Spreading):
        evaluator.steps += 1
        flow.perform(state, seat, _quick_answer(state, step, seat))
    return -inf if position.ending else evaluator.value(model_of(position))


def _quick_answer(state: State, step: pending.Spreading, seat: int) -> Move:
    """The first token, or the refuge with fewest cubes. A city of the chain keeps none, so it is best."""
    moves = flow.PHASES[pending.Spreading].moves(state, step, seat)
    cubes = state.position.cubes[step.colour]
    flights = [move for move in moves if isinstance(move, m.Flee)]
    return min(
        flights, key=lambda move: -1 if move.city in step.chain else cubes.get(move.city, 0), default=moves[0]
    )


def _of_free_move(evaluator: Evaluator, seat: int, move: Move) -> float:
    """In a team-mate's Government Mobilization."""
    model = evaluator.root
    if isinstance(move, m.Travel):
        nurse = NOWHERE if seat == evaluator.team.nurse else model.nurse
        model = replace(model, pawns=put(model.pawns, seat, NUMBER[move.city]), nurse=nurse)
    if isinstance(move, m.Ship) and move.card:
        model = spent(model, seat, 1 << NUMBER[move.card])
    return evaluator.value(model)


def broken_up(position: Position, request: pending.Requesting) -> Colour | None:
    """A disease whose five cards are in one hand now, and would not be after the request."""
    after = position.copy()
    after.pending.pop()
    step = after.pending[-1]
    flow.PHASES[type(step)].play(face_up(after), step, request.seat, request.move, [])
    return next(
        (colour for colour in COLOURS if _ready(position, colour) and not _ready(after, colour)), None
    )


def _ready(position: Position, colour: Colour) -> bool:
    most = max(len(position.city_cards(seat, colour)) for seat in range(len(position.players)))
    return most >= CARDS_TO_RESEARCH and colour not in position.researched
