"""The engine's own rules for patients and cubes, run on a copy of the board with no cards.

A trial is a position whose stack holds only those steps, so it stops before any card is turned.
"""

from collections.abc import Hashable, Sequence

import msgspec
from msgspec.structs import replace

from rules.chance import Chance
from rules.contract import Move
from rules.iberia import flow
from rules.iberia.events import Outbreak, Overrun
from rules.iberia.patient_order import may_be_entangled, overflowing
from rules.iberia.patients import next_moves
from rules.iberia.pending import Acting, MovingPatients, Pending, SettingUp, Spreading
from rules.iberia.phase import GameOver, Log
from rules.iberia.position import Position
from rules.iberia.state import State
from rules.iberia.turn import cubes_for_card

_UNUSED_CHANCE = Chance.seeded(0)


def cache_key(position: Position) -> bytes:
    """Without hands, pawns and actions, which change no chance, so a cached answer outlasts most moves."""
    return msgspec.json.encode(replace(position, players=[], discards=[], actions=0))


def from_cache_key(key: bytes) -> Position:
    return msgspec.json.decode(key, type=Position)


def first_trial(position: Position) -> Position:
    """With all that comes before the next card: the patients' moves, and any cubes on their way."""
    steps: list[Pending] = [Acting()]
    for step in position.pending:
        if isinstance(step, SettingUp | Acting) and position.options.patients:
            steps.append(MovingPatients(position.outbreaks))
        elif isinstance(step, MovingPatients | Spreading):
            steps.append(step)
    return replace(position, players=[], discards=[], infection_discards=[], pending=steps).copy()


def add_card(trial: Position, city: str, *, epidemic: bool) -> None:
    trial.pending = [Acting(), cubes_for_card(trial, city, epidemic=epidemic)]


def advance(trial: Position, answer: Move | None = None) -> Log:
    """Make the answer, if any, and go on to the next choice, the last cube or the loss of the game."""
    state, steps = State(trial, [], [], _UNUSED_CHANCE), trial.pending
    log: Log = []
    try:
        if answer is not None:
            flow.PHASES[type(steps[-1])].play(state, steps[-1], trial.current, answer, log)
        while isinstance(step := steps[-1], Spreading):
            if not flow.PHASES[Spreading].proceed(state, step, log):
                break
        if isinstance(step, MovingPatients):
            # Sorted, so that trials which moved the same patients in another order are merged.
            steps[-1] = replace(step, moved=tuple(sorted(step.moved)))
            if not next_moves(trial):
                steps.pop()
    except GameOver as over:
        trial.ending = over.ending
    return log


def unsettled(trial: Position) -> bool:
    return not trial.ending and isinstance(trial.pending[-1], MovingPatients | Spreading)


def answers(trial: Position, *, every_order: bool = True) -> Sequence[Move]:
    """Every patient's move is an answer, even if it is forced.

    The engine instead works out exactly when to ask, which is too slow to repeat in every trial.
    Without `every_order`, orders that change only which city breaks out before a loss are left out.
    """
    step = trial.pending[-1]
    if isinstance(step, Spreading):
        return flow.PHASES[Spreading].moves(State(trial, [], [], _UNUSED_CHANCE), step, trial.current)
    moves = next_moves(trial)
    if may_be_entangled(trial, moves) or (every_order and len(overflowing(trial, moves)) > 1):
        return [move for choices in moves.values() for move in choices]
    return next(iter(moves.values()))


def broken_out(log: Log) -> frozenset[str]:
    return frozenset([event.city for event in log if isinstance(event, Outbreak | Overrun)])


def identity(trial: Position) -> Hashable:
    """Equal for two trials of one position that will go on alike."""
    cubes = [frozenset(cities.items()) for cities in trial.cubes.values()]
    return *cubes, frozenset(trial.tokens.items()), trial.outbreaks, trial.ending, *trial.pending
