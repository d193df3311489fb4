"""The end of a turn, and the end and the beginning of a round."""

from rules.contract import Event, TurnBegan
from rules.eighty_days import ending, hands, row
from rules.eighty_days import events as e
from rules.eighty_days.components import ACTIONS, DETECTIVE_DAYS, HAND_LIMIT
from rules.eighty_days.days import lose_days
from rules.eighty_days.position import Position
from rules.eighty_days.state import State


def begin_round(state: State, log: list[Event]) -> None:
    position = state.position
    position.round += 1
    position.late = bool(position.arrivals)
    position.marker_taken = False
    position.to_play = _travellers_from(position, position.marker)
    cards = hands.top_cards(state, min(len(position.to_play) + 1, len(ACTIONS)), log)
    position.row = [*cards]
    log.append(e.RoundBegan(position.round, tuple(cards)))
    next_turn(state, log)


def _travellers_from(position: Position, first: int) -> list[int]:
    return sorted(position.travelling, key=lambda seat: (seat - first) % len(position.players))


def next_turn(state: State, log: list[Event]) -> None:
    position = state.position
    position.balloon, position.legs, position.connected = False, 0, False
    if not position.to_play:
        _end_round(state, log)
        return
    position.current = position.to_play.pop(0)
    position.turn += 1
    position.phase = "take" if row.takes(position) else "travel"
    log.append(TurnBegan(position.current, position.turn))


def skip_to_turn(state: State, seat: int) -> bool:
    """Only within the round, since the next one has another row."""
    position = state.position
    if seat not in position.to_play:
        return False
    position.roll = None
    while position.current != seat:
        next_turn(state, [])
    return True


def end_turn(state: State, log: list[Event], *, distracted: bool = False) -> None:
    position = state.position
    if not position.legs:
        log.append(e.Stayed(position.current, position.player.stop))
    if position.player.stop == position.detective and not distracted:
        lose_days(position, [position.current], DETECTIVE_DAYS, "detective", log)
    check_hand_limit(state, log)


def check_hand_limit(state: State, log: list[Event]) -> None:
    if state.position.player.hand_size > HAND_LIMIT:
        state.position.phase = "discard"
    else:
        next_turn(state, log)


def _end_round(state: State, log: list[Event]) -> None:
    position = state.position
    position.discards += filter(None, position.row)
    position.row = []
    if position.late:
        lose_days(position, position.travelling, 1, "late", log)
    if ending.last_round(position):
        position.phase = "over"
        return
    position.marker = _travellers_from(position, position.marker + (not position.marker_taken))[0]
    begin_round(state, log)
