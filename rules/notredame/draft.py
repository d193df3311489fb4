"""Choosing action cards. A pack moves on as soon as its giver and its receiver have both picked."""

from collections.abc import Iterator

from rules.contract import Event, Move
from rules.notredame.components import ROUNDS_IN_A_PERIOD, Action
from rules.notredame.events import Kept, Picked, Received
from rules.notredame.moves import ChangePick, Pick
from rules.notredame.position import PICKS, Card, Position
from rules.notredame.state import State

DRAWN = 3


def first_place(position: Position) -> int:
    """Of this round's three cards in every deck."""
    return DRAWN * ((position.round - 1) % ROUNDS_IN_A_PERIOD)


def passes_received(position: Position, seat: int) -> int:
    """0 while the seat has only its own three cards, 1 with the pack of two, 2 with the last card."""
    return min(position.players[seat].picks, position.players[seat - 1].picks)


def must_pick(position: Position, seat: int) -> bool:
    return passes_received(position, seat) == position.players[seat].picks < PICKS


def may_change(position: Position, seat: int) -> bool:
    """Until a pack has been seen because of the pick: by this seat, or by the next."""
    players = position.players
    return players[seat].picks > max(players[seat - 1].picks, players[(seat + 1) % len(players)].picks)


def _pack(state: State, seat: int, pick: int) -> tuple[list[Action], int, int]:
    """The deck that the seat's first or second pick is from, and the places it is made among."""
    first = first_place(state.position)
    return state.decks[seat - pick], first + pick, first + DRAWN


def pack(state: State, seat: int) -> tuple[Action, ...]:
    position = state.position
    picks = position.players[seat].picks
    if must_pick(position, seat):
        deck, start, end = _pack(state, seat, picks)
        return tuple(sorted(deck[start:end]))
    if may_change(position, seat):
        deck, start, end = _pack(state, seat, picks - 1)
        return tuple(sorted(deck[start + 1 : end]))
    return ()


def hand(state: State, seat: int) -> tuple[Card, ...]:
    position = state.position
    held = position.players[seat].picks + (passes_received(position, seat) == PICKS)
    first, seats = first_place(position), len(position.players)
    cards = (Card((seat - n) % seats, first + n, state.decks[seat - n][first + n]) for n in range(held))
    return tuple(card for card in cards if card not in position.played)


def moves(state: State, seat: int) -> Iterator[Move]:
    return map(Pick if must_pick(state.position, seat) else ChangePick, pack(state, seat))


def pick(state: State, seat: int, move: Pick | ChangePick, log: list[Event]) -> None:
    position = state.position
    player = position.players[seat]
    seats = range(len(position.players))
    before = [passes_received(position, other) for other in seats]
    player.picks += isinstance(move, Pick)
    deck, start, end = _pack(state, seat, player.picks - 1)
    deck[start:end] = sorted(deck[start:end], key=lambda card: (card != move.card, card))
    if isinstance(move, Pick):
        log.append(Picked(seat))
    log.append(Kept(seat, move.card, audience=(seat,)))
    for receiver in seats:
        if (passes := passes_received(position, receiver)) > before[receiver]:
            deck, start, end = _pack(state, receiver, passes)
            giver = (receiver - 1) % len(seats)
            log.append(Received(receiver, giver, tuple(sorted(deck[start:end])), audience=(receiver,)))
