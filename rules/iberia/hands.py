"""Cards entering and leaving hands, the hand limit, and the marks that save a wait."""

from rules.contract import Move
from rules.iberia.components import EVENT_CARDS, HAND_LIMIT
from rules.iberia.events import CardGiven, CardRecovered, Discarded, DiscardMarked, EventMarked
from rules.iberia.moves import Discard, MarkDiscard, MarkEvent
from rules.iberia.pending import Discarding
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Player, Position
from rules.iberia.state import State

#: With fewer cards the limit is too far off for a mark to be worth a button.
CARDS_TO_MARK = 5
_EVENT_CARDS = frozenset(EVENT_CARDS)


def spend(position: Position, seat: int, card: str) -> None:
    _remove(position.players[seat], card)
    position.discards.append(card)


def receive(position: Position, seat: int, card: str) -> None:
    """The limit holds at every moment, so going over it stops the game for a discard."""
    hand = position.players[seat].hand
    hand.append(card)
    if len(hand) > HAND_LIMIT:
        position.pending.append(Discarding(seat))


def give(position: Position, giver: int, receiver: int, card: str, log: Log) -> None:
    _remove(position.players[giver], card)
    receive(position, receiver, card)
    log.append(CardGiven(giver, receiver, card))


def recover(position: Position, seat: int, card: str, log: Log, paid: str | None = None) -> None:
    position.discards.remove(card)
    if paid:
        spend(position, seat, paid)
    receive(position, seat, card)
    log.append(CardRecovered(seat, card, paid))


def _remove(player: Player, card: str) -> None:
    player.hand.remove(card)
    if player.spare == card:
        player.spare = None
    if card in player.offered:
        player.offered = tuple(other for other in player.offered if other != card)


class HandLimitPhase(Phase[Discarding]):
    open_to_events = True

    def proceed(self, state: State, step: Discarding, log: Log) -> bool:
        player = state.position.players[step.seat]
        if len(player.hand) <= HAND_LIMIT:
            state.position.pending.pop()
            return True
        if player.spare:
            log.append(Discarded(step.seat, player.spare, marked=True))
            spend(state.position, step.seat, player.spare)
            return True
        return False

    def waiting(self, position: Position, step: Discarding) -> list[int]:
        return [step.seat]

    def moves(self, state: State, step: Discarding, seat: int) -> list[Move]:
        return [Discard(card) for card in state.position.players[seat].hand]

    def play(self, state: State, step: Discarding, seat: int, move: Move, log: Log) -> None:
        assert isinstance(move, Discard)
        spend(state.position, seat, move.card)
        log.append(Discarded(seat, move.card))


def marks(position: Position, seat: int) -> list[Move]:
    player = position.players[seat]
    moves: list[Move] = []
    for card in player.hand:
        if card in _EVENT_CARDS:
            moves.append(MarkEvent(card, team=card not in player.offered))
    if CARDS_TO_MARK <= len(player.hand) <= HAND_LIMIT:
        for card in player.hand:
            if card != player.spare:
                moves.append(MarkDiscard(card))
    if player.spare:
        moves.append(MarkDiscard(None))
    return moves


def mark(position: Position, seat: int, move: MarkDiscard | MarkEvent, log: Log) -> None:
    player = position.players[seat]
    if isinstance(move, MarkDiscard):
        player.spare = move.card
        log.append(DiscardMarked(seat, move.card))
    else:
        others = tuple(card for card in player.offered if card != move.card)
        player.offered = (*others, move.card) if move.team else others
        log.append(EventMarked(seat, move.card, move.team))
