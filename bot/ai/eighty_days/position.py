"""A game as one flat list of numbers, which is quick to copy. These are the places in it.

A card that has been drawn and not yet looked at is only counted, as is a rival's hidden card. So a search
can go on past a draw or a roll, and the network judges what is still unknown.
"""

from typing import get_args

from rules.eighty_days.components import ACTIONS, STOPS, Chip

Position = list[int]

(
    PLAYERS,
    CURRENT,
    PHASE,
    ROUND,
    LATE,
    MARKER,
    MARKER_TAKEN,
    TO_PLAY,  # a bit for each seat that plays after the current one in this round
    ARRIVALS,  # how many are home
    DETECTIVE,
    SUPPLY,  # of gold
    FREE_BALLOON,  # whether the balloon action is still to be used
    LEGS,
    CONNECTED,
    FIXED,  # the days of the leg that is being rolled for, without the die
    PIPS,  # 0 until the die has fallen
    DECK,  # a pile: every travel card whose place is not known
    DISCARDS,
    EVENT_DECK,  # likewise
    EVENT_BOX,  # the event deck when it is whole
    TOP,  # the top event discard
    ROW_CHANCE,  # the state of the generator that deals the rows
    DICE,  # legs of this turn whose die is unknown
    BOUGHT,  # whether an unknown card of this turn was bought
    DRAWN_EARLY,  # whether one was drawn before a leg, which it might have paid for
    AT_RISK,  # the event cards in hand when an unknown one was drawn, which a grey card would take
    ROW,  # a card for each space
) = range(27)
#: A chip for each stop.
RED_CHIPS = ROW + len(ACTIONS)
BLUE_CHIPS = RED_CHIPS + len(STOPS)
SEATS = BLUE_CHIPS + len(STOPS)

# From `seat_at(seat)`:
(
    STOP,
    DAYS,
    GOLD,
    CARDS,  # a pile
    SEEN,  # the part of it that everyone knows
    UNKNOWN_CARDS,
    EVENTS,  # a pile
    UNKNOWN_EVENTS,
    ARRIVAL,  # how many were home before
    HASTE,  # these two are the seat's `Pace`
    DEADLINE,
    CHANCE,  # the state of the generator of this seat's draws and rolls
    SEAT_SIZE,
) = range(13)

TAKING, PLACING, EXCHANGING, TRAVELLING, ROLLING, DISCARDING, TURN_OVER, GAME_OVER = range(8)

SPACES = len(ACTIONS)
GOLD_SPACE, BALLOON_SPACE, EVENT_SPACE, DETECTIVE_SPACE, FIRST_SPACE, EXCHANGE_SPACE = range(SPACES)
CHIPS: tuple[Chip, ...] = get_args(Chip)
GOLD_CHIP, EVENT_CHIP, TRAVEL_CHIP, DELAY_CHIP = range(len(CHIPS))


def seat_at(seat: int) -> int:
    return SEATS + SEAT_SIZE * seat


def mover(position: Position) -> int:
    """Where the current player's numbers begin."""
    return SEATS + SEAT_SIZE * position[CURRENT]
