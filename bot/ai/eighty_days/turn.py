"""What each step of a turn does. It draws no card and rolls no die: `chance` settles those."""

from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.piles import NONE, last_of, one, size, without
from bot.ai.eighty_days.position import Position, mover, seat_at
from bot.ai.eighty_days.steps import Step
from rules.eighty_days.components import CARD_PRICE, DETECTIVE_DAYS, HAND_LIMIT, HOME


def after(before: Position, step: Step) -> Position:
    position, me, kind = before.copy(), mover(before), step.kind
    if step.events:
        position[me + p.EVENTS] -= step.events
        position[p.TOP] = step.top
    if step.cards:
        position[me + p.CARDS] -= step.cards
        position[p.DISCARDS] += step.cards
        face_down = kind in (s.EXCHANGE, s.DISCARD)
        position[me + p.SEEN] = 0 if face_down else without(position[me + p.SEEN], step.cards)

    if kind in (s.END_TURN, s.DISTRACT, s.DISCARD):
        if kind == s.END_TURN and position[me + p.STOP] == position[p.DETECTIVE]:
            position[me + p.DAYS] += DETECTIVE_DAYS
        position[p.PHASE] = p.DISCARDING if over_limit(position) > 0 else p.TURN_OVER
    elif kind in (s.TRAVEL, s.FLY, s.FLY_FREE):
        _set_out(position, step)
    elif kind in (s.TAKE, s.TAKE_CARD_ONLY):
        _take(position, step)
    elif kind in (s.BUY_TRAVEL, s.BUY_EVENT):
        _buy(position, kind)
    elif kind == s.KEEP_ROLL:
        keep_roll(position)
    elif kind == s.REROLL:
        _gain_gold(position, -1)
        position[p.PIPS] = 0
    elif kind == s.SEND_DETECTIVE:
        position[p.DETECTIVE] = step.number
    elif kind == s.SELL_ELEPHANT:
        _gain_gold(position, 1)
    elif kind == s.CONNECT:
        position[p.CONNECTED] = 1
    elif kind == s.SWITCH:
        first, second = p.ROW + step.number, p.ROW + step.other
        position[first], position[second] = position[second], position[first]
    else:
        _finish_action(position, step)
    return position


def may_travel(position: Position) -> bool:
    return position[p.LEGS] <= position[p.CONNECTED]


def over_limit(position: Position) -> int:
    me = mover(position)
    return size(position[me + p.CARDS]) + size(position[me + p.EVENTS]) - HAND_LIMIT


def _take(position: Position, step: Step) -> None:
    me, space = mover(position), step.number
    card = one(position[p.ROW + space])
    position[p.ROW + space] = NONE
    position[me + p.CARDS] += card
    position[me + p.SEEN] += card
    position[p.PHASE] = p.TRAVELLING
    if step.kind == s.TAKE_CARD_ONLY:
        return
    if space == p.GOLD_SPACE:
        _gain_gold(position, 1)
    elif space == p.BALLOON_SPACE:
        position[p.FREE_BALLOON] = 1
    elif space == p.EVENT_SPACE:
        _draw_event(position)
    elif space == p.FIRST_SPACE:
        position[p.MARKER], position[p.MARKER_TAKEN] = position[p.CURRENT], 1
    else:
        position[p.PHASE] = p.PLACING if space == p.DETECTIVE_SPACE else p.EXCHANGING


def _finish_action(position: Position, step: Step) -> None:
    if step.kind == s.MOVE_DETECTIVE:
        position[p.DETECTIVE] = step.number
    position[mover(position) + p.UNKNOWN_CARDS] += 1 if step.kind == s.DRAW_BLIND else size(step.cards)
    position[p.PHASE] = p.TRAVELLING


def _buy(position: Position, kind: int) -> None:
    _gain_gold(position, -CARD_PRICE)
    position[p.BOUGHT] = 1
    if kind == s.BUY_EVENT:
        _draw_event(position)
    else:
        position[mover(position) + p.UNKNOWN_CARDS] += 1


def _gain_gold(position: Position, coins: int) -> None:
    coins = min(coins, position[p.SUPPLY])
    position[mover(position) + p.GOLD] += coins
    position[p.SUPPLY] -= coins


def _draw_event(position: Position) -> None:
    me = mover(position)
    position[me + p.UNKNOWN_EVENTS] += 1
    position[p.AT_RISK] = max(position[p.AT_RISK], size(position[me + p.EVENTS]))


def _set_out(position: Position, step: Step) -> None:
    me = mover(position)
    if position[me + p.UNKNOWN_CARDS] or position[me + p.UNKNOWN_EVENTS]:
        position[p.DRAWN_EARLY] = 1
    if step.kind == s.FLY_FREE:
        position[p.FREE_BALLOON] = 0
    if step.kind == s.TRAVEL:
        _arrive(position, step.number)
    else:
        position[p.PHASE], position[p.FIXED] = p.ROLLING, step.number


def keep_roll(position: Position) -> None:
    days = position[p.FIXED] + position[p.PIPS]
    if not position[p.PIPS]:
        position[p.DICE] += 1
    position[p.PHASE], position[p.FIXED], position[p.PIPS] = p.TRAVELLING, 0, 0
    _arrive(position, days)


def _arrive(position: Position, days: int) -> None:
    me, place = mover(position), chip_ahead(position)
    position[me + p.STOP] += 1
    position[me + p.DAYS] += days
    position[p.LEGS] += 1
    if position[me + p.STOP] == HOME:
        position[me + p.ARRIVAL] = position[p.ARRIVALS]
        position[p.ARRIVALS] += 1
        position[p.DISCARDS] += position[me + p.CARDS]
        # The cards handed in go under the discards, so they are on top only of an empty pile.
        if position[p.TOP] == NONE:
            position[p.TOP] = last_of(position[me + p.EVENTS])
        position[me + p.CARDS] = position[me + p.SEEN] = position[me + p.EVENTS] = 0
        position[p.PHASE] = p.TURN_OVER
    elif place != NONE:
        _take_chip(position, place)


def chip_ahead(position: Position) -> int:
    """The place of the chip that the current player would get in the next city, if there is one."""
    stop = position[mover(position) + p.STOP] + 1
    if position[p.RED_CHIPS + stop] != NONE:
        return p.RED_CHIPS + stop
    if position[p.BLUE_CHIPS + stop] == NONE:
        return NONE
    for seat in range(position[p.PLAYERS]):
        if seat != position[p.CURRENT] and position[seat_at(seat) + p.STOP] < stop:
            return NONE
    return p.BLUE_CHIPS + stop


def _take_chip(position: Position, place: int) -> None:
    me, chip = mover(position), position[place]
    position[place] = NONE
    if chip == p.GOLD_CHIP:
        _gain_gold(position, 1)
    elif chip == p.EVENT_CHIP:
        _draw_event(position)
    elif chip == p.TRAVEL_CHIP:
        position[me + p.UNKNOWN_CARDS] += 1
    else:
        delay_travellers(position, 1)
        position[me + p.DAYS] -= 1


def delay_travellers(position: Position, days: int) -> None:
    for seat in range(position[p.PLAYERS]):
        if position[seat_at(seat) + p.STOP] != HOME:
            position[seat_at(seat) + p.DAYS] += days
