"""Playing event cards: who may, the choices they open, and the pauses that give holders their moment."""

from itertools import islice

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import consent, hands
from rules.iberia.event_cards import EFFECTS
from rules.iberia.events import Asked, EventPlayed, Passed
from rules.iberia.moves import Ask, Continue, Done, PlayEvent
from rules.iberia.pending import Pause, Playing
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Position
from rules.iberia.state import State

_EVENT_CARDS = frozenset(EFFECTS)


def playable(position: Position, holder: int) -> list[str]:
    """The event cards in that hand which could do something now."""
    hand = position.players[holder].hand
    if _EVENT_CARDS.isdisjoint(hand):
        return []
    return [
        card
        for card in hand
        if card in EFFECTS and EFFECTS[card].possible(position, Playing(card, card, holder, holder))
    ]


def plays(position: Position, seat: int) -> list[PlayEvent]:
    """The seat's own event cards, and those that team-mates offered to the team."""
    cards = playable(position, seat)
    for player in position.players:
        if player.offered and (holder := position.holder(player.offered[0])) != seat:
            cards += [card for card in playable(position, holder) if card in player.offered]
    return [*map(PlayEvent, cards)] if cards else []


def play_event(position: Position, seat: int, card: str, log: Log) -> None:
    holder = position.holder(card)
    play = Playing(card, card, holder, seat)
    hands.spend(position, holder, card)
    log.append(EventPlayed(seat, holder, card))
    position.pending.append(play)
    EFFECTS[card].begin(position, play, log)


class EventPhase(Phase[Playing]):
    def proceed(self, state: State, step: Playing, log: Log) -> bool:
        position = state.position
        moves = [] if step.finished else list(islice(EFFECTS[step.effect].choices(position, step), 2))
        if not moves:
            position.pending.pop()
            return True
        # A choice that needs someone's agreement is made by a player, even when it is the only one.
        if len(moves) > 1 or consent.to_ask(position, step.seat, self.concerned(position, step, moves[0])):
            return False
        self.play(state, step, step.seat, moves[0], log)
        return True

    def waiting(self, position: Position, step: Playing) -> list[int]:
        return [EFFECTS[step.effect].chooser(position, step)]

    def moves(self, state: State, step: Playing, seat: int) -> list[Move]:
        return list(EFFECTS[step.effect].choices(state.position, step))

    def allows(self, state: State, step: Playing, seat: int, move: Move) -> bool:
        return move in EFFECTS[step.effect].choices(state.position, step)

    def concerned(self, position: Position, step: Playing, move: Move) -> set[int]:
        return EFFECTS[step.effect].concerned(position, step, move)

    def play(self, state: State, step: Playing, seat: int, move: Move, log: Log) -> None:
        position = state.position
        # The choice may stack a discard or the Nurse's token on top of the card.
        place = len(position.pending) - 1
        if isinstance(move, Done):
            position.pending.pop()
        else:
            position.pending[place] = EFFECTS[step.effect].choose(position, step, move, log)


class PausePhase(Phase[Pause]):
    open_to_events = True

    def proceed(self, state: State, step: Pause, log: Log) -> bool:
        position = state.position
        holders = range(len(position.players)) if step.asked is None else [step.asked]
        for holder in holders:
            if playable(position, holder):
                return False
        position.pending.pop()
        return True

    def waiting(self, position: Position, step: Pause) -> list[int]:
        return [position.current if step.asked is None else step.asked]

    def moves(self, state: State, step: Pause, seat: int) -> list[Move]:
        position = state.position
        holders = range(len(position.players)) if step.asked is None else ()
        return [Continue(), *(Ask(other) for other in holders if other != seat and playable(position, other))]

    def allows(self, state: State, step: Pause, seat: int, move: Move) -> bool:
        return isinstance(move, Continue) or move in self.moves(state, step, seat)

    def play(self, state: State, step: Pause, seat: int, move: Move, log: Log) -> None:
        if isinstance(move, Ask):
            state.position.pending[-1] = replace(step, asked=move.seat)
            log.append(Asked(seat, move.seat))
        else:
            state.position.pending.pop()
            if step.asked is not None:
                log.append(Passed(seat))
