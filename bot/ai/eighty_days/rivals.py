"""What the current player can tell of the rivals from open information. A turn changes none of it."""

from typing import NamedTuple

from bot.ai.eighty_days import piles
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.position import Position, seat_at
from bot.ai.eighty_days.route import QUARTERS, Route, count_index, to_go
from rules.eighty_days.components import CARD_PRICE, HOME
from rules.eighty_days.ending import arrivals_to_end

#: Roughly the quarter days that each saves, until the last legs leave no time to use it.
_UNKNOWN_CARD, _EVENT, _COIN = 5, 7, 2


class Rival(NamedTuple):
    #: Ranks the rivals, the likeliest winner first: the quarter days in all, and a day for each turn to go.
    rank: int
    seat: int
    #: In quarter days.
    to_go: int
    #: The rounds after this one until home: as the cards allow, and at a leg a turn.
    rounds: int
    fewest_rounds: int
    cards: int
    events: int


class Race(NamedTuple):
    """In rounds after this one, if the current player stays out."""

    first_home: int
    end: int
    earliest_end: int
    #: The stops of the rivals who are furthest on and furthest behind.
    front: int
    back: int


def savings(stop: int, unknown_cards: int, events: int, gold: int) -> int:
    return (_UNKNOWN_CARD * unknown_cards + _EVENT * events + _COIN * gold) if stop != HOME else 0


def rivals_of(route: Route, position: Position) -> list[Rival]:
    rivals = [
        _rival(route, position, seat) for seat in range(position[p.PLAYERS]) if seat != position[p.CURRENT]
    ]
    # An insertion sort, since Numba takes many seconds to compile its own.
    for end in range(1, len(rivals)):
        for place in range(end, 0, -1):
            if rivals[place].rank < rivals[place - 1].rank:
                rivals[place], rivals[place - 1] = rivals[place - 1], rivals[place]
    return rivals


def _rival(route: Route, position: Position, seat: int) -> Rival:
    at = seat_at(seat)
    stop, seen, gold = position[at + p.STOP], position[at + p.SEEN], position[at + p.GOLD]
    cards = piles.size(position[at + p.CARDS]) + position[at + p.UNKNOWN_CARDS]
    events = piles.size(position[at + p.EVENTS]) + position[at + p.UNKNOWN_EVENTS]
    hidden = cards - piles.size(seen)
    days = to_go(route, stop, seen) - savings(stop, hidden, events, gold)
    waits = route.waits[count_index(stop, piles.ships(seen), piles.trains(seen))]
    fewest = HOME - stop - (position[p.TO_PLAY] >> seat & 1)
    rounds = fewest + max(0, waits - hidden - gold // CARD_PRICE)
    rank = QUARTERS * (position[at + p.DAYS] + rounds) + days
    return Rival(rank, seat, days, rounds, fewest, cards, events)


def race_of(position: Position, rivals: list[Rival]) -> Race:
    rounds, last = [rival.rounds for rival in rivals], arrivals_to_end(position[p.PLAYERS])
    stops = [position[seat_at(rival.seat) + p.STOP] for rival in rivals]
    earliest = _nth_least([rival.fewest_rounds for rival in rivals], last)
    return Race(min(rounds), _nth_least(rounds, last), earliest, max(stops), min(stops))


def _nth_least(numbers: list[int], place: int) -> int:
    """From 1."""
    least = -1
    while place > 0:
        least += 1
        place -= numbers.count(least)
    return least
