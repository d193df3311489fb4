"""When each event card can be played. Those that pay for a leg are in `fares`."""

from collections.abc import Sequence
from itertools import combinations

from rules.contract import Event, Move
from rules.eighty_days import hands, row
from rules.eighty_days import moves as m
from rules.eighty_days.components import ACTIONS, HOME, OVERLAND, EventCard
from rules.eighty_days.events import EventPlayed, Switched
from rules.eighty_days.moves import Played
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.state import State


def plays(position: Position, hand: Hand, needed: Sequence[EventCard]) -> list[tuple[Played, ...]]:
    """Each way to play these cards together: from the hand, or with the Princess as one of them.

    Cards are discarded at once, so she can copy the top discard or a card just played beside her.
    """

    def holds(cards: Sequence[EventCard]) -> bool:
        return all(cards.count(card) <= hand.events.count(card) for card in cards)

    found = [tuple(map(Played, needed))] if holds(needed) else []
    for copied in dict.fromkeys(needed) if "princess" in hand.events else ():
        others = hands.without(needed, [copied])
        if holds(others) and (copied in others or [copied] == position.event_discards[-1:]):
            order = list(map(Played, others))
            order.insert(others.index(copied) + 1 if copied in others else 0, Played(copied, princess=True))
            found.append(tuple(order))
    return found


def play(state: State, played: Played, log: list[Event]) -> None:
    seat = state.position.current
    hands.discard_event(state, seat, "princess" if played.princess else played.card)
    log.append(EventPlayed(seat, played.card, played.princess))


def moves(position: Position, hand: Hand) -> list[Move]:
    """The event cards that are a move of their own."""
    if not hand.events:
        return []

    def princess_or_not(card: EventCard) -> list[bool]:
        return [played.princess for (played,) in plays(position, hand, [card])]

    found: list[Move] = []
    if position.phase == "take":
        laid = [(space, card) for space, card in enumerate(position.row) if card]
        pairs = [(first, second) for (first, _), (second, _) in combinations(laid, 2)]
        found += [m.Switch(*pair, princess) for princess in princess_or_not("switch") for pair in pairs]
    stops = row.detective_stops(position)
    found += [m.SendDetective(stop, princess) for princess in princess_or_not("detective") for stop in stops]
    if position.gold_supply:
        found += map(m.SellElephant, princess_or_not("elephant"))
    if position.phase != "roll" and can_connect(position):
        found += map(m.Connect, princess_or_not("connection"))
    if position.phase == "travel" and position.player.stop == position.detective:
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
