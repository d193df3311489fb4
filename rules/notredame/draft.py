"""Choosing action cards. A pack moves on as soon as its giver and its receiver have both picked."""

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
    own, givers = position.players[seat].picks, position.players[seat - 1].picks
    return givers if givers < own else own  # noqa: FURB136 - min() is slower


def has_all_cards(position: Position, seat: int) -> bool:
    return position.players[seat].picks == position.players[seat - 1].picks == PICKS


def must_pick(position: Position, seat: int) -> bool:
    """The seat has a pack once its giver has caught up."""
    return PICKS > position.players[seat].picks <= position.players[seat - 1].picks


def waiting(position: Position) -> list[int]:
    """The seats that must pick."""
    seats, giver = [], position.players[-1]
    for seat, player in enumerate(position.players):
        if PICKS > player.picks <= giver.picks:
            seats.append(seat)
        giver = player
    return seats


def may_pick(state: State, seat: int, card: Action) -> bool:
    deck, start, end = _pack(state, seat, state.position.players[seat].picks)
    return must_pick(state.position, seat) and card in deck[start:end]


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
    position, decks, seats = state.position, state.decks, len(state.decks)
    player, first = position.players[seat], first_place(position)
    giver, other = (seat - 1) % seats, (seat - 2) % seats
    cards = (
        Card(seat, first, decks[seat][first]),
        Card(giver, first + 1, decks[giver][first + 1]),
        Card(other, first + 2, decks[other][first + 2]),
    )
    if player.stage:
        # Each earlier round of the period has shown at least two cards a seat.
        lately = position.played[2 * seats * (first // DRAWN) :]
        held: tuple[Card, ...] = ()
        for card in cards:
            if card not in lately:
                held += (card,)
        return held
    return cards if player.picks == position.players[giver].picks == PICKS else cards[: player.picks]


def moves(state: State, seat: int) -> list[Move]:
    return [*map(Pick if must_pick(state.position, seat) else ChangePick, pack(state, seat))]


def pick(state: State, seat: int, card: Action, log: list[Event]) -> None:
    state.position.players[seat].picks += 1
    log.append(Picked(seat))
    keep(state, seat, card, log)
    _pass_on(state, seat, log)


def keep(state: State, seat: int, card: Action, log: list[Event]) -> None:
    """The card kept goes to the front of its pack."""
    deck, start, end = _pack(state, seat, state.position.players[seat].picks - 1)
    rest = sorted(deck[start:end])
    rest.remove(card)
    deck[start:end] = card, *rest
    log.append(Kept(seat, card, audience=(seat,)))


def _pass_on(state: State, seat: int, log: list[Event]) -> None:
    """The pick may be the one that the seat's own next pack waited for, or its neighbour's."""
    players = state.position.players
    passes = players[seat].picks
    for receiver in sorted((seat, (seat + 1) % len(players))):
        if passes_received(state.position, receiver) == passes:
            deck, start, end = _pack(state, receiver, passes)
            giver = (receiver - 1) % len(players)
            log.append(Received(receiver, giver, tuple(sorted(deck[start:end])), audience=(receiver,)))
