"""The ways to pay for the next leg, less those that spend the same cards for more days."""

from bot.ai.eighty_days import piles
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.piles import CARD_DAYS, NONE, PRINCESS, Pile, copies, holds, last_of, one
from bot.ai.eighty_days.position import Position, mover
from bot.ai.eighty_days.route import ROUTES, Route
from bot.ai.eighty_days.steps import Step
from rules.eighty_days.components import (
    ELEPHANT_DAYS,
    OFFER_DAYS,
    OVERLAND,
    OVERLAND_DAYS,
    PROPELLER_TRAIN_DAYS,
    SUBMARINE_DAYS,
)

#: A leg's cards in order, or the event card played on each. NONE fills the rest.
Three = tuple[int, int, int]


def playable(position: Position, event: int) -> int:
    """The card that the current player would play as this one: itself, the Princess, or NONE."""
    held = position[mover(position) + p.EVENTS]
    if copies(held, event):
        return event
    return PRINCESS if position[p.TOP] == event and copies(held, PRINCESS) else NONE


def add_ways(found: list[Step], route: Route, position: Position) -> None:
    me = mover(position)
    stop, cards = position[me + p.STOP], position[me + p.CARDS]
    if stop == OVERLAND:
        found.append(s.plain(s.TRAVEL, OVERLAND_DAYS))
        card = playable(position, piles.ELEPHANT)
        if card != NONE:
            found.append(s.with_event(s.FLY, card, ELEPHANT_DAYS, 0))
        return
    first = stop * ROUTES
    forked = route.ships[first] != route.ships[first + 1] or route.trains[first] != route.trains[first + 1]
    for fare in range(first, first + (ROUTES if forked else 1)):
        if route.ships[fare] > piles.ships(cards) or route.trains[fare] > piles.trains(cards):
            continue
        for ships in _picks(cards, piles.FIRST_SHIP, route.ships[fare]):
            for trains in _picks(cards, piles.FIRST_TRAIN, route.trains[fare]):
                _add_with_effects(found, position, ships + trains)
    card = playable(position, piles.OFFER)
    if card != NONE:
        found.append(s.with_event(s.TRAVEL, card, OFFER_DAYS, 0))


def _picks(cards: Pile, first: int, count: int) -> list[Pile]:
    """Each set of no, one or two cards of a kind."""
    if not count:
        return [0]
    held = [one(card) for card in range(first, first + piles.OF_A_KIND) if copies(cards, card)]
    if count == 1:
        return held
    return [a + b for a in held for b in held if a <= b and holds(cards, a + b)]


def _add_with_effects(found: list[Step], position: Position, paid: Pile) -> None:
    count = piles.size(paid)
    cards = (
        piles.nth(paid, 0),
        piles.nth(paid, 1) if count > 1 else NONE,
        piles.nth(paid, 2) if count > 2 else NONE,
    )
    unchanged, start = _days(cards, (NONE, NONE, NONE)), len(found)
    found.append(Step(s.TRAVEL, unchanged, 0, paid, 0, NONE))
    if not position[p.FREE_BALLOON] and not position[mover(position) + p.EVENTS]:
        return
    seconds, thirds = _effects(position, cards[1]), _effects(position, cards[2])
    for first in _effects(position, cards[0]):
        for second in seconds:
            for third in thirds:
                way = _way(position, paid, cards, (first, second, third))
                if way.kind != NONE and way.number + (way.kind != s.TRAVEL) < unchanged:
                    _keep_quicker(found, start, way)


def _effects(position: Position, card: int) -> list[int]:
    effects = [NONE]
    if card != NONE:
        own = piles.SUBMARINE if card < piles.FIRST_TRAIN else piles.PROPELLER_TRAIN
        for event in (piles.BALLOON, piles.OPPORTUNITY, own):
            if playable(position, event) != NONE or (event == piles.BALLOON and position[p.FREE_BALLOON]):
                effects.append(event)  # noqa: PERF401 - Numba compiles no generator
    return effects


def _way(position: Position, paid: Pile, cards: Three, effects: Three) -> Step:
    """Its kind is NONE if the rules or the hand do not allow it."""
    needed, kind, refused = 0, s.TRAVEL, s.plain(NONE, 0)
    for effect in effects:
        if effect != NONE:
            needed += one(effect)
    if copies(needed, piles.BALLOON) > 1 or copies(needed, piles.OPPORTUNITY) % 2:
        return refused
    if copies(needed, piles.OPPORTUNITY):
        needed -= one(piles.OPPORTUNITY)
    if copies(needed, piles.BALLOON):
        kind = s.FLY_FREE if position[p.FREE_BALLOON] else s.FLY
        needed -= position[p.FREE_BALLOON] * one(piles.BALLOON)
    held, top = position[mover(position) + p.EVENTS], last_of(needed)
    if not holds(held, needed):
        # The Princess is played first, or straight after the card that she copies.
        copied = last_of(piles.without(needed, held))
        others = needed - one(copied)
        top = PRINCESS if last_of(others) in (NONE, copied) else last_of(others)
        needed = others + one(PRINCESS)
        if not holds(held, needed):
            return refused
    return Step(kind, _days(cards, effects), 0, paid, needed, top)


def _days(cards: Three, effects: Three) -> int:
    days, higher, counted = 0, 0, NONE
    for place in range(len(cards)):
        card, effect = cards[place], effects[place]
        if effect == piles.OPPORTUNITY:
            higher = max(higher, CARD_DAYS[card])
        elif effect == piles.SUBMARINE:
            days += SUBMARINE_DAYS
        elif effect == piles.PROPELLER_TRAIN:
            days += PROPELLER_TRAIN_DAYS
        elif effect == NONE and card not in (NONE, counted):
            days, counted = days + CARD_DAYS[card], card
    return days + higher


def _keep_quicker(found: list[Step], start: int, way: Step) -> None:
    for index in range(start, len(found)):
        if found[index].kind == way.kind and found[index].events == way.events:
            if way.number < found[index].number:
                found[index] = way
            return
    found.append(way)
