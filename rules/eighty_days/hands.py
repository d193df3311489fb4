"""Cards and coins coming into a hand and leaving it."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from rules.contract import Event
from rules.eighty_days import events as e
from rules.eighty_days.components import GREY_CARDS, Card, Deck, EventCard
from rules.eighty_days.days import lose_days
from rules.eighty_days.position import Hand, Position
from rules.eighty_days.state import State

T = TypeVar("T")


def without(cards: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """Less one copy of each card that has gone, if there is one."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def hold(state: State, seat: int, hand: Hand) -> None:
    """The one place where a hand changes, so that its open counts always agree with it."""
    state.hands[seat] = hand
    player = state.position.players[seat]
    player.cards, player.events, player.discarded = len(hand.cards), len(hand.events), len(hand.discarded)


def gain_gold(position: Position, seat: int, log: list[Event]) -> None:
    coins = min(1, position.gold_supply)
    position.players[seat].gold += coins
    log.append(e.GoldGained(seat, coins))


def add_cards(state: State, seat: int, cards: Iterable[Card]) -> None:
    hand = state.hands[seat]
    hold(state, seat, Hand(tuple(sorted((*hand.cards, *cards))), hand.events, hand.discarded))


def top_cards(state: State, count: int, log: list[Event]) -> list[Card]:
    """Off the travel deck; fewer if the discards run out too."""
    cards: list[Card] = []
    while len(cards) < count and (state.travel_deck or _reshuffle(state, log)):
        cards.append(state.travel_deck.pop())
    return cards


def _reshuffle(state: State, log: list[Event]) -> bool:
    used = [*state.position.discards, *(card for hand in state.hands for card in hand.discarded)]
    if not used:
        return False
    state.travel_deck = state.chance.shuffled(used)
    state.position.discards = []
    for seat, hand in enumerate(state.hands):
        hold(state, seat, replace(hand, discarded=()))
    log.append(e.Reshuffled())
    return True


def draw(state: State, seat: int, deck: Deck, log: list[Event]) -> None:
    if deck == "travel":
        draw_travel_cards(state, seat, 1, log)
    else:
        _draw_event_card(state, seat, log)


def draw_travel_cards(state: State, seat: int, count: int, log: list[Event]) -> None:
    if cards := top_cards(state, count, log):
        add_cards(state, seat, cards)
        log += [e.Drew(seat, "travel", len(cards)), e.Received(tuple(cards), audience=(seat,))]


def _draw_event_card(state: State, seat: int, log: list[Event]) -> None:
    # The deck is never empty, because the grey cards never leave it.
    card = state.event_deck.pop()
    if card not in GREY_CARDS:
        hand = state.hands[seat]
        hold(state, seat, replace(hand, events=tuple(sorted((*hand.events, card)))))
        log += [e.Drew(seat, "event", 1), e.Received(events=(card,), audience=(seat,))]
        return
    position = state.position
    log.append(e.GreyCardDrawn(seat, card))
    lose_days(position, position.travelling, GREY_CARDS[card], "storm" if card == "storm" else "delay", log)
    for other, hand in enumerate(state.hands):
        hold(state, other, replace(hand, events=()))
    position.event_discards = []
    state.event_deck = state.chance.shuffled(position.box.event_deck(len(position.players)))


def spend(state: State, seat: int, cards: Sequence[Card]) -> None:
    """Face up, on a leg."""
    hand, player = state.hands[seat], state.position.players[seat]
    hold(state, seat, replace(hand, cards=without(hand.cards, cards)))
    player.seen = without(player.seen, cards)
    state.position.discards += cards


def discard(state: State, seat: int, cards: tuple[Card, ...], log: list[Event]) -> None:
    """Face down, so the others no longer know which of the cards that they saw taken are in hand."""
    hand = state.hands[seat]
    hold(state, seat, Hand(without(hand.cards, cards), hand.events, tuple(sorted(hand.discarded + cards))))
    state.position.players[seat].seen = ()
    log += [e.Discarded(seat, len(cards)), e.Parted(cards, audience=(seat,))]


def discard_event(state: State, seat: int, card: EventCard) -> None:
    hand = state.hands[seat]
    hold(state, seat, replace(hand, events=without(hand.events, [card])))
    state.position.event_discards.append(card)


def hand_in(state: State, seat: int, log: list[Event]) -> None:
    """A finished player's cards go under the discards, so the Princess copies what she did before."""
    if cards := state.hands[seat].cards:
        discard(state, seat, cards, log)
    if events := state.hands[seat].events:
        hold(state, seat, replace(state.hands[seat], events=()))
        state.position.event_discards[:0] = events
        log.append(e.EventsDiscarded(seat, events))
