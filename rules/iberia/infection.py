"""Cubes arriving: the Nurse, purification tokens, outbreaks and their chains."""

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia.components import CUBES_IN_A_CITY
from rules.iberia.events import CubeAdded, NurseProtected, Outbreak, TokenSpent
from rules.iberia.moves import SpendToken
from rules.iberia.pending import Spreading
from rules.iberia.phase import GameOver, Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State


class SpreadPhase(Phase[Spreading]):
    def proceed(self, state: State, step: Spreading, log: Log) -> bool:
        position = state.position
        if not step.due:
            _break_out(position, step, log)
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
        return [
            SpendToken(city, region)
            for city in dict.fromkeys(step.due)
            for region in _purified_regions(state.position, city)
        ]

    def play(self, state: State, step: Spreading, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, SpendToken)
        position = state.position
        position.tokens[move.region] -= 1
        if not position.tokens[move.region]:
            del position.tokens[move.region]
        position.token_supply += 1
        position.pending[-1] = _arrived(step, move.city)
        log.append(TokenSpent(move.city, step.colour, move.region))


def nurse_protects(position: Position, city: str) -> bool:
    return position.nurse_region in position.box.regions_at[city]


def _purified_regions(position: Position, city: str) -> list[int]:
    return [region for region in position.box.regions_at[city] if region in position.tokens]


def _enough_for_all(position: Position, region: int, due: tuple[str, ...]) -> bool:
    return position.tokens[region] >= sum(city in position.box.regions[region] for city in due)


def _without(cities: tuple[str, ...], city: str) -> tuple[str, ...]:
    place = cities.index(city)
    return cities[:place] + cities[place + 1 :]


def _arrived(step: Spreading, city: str) -> Spreading:
    return replace(step, due=_without(step.due, city))


def _add_cube(position: Position, step: Spreading, city: str, log: Log) -> None:
    """A fourth cube is not placed: the city joins the chain, to break out after those before it."""
    count = position.cubes[step.colour].get(city, 0)
    if count == CUBES_IN_A_CITY:
        position.pending[-1] = replace(step, chain=(*step.chain, city))
        return
    if not position.cube_supply[step.colour]:
        raise GameOver("cubes")
    position.cube_supply[step.colour] -= 1
    position.cubes[step.colour][city] = count + 1
    position.pending[-1] = step
    log.append(CubeAdded(city, step.colour, count + 1))


def _break_out(position: Position, step: Spreading, log: Log) -> None:
    if step.broken == len(step.chain):
        position.pending.pop()
        return
    city = step.chain[step.broken]
    position.outbreaks += 1
    log.append(Outbreak(city, step.colour, position.outbreaks))
    if position.outbreaks == position.box.outbreaks:
        raise GameOver("outbreaks")
    position.pending[-1] = replace(step, due=position.box.neighbours[city], broken=step.broken + 1)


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
