"""The map as bitboards, for speed. A set of cities, cards or routes is an integer with a bit for each."""

from functools import cache, lru_cache

from rules.iberia.components import COLOURS, EVENT_CARDS, components

BOX = components()
#: Colour by colour, so a city's colour is its number divided by `OF_A_COLOUR`.
CITIES = tuple(name for colour in COLOURS for name, city in BOX.cities.items() if city.colour == colour)
CARDS = CITIES + EVENT_CARDS
NUMBER = {name: number for number, name in enumerate(CARDS)}
SIZE = len(CITIES)
OF_A_COLOUR = SIZE // len(COLOURS)
NOWHERE = -1


def as_set(names: list[str] | tuple[str, ...]) -> int:
    return sum([1 << NUMBER[name] for name in names])


@lru_cache(maxsize=8192)
def members(bits: int) -> tuple[int, ...]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return tuple(found)


ALL_CITIES = as_set(CITIES)
PORTS = as_set(BOX.ports)
COLOUR_SETS = tuple(((1 << OF_A_COLOUR) - 1) << OF_A_COLOUR * colour for colour in range(len(COLOURS)))
NEIGHBOURS = tuple(as_set(BOX.neighbours[city]) for city in CITIES)
NEARBY = tuple(tuple(NUMBER[other] for other in (city, *BOX.nearby[city])) for city in CITIES)

REGION_NAMES = tuple(BOX.regions)
REGIONS = tuple(tuple(NUMBER[city] for city in cities) for cities in BOX.regions.values())
REGION_COLOURS = tuple(sum({1 << city // OF_A_COLOUR for city in cities}) for cities in REGIONS)
REGIONS_AT = tuple(tuple(map(REGION_NAMES.index, BOX.regions_at[city])) for city in CITIES)

ROUTE_BITS = {route: 1 << number for number, route in enumerate(BOX.solid)}
#: For each city, where a railway could lead, with that route's bit.
TRACKS = tuple(
    tuple((NUMBER[b if a == city else a], bit) for (a, b), bit in ROUTE_BITS.items() if city in (a, b))
    for city in CITIES
)


@lru_cache(maxsize=4096)
def networks(railways: int) -> tuple[int, ...]:
    """The sets of cities that one train joins."""
    if not railways:
        return ()
    last = railways.bit_length() - 1
    joined = ends = as_set(BOX.solid[last])
    others = []
    for network in networks(railways ^ 1 << last):
        if network & ends:
            joined |= network
        else:
            others.append(network)
    return (*others, joined)


def one_move(cities: int, lines: tuple[int, ...]) -> int:
    """Where a carriage leads from these cities, or one of the lines that they are on."""
    reached = 0
    for city in members(cities):
        reached |= NEIGHBOURS[city]
    for line in lines:
        if line & cities:
            reached |= line
    return reached


def free_lines(railways: int, sailor: bool) -> tuple[int, ...]:
    """For the Sailor, the ports are one more network."""
    return (*networks(railways), PORTS) if sailor else networks(railways)


def _steps(start: int, lines: tuple[int, ...]) -> bytes:
    steps = bytearray(SIZE)
    seen, step = start, 0
    while start := one_move(start, lines) & ~seen:
        seen |= start
        step += 1
        for city in members(start):
            steps[city] = step
    return bytes(steps)


@lru_cache(maxsize=4096)
def distances(city: int, lines: tuple[int, ...] = ()) -> bytes:
    """The actions from this city to each, spending no card."""
    return _steps(1 << city, lines)


@cache
def _long_walks() -> list[tuple[int, int, int]]:
    return [(a, b, steps - 1) for a in range(SIZE) for b, steps in enumerate(distances(a)[:a]) if steps > 1]


@lru_cache(maxsize=8192)
def shortcut(network: int) -> float:
    """The actions that this network saves on the average journey."""
    away = _steps(network, ())
    saved = sum([gain for a, b, walk in _long_walks() if (gain := walk - away[a] - away[b]) > 0])
    return saved / (SIZE * (SIZE - 1) / 2)
