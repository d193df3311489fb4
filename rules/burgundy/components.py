"""What is in the box, by edition, and the numbers that the rulebook gives."""

from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, get_args

import msgspec
from msgspec import Struct

Kind = Literal["castle", "mine", "ship", "animal", "building", "knowledge"]
Building = Literal[
    "warehouse", "carpenter", "church", "market", "boarding_house", "bank", "city_hall", "watchtower"
]
Species = Literal["cow", "sheep", "pig", "chicken"]
#: One for each kind of tile with an ordinary back, and one for all the black backs.
Supply = Literal[Kind, "black"]
#: The tiles whose effect a route's space can give.
Bonus = Literal[Building, "castle"]

KINDS: tuple[Kind, ...] = get_args(Kind)
BUILDINGS: tuple[Building, ...] = get_args(Building)
SPECIES: tuple[Species, ...] = get_args(Species)
EDITION = "2011"

#: A die's faces. They also number the depots and stand for the colours of goods.
FACES = range(1, 7)
COLOURS = dict(zip(FACES, ("turquoise", "purple", "pink", "red", "brown", "orange"), strict=True))
BLACK_DEPOT = 0
PHASES = "ABCDE"
ROUNDS_IN_A_PHASE = 5

GOODS_OF_A_COLOUR = 7
STARTING_GOODS = 3
STORAGE_SPACES = 3
HOLD_COLOURS = 3
PRICE = 2
WORKERS_TAKEN = 2
BANK_SILVER = 2
BOARDING_HOUSE_WORKERS = 4
WATCHTOWER_POINTS = 4
#: For filling an area, by phase.
PHASE_POINTS = (10, 8, 6, 4, 2)

# These four are by the number of players.
POINTS_FOR_A_GOOD = {2: 2, 3: 3, 4: 4}
#: The large bonus, then the small one.
COLOUR_BONUSES = {2: (5, 2), 3: (6, 3), 4: (7, 4)}
BLACK_DEPOT_TILES = {2: 4, 3: 6, 4: 8}
ROUTE_CARDS_DEALT = {2: 5, 3: 4, 4: 3}


class Tile(NamedTuple):
    kind: Kind
    variant: Literal[Building, Species, ""] = ""
    #: How many animals it shows, or a knowledge tile's number.
    number: int = 0


CASTLE, MINE, SHIP = Tile("castle"), Tile("mine"), Tile("ship")


class RouteSpace(NamedTuple):
    colour: int
    bonus: Bonus


RouteCard = tuple[RouteSpace, RouteSpace, RouteSpace]


class Components(Struct, frozen=True):
    #: Each tile with its number of copies.
    supplies: dict[Supply, tuple[tuple[Tile, int], ...]]
    #: The spaces of depots 1 to 6. A table uses as many of each depot's as it has players.
    depots: tuple[tuple[Kind, ...], ...]
    #: Row by row: the die numbers, which all estates share, and for estates 1 to 9 each kind's initial.
    numbers: tuple[str, ...]
    estates: tuple[tuple[str, ...], ...]
    #: The estates on the two sides of each player board.
    boards: tuple[tuple[int, int], ...]
    #: Cards 1 to 12. Those that are not confirmed are stand-ins.
    route_cards: tuple[RouteCard, ...]
    confirmed_route_cards: tuple[int, ...]

    def depot_spaces(self, depot: int, players: int, phase: int) -> tuple[Kind, ...]:
        spaces = self.depots[depot - 1][:players]
        if (players, depot) == (3, 6) and PHASES[phase] in "BD":
            return tuple("mine" if kind == "castle" else kind for kind in spaces)
        return spaces


@cache
def components(edition: str = EDITION) -> Components:
    data = files(__package__).joinpath("components.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, Components])[edition]
