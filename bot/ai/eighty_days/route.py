"""Tables of what the legs to go ask of a hand. They tell the network of a corrected route too."""

from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ai.eighty_days.piles import BITS, CARD_DAYS, FIRST_SHIP, FIRST_TRAIN, MASK, OF_A_KIND, Pile
from rules.eighty_days.components import HOME, OVERLAND, OVERLAND_DAYS, Fare

#: Estimates are in quarters of a day.
QUARTERS = 4
#: A leg has no more routes than this, and only one leg has more than one.
ROUTES = 2
#: The tables tell no more copies of a card apart, nor more cards of a kind.
_MOST_COPIES, _MOST_OF_A_KIND = 3, 7
_HANDS: int = (_MOST_COPIES + 1) ** OF_A_KIND

# Rough figures in days, which the network corrects.
#: For a card that a leg needs and the hand lacks, by its kind's first card.
_MISSING = {FIRST_SHIP: 7.5, FIRST_TRAIN: 4.75}
#: More for the next leg, halving with each leg further off.
_MISSING_SOON = 1.25
#: Less where the card to come may make a pair: with one in hand, and with none.
_TO_MATCH = {FIRST_SHIP: 3.25, FIRST_TRAIN: 1.75}
_TWO_TO_MATCH = 1.5
#: The share of a card's days over a roll's that a balloon or an event card may yet save.
_SLOW_SAVING, _ROLL = 0.4, 4
#: For each leg that a card must be carried, or that gives time to match one, up to the furthest that counts.
_CARRYING, _FAR = 0.25, 3
#: What the choice of cards and the actions save on a leg.
_LEG_SAVING = 2.5


class Route(NamedTuple):
    #: By stop and route: the ships and the trains that the leg takes.
    ships: list[int]
    trains: list[int]
    #: By stop, route at the fork and `hand_index`: the quarter days to go by sea, and all the others.
    by_sea: list[int]
    by_land: list[int]
    #: By stop: the quarter days to go with no cards.
    empty_handed: list[int]
    # By `count_index`:
    #: The turns spent waiting for cards, at one card a turn.
    waits: list[int]
    #: The cards lacking for the next leg, and for all the legs. Spare ones count against the latter.
    next_ships: list[int]
    next_trains: list[int]
    all_ships: list[int]
    all_trains: list[int]


def count_index(stop: int, ships: int, trains: int) -> int:
    counts = _MOST_OF_A_KIND + 1
    return (stop * counts + min(ships, _MOST_OF_A_KIND)) * counts + min(trains, _MOST_OF_A_KIND)


def hand_index(cards: Pile, first: int) -> int:
    """Of the cards of one kind."""
    index, cards = 0, cards >> BITS * first
    for _ in range(OF_A_KIND):
        count = cards & MASK
        index = index * (_MOST_COPIES + 1) + (min(_MOST_COPIES, count))
        cards >>= BITS
    return index


def to_go(route: Route, stop: int, cards: Pile) -> int:
    """About the quarter days that the rest of the journey takes, with these cards shared among its legs."""
    sea = stop * ROUTES * _HANDS + hand_index(cards, FIRST_SHIP)
    land = stop * ROUTES * _HANDS + hand_index(cards, FIRST_TRAIN)
    return min(
        route.by_sea[sea] + route.by_land[land], route.by_sea[sea + _HANDS] + route.by_land[land + _HANDS]
    )


@lru_cache(maxsize=8)
def route_of(legs: tuple[tuple[Fare, ...], ...]) -> Route:
    fares = [[(routes or ((),))[fork] for routes in legs] for fork in (0, -1)]
    ships = [[fare.count("ship") for fare in way] + [0] for way in fares]
    trains = [[fare.count("train") for fare in way] + [0] for way in fares]
    route = Route(*([] for _ in Route._fields))
    for stop in range(HOME + 1):
        fixed = OVERLAND_DAYS * (stop <= OVERLAND) - _LEG_SAVING * (HOME - stop)
        for fork in range(ROUTES):
            route.ships.append(ships[fork][stop])
            route.trains.append(trains[fork][stop])
            route.by_sea.extend(_quarters(_days(FIRST_SHIP, tuple(ships[fork][stop:]), 0)))
            route.by_land.extend(_quarters(_days(FIRST_TRAIN, tuple(trains[fork][stop:]), 0) + fixed))
        route.empty_handed.append(to_go(route, stop, 0))
        for held in product(range(_MOST_OF_A_KIND + 1), repeat=2):
            lacks = [_lacking(ships[fork][stop:], trains[fork][stop:], *held) for fork in range(ROUTES)]
            route.waits.append(min(map(_waits, lacks)))
            soonest = min(lacks, key=lambda lack: (_total(lack[0]), _total(lack[-1])))
            route.next_ships.append(max(soonest[0][0], 0))
            route.next_trains.append(max(soonest[0][1], 0))
            route.all_ships.append(soonest[-1][0])
            route.all_trains.append(soonest[-1][1])
    return route


def _lacking(ships: list[int], trains: list[int], ships_held: int, trains_held: int) -> list[tuple[int, int]]:
    """The ships and trains lacking for the first leg, the first two, and so on."""
    needs = zip(accumulate(ships), accumulate(trains), strict=True)
    return [(by_sea - ships_held, by_rail - trains_held) for by_sea, by_rail in needs]


def _total(lack: tuple[int, int]) -> int:
    return max(lack[0], 0) + max(lack[1], 0)


def _waits(lacks: list[tuple[int, int]]) -> int:
    return max(0, *(_total(lack) - legs for legs, lack in enumerate(lacks, 1)))


def _quarters(days: NDArray[np.float64]) -> list[int]:
    return list(np.rint(days * QUARTERS).astype(int).tolist())


@lru_cache(maxsize=256)
def _days(first: int, needs: tuple[int, ...], distance: int) -> NDArray[np.float64]:
    """By `hand_index`: the fewest days for legs that take so many cards of one kind."""
    shape = (_MOST_COPIES + 1,) * OF_A_KIND
    if not needs:
        return np.zeros(_HANDS)
    later = _days(first, needs[1:], min(distance + 1, _FAR)).reshape(shape)
    fewest = np.full(shape, np.inf)
    for count in range(needs[0] + 1):
        for used in combinations_with_replacement(range(OF_A_KIND), count):
            holding = fewest[tuple(slice(used.count(card), None) for card in range(OF_A_KIND))]
            left = later[tuple(slice(length) for length in holding.shape)]
            np.minimum(holding, left + _leg_days(first, needs[0], distance, used), out=holding)
    return fewest.ravel()


def _leg_days(first: int, need: int, distance: int, used: tuple[int, ...]) -> float:
    days, cards = _CARRYING * distance * len(used), [CARD_DAYS[first + card] for card in used]
    if len(cards) == 2 and cards[0] == cards[1]:
        return days + cards[0]
    days += sum(card - _SLOW_SAVING * max(0, card - _ROLL) for card in cards)
    days += (need - len(cards)) * (_MISSING[first] + _MISSING_SOON / (1 << distance))
    if need == 2 and len(cards) < 2:
        days -= (_TO_MATCH[first] if cards else _TWO_TO_MATCH) + _CARRYING * distance
    return days
