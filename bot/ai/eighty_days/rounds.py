"""From one turn to the next, and what the end of the game is worth to each seat."""

from math import exp

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.chance import top_card
from bot.ai.eighty_days.piles import NONE, one
from bot.ai.eighty_days.position import Position, seat_at
from bot.ai.eighty_days.turn import delay_travellers
from rules.eighty_days.components import HOME, WAGER
from rules.eighty_days.ending import arrivals_to_end

#: The share of a result that is for the margin in days, so that a game won or lost is still played well.
_MARGIN_SHARE = 0.1
_MARGIN_DAYS = 8
#: In that margin, for each leg not travelled.
_LEG_DAYS = 14
#: More than any days, gold or place in the order of arrival.
_MANY = 1000


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def last_round(position: Position) -> bool:
    return position[p.ARRIVALS] >= arrivals_to_end(position[p.PLAYERS])


def next_turn(position: Position) -> None:
    position[p.FREE_BALLOON] = position[p.LEGS] = position[p.CONNECTED] = 0
    seat = position[p.CURRENT]
    if not position[p.TO_PLAY]:
        _end_round(position)
        if last_round(position):
            position[p.PHASE] = p.GAME_OVER
            return
        _begin_round(position)
        seat = position[p.MARKER]
    while not position[p.TO_PLAY] >> seat & 1:
        seat = (seat + 1) % position[p.PLAYERS]
    position[p.TO_PLAY] -= 1 << seat
    position[p.CURRENT], position[p.PHASE] = seat, p.TRAVELLING
    for place in range(p.ROW, p.ROW + p.SPACES):
        if position[place] != NONE:
            position[p.PHASE] = p.TAKING


def _end_round(position: Position) -> None:
    for place in range(p.ROW, p.ROW + p.SPACES):
        if position[place] != NONE:
            position[p.DISCARDS] += one(position[place])
            position[place] = NONE
    delay_travellers(position, position[p.LATE])


def _begin_round(position: Position) -> None:
    players = position[p.PLAYERS]
    for seat in range(players):
        if position[seat_at(seat) + p.STOP] != HOME:
            position[p.TO_PLAY] += 1 << seat
    marker = (position[p.MARKER] + 1 - position[p.MARKER_TAKEN]) % players
    while not position[p.TO_PLAY] >> marker & 1:
        marker = (marker + 1) % players
    position[p.MARKER], position[p.MARKER_TAKEN] = marker, 0
    position[p.ROUND] += 1
    position[p.LATE] = min(position[p.ARRIVALS], 1)
    for space in range(min(players - position[p.ARRIVALS] + 1, p.SPACES)):
        card = top_card(position, p.ROW_CHANCE)
        position[p.ROW + space] = card
        position[p.DECK] -= one(card)


def standing(position: Position, seat: int) -> int:
    """The lowest wins."""
    at = seat_at(seat)
    days = position[at + p.DAYS]
    if position[at + p.STOP] != HOME:
        return _MANY * (_MANY + HOME - position[at + p.STOP]) + days
    if position[p.PLAYERS] == 2:
        return _MANY * days - position[at + p.GOLD]
    return _MANY * min(days, WAGER + 1) + position[at + p.ARRIVAL]


def share_of_win(position: Position, seat: int) -> float:
    own, winners = standing(position, seat), 0
    for other in range(position[p.PLAYERS]):
        if standing(position, other) < own:
            return 0.0
        winners += standing(position, other) == own
    return 1 / winners


def result(position: Position, seat: int) -> float:
    """From 0 to 1. It is what the network foretells."""
    own, best = 0, _MANY
    for other in range(position[p.PLAYERS]):
        days = position[seat_at(other) + p.DAYS] + _LEG_DAYS * (HOME - position[seat_at(other) + p.STOP])
        if other == seat:
            own = days
        else:
            best = min(best, days)
    margin = sigmoid((best - own) / _MARGIN_DAYS)
    return (1 - _MARGIN_SHARE) * share_of_win(position, seat) + _MARGIN_SHARE * margin
