"""What the network sees at the end of a turn, from the seat whose turn it is.

Each quantity turns on one input, that of its level. Tuning ties neighbouring levels together.
"""

from typing import NamedTuple

from bot.ai.eighty_days import piles
from bot.ai.eighty_days import position as p
from bot.ai.eighty_days.chance import events_in_deck
from bot.ai.eighty_days.pace import STRONG
from bot.ai.eighty_days.piles import BITS, MASK, NONE
from bot.ai.eighty_days.position import Position, mover, seat_at
from bot.ai.eighty_days.rivals import Race, Rival, savings
from bot.ai.eighty_days.rounds import last_round, standing
from bot.ai.eighty_days.route import QUARTERS, Route, count_index, to_go
from bot.ai.eighty_days.turn import chip_ahead, may_travel
from rules.eighty_days.components import CARD_PRICE, HOME, WAGER


class Scale(NamedTuple):
    """The inputs of one quantity: one for each level, in each of its cases."""

    start: int
    low: int
    high: int
    cases: int
    #: Tuning draws a straight line through each stretch of so many levels.
    stretch: int


SCALES: list[Scale] = []


def width() -> int:
    return sum((scale.high - scale.low + 1) * scale.cases for scale in SCALES)


def _scale(low: int, high: int, cases: int = 1, stretch: int = 1) -> Scale:
    SCALES.append(Scale(width(), low, high, cases, stretch))
    return SCALES[-1]


def _days(low: int, high: int, stretch: int) -> Scale:
    return _scale(low * QUARTERS, high * QUARTERS, stretch=stretch * QUARTERS)


_STOPS = HOME + 1
#: The rivals who are seen one by one.
_CHIEF = 3
#: A die's quarter days, and the cards that an Offer stands for.
_DIE, _OFFER_CARDS = 14, 2

# The table
_PLAYERS = _scale(-2, 2)
_ROUND = _scale(0, 24, stretch=3)
_HASTE = _scale(0, 60, stretch=20)
_DEADLINE = _scale(0, 3)
_ARRIVALS = _scale(0, 4)
_TO_PLAY = _scale(0, 5)
_EVENT_DECK = _scale(0, 15, stretch=4)
_END = _scale(0, 12, stretch=2)
_RIVAL_LEGS = tuple(_scale(0, 10, stretch=2) for _ in range(_CHIEF))
_RIVAL_HOME = tuple(_scale(0, 1) for _ in range(_CHIEF))
_RIVAL_TO_PLAY = tuple(_scale(0, 1) for _ in range(_CHIEF))
_RIVAL_CARDS = tuple(_scale(0, 6, stretch=3) for _ in range(_CHIEF))
_RIVAL_EVENTS = tuple(_scale(0, 3, stretch=3) for _ in range(_CHIEF))
_RIVAL_GOLD = tuple(_scale(0, 4, stretch=2) for _ in range(_CHIEF))
_RIVAL_TO_END = tuple(_scale(-4, 2, stretch=2) for _ in range(_CHIEF))

# The hand. A case is the stop, unless it says otherwise.
_STOP = _scale(1, 1, _STOPS)
_CARDS = tuple(_scale(1, 3, _STOPS) for _ in piles.TRAVEL_CARDS)
_EVENTS = tuple(_scale(1, 2, _STOPS) for _ in piles.EVENT_CARDS)
_GOLD = _scale(0, 7, _STOPS)
_HAND_SIZE = _scale(-3, 5)
_HAND_SAVES = _days(0, 28, 4)
_ALL_SHIPS = _scale(-3, 12, stretch=2)
_ALL_TRAINS = _scale(-4, 8)
_WAITS = _scale(0, 6)
_NEXT_LEG = _scale(1, 1, 9)  # by the ships and the trains that it lacks
_COPYABLE = _scale(1, 1, piles.EVENT_KINDS + 1)  # by the top discard

# What is still unknown
_UNKNOWN_CARDS = _scale(1, 3, _STOPS)
_UNKNOWN_EVENTS = _scale(1, 2, _STOPS)
_MAY_YET_GO = _scale(1, 1, 2 * 9)  # by the deck drawn from, and as the next leg
_DRAWN_EARLY = _scale(1, 1, 2)  # by the deck
_AT_RISK = _scale(1, 3)
_DIE_WITH_GOLD = _scale(1, 4)

# The standing
_TOTAL = _days(-28, 32, 6)
_LEAD = tuple(_days(-24, 24, 4) for _ in range(_CHIEF))
_LEAD_OVER_HOME = _days(-12, 20, 2)
_FIRST_SO_FAR = _scale(-1, 1)
_OUT_AT_THE_END = _scale(1, 1)

# The race, in rounds to spare
_BEFORE_RIVAL = tuple(_scale(-4, 4) for _ in range(_CHIEF))
_BEFORE_FIRST = _scale(-5, 4)
_BEFORE_END = _scale(-4, 5)
_LEGS_BEFORE_END = _scale(-3, 5)
_BEHIND_FRONT = _scale(-3, 4)
_AHEAD_OF_BACK = _scale(-3, 4)
_PLACE_NEXT_ROUND = _scale(0, 5)
_CHIP_AHEAD = _scale(1, 1, 2 * len(p.CHIPS))  # by its colour and kind
_DETECTIVE_AHEAD = _scale(1, 1, 4)  # by the legs to him
_DETECTIVE_AT_RIVAL = tuple(_scale(1, 1, 3 * 2) for _ in range(_CHIEF))  # likewise, and whether yet to play

_USUAL_PLAYERS, _USUAL_HAND, _USUAL_DAYS = 4, 3, WAGER - 8


def at(scale: Scale, level: int, case: int) -> int:
    start, low, high, _, _ = scale
    return start + case * (high - low + 1) + (low if level < low else min(level, high)) - low


def table_inputs(position: Position, rivals: list[Rival], race: Race) -> list[int]:
    """Those that the turn cannot change."""
    on = [
        at(_PLAYERS, position[p.PLAYERS] - _USUAL_PLAYERS, 0),
        at(_ROUND, position[p.ROUND], 0),
        at(_HASTE, position[mover(position) + p.HASTE], 0),
        at(_DEADLINE, STRONG.deadline - position[mover(position) + p.DEADLINE], 0),
        at(_EVENT_DECK, events_in_deck(position), 0),
        at(_END, race.end, 0),
    ]
    home = to_play = 0
    for place, rival in enumerate(rivals):
        theirs, waiting = seat_at(rival.seat), position[p.TO_PLAY] >> rival.seat & 1
        legs = HOME - position[theirs + p.STOP]
        home, to_play = home + (legs == 0), to_play + waiting
        if place < _CHIEF:
            on.append(at(_RIVAL_LEGS[place], legs, 0))
            on.append(at(_RIVAL_HOME[place], int(legs == 0), 0))
            on.append(at(_RIVAL_TO_PLAY[place], waiting, 0))
            on.append(at(_RIVAL_CARDS[place], rival.cards, 0))
            on.append(at(_RIVAL_EVENTS[place], rival.events, 0))
            on.append(at(_RIVAL_GOLD[place], position[theirs + p.GOLD], 0))
            on.append(at(_RIVAL_TO_END[place], rival.rounds - race.end, 0))
    on.append(at(_ARRIVALS, home, 0))
    on.append(at(_TO_PLAY, to_play, 0))
    return on


def waits(route: Route, position: Position) -> int:
    """The turns that the current player must wait for cards, having bought what the gold allows."""
    me = mover(position)
    cards = position[me + p.CARDS]
    to_come = position[me + p.UNKNOWN_CARDS] + position[me + p.GOLD] // CARD_PRICE
    to_come += _OFFER_CARDS * piles.copies(position[me + p.EVENTS], piles.OFFER)
    return max(
        0, route.waits[count_index(position[me + p.STOP], piles.ships(cards), piles.trains(cards))] - to_come
    )


def turn_inputs(route: Route, position: Position, rivals: list[Rival], race: Race) -> list[int]:
    me = mover(position)
    stop, gold = position[me + p.STOP], position[me + p.GOLD]
    on = [at(_STOP, 1, stop), at(_GOLD, gold, stop)]
    total, rounds = QUARTERS * position[me + p.DAYS] + _DIE * position[p.DICE], 0
    if position[p.DICE]:
        on.append(at(_DIE_WITH_GOLD, gold + 1, 0))
    if stop != HOME:
        waiting = waits(route, position)
        rounds = HOME - stop + waiting
        total += _add_hand(on, route, position)
        on.append(at(_WAITS, waiting, 0))
        _add_race(on, position, race, rounds)
    _add_standing(on, position, rivals, total, rounds)
    return on


def _add_hand(on: list[int], route: Route, position: Position) -> int:
    """Returns the quarter days to go."""
    me = mover(position)
    stop, cards, events = position[me + p.STOP], position[me + p.CARDS], position[me + p.EVENTS]
    card, left = 0, cards
    while left:
        if left & MASK:
            on.append(at(_CARDS[card], left & MASK, stop))
        card, left = card + 1, left >> BITS
    card, left = 0, events
    while left:
        if left & MASK:
            on.append(at(_EVENTS[card], left & MASK, stop))
        card, left = card + 1, left >> BITS
    if piles.copies(events, piles.PRINCESS):
        on.append(at(_COPYABLE, 1, position[p.TOP] + 1))

    ships, trains, days = piles.ships(cards), piles.trains(cards), to_go(route, stop, cards)
    unknown, event_count = (
        position[me + p.UNKNOWN_CARDS],
        piles.size(events) + position[me + p.UNKNOWN_EVENTS],
    )
    counts = count_index(stop, ships, trains)
    lacking = 3 * route.next_ships[counts] + route.next_trains[counts]
    on.append(at(_HAND_SIZE, ships + trains + unknown + event_count - _USUAL_HAND, 0))
    on.append(at(_HAND_SAVES, route.empty_handed[stop] - days, 0))
    on.append(at(_ALL_SHIPS, route.all_ships[counts], 0))
    on.append(at(_ALL_TRAINS, route.all_trains[counts], 0))
    on.append(at(_NEXT_LEG, 1, lacking))
    if unknown or position[me + p.UNKNOWN_EVENTS]:
        _add_unknown(on, position, lacking)
    return days - savings(stop, unknown, event_count, position[me + p.GOLD])


def _add_unknown(on: list[int], position: Position, lacking: int) -> None:
    me = mover(position)
    stop, cards, events = (
        position[me + p.STOP],
        position[me + p.UNKNOWN_CARDS],
        position[me + p.UNKNOWN_EVENTS],
    )
    if cards:
        on.append(at(_UNKNOWN_CARDS, cards, stop))
    if events:
        on.append(at(_UNKNOWN_EVENTS, events, stop))
    if position[p.AT_RISK]:
        on.append(at(_AT_RISK, position[p.AT_RISK], 0))
    if position[p.DRAWN_EARLY]:
        on.append(at(_DRAWN_EARLY, 1, min(cards, 1)))
    if may_travel(position):
        on.append(at(_MAY_YET_GO, 1, 2 * lacking + min(cards, 1)))


def _add_race(on: list[int], position: Position, race: Race, rounds: int) -> None:
    stop = position[mover(position) + p.STOP]
    on.append(at(_BEFORE_FIRST, race.first_home - rounds, 0))
    on.append(at(_BEFORE_END, race.end - rounds, 0))
    on.append(at(_LEGS_BEFORE_END, race.earliest_end - (HOME - stop), 0))
    on.append(at(_BEHIND_FRONT, race.front - stop, 0))
    on.append(at(_AHEAD_OF_BACK, stop - race.back, 0))
    on.append(at(_PLACE_NEXT_ROUND, place_next_round(position), 0))
    if last_round(position):
        on.append(at(_OUT_AT_THE_END, 1, 0))
    place = chip_ahead(position)
    if place != NONE:
        on.append(at(_CHIP_AHEAD, 1, 2 * position[place] + (place >= p.BLUE_CHIPS)))
    if 0 <= position[p.DETECTIVE] - stop < _DETECTIVE_AHEAD.cases:
        on.append(at(_DETECTIVE_AHEAD, 1, position[p.DETECTIVE] - stop))


def place_next_round(position: Position) -> int:
    """The travellers who go before the current one, unless somebody yet takes the start marker."""
    players = position[p.PLAYERS]
    seat, place = (position[p.MARKER] + 1 - position[p.MARKER_TAKEN]) % players, 0
    while seat != position[p.CURRENT]:
        place += position[seat_at(seat) + p.STOP] != HOME
        seat = (seat + 1) % players
    return place


def _add_standing(on: list[int], position: Position, rivals: list[Rival], total: int, rounds: int) -> None:
    on.append(at(_TOTAL, total - QUARTERS * _USUAL_DAYS, 0))
    best_home = NONE
    for place, rival in enumerate(rivals):
        theirs = seat_at(rival.seat)
        stop = position[theirs + p.STOP]
        if stop == HOME and (
            best_home == NONE or standing(position, rival.seat) < standing(position, best_home)
        ):
            best_home = rival.seat
        if place < _CHIEF:
            on.append(at(_LEAD[place], QUARTERS * position[theirs + p.DAYS] + rival.to_go - total, 0))
            on.append(at(_BEFORE_RIVAL[place], rival.rounds - rounds, 0))
            legs = position[p.DETECTIVE] - stop
            if 0 <= legs <= 2:
                on.append(
                    at(_DETECTIVE_AT_RIVAL[place], 1, 2 * legs + (position[p.TO_PLAY] >> rival.seat & 1))
                )
    first = True
    if best_home != NONE:
        days = position[seat_at(best_home) + p.DAYS]
        to_beat = days if position[p.PLAYERS] == 2 else min(days, WAGER + 1)
        on.append(at(_LEAD_OVER_HOME, QUARTERS * to_beat - total, 0))
        first = standing(position, position[p.CURRENT]) <= standing(position, best_home)
    # A die still to fall cannot put the player first, but it may put them behind.
    if not rounds and not (first and position[p.DICE]):
        on.append(at(_FIRST_SO_FAR, 1 if first else -1, 0))
