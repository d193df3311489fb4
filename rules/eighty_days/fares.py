"""Every way to pay for a leg, and the days that each takes."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from rules.eighty_days.components import (
    ELEPHANT_DAYS,
    OFFER_DAYS,
    OVERLAND,
    OVERLAND_DAYS,
    PROPELLER_TRAIN_DAYS,
    SUBMARINE_DAYS,
    Card,
    EventCard,
    Fare,
    Kind,
)
from rules.eighty_days.event_cards import plays
from rules.eighty_days.events import Effect, Ticket
from rules.eighty_days.moves import Travel
from rules.eighty_days.position import Hand, Position

_EFFECTS: dict[Kind, tuple[Effect, ...]] = {
    "ship": ("plain", "balloon", "submarine", "opportunity"),
    "train": ("plain", "balloon", "propeller_train", "opportunity"),
}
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
    leg = position.player.stop
    if leg == OVERLAND:
        return [Travel(), *(Travel(events=events) for events in plays(position, hand, ["elephant"]))]
    # Most turns have no event card, and need not try every effect on every card.
    held = {*hand.events, *(position.event_discards[-1:] if "princess" in hand.events else ())}
    at_hand = {"plain", *held, *(["balloon"] if position.balloon else ())}
    found = [
        Travel(tickets, events)
        for fare in position.box.legs[leg]
        for cards in _card_sets(hand.cards, fare)
        for tickets in _with_effects(cards, at_hand)
        for events in plays(position, hand, _events_for(tickets, free_balloon=position.balloon))
    ]
    return [*dict.fromkeys(found), *(Travel(events=events) for events in plays(position, hand, ["offer"]))]


def _card_sets(cards: Sequence[Card], fare: Fare) -> list[tuple[Card, ...]]:
    fitting = (some for some in combinations(cards, len(fare)) if tuple(card.kind for card in some) == fare)
    return list(dict.fromkeys(fitting))


def _with_effects(cards: Sequence[Card], at_hand: set[str]) -> Iterator[tuple[Ticket, ...]]:
    """A card takes one effect at most, a leg one balloon, and Opportunity needs two cards."""
    choices = ([effect for effect in _EFFECTS[card.kind] if effect in at_hand] for card in cards)
    for effects in product(*choices):
        if effects.count("balloon") <= 1 and effects.count("opportunity") in (0, 2):
            yield tuple(sorted(map(Ticket, cards, effects)))


def _events_for(tickets: Sequence[Ticket], *, free_balloon: bool) -> list[EventCard]:
    needed: list[EventCard] = [effect for _, effect in tickets if effect != "plain"]
    if "opportunity" in needed:
        needed.remove("opportunity")
    if free_balloon and "balloon" in needed:
        needed.remove("balloon")
    return sorted(needed)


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
