"""Every decision a player can make. A `die` is its face as rolled, or None for an effect's action."""

from typing import ClassVar

from rules.burgundy.components import Tile
from rules.contract import Move


class BurgundyMove(Move, frozen=True, gc=False):
    pass


class ChooseEstate(BurgundyMove, frozen=True):
    together: ClassVar[bool] = True
    estate: int
    #: For the starting castle.
    space: int


# The four actions


class TakeTile(BurgundyMove, frozen=True):
    die: int | None
    depot: int
    tile: Tile


class PlaceTile(BurgundyMove, frozen=True):
    die: int | None
    tile: Tile
    space: int


class SellGoods(BurgundyMove, frozen=True):
    die: int | None
    colour: int


class TakeWorkers(BurgundyMove, frozen=True):
    die: int | None


# The rest of a turn


class Buy(BurgundyMove, frozen=True):
    depot: int
    tile: Tile


class Discard(BurgundyMove, frozen=True):
    tile: Tile


class Load(BurgundyMove, frozen=True):
    """All goods of these colours from one depot, or from two neighbours. Each depot gives something."""

    depots: tuple[int, ...]
    colours: tuple[int, ...]


class Decline(BurgundyMove, frozen=True):
    """Leave a building's effect unused, or send a ship to a depot that gives nothing."""


class EndTurn(BurgundyMove, frozen=True):
    pass


Action = TakeTile | PlaceTile | SellGoods | TakeWorkers
