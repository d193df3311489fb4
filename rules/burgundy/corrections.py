"""The operator's corrections to the route cards, most of which are stand-ins."""

from collections.abc import Mapping
from typing import get_args

from rules.burgundy.components import COLOURS, Bonus, RouteCard, RouteSpace, components
from rules.corrections import table

_ROOT = "burgundy"
_BONUSES: tuple[Bonus, ...] = get_args(Bonus)
#: Every way to write a space: its colour by number or by name, then its bonus.
_SPACES = {
    f"{colour}_{bonus}": RouteSpace(number, bonus)
    for number, name in COLOURS.items()
    for colour in (number, name)
    for bonus in _BONUSES
}


def read_corrections(corrections: object) -> tuple[tuple[int, RouteCard], ...]:
    """Raises ValueError, naming the key and the cause."""
    numbers = {f"card_{number}": number for number in range(1, len(components().route_cards) + 1)}
    given = table(f"{_ROOT}.routes", table(_ROOT, corrections, ("routes",)).get("routes", {}), numbers)
    return tuple(sorted((numbers[name], _card(f"{_ROOT}.routes.{name}", given[name])) for name in given))


def as_written(corrections: tuple[tuple[int, RouteCard], ...]) -> Mapping[str, object]:
    cards = {
        f"card_{number}": [f"{colour}_{bonus}" for colour, bonus in card] for number, card in corrections
    }
    return {"routes": cards}


def _card(key: str, value: object) -> RouteCard:
    if not isinstance(value, list | tuple) or len(value) != len(get_args(RouteCard)):
        raise ValueError(f'{key}: expected three spaces, such as ["1 bank", "orange castle", "5 city hall"].')
    left, middle, right = (_space(key, space) for space in value)
    return left, middle, right


def _space(key: str, value: object) -> RouteSpace:
    if not isinstance(value, str) or value not in _SPACES:
        raise ValueError(
            f"{key}: a space is a colour (1 to 6, or {', '.join(COLOURS.values())}) "
            f"and then a bonus ({', '.join(_BONUSES)}), not {value!r}."
        )
    return _SPACES[value]
