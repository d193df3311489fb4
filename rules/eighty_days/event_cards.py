"""When each event card can be played. Those that pay for a leg are in `fares`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from rules.contract import Event, Move
from rules.eighty_days import hands, row
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, HOME, OVERLAND, EventCard
from rules.eighty_days.events import EventPlayed, Switched
from rules.eighty_days.moves import Played
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.state import State


def copyable(position: Position, events: Sequence[EventCard]) -> EventCard | None:
    """The top discard, if the Princess is among these cards to copy it."""
    return position.event_discards[-1] if "princess" in events and position.event_discards else None


def plays(position: Position, hand: Hand, needed: Sequence[EventCard]) -> tuple[tuple[Played, ...], ...]:
    return plays_from(hand.events, copyable(position, hand.events), tuple(needed))


@lru_cache(maxsize=4096)
def plays_from(
    held: tuple[EventCard, ...], top: EventCard | None, needed: tuple[EventCard, ...]
) -> tuple[tuple[Played, ...], ...]:
    """Each way to play the needed cards together: as they are held, or with the Princess as one of them.

    Cards are discarded at once, so she can copy the top discard or a card just played beside her.
    """

    def holds(cards: Sequence[EventCard]) -> bool:
        return all(cards.count(card) <= held.count(card) for card in cards)

    found = [tuple(map(Played, needed))] if holds(needed) else []
    for copied in dict.fromkeys(needed) if "princess" in held else ():
        others = hands.without(needed, [copied])
        if holds(others) and (copied in others or copied == top):
            order = list(map(Played, others))
            order.insert(others.index(copied) + 1 if copied in others else 0, Played(copied, princess=True))
            found.append(tuple(order))
    return tuple(found)


def play(state: State, played: Played, log: list[Event]) -> None:
    seat = state.position.current
    hands.discard_event(state, seat, "princess" if played.princess else played.card)
    log.append(EventPlayed(seat, played.card, played.princess))


def moves(position: Position, hand: Hand) -> list[Move]:
    """The event cards that are a move of their own."""
    if not hand.events:
        return []

    top = copyable(position, hand.events)
    usable = {*hand.events, top}

    def princess_or_not(card: EventCard) -> list[bool]:
        return [played.princess for (played,) in plays_from(hand.events, top, (card,))]

    found: list[Move] = []
    if "switch" in usable and position.phase == "take":
        pairs = list(combinations([space for space, card in enumerate(position.row) if card], 2))
        found += [m.Switch(*pair, princess) for princess in princess_or_not("switch") for pair in pairs]
    if "detective" in usable:
        for princess in princess_or_not("detective"):
            found += [m.SendDetective(stop, princess) for stop in row.detective_stops(position)]
    if "elephant" in usable and position.gold_supply:
        found += map(m.SellElephant, princess_or_not("elephant"))
    if "connection" in usable and position.phase != "roll" and can_connect(position):
        found += map(m.Connect, princess_or_not("connection"))
    if "distraction" in usable and position.phase == "travel" and position.player.stop == position.detective:
        found += map(m.Distract, princess_or_not("distraction"))
    return found


def can_connect(position: Position) -> bool:
    """Before the turn's first leg or straight after it, if there are two legs and neither is overland."""
    first = position.player.stop - position.legs
    return not position.connected and first + 1 < HOME and OVERLAND not in (first, first + 1)


def switch(position: Position, first: int, second: int, log: list[Event]) -> None:
    one, other = position.row[first], position.row[second]
    assert one is not None
    assert other is not None
    position.row[first], position.row[second] = other, one
    log.append(Switched((other, ACTIONS[first]), (one, ACTIONS[second])))
