"""What has changed since a player last looked, gathered by place."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.contract import Event
from rules.notredame import events


@dataclass
class News:
    #: Pieces come less pieces gone, by seat and place.
    pieces: Counter[tuple[int, events.Whence]] = field(default_factory=Counter)
    #: Seats whose coins, cubes in hand, messages or rat changed, and those that the plague overran.
    coins: set[int] = field(default_factory=set)
    cubes: set[int] = field(default_factory=set)
    messages: set[int] = field(default_factory=set)
    rats: set[int] = field(default_factory=set)
    overrun: set[int] = field(default_factory=set)
    #: By seat, the market that a carriage last left.
    origins: dict[int, int] = field(default_factory=dict)
    #: Markets that lost their message.
    emptied: set[int] = field(default_factory=set)
    #: Of this round: a person and the seat that hired them.
    hires: set[tuple[str, int]] = field(default_factory=set)
    new_round: bool = False
    cathedral_scored: bool = False


def gather(changes: Iterable[Event]) -> News:
    news = News()
    for change in changes:
        match change:
            case events.PiecesMoved(seat=seat, source=source, target=target, cubes=cubes, friend=friend):
                news.pieces[seat, source] -= cubes + friend
                news.pieces[seat, target] += cubes + friend
                _note(news.cubes, seat, cubes and "hand" in (source, target))
            case events.Gained(seat=seat):
                _note(news.coins, seat, change.coins)
                _note(news.cubes, seat, change.cubes)
                _note(news.rats, seat, change.rats)
            case events.Paid(seat=seat, coins=coins):
                _note(news.coins, seat, coins)
            case events.Hired(seat=seat, person=person):
                news.coins.add(seat)
                news.hires.add((person, seat))
            case events.Drove(seat=seat, origin=origin, market=market, message=message):
                news.origins[seat] = origin
                _note(news.messages, seat, message)
                _note(news.emptied, market, message)
            case events.PlagueStruck(seat=seat, before=before, rat=rat, overrun=overrun):
                _note(news.rats, seat, rat != before)
                _note(news.overrun, seat, overrun)
            case events.RoundBegan():
                news.new_round, news.hires = True, set()
            case events.CathedralScored(cubes=cubes):
                news.cathedral_scored = cubes > 0
                news.pieces = Counter({key: n for key, n in news.pieces.items() if key[1] != "notre_dame"})
    return news


def _note(changed: set[int], which: int, happened: object) -> None:
    if happened:
        changed.add(which)
