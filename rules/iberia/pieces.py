"""Putting pieces on the board and taking them off, for actions and event cards alike."""

from rules.iberia.components import Colour, Route
from rules.iberia.events import CubeRemoved, HospitalBuilt, Purified, RailwayBuilt, TokensReleased
from rules.iberia.phase import Log
from rules.iberia.position import Position


def lay_railway(position: Position, seat: int, route: Route, log: Log) -> None:
    position.railways.append(route)
    log.append(RailwayBuilt(seat, route))


def place_hospital(position: Position, seat: int, city: str, log: Log) -> None:
    colour = position.box.cities[city].colour
    log.append(HospitalBuilt(seat, colour, city, position.hospitals.get(colour)))
    held_back = position.tokens_held_back
    position.hospitals[colour] = city
    if released := held_back - position.tokens_held_back:
        position.token_supply += released
        log.append(TokensReleased(released))
    while position.options.patients and city in position.cubes[colour]:
        remove_cube(position, seat, city, colour, log)


def remove_cube(position: Position, seat: int, city: str, colour: Colour, log: Log) -> None:
    return_cube(position, city, colour)
    log.append(CubeRemoved(seat, city, colour))


def return_cube(position: Position, city: str, colour: Colour) -> None:
    cities = position.cubes[colour]
    cities[city] -= 1
    if not cities[city]:
        del cities[city]
    position.cube_supply[colour] += 1


def place_tokens(
    position: Position, seat: int, region: int, wanted: int, log: Log, card: str | None = None
) -> None:
    """With a short supply, as many as are left."""
    tokens = min(wanted, position.token_supply)
    position.token_supply -= tokens
    position.tokens[region] = position.tokens.get(region, 0) + tokens
    log.append(Purified(seat, region, tokens, card))
