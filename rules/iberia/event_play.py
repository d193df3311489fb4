"""Playing event cards: who may, the choices they open, and the pauses that give holders their moment."""

from itertools import combinations, islice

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


def playable(position: Position, holder: int) -> list[str]:
    """The event cards in that hand which could do something now."""
    cards = []
    for card in position.players[holder].hand:
        if card in EFFECTS and EFFECTS[card].possible(position, Playing(card, card, holder, holder)):
            cards.append(card)
    return cards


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
        if type(move) is Done:
            position.pending.pop()
        else:
            position.pending[place] = EFFECTS[step.effect].choose(position, step, move, log)


class PausePhase(Phase[Pause]):
    open_to_events = True

    def proceed(self, state: State, step: Pause, log: Log) -> bool:
        position = state.position
        if not step.holders:
            for holder in range(len(position.players)):
                if playable(position, holder):
                    return False
            position.pending.pop()
            return True
        return not _wait_for(position, step, [seat for seat in step.holders if playable(position, seat)])

    def waiting(self, position: Position, step: Pause) -> list[int]:
        return list(step.holders) or [position.current]

    def moves(self, state: State, step: Pause, seat: int) -> list[Move]:
        position = state.position
        others = () if step.holders else range(len(position.players))
        holders = [other for other in others if other != seat and playable(position, other)]
        moves: list[Move] = [Continue()]
        for size in range(len(holders)):
            for group in combinations(holders, size + 1):
                moves.append(Ask(group[0], group[1:]))
        return moves

    def allows(self, state: State, step: Pause, seat: int, move: Move) -> bool:
        return isinstance(move, Continue) or move in self.moves(state, step, seat)

    def play(self, state: State, step: Pause, seat: int, move: Move, log: Log) -> None:
        if type(move) is Ask:
            holders = [move.seat, *move.others]
            log += (Asked(seat, holder) for holder in holders)
        else:
            holders = [holder for holder in step.holders if holder != seat]
            if step.holders:
                log.append(Passed(seat))
        _wait_for(state.position, step, holders)


def _wait_for(position: Position, step: Pause, holders: list[int]) -> bool:
    """With none of them left, the pause ends and this is False."""
    if holders:
        position.pending[-1] = replace(step, asked=holders[0], others=tuple(holders[1:]))
    else:
        position.pending.pop()
    return bool(holders)
