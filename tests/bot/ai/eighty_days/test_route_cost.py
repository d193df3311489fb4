"""With its guesses set to nothing, the estimate of the route is what the engine's fares add up to."""

from functools import cache
from math import inf
from random import Random

import pytest
from msgspec.structs import replace

from bot.ai.eighty_days.route_cost import RouteCost
from bot.ai.eighty_days.weights import Weights
from rules.eighty_days import fares
from rules.eighty_days.components import HAND_LIMIT, HOME, OVERLAND, Card, components, every
from rules.eighty_days.hands import without

BOX = components()
DECK = every(BOX.travel_cards)
#: A missing card costs more than any journey.
EXACT = Weights(**dict.fromkeys(Weights.__struct_fields__, 0) | {"missing_ship": 999, "missing_train": 999})


def ways(legs, stop, cards):
    """Each with the cards that it leaves."""
    for way in fares.ways_to_pay(legs[stop], cards, (), None, balloon=False):
        yield way, without(cards, [ticket.card for ticket in way.tickets])


@cache
def fewest_days(legs, stop, cards):
    if stop == HOME:
        return 0
    days = (
        fares.days(way).fixed + fewest_days(legs, stop + 1, left) for way, left in ways(legs, stop, cards)
    )
    return min(days, default=inf)


@cache
def home_within(turns, stop, cards):
    """If each turn brings a card of the kind wanted."""
    if stop == HOME or turns < HOME - stop:
        return stop == HOME
    for kind in ("ship", "train"):
        held = tuple(sorted((*cards, Card(kind, 4))))
        onward = [(stop + 1, left) for _, left in ways(BOX.legs, stop, held)]
        if any(home_within(turns - 1, *after) for after in (*onward, (stop, held))):
            return True
    return False


@pytest.mark.parametrize("first", range(HOME - 1))
def test_the_days_for_a_hand_that_pays_its_way_are_the_fewest_that_the_fares_allow(first):
    """No hand pays for the whole journey, so two legs are kept, with the overland one. The rest are free."""
    random, paid = Random(first), 0
    legs = tuple(leg if stop - first in (0, 1) or not leg else ((),) for stop, leg in enumerate(BOX.legs))
    route = RouteCost(replace(BOX, legs=legs), EXACT)
    for _ in range(40):
        cards = tuple(sorted(random.sample(DECK, HAND_LIMIT)))
        days, _ = route.cost_to_go(first, cards, ())
        # The engine takes any leg with no card to be the overland one.
        free = sum(fares.days(fares.Travel()).fixed for leg in legs[first:] if leg == ((),))
        assert (days if days < 999 else inf) == fewest_days(legs, first, cards) - free
        paid += days < 999
    assert paid > 5


@pytest.mark.parametrize("stop", range(HOME))
def test_the_turns_are_the_fewest_with_one_card_and_one_leg_a_turn(stop):
    random, route = Random(stop), RouteCost(BOX, replace(EXACT, turn=10**6))
    for size in range(HAND_LIMIT + 1):
        cards = tuple(sorted(Card(card.kind, 4) for card in random.sample(DECK, size)))
        _, turns = route.cost_to_go(stop, cards, ())
        assert home_within(turns, stop, cards)
        assert not home_within(turns - 1, stop, cards)


def test_the_cards_needed_are_those_of_the_shortest_fares():
    plenty = (*[Card("ship", 4)] * 3, *[Card("train", 4)] * 3)
    fewest = [min(len(way.tickets) for way, _ in ways(BOX.legs, stop, plenty)) for stop in range(HOME)]
    assert RouteCost(BOX, EXACT).cards_needed == [sum(fewest[stop:]) for stop in range(HOME + 1)]


def test_a_hand_over_the_limit_is_worth_what_discarding_down_to_it_leaves():
    random, route = Random(0), RouteCost(BOX, Weights())
    for _ in range(30):
        cards, stop = tuple(sorted(random.sample(DECK, HAND_LIMIT))), random.randrange(OVERLAND)
        left = [(without(cards, [card]), ("balloon",)) for card in cards] + [(cards, ())]
        assert route.cost_to_go(stop, cards, ("balloon",)) in [route.cost_to_go(stop, *hand) for hand in left]
