"""A move as the model has it: what it spends, and no more than it needs to be made."""

from typing import NamedTuple

from bot.ai.eighty_days.piles import NONE, Pile, one

(
    START,  # what comes before a search's first step
    TAKE,
    TAKE_CARD_ONLY,
    DRAW_BLIND,
    MOVE_DETECTIVE,
    EXCHANGE,
    DECLINE,
    BUY_TRAVEL,
    BUY_EVENT,
    TRAVEL,
    FLY,  # travel with a die, by an event card
    FLY_FREE,  # and by the balloon action
    REROLL,
    KEEP_ROLL,
    SWITCH,
    SEND_DETECTIVE,
    SELL_ELEPHANT,
    CONNECT,
    DISTRACT,
    END_TURN,
    DISCARD,
) = range(21)


class Step(NamedTuple):
    kind: int
    #: A space, a stop, or a leg's days without the die.
    number: int
    #: The other space of a Switch.
    other: int
    #: What leaves the hand.
    cards: Pile
    events: Pile
    #: The last of those event cards to be discarded.
    top: int


def plain(kind: int, number: int) -> Step:
    return Step(kind, number, 0, 0, 0, NONE)


def with_cards(kind: int, cards: Pile) -> Step:
    return Step(kind, 0, 0, cards, 0, NONE)


def with_event(kind: int, event: int, number: int, other: int) -> Step:
    return Step(kind, number, other, 0, one(event), event)
