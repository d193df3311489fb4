"""The Historical Diseases challenge: what each disease adds to the usual rules."""

import re
from collections.abc import Sequence

from rules.chance import Chance
from rules.iberia.components import COLOURS, Colour
from rules.iberia.moves import Treat
from rules.iberia.position import Position

NAMES: dict[str, Colour] = {"cholera": "blue", "typhus": "red", "malaria": "black", "yellow_fever": "yellow"}


def chosen(diseases: int | str | Sequence[str], chance: Chance) -> tuple[Colour, ...]:
    """So many at random, or those named. Raises ValueError for anything else."""
    if isinstance(diseases, str):
        text = diseases.strip()
        diseases = int(text) if text.isdecimal() else re.findall(r"yellow[\s_-]*fever|\w+", text.lower())
    if isinstance(diseases, int):
        if not 0 <= diseases <= len(COLOURS):
            raise ValueError(f"Bad option for iberia: diseases is from 0 to 4, not {diseases}.")
        colours = chance.shuffled(COLOURS)[:diseases] if diseases else []
    else:
        names = [re.sub(r"yellow[\s_-]*", "yellow_", name.strip().lower()) for name in diseases]
        if unknown := [name for name in names if name not in NAMES]:
            raise ValueError(f"Bad option for iberia: {unknown[0]} is not one of {', '.join(NAMES)}.")
        colours = [NAMES[name] for name in names]
    return tuple(colour for colour in COLOURS if colour in colours)


def malaria_doubles(position: Position, city: str) -> bool:
    """An infection card for a black city that has no black cube."""
    return (
        "black" in position.diseases
        and position.box.cities[city].colour == "black"
        and city not in position.cubes["black"]
    )


def two_routes_from(position: Position, city: str) -> set[str]:
    neighbours = position.box.neighbours
    return {far for near in neighbours[city] for far in neighbours[near]} - {city, *neighbours[city]}


def cholera_ring(position: Position, city: str) -> tuple[str, ...]:
    """The cities exactly two routes from a blue outbreak that have no cube of any colour."""
    return tuple(sorted(far for far in two_routes_from(position, city) if not position.cubes_in(far)))


def actions_to_treat(position: Position, city: str, move: Treat) -> int:
    """Typhus takes two if a red cube leaves a city with two or more, even as the Rural Doctor's second."""
    if "red" in position.diseases:
        for origin, colour in filter(None, ((city, move.colour), move.also)):
            if colour == "red" and position.cubes["red"].get(origin, 0) > 1:
                return 2
    return 1


def affordable(position: Position, city: str, moves: list[Treat]) -> list[Treat]:
    return [move for move in moves if actions_to_treat(position, city, move) <= position.actions]


def fever_ports(position: Position, city: str, colour: Colour) -> tuple[str, ...]:
    """The neighbouring ports that a yellow cube placed in a port spreads to."""
    cities = position.box.cities
    if colour != "yellow" or "yellow" not in position.diseases or not cities[city].port:
        return ()
    return tuple(other for other in position.box.neighbours[city] if cities[other].port)
