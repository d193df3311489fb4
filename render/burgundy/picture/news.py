"""What has changed since a player last looked, gathered by place."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.burgundy import events
from rules.burgundy.components import Kind, Tile
from rules.contract import Event


@dataclass
class SeatNews:
    spaces: set[int] = field(default_factory=set)
    #: The tiles that came into the storage and are still there.
    stored: list[Tile] = field(default_factory=list)
    sold: int = 0
    hold: bool = False
    silver: bool = False
    workers: bool = False
    sailed: bool = False


@dataclass
class News:
    seats: defaultdict[int, SeatNews] = field(default_factory=lambda: defaultdict(SeatNews))
    #: By depot, each tile taken in this phase, with the seat that took it.
    taken: defaultdict[int, list[tuple[Tile, int]]] = field(default_factory=lambda: defaultdict(list))
    #: The depots whose goods changed.
    heaps: set[int] = field(default_factory=set)
    bonuses: set[Kind] = field(default_factory=set)
    new_phase: bool = False


def gather(changes: Iterable[Event]) -> News:
    news = News()
    for change in changes:
        match change:
            case events.PhaseBegan():
                news.new_phase = True
                news.taken.clear()
            case events.RoundBegan(depot=depot):
                news.heaps.add(depot)
            case events.TookTile() | events.Bought():
                news.taken[change.depot].append((change.tile, change.seat))
            case events.Loaded(depots=depots):
                news.heaps.update(depots)
            case events.WonBonus(kind=kind):
                news.bonuses.add(kind)
        _note_pieces(news, change)
        _note_purse(news, change)
    return news


def _note_pieces(news: News, change: Event) -> None:
    match change:
        case events.TookTile() | events.Bought():
            news.seats[change.seat].stored.append(change.tile)
        case events.PlacedTile() | events.Discarded():
            own = news.seats[change.seat]
            if change.tile in own.stored:
                own.stored.remove(change.tile)
            if isinstance(change, events.PlacedTile):
                own.spaces.add(change.space)
        case events.SoldGoods(seat=seat, count=count):
            news.seats[seat].sold += count
            news.seats[seat].hold = True
        case events.Loaded(seat=seat):
            news.seats[seat].hold = True
        case events.Sailed(seat=seat):
            news.seats[seat].sailed = True


def _note_purse(news: News, change: Event) -> None:
    if isinstance(change, events.TookTile | events.PlacedTile | events.SoldGoods):
        news.seats[change.seat].workers |= bool(change.paid and change.paid.workers)
    if isinstance(change, events.MinesPaid | events.SoldGoods | events.TookWorkers | events.Gained):
        news.seats[change.seat].workers |= change.workers > 0
        news.seats[change.seat].silver |= change.silver > 0
    if isinstance(change, events.Bought):
        news.seats[change.seat].silver = True
