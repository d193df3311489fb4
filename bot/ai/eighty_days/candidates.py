"""The steps that a search tries. Where their order makes no difference, it is given only one order."""

from bot.ai.eighty_days import piles
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days import steps as s
from bot.ai.eighty_days.piles import NONE, Pile, copies, one
from bot.ai.eighty_days.position import Position, mover, seat_at
from bot.ai.eighty_days.route import Route
from bot.ai.eighty_days.steps import Step
from bot.ai.eighty_days.turn import may_travel, over_limit
from bot.ai.eighty_days.ways import add_ways, playable
from rules.eighty_days.components import CARD_PRICE, HOME, MOST_EXCHANGED, OVERLAND

_BLIND_PLAYERS = 6


def candidates(route: Route, position: Position, previous: Step) -> list[Step]:
    """None where the search stops: at the end of the turn, or with several cards still to discard."""
    found = [previous]
    # Numba must see an item to know the list's type.
    found.clear()
    phase = position[p.PHASE]
    if phase == p.TRAVELLING:
        _add_travelling(found, route, position, previous)
    elif phase == p.TAKING:
        _add_takes(found, position, previous)
    elif phase == p.ROLLING:
        _add_rolls(found, position)
    elif phase == p.PLACING:
        found.append(s.plain(s.DECLINE, 0))
        found.extend([s.plain(s.MOVE_DETECTIVE, stop) for stop in _detective_stops(position)])
    elif phase == p.EXCHANGING:
        _add_exchanges(found, position[mover(position) + p.CARDS])
    elif phase == p.DISCARDING and (previous.kind == s.START or over_limit(position) == 1):
        _add_discards(found, position)
    return found


def _add_takes(found: list[Step], position: Position, previous: Step) -> None:
    spaces = [space for space in range(p.SPACES) if position[p.ROW + space] != NONE]
    switched = previous.kind == s.SWITCH
    for space in spaces:
        if space == p.FIRST_SPACE and position[p.MARKER] == position[p.CURRENT]:
            continue
        if switched and space not in (previous.number, previous.other):
            continue
        found.append(s.plain(s.TAKE, space))
        if space == p.EVENT_SPACE and (position[mover(position) + p.EVENTS] or position[p.ARRIVALS]):
            found.append(s.plain(s.TAKE_CARD_ONLY, space))
    if switched:
        return
    if position[p.PLAYERS] == _BLIND_PLAYERS:
        found.append(s.plain(s.DRAW_BLIND, 0))
    card = playable(position, piles.SWITCH_CARD)
    if card != NONE:
        for first in spaces:
            for second in spaces:
                if first < second and position[p.ROW + first] != position[p.ROW + second]:
                    found.append(s.with_event(s.SWITCH, card, first, second))  # noqa: PERF401


def _add_travelling(found: list[Step], route: Route, position: Position, previous: Step) -> None:
    me = mover(position)
    found.append(s.plain(s.END_TURN, 0))
    if previous.kind == s.SEND_DETECTIVE:
        return
    if may_travel(position):
        add_ways(found, route, position)
        # After the last leg of a turn, a purchase may as well wait for the next turn.
        if position[me + p.GOLD] >= CARD_PRICE and not position[p.BOUGHT]:
            found.append(s.plain(s.BUY_TRAVEL, 0))
            found.append(s.plain(s.BUY_EVENT, 0))
    if position[me + p.EVENTS]:
        _add_event_cards(found, position)


def _add_event_cards(found: list[Step], position: Position) -> None:
    stop = position[mover(position) + p.STOP]
    card = playable(position, piles.DISTRACTION)
    if card != NONE and stop == position[p.DETECTIVE]:
        found.append(s.with_event(s.DISTRACT, card, 0, 0))
    card = playable(position, piles.DETECTIVE_CARD)
    if card != NONE:
        found.extend([s.with_event(s.SEND_DETECTIVE, card, to, 0) for to in _detective_stops(position)])
    second_leg = position[p.LEGS] == 1 and not position[p.CONNECTED] and OVERLAND not in (stop - 1, stop)
    card = playable(position, piles.CONNECTION)
    if card != NONE and second_leg:
        found.append(s.with_event(s.CONNECT, card, 0, 0))
    if may_travel(position) or over_limit(position) > 0:
        _add_sale(found, position)


def _add_sale(found: list[Step], position: Position) -> None:
    card = playable(position, piles.ELEPHANT)
    if card != NONE and position[p.SUPPLY]:
        found.append(s.with_event(s.SELL_ELEPHANT, card, 0, 0))


def _add_rolls(found: list[Step], position: Position) -> None:
    found.append(s.plain(s.KEEP_ROLL, 0))
    if position[p.PIPS] > 1:
        if position[mover(position) + p.GOLD]:
            found.append(s.plain(s.REROLL, 0))
        else:
            _add_sale(found, position)


def _detective_stops(position: Position) -> list[int]:
    """Where a rival is or goes next, and just behind the player, to be rid of him."""
    own, wanted = position[mover(position) + p.STOP], 0
    for seat in range(position[p.PLAYERS]):
        if seat != position[p.CURRENT]:
            stop = position[seat_at(seat) + p.STOP]
            wanted |= 1 << stop | 1 << stop + 1
    if own <= position[p.DETECTIVE] <= own + 1:
        wanted |= 1 << (own - 1 if own > 1 else HOME - 1)
    return [stop for stop in range(1, HOME) if wanted >> stop & 1 and stop != position[p.DETECTIVE]]


def _add_exchanges(found: list[Step], cards: Pile) -> None:
    for ships in _slowest(cards, piles.FIRST_SHIP):
        for trains in _slowest(cards, piles.FIRST_TRAIN):
            if piles.size(ships + trains) <= MOST_EXCHANGED:
                found.append(s.with_cards(s.EXCHANGE if ships + trains else s.DECLINE, ships + trains))  # noqa: PERF401


def _slowest(cards: Pile, first: int) -> list[Pile]:
    """None of a kind, its slowest card, its two slowest and so on, sparing pairs."""
    sets = [0]
    for card in range(first + piles.OF_A_KIND - 1, first - 1, -1):
        if copies(cards, card) % 2:
            sets.append(sets[-1] + one(card))
    return sets


def _add_discards(found: list[Step], position: Position) -> None:
    me = mover(position)
    for card in range(piles.EVENT_KINDS):
        if copies(position[me + p.CARDS], card):
            found.append(s.with_cards(s.DISCARD, one(card)))
        if copies(position[me + p.EVENTS], card):
            found.append(s.with_event(s.DISCARD, card, 0, 0))
