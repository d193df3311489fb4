"""Cubes arriving: the Nurse, purification tokens, outbreaks, overruns and their chains."""

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import diseases, pieces
from rules.iberia.components import CUBES_IN_A_CITY, Colour
from rules.iberia.events import (
    CubeAdded,
    DiseaseSpread,
    NurseProtected,
    Outbreak,
    Overrun,
    PatientFled,
    PatientMoved,
    TokenSpent,
)
from rules.iberia.moves import Flee, MovePatient, SpendToken
from rules.iberia.pending import Spreading
from rules.iberia.phase import GameOver, Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State


class SpreadPhase(Phase[Spreading]):
    def proceed(self, state: State, step: Spreading, log: Log) -> bool:
        position = state.position
        if step.fleeing:
            return _empty_hospital(position, step, log)
        if not step.due:
            (_spread_further if step.sources else _break_out)(position, step, log)
            return True
        for city in step.due:
            if city in step.chain:
                position.pending[-1] = _arrived(step, city)
            elif nurse_protects(position, city):
                log.append(NurseProtected(city, step.colour))
                position.pending[-1] = replace(step, due=tuple(c for c in step.due if c != city))
            elif not (regions := _purified_regions(position, city)):
                _add_cube(position, _arrived(step, city), city, log)
            elif len(regions) == 1 and _enough_for_all(position, regions[0], step.due):
                self.play(state, step, position.current, SpendToken(city, regions[0]), log)
            else:
                continue
            return True
        if _choice_matters(position, step.due):
            return False
        self.play(state, step, position.current, self.moves(state, step, position.current)[0], log)
        return True

    def moves(self, state: State, step: Spreading, seat: int) -> list[Move]:
        if step.fleeing:
            return [Flee(city) for city in _refuges(state.position, step)]
        return [
            SpendToken(city, region)
            for city in dict.fromkeys(step.due)
            for region in _purified_regions(state.position, city)
        ]

    def play(self, state: State, step: Spreading, seat: int, move: Move, log: Log) -> None:
        position = state.position
        if type(move) is Flee:
            _flee(position, step, move.city, log)
            return
        assert isinstance(move, SpendToken)
        position.tokens[move.region] -= 1
        if not position.tokens[move.region]:
            del position.tokens[move.region]
        position.token_supply += 1
        position.pending[-1] = _arrived(step, move.city)
        log.append(TokenSpent(move.city, step.colour, move.region))


def nurse_protects(position: Position, city: str) -> bool:
    return position.nurse_region in position.box.regions_at[city]


def _purified_regions(position: Position, city: str) -> list[int]:
    regions = []
    for region in position.box.regions_at[city]:
        if region in position.tokens:
            regions.append(region)
    return regions


def _enough_for_all(position: Position, region: int, due: tuple[str, ...]) -> bool:
    return position.tokens[region] >= sum(city in position.box.regions[region] for city in due)


def _without(cities: tuple[str, ...], city: str) -> tuple[str, ...]:
    place = cities.index(city)
    return cities[:place] + cities[place + 1 :]


def _arrived(step: Spreading, city: str) -> Spreading:
    return replace(step, due=_without(step.due, city))


def _admit(position: Position, step: Spreading, city: str) -> tuple[Spreading, bool]:
    """A cube comes from the supply, unless it is a fourth, which joins the city to the chain instead.

    A hospital that can be overrun takes its fourth as well. Returns whether a cube was placed.
    """
    count = position.cubes[step.colour].get(city, 0)
    if count == CUBES_IN_A_CITY:
        step = replace(step, chain=(*step.chain, city))
        if not position.can_be_overrun(city):
            return step, False
    if not position.cube_supply[step.colour]:
        raise GameOver("cubes")
    position.cube_supply[step.colour] -= 1
    position.cubes[step.colour][city] = count + 1
    return step, True


def _add_cube(position: Position, step: Spreading, city: str, log: Log) -> None:
    step, placed = _admit(position, step, city)
    if placed:
        log.append(CubeAdded(city, step.colour, position.cubes[step.colour][city]))
        may_spread = position.diseases and not step.extra and city not in step.sources
        if may_spread and diseases.fever_ports(position, city, step.colour):
            step = replace(step, sources=(*step.sources, city))
    if step.due or step.chain or step.sources:
        position.pending[-1] = step
    else:
        position.pending.pop()


def move_patient(position: Position, move: MovePatient, log: Log) -> None:
    """It begins a chain of its own, which is over at once unless the city overflows."""
    step, admitted = _transfer(position, Spreading(move.colour, ()), move.origin, move.city)
    position.pending.append(step)
    by_train = move.city not in position.box.neighbours[move.origin]
    log.append(PatientMoved(move.colour, move.origin, move.city, by_train, turned_away=not admitted))


def _transfer(position: Position, step: Spreading, origin: str, city: str) -> tuple[Spreading, bool]:
    """No token, Nurse or disease has a say. A patient who finds no room goes back to the supply."""
    pieces.return_cube(position, origin, step.colour)
    return (step, False) if city in step.chain else _admit(position, step, city)


def _spread_further(position: Position, step: Spreading, log: Log) -> None:
    """Cholera's second ring, or yellow fever along the coast, comes before any waiting outbreak."""
    if step.colour == "blue":
        cities = diseases.cholera_ring(position, step.sources[0])
    else:
        cities = tuple(
            port for city in step.sources for port in diseases.fever_ports(position, city, step.colour)
        )
    due = tuple(city for city in cities if city not in step.chain)
    if due:
        log.append(DiseaseSpread(step.colour, step.sources))
    position.pending[-1] = replace(step, due=due, sources=(), extra=True)


def _break_out(position: Position, step: Spreading, log: Log) -> None:
    if step.broken == len(step.chain):
        position.pending.pop()
        return
    city = step.chain[step.broken]
    step = replace(step, broken=step.broken + 1, extra=False)
    if position.can_be_overrun(city):
        log.append(Overrun(city, step.colour))
        position.pending[-1] = replace(step, fleeing=True)
        return
    _advance_marker(position, city, step.colour, log, overrun=False)
    cholera = step.colour == "blue" and "blue" in position.diseases
    position.pending[-1] = replace(step, due=position.box.neighbours[city], sources=(city,) * cholera)


def _advance_marker(position: Position, city: str, colour: Colour, log: Log, *, overrun: bool) -> None:
    position.outbreaks += 1
    log.append(Outbreak(city, colour, position.outbreaks, overrun))
    if position.outbreaks == position.box.outbreaks:
        raise GameOver("outbreaks")


def _refuges(position: Position, step: Spreading) -> list[str]:
    """Where a fleeing patient may go: any neighbour."""
    neighbours = position.box.neighbours[step.chain[step.broken - 1]]
    # Every city of the chain sends the patient to the supply, so with no other there is nothing to choose.
    return list(neighbours[:1] if set(neighbours) <= set(step.chain) else neighbours)


def _flee(position: Position, step: Spreading, city: str, log: Log) -> None:
    hospital = step.chain[step.broken - 1]
    position.pending[-1], admitted = _transfer(position, step, hospital, city)
    log.append(PatientFled(step.colour, hospital, city, turned_away=not admitted))


def _empty_hospital(position: Position, step: Spreading, log: Log) -> bool:
    """False if the players must say where the next patient goes. They are not asked if the game is lost."""
    hospital = step.chain[step.broken - 1]
    if hospital not in position.cubes[step.colour] or position.outbreaks + 1 == position.box.outbreaks:
        _advance_marker(position, hospital, step.colour, log, overrun=True)
        position.pending[-1] = replace(step, fleeing=False)
        return True
    refuges = _refuges(position, step)
    if len(refuges) == 1:
        _flee(position, step, refuges[0], log)
    return len(refuges) == 1


def _choice_matters(position: Position, due: tuple[str, ...]) -> bool:
    """Whether two orders of spending could protect other cities or leave other tokens."""
    regions_at = position.box.regions_at
    start: tuple[tuple[str, ...], tuple[int, ...]] = (due, ())
    seen, stack, endings = {start}, [start], 0
    while stack and endings < 2:
        cities, spent = stack.pop()
        following = {
            (_without(cities, city), tuple(sorted((*spent, region))))
            for city in cities
            for region in regions_at[city]
            if spent.count(region) < position.tokens.get(region, 0)
        }
        endings += not following
        stack += following - seen
        seen |= following
    return endings > 1
