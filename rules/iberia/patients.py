"""The Influx of Patients challenge: after the actions, the nearest patient moves towards each hospital."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import infection, travel
from rules.iberia.components import COLOURS, Colour
from rules.iberia.moves import MovePatient
from rules.iberia.patient_order import entangled
from rules.iberia.pending import MovingPatients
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


def next_moves(position: Position) -> dict[Colour, list[MovePatient]]:
    """By colour, as the board stands. While the patients are moving, only those who have yet to."""
    if position.ending:
        return {}
    moved = next((step.moved for step in position.pending if isinstance(step, MovingPatients)), ())
    return {
        colour: moves
        for colour in COLOURS
        if colour not in moved and (moves := patient_moves(position, colour))
    }


class PatientPhase(Phase[MovingPatients]):
    def proceed(self, state: State, step: MovingPatients, log: Log) -> bool:
        position = state.position
        moves = next_moves(position)
        if not moves:
            position.pending.pop()
            if step.moved:
                pause(position, "overrun" if position.outbreaks > step.outbreaks else "patients")
            return True
        order_matters = entangled(state, moves)
        for colour, choices in moves.items():
            if len(choices) == 1 and colour not in order_matters:
                self.play(state, step, position.current, choices[0], log)
                return True
        return False

    def moves(self, state: State, step: MovingPatients, seat: int) -> list[Move]:
        return [move for choices in next_moves(state.position).values() for move in choices]

    def play(self, state: State, step: MovingPatients, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, MovePatient)
        position = state.position
        position.pending[-1] = replace(step, moved=(*step.moved, move.colour))
        infection.move_patient(position, move, log)
