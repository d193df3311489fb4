"""Estimates the days and turns that one traveller's remaining legs will take, ignoring the rivals."""

from functools import lru_cache
from itertools import combinations, product
from statistics import fmean
from typing import cast, get_args

from bot.ai.eighty_days.weights import Weights
from rules.eighty_days.components import (
    HAND_LIMIT,
    HOME,
    OVERLAND,
    OVERLAND_DAYS,
    Card,
    Components,
    EventCard,
    Kind,
    every,
)
from rules.eighty_days.hands import without

#: How many cards of one kind each remaining leg takes.
Needs = tuple[int, ...]
#: Legs further off than this are all alike.
_FAR = 3
_REMEMBERED = 16_384
_TURNS_AN_OFFER_SAVES = 2
#: An average card must equal no real one: it would pair with it, and take its place in the rules' caches.
_UNLIKE_ANY = 0.001


class RouteCost:
    """Its answers depend on the question alone, so caching them changes no move."""

    def __init__(self, box: Components, weights: Weights) -> None:
        self.weights = weights
        deck = every(box.travel_cards)
        #: A draw as the average card of each kind, with its chance. Ten real cards take too long to evaluate.
        self.draws = [
            (Card(kind, cast("int", fmean(days) + _UNLIKE_ANY)), len(days) / len(deck))
            for kind in get_args(Kind)
            if (days := [card.days for card in deck if card.kind == kind])
        ]
        self._itineraries = [
            [
                (tuple(fare.count("ship") for fare in fares), tuple(fare.count("train") for fare in fares))
                for fares in product(*(routes or [()] for routes in box.legs[stop:]))
            ]
            for stop in range(HOME + 1)
        ]
        self.cards_needed = [min(sum(ships + trains) for ships, trains in ways) for ways in self._itineraries]
        #: The share of their worth that gold and event cards still have, by stop.
        self.fading = [min(1, (HOME - stop) / max(weights.fade, 1)) for stop in range(HOME + 1)]
        self.events = lru_cache(_REMEMBERED)(self._events)
        self.die = lru_cache(_REMEMBERED)(self._die)
        self._with_cards = lru_cache(_REMEMBERED)(self._allot_cards)
        self._leg = lru_cache(_REMEMBERED)(self._price_leg)
        self._with_kind = lru_cache(_REMEMBERED)(self._allot_kind)

    def gold(self, stop: int, coins: int) -> float:
        """Never quite nothing, since gold can break a tie."""
        weights = self.weights
        return self.fading[stop] * (weights.gold * coins + weights.first_coin * (coins > 0)) + 0.01 * coins

    def _events(self, stop: int, events: tuple[EventCard, ...]) -> float:
        worth: float = sum([getattr(self.weights, card) for card in events if card != "elephant"])
        if elephants := events.count("elephant"):
            ridden = stop <= OVERLAND
            # A little under a coin, so that one with no other use is sold.
            worth += ridden * self.weights.elephant + (elephants - ridden) * 0.9 * self.weights.gold
        return worth * self.fading[stop]

    def _die(self, stop: int, coins: int) -> float:
        """The pips of a roll on the way to this stop, with the gold that is worth spending on it."""
        if not coins:
            return 3.5
        again = self.gold(stop, coins) - self.gold(stop, coins - 1) + self.die(stop, coins - 1)
        return fmean(min(pips, again) for pips in range(1, 7))

    def fresh_card(self, stop: int, cards: tuple[Card, ...]) -> float:
        """The days that the top card of the deck would save."""
        after = sum([odds * self._cost(stop, tuple(sorted((*cards, card))), ()) for card, odds in self.draws])
        return self._cost(stop, cards, ()) - after

    def _cost(self, stop: int, cards: tuple[Card, ...], events: tuple[EventCard, ...]) -> float:
        days, turns = self.cost_to_go(stop, cards, events)
        return days + self.weights.turn * turns

    def cost_to_go(
        self, stop: int, cards: tuple[Card, ...], events: tuple[EventCard, ...]
    ) -> tuple[float, int]:
        """The days and the turns still to come, for a turn that ends with this hand."""
        if len(cards) + len(events) > HAND_LIMIT:
            hands = [(without(cards, [card]), events) for card in _slowest(cards)]
            if events:
                least = min(events, key=lambda card: self.events(stop, (card,)))
                hands.append((cards, without(events, [least])))
            return self.cost_to_go(stop, *min(hands, key=lambda hand: self._cost(stop, *hand)))
        days, turns = self._with_cards(stop, cards)
        if not events:
            return days, turns
        if "offer" in events:
            turns = max(HOME - stop, turns - _TURNS_AN_OFFER_SAVES)
        return days - self.events(stop, events), turns

    def _allot_cards(self, stop: int, cards: tuple[Card, ...]) -> tuple[float, int]:
        ships = tuple([card.days for card in cards if card.kind == "ship"])
        trains = tuple([card.days for card in cards[len(ships) :]])
        costs = []
        for by_sea, by_rail in self._itineraries[stop]:
            days = self._with_kind("ship", by_sea, 0, ships) + self._with_kind("train", by_rail, 0, trains)
            turns = _turns(by_sea, len(ships), by_rail, len(trains))
            costs.append((days + self.weights.turn * turns, days, turns))
        _, days, turns = min(costs)
        return days + OVERLAND_DAYS * (stop <= OVERLAND) + self.weights.leg * (HOME - stop), turns

    def _allot_kind(self, kind: Kind, needs: Needs, distance: int, held: tuple[int, ...]) -> float:
        """The fewest days for these legs' ships or trains, sharing out those held among them."""
        if not needs:
            return 0
        need, further = needs[0], min(distance + 1, _FAR)
        return min(
            self._leg(kind, need, distance, used) + self._with_kind(kind, needs[1:], further, left)
            for used, left in _shares(held, need)
        )

    def _price_leg(self, kind: Kind, need: int, distance: int, used: tuple[int, ...]) -> float:
        weights, ship = self.weights, kind == "ship"
        days = weights.carry * distance * len(used)
        if len(used) == 2 and used[0] == used[1]:
            return days + used[0]
        days += sum([card - weights.slow_card_saving * max(0, card - 4) for card in used])
        missing = weights.missing_ship if ship else weights.missing_train
        days += (need - len(used)) * (missing + weights.short * weights.short_decay**distance)
        if need == 2 and len(used) < 2:
            pair_discount = (
                (weights.ship_to_match if ship else weights.train_to_match) if used else weights.two_to_match
            )
            days -= pair_discount + weights.time_to_match * distance
        return days


def _slowest(cards: tuple[Card, ...]) -> list[Card]:
    """The likely discards: the slowest card of each kind, sparing pairs if it can."""
    return list({card.kind: card for card in sorted(cards, key=lambda card: cards.count(card) != 2)}.values())


@lru_cache(_REMEMBERED)
def _shares(held: tuple[int, ...], most: int) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Each way to use some of the cards, with those that it leaves."""
    sets = dict.fromkeys(used for count in range(most + 1) for used in combinations(held, count))
    return [(used, without(held, used)) for used in sets]


@lru_cache(_REMEMBERED)
def _turns(by_sea: Needs, ships: int, by_rail: Needs, trains: int) -> int:
    """A turn gives one card and one leg, and a leg waits for its cards."""
    waits = [
        max(0, sum(by_sea[:legs]) - ships) + max(0, sum(by_rail[:legs]) - trains) - legs
        for legs in range(len(by_sea) + 1)
    ]
    return len(by_sea) + max(waits)


@lru_cache(maxsize=4)
def route_cost_for(box: Components, weights: Weights) -> RouteCost:
    return RouteCost(box, weights)
