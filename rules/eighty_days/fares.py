"""Every way to pay for a leg, and the days that each takes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from rules.eighty_days.components import (
    ELEPHANT_DAYS,
    OFFER_DAYS,
    OVERLAND_DAYS,
    PROPELLER_TRAIN_DAYS,
    SUBMARINE_DAYS,
    Card,
    EventCard,
    Fare,
    Kind,
)
from rules.eighty_days.event_cards import copyable, plays_from
from rules.eighty_days.events import Effect, Ticket
from rules.eighty_days.moves import Travel
from rules.eighty_days.position import Hand, Position

EFFECTS: dict[Kind, tuple[Effect, ...]] = {
    "ship": ("plain", "balloon", "submarine", "opportunity"),
    "train": ("plain", "balloon", "propeller_train", "opportunity"),
}
_ON_TICKETS = {"princess", *EFFECTS["ship"], *EFFECTS["train"]}
#: The balloon's days are the die's.
_CHANGED_DAYS = {"balloon": 0, "submarine": SUBMARINE_DAYS, "propeller_train": PROPELLER_TRAIN_DAYS}


class Days(NamedTuple):
    """So many days, and with `die` one roll more."""

    fixed: int
    die: bool = False

    @property
    def fewest(self) -> int:
        return self.fixed + self.die

    @property
    def most(self) -> int:
        return self.fixed + 6 * self.die

    @property
    def average(self) -> float:
        return (self.fewest + self.most) / 2


def ways(position: Position, hand: Hand) -> list[Travel]:
    """For the leg ahead of the current player, whose hand this is."""
    fares, top = position.box.legs[position.player.stop], copyable(position, hand.events)
    return ways_to_pay(fares, hand.cards, hand.events, top, balloon=position.balloon)


def ways_to_pay(
    fares: tuple[Fare, ...],
    cards: tuple[Card, ...],
    events: tuple[EventCard, ...],
    top: EventCard | None,
    *,
    balloon: bool,
) -> list[Travel]:
    """For a leg with these routes. `top` is what the Princess could copy, and `balloon` the action."""
    if not fares:
        return [Travel(), *(Travel(events=played) for played in plays_from(events, top, ("elephant",)))]
    # Leaving out the cards that change no ticket makes the same few questions recur.
    useful = tuple([card for card in events if card in _ON_TICKETS])
    found: list[Travel] = []
    for fare in fares:
        for paid in _card_sets(cards, fare):
            found += _ways_with(paid, useful, top, balloon)
    return found + [Travel(events=played) for played in plays_from(events, top, ("offer",))]


def _card_sets(cards: Sequence[Card], fare: Fare) -> list[tuple[Card, ...]]:
    ships = tuple([card for card in cards if card.kind == "ship"])
    # A hand is sorted with its ships first, so the rest are its trains.
    trains = tuple(cards[len(ships) :])
    choices = product(_picks(ships, fare.count("ship")), _picks(trains, fare.count("train")))
    return [some + others for some, others in choices]


@lru_cache(maxsize=4096)
def _picks(cards: tuple[Card, ...], count: int) -> tuple[tuple[Card, ...], ...]:
    return tuple(dict.fromkeys(combinations(cards, count)))


@lru_cache(maxsize=4096)
def _ways_with(
    cards: tuple[Card, ...], events: tuple[EventCard, ...], top: EventCard | None, balloon: bool
) -> tuple[Travel, ...]:
    at_hand = {"plain", *events, *([top] if top else ()), *(["balloon"] if balloon else ())}
    found = (
        Travel(tickets, played)
        for tickets in _with_effects(cards, at_hand)
        for played in plays_from(events, top, _events_for(tickets, free_balloon=balloon))
    )
    return tuple(dict.fromkeys(found))


def _with_effects(cards: Sequence[Card], at_hand: set[str]) -> Iterator[tuple[Ticket, ...]]:
    """A card takes one effect at most, a leg one balloon, and Opportunity needs two cards."""
    choices = ([effect for effect in EFFECTS[card.kind] if effect in at_hand] for card in cards)
    for effects in product(*choices):
        if effects.count("balloon") <= 1 and effects.count("opportunity") in (0, 2):
            yield tuple(sorted(map(Ticket, cards, effects)))


def _events_for(tickets: Sequence[Ticket], *, free_balloon: bool) -> tuple[EventCard, ...]:
    needed: list[EventCard] = [effect for _, effect in tickets if effect != "plain"]
    if "opportunity" in needed:
        needed.remove("opportunity")
    if free_balloon and "balloon" in needed:
        needed.remove("balloon")
    return tuple(sorted(needed))


@lru_cache(maxsize=4096)
def days(way: Travel) -> Days:
    if not way.tickets:
        if not way.events:
            return Days(OVERLAND_DAYS)
        return Days(OFFER_DAYS) if way.events[0].card == "offer" else Days(ELEPHANT_DAYS, die=True)
    # A set, because a pair of unchanged cards counts once.
    plain = {card for card, effect in way.tickets if effect == "plain"}
    higher = max((card.days for card, effect in way.tickets if effect == "opportunity"), default=0)
    changed = sum(_CHANGED_DAYS.get(effect, 0) for _, effect in way.tickets)
    return Days(sum(card.days for card in plain) + higher + changed, die=flies(way))


def flies(way: Travel) -> bool:
    return any(ticket.effect == "balloon" for ticket in way.tickets)
