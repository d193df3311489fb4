"""What a round holds for one player, besides their own borough."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.notredame.components import MARKETS, components, distances

#: A person's number is their place here.
PERSONS = tuple(sorted(components().rats))
MARKETS_A_BOROUGH = len(MARKETS)
#: A coach house can hold every cube and the friend.
_MOST_STEPS = components().cubes + 1


class Round(NamedTuple):
    """All that a card or a hire depends on."""

    number: int
    #: Two brown and a grey.
    persons: tuple[int, int, int]
    rats: int
    english_2017: bool
    #: The player's own borough.
    home: int
    #: The set of markets with a message, for each reward.
    messages: tuple[int, int, int, int]
    #: By market and steps, the set of other markets that they lead to.
    reach: NDArray[np.int64]


class Rivals(NamedTuple):
    seats: int
    #: The counts and coins of the one who passes cards to the player.
    giver: int
    giver_coins: int
    #: Of them all: cubes in Notre Dame, pieces in coach houses, and cards still to play this round.
    cathedral: int
    coach_houses: int
    cards: int
    #: The cubes that those cards can be expected to put in Notre Dame.
    donations: float
    #: Likewise for each later round of the period.
    later_donations: float
    #: The markets whose messages their next drive could collect.
    threatened: int


class Outlook(NamedTuple):
    """What is known of the rounds to come."""

    #: The set of persons still face down: the brown ones of this period, and all the grey ones.
    persons: int
    #: The sets of cards known to have been drawn this period, from the player's deck and from the giver's.
    drawn: int
    giver_drawn: int
    #: How many seats act before the player this round.
    place: int


@lru_cache(maxsize=32)
def reach_of(streets: tuple[tuple[str, ...], ...], boroughs: int) -> NDArray[np.int64]:
    reach = np.zeros((MARKETS_A_BOROUGH * boroughs, _MOST_STEPS + 2), np.int64)
    for start, row in enumerate(reach):
        for market, steps in distances(streets, boroughs, start).items():
            if steps:
                row[steps:] |= 1 << market
    return reach
