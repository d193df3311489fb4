"""What is in the box. The street plan and the persons' rats are stand-ins that an operator can correct."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

EDITION = "stand-in"

Sector = Literal["school", "bank", "residence", "coach_house", "hotel", "park", "hospital"]
#: Where a cube can stand.
Site = Sector | Literal["notre_dame"]
Action = Sector | Literal["notre_dame", "friend"]
#: What comes with a message's prestige.
Reward = Literal["coin", "cube", "rat", "prestige"]

SECTORS: tuple[Sector, ...] = get_args(Sector)
ACTIONS: tuple[Action, ...] = (*SECTORS, "notre_dame", "friend")
MESSAGE_PRESTIGE: dict[Reward, int] = {"coin": 1, "cube": 2, "rat": 3, "prestige": 4}
#: Market `5 * borough + n` is that borough's nth. The next borough is clockwise, on the "right" side.
MARKETS = ("centre", "inner_left", "inner_right", "outer_left", "outer_right")
_STREET_ENDS = (*MARKETS, *(f"next_{market}" for market in MARKETS))

ROUNDS = 9
ROUNDS_IN_A_PERIOD = 3
LAST_RAT_SPACE = 9
MOST_RATS_ON_A_CARD = 9


class Components(Struct, frozen=True):
    cubes: int
    starting_cubes: int
    starting_coins: int
    #: The prestige shared out each period, by the number of players.
    cathedral: dict[int, int]
    #: Prestige by coins given.
    donations: dict[int, int]
    brown: tuple[str, ...]
    #: By period.
    grey: tuple[tuple[str, ...], ...]
    new_grey: tuple[tuple[str, ...], ...]
    rats: dict[str, int]
    #: One borough's. The markets of a street are all one step apart; more than two meet at a crossroads.
    streets: tuple[tuple[str, ...], ...]


class Corrections(Struct, frozen=True, omit_defaults=True):
    rats: tuple[tuple[str, int], ...] = ()
    streets: tuple[tuple[str, ...], ...] = ()


@lru_cache(maxsize=32)
def components(edition: str = EDITION, corrections: Corrections | None = None) -> Components:
    box = _editions()[edition]
    if corrections is None:
        return box
    return replace(box, rats=box.rats | dict(corrections.rats), streets=corrections.streets or box.streets)


@cache
def _editions() -> dict[str, Components]:
    data = files(__package__).joinpath("components.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Components])


@lru_cache(maxsize=32)
def street_plan(streets: tuple[tuple[str, ...], ...], boroughs: int) -> tuple[tuple[int, ...], ...]:
    """Every street of Paris, as the markets on it."""
    markets = len(MARKETS) * boroughs
    return tuple(
        tuple((len(MARKETS) * borough + _STREET_ENDS.index(end)) % markets for end in street)
        for borough in range(boroughs)
        for street in streets
    )


@lru_cache(maxsize=256)
def distances(streets: tuple[tuple[str, ...], ...], boroughs: int, start: int) -> dict[int, int]:
    """The steps from one market to each that it leads to, nearest first."""
    links = {link for street in street_plan(streets, boroughs) for link in permutations(street, 2)}
    steps = {start: 0}
    reached = [start]
    for market in reached:
        for other in sorted(b for a, b in links if a == market and b not in steps):
            steps[other] = steps[market] + 1
            reached.append(other)
    return steps


@lru_cache(maxsize=1024)
def within(streets: tuple[tuple[str, ...], ...], boroughs: int, start: int, steps: int) -> tuple[int, ...]:
    """The other markets that so many steps lead to, nearest first."""
    return tuple(market for market, away in distances(streets, boroughs, start).items() if 0 < away <= steps)


def read_corrections(given: Mapping[str, object]) -> Corrections:
    """Raises ValueError with the key and the cause."""
    if unknown := sorted(given.keys() - {"rats", "streets"}):
        raise ValueError(f"notredame.{unknown[0]}: only rats and streets can be corrected")
    streets = _streets(given["streets"]) if "streets" in given else ()
    return Corrections(_rats(given.get("rats", {})), streets)


def _rats(rats: object) -> tuple[tuple[str, int], ...]:
    if not isinstance(rats, Mapping):
        raise ValueError("notredame.rats: it must be a table of persons, such as hostess = 3")
    for person, count in rats.items():
        if person not in components().rats:
            raise ValueError(f"notredame.rats.{person}: there is no such person")
        if type(count) is not int or not 0 <= count <= MOST_RATS_ON_A_CARD:
            raise ValueError(f"notredame.rats.{person}: it must be a whole number from 0 to 9, not {count!r}")
    return tuple(sorted(rats.items()))


def _streets(given: object) -> tuple[tuple[str, ...], ...]:
    try:
        streets = msgspec.convert(given, tuple[tuple[str, ...], ...])
    except msgspec.ValidationError:
        raise ValueError("notredame.streets: it must be a list of streets, each a list of markets") from None
    for street in streets:
        if wrong := [end for end in street if end not in _STREET_ENDS]:
            raise ValueError(f"notredame.streets: {wrong[0]} is not one of {', '.join(_STREET_ENDS)}")
        if len(set(street)) < max(len(street), 2):
            raise ValueError(f"notredame.streets: {list(street)} must join two or more different markets")
    if any(len(distances(streets, boroughs, 0)) < len(MARKETS) * boroughs for boroughs in (3, 4, 5)):
        raise ValueError("notredame.streets: some market cannot be reached from the others")
    return streets
