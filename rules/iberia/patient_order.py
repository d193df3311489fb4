"""Whether the order of the hospitals could change anything, so that nobody is asked in vain.

Colours meet only in outbreaks: two may want the same token, and cholera looks for cities with no cube.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from rules.contract import Event, Move
from rules.iberia import diseases, infection
from rules.iberia.components import CUBES_IN_A_CITY, Colour
from rules.iberia.events import CubeAdded, Outbreak, PatientFled, PatientMoved
from rules.iberia.moves import MovePatient
from rules.iberia.pending import Spreading
from rules.iberia.phase import GameOver, Log
from rules.iberia.position import Position
from rules.iberia.state import State


@dataclass
class _Reach:
    """All that one colour's patient could lead to, whatever the players choose."""

    #: The most it could spend, by region.
    tokens: Counter[int] = field(default_factory=Counter)
    #: Cities that could gain or lose a cube.
    changed: set[str] = field(default_factory=set)
    #: Cities where cholera could look for cubes.
    watched: set[str] = field(default_factory=set)


def overflowing(position: Position, moves: Mapping[Colour, Sequence[MovePatient]]) -> list[Colour]:
    """The colours whose patient may enter a city that has three."""
    return [
        colour
        for colour, choices in moves.items()
        if any(position.cubes[colour].get(move.city) == CUBES_IN_A_CITY for move in choices)
    ]


def may_be_entangled(position: Position, moves: Mapping[Colour, Sequence[MovePatient]]) -> bool:
    """A quick test. If it fails, no colour's patient can change what another's does."""
    shared = position.tokens or "blue" in position.diseases
    return len(moves) > 1 and bool(shared and overflowing(position, moves))


def entangled(state: State, moves: Mapping[Colour, Sequence[MovePatient]]) -> set[Colour]:
    """The colours for which it could matter whether they move before or after another."""
    position = state.position
    if not may_be_entangled(position, moves):
        return set()
    reaches = {colour: _reach(state, choices) for colour, choices in moves.items()}
    colours: set[Colour] = set()
    for region, tokens in position.tokens.items():
        wanted = {colour: reach.tokens[region] for colour, reach in reaches.items() if reach.tokens[region]}
        if sum(wanted.values()) > tokens:
            colours.update(wanted)
    for colour, reach in reaches.items():
        if colour != "blue" and "blue" in reaches and reach.changed & reaches["blue"].watched:
            colours.update((colour, "blue"))
    return colours


def _reach(state: State, choices: Sequence[MovePatient]) -> _Reach:
    position, reach = state.position, _Reach()
    for move in choices:
        for trial, log in _trials(state, move):
            reach.tokens |= Counter(position.tokens) - Counter(trial.position.tokens)
            for event in log:
                _note(state, reach, event)
    return reach


def _note(state: State, reach: _Reach, event: Event) -> None:
    match event:
        case PatientMoved(origin=origin, city=city) | PatientFled(origin=origin, city=city):
            reach.changed.update((origin, city))
        case CubeAdded(city=city):
            reach.changed.add(city)
        case Outbreak(city=city, colour="blue", overrun=False) if "blue" in state.position.diseases:
            reach.watched.update(diseases.two_routes_from(state.position, city))


def _trials(state: State, first: MovePatient) -> Iterator[tuple[State, Log]]:
    """The move's chain on copies of the board, from each choice to the next, under every answer."""
    phase, seat = infection.SpreadPhase(), state.position.current
    seen: set[object] = set()
    untried: list[tuple[State, Move]] = [(state, first)]
    while untried:
        before, move = untried.pop()
        trial = State(before.position.copy(), [], [], before.chance)
        position, steps = trial.position, trial.position.pending
        log: Log = []
        with suppress(GameOver):
            if isinstance(step := steps[-1], Spreading):
                phase.play(trial, step, seat, move, log)
            else:
                infection.move_patient(position, first, log)
            while isinstance(step := steps[-1], Spreading) and phase.proceed(trial, step, log):
                pass
            board = step, frozenset(position.cubes[first.colour].items()), frozenset(position.tokens.items())
            if isinstance(step, Spreading) and board not in seen:
                seen.add(board)
                untried += [(trial, answer) for answer in phase.moves(trial, step, seat)]
        yield trial, log
