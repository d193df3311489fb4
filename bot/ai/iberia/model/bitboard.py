"""The map as bitboards. A set of cities, cards, regions or seats is an integer with a bit for each."""

from collections.abc import Iterable
from functools import lru_cache

from rules.iberia.components import COLOURS, EPIDEMIC, EVENT_CARDS, components

BOX = components()
CITIES = tuple(BOX.cities)
#: The epidemic is never in a set, so every set fits in 63 bits.
CARDS = (*CITIES, *EVENT_CARDS, EPIDEMIC)
NUMBER = {name: number for number, name in enumerate(CARDS)}
SIZE = len(CITIES)
COLOUR_COUNT = len(COLOURS)
BLUE, RED, BLACK, YELLOW = range(COLOUR_COUNT)
NOWHERE = -1


def as_set(names: Iterable[str]) -> int:
    return sum([1 << NUMBER[name] for name in names])


ALL_CITIES = as_set(CITIES)
ALL_EVENTS = as_set(EVENT_CARDS)
EPIDEMIC_CARD = NUMBER[EPIDEMIC]
PORTS = as_set(BOX.ports)
COLOUR_OF = tuple(COLOURS.index(city.colour) for city in BOX.cities.values())
COLOUR_SETS = tuple(as_set(c for c in CITIES if BOX.cities[c].colour == colour) for colour in COLOURS)
NEIGHBOURS = tuple(as_set(BOX.neighbours[city]) for city in CITIES)
#: Where a railway could lead from each city.
TRACKS = tuple(as_set(BOX.solid_neighbours[city]) for city in CITIES)
#: Each city with those of its regions.
NEARBY = tuple(as_set((city, *BOX.nearby[city])) for city in CITIES)

REGION_NAMES = tuple(BOX.regions)
REGION_COUNT = len(REGION_NAMES)
REGIONS = tuple(as_set(cities) for cities in BOX.regions.values())
REGIONS_AT = tuple(sum(1 << REGION_NAMES.index(name) for name in BOX.regions_at[city]) for city in CITIES)
#: The cards whose colour can purify each region.
REGION_CARDS = tuple(sum(cards for cards in COLOUR_SETS if cards & cities) for cities in REGIONS)


@lru_cache(maxsize=8192)
def members(bits: int) -> tuple[int, ...]:
    found = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return tuple(found)


def lowest(bits: int) -> int:
    """`NOWHERE` if there is none."""
    return (bits & -bits).bit_length() - 1


@lru_cache(maxsize=8192)
def around(cities: int) -> int:
    """These cities and their neighbours."""
    reached = cities
    for city in members(cities):
        reached |= NEIGHBOURS[city]
    return reached
