"""The Influx of Patients challenge: after the actions, the nearest patient moves towards each hospital."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import infection, travel
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, Colour
from rules.iberia.events import PatientMoved
from rules.iberia.moves import MovePatient
from rules.iberia.pending import MovingPatients, Spreading
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State
from rules.iberia.turn import pause


def _steps_from(start: str, onward: Callable[[str], Iterable[str]]) -> dict[str, int]:
    steps, reached = {start: 0}, [start]
    for city in reached:
        for other in onward(city):
            if other not in steps:
                steps[other] = steps[city] + 1
                reached.append(other)
    return steps


def patient_moves(position: Position, colour: Colour) -> list[MovePatient]:
    """The nearest by routes goes one move along a quickest way. A whole train ride is one; no ship serves."""
    hospital = position.hospitals.get(colour)
    sick = sorted(city for city in position.cubes[colour] if city != hospital)
    if not (position.options.patients and hospital and sick):
        return []
    neighbours = position.box.neighbours

    def one_move(city: str) -> list[str]:
        return sorted({*neighbours[city], *travel.stations(position, city)})

    routes, moves = _steps_from(hospital, neighbours.__getitem__), _steps_from(hospital, one_move)
    nearest = min(routes[city] for city in sick)
    return [
        MovePatient(colour, origin, city)
        for origin in sick
        if routes[origin] == nearest
        for city in one_move(origin)
        if moves[city] < moves[origin]
    ]


def _order_matters(position: Position, colour: Colour, moves: dict[Colour, list[MovePatient]]) -> bool:
    """Colours meet only in outbreaks: two may want one token, and cholera looks for cities with no cube."""
    overflowing = {
        other
        for other, choices in moves.items()
        if any(position.cubes[other].get(move.city) == CUBES_IN_A_CITY for move in choices)
    }
    if "blue" in overflowing and "blue" in position.diseases:
        return len(moves) > 1
    return colour in overflowing and len(overflowing) > 1 and bool(position.tokens)


class PatientPhase(Phase[MovingPatients]):
    def proceed(self, state: State, step: MovingPatients, log: Log) -> bool:
        position = state.position
        moves = _still_to_move(position, step)
        if not moves:
            position.pending.pop()
            if step.moved:
                pause(position, "overrun" if position.outbreaks > step.outbreaks else "patients")
            return True
        for colour, choices in moves.items():
            if len(choices) == 1 and not _order_matters(position, colour, moves):
                self.play(state, step, position.current, choices[0], log)
                return True
        return False

    def moves(self, state: State, step: MovingPatients, seat: int) -> list[Move]:
        return [move for choices in _still_to_move(state.position, step).values() for move in choices]

    def play(self, state: State, step: MovingPatients, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, MovePatient)
        position = state.position
        position.pending[-1] = replace(step, moved=(*step.moved, move.colour))
        by_train = move.city not in position.box.neighbours[move.origin]
        log.append(PatientMoved(move.colour, move.origin, move.city, by_train))
        chain = infection.move_patient(position, Spreading(move.colour, ()), move.origin, move.city)
        position.pending.append(chain)


def _still_to_move(position: Position, step: MovingPatients) -> dict[Colour, list[MovePatient]]:
    return {
        colour: moves
        for colour in COLOURS
        if colour not in step.moved and (moves := patient_moves(position, colour))
    }
