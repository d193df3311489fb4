"""What happens in a game. Nothing here is private."""

from typing import ClassVar, NamedTuple

from rules.burgundy.components import Bonus, Building, Kind, Tile
from rules.burgundy.position import Effect, Start
from rules.contract import Event, Reveal


class Paid(NamedTuple):
    """The die that an action used, and the workers that turned it."""

    die: int
    workers: int


class Tally(NamedTuple):
    """A player's points by their source, as the end counts them."""

    in_play: int
    goods: int
    silver: int
    workers: int
    knowledge: int


class BurgundyEvent(Event, frozen=True, gc=False):
    pass


# Set-up, phases and rounds


class ChoseEstate(BurgundyEvent, frozen=True):
    seat: int


class EstatesShown(BurgundyEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "picks"
    starts: tuple[Start, ...]


class PhaseBegan(BurgundyEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "draw"
    phase: int


class RoundBegan(BurgundyEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "chance"
    phase: int
    round: int
    order: tuple[int, ...]
    #: By seat.
    dice: tuple[tuple[int, ...], ...]
    #: The round's good, and the depot that the white die sent it to.
    good: int
    depot: int


class MinesPaid(BurgundyEvent, frozen=True):
    seat: int
    silver: int
    workers: int


class GameEnded(BurgundyEvent, frozen=True):
    tallies: tuple[Tally, ...]


# Actions. `paid` is None where an effect gave the action.


class TookTile(BurgundyEvent, frozen=True):
    seat: int
    paid: Paid | None
    tile: Tile
    depot: int


class PlacedTile(BurgundyEvent, frozen=True):
    seat: int
    paid: Paid | None
    tile: Tile
    space: int


class SoldGoods(BurgundyEvent, frozen=True):
    seat: int
    paid: Paid | None
    colour: int
    count: int
    points: int
    silver: int
    workers: int


class TookWorkers(BurgundyEvent, frozen=True):
    seat: int
    paid: Paid | None
    workers: int
    silver: int


class Bought(BurgundyEvent, frozen=True):
    seat: int
    tile: Tile
    depot: int


class Discarded(BurgundyEvent, frozen=True):
    seat: int
    tile: Tile


# What they set off


class FilledArea(BurgundyEvent, frozen=True):
    seat: int
    kind: Kind
    size: int
    #: For its size and the phase together.
    points: int


class WonBonus(BurgundyEvent, frozen=True):
    seat: int
    kind: Kind
    large: bool
    points: int


class ScoredAnimals(BurgundyEvent, frozen=True):
    seat: int
    points: int


class Sailed(BurgundyEvent, frozen=True):
    """A ship moved its owner's marker."""

    seat: int
    ships: int


class Loaded(BurgundyEvent, frozen=True):
    seat: int
    depots: tuple[int, ...]
    goods: tuple[int, ...]


class Gained(BurgundyEvent, frozen=True):
    """From a bank, a boarding house or a watchtower."""

    seat: int
    building: Building
    silver: int = 0
    workers: int = 0
    points: int = 0


class EarnedRouteBonus(BurgundyEvent, frozen=True):
    """A good landed on its own colour. The bonus is given after the sale."""

    seat: int
    colour: int
    bonus: Bonus


class LostEffect(BurgundyEvent, frozen=True):
    seat: int
    effect: Effect
    #: False if it could not be used.
    declined: bool
