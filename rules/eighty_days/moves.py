"""Every decision a player can make."""

from typing import ClassVar, NamedTuple

from rules.contract import Move
from rules.eighty_days.components import Card, Deck, EventCard
from rules.eighty_days.events import Ticket


class Played(NamedTuple):
    """An event card, or the Princess standing in for it."""

    card: EventCard
    princess: bool = False


class EightyDaysMove(Move, frozen=True):
    pass


# The row and its actions


class Take(EightyDaysMove, frozen=True):
    space: int
    #: False declines the gold, the event card or the start marker.
    action: bool = True


class DrawBlind(EightyDaysMove, frozen=True):
    pass


class MoveDetective(EightyDaysMove, frozen=True):
    stop: int


class Exchange(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    cards: tuple[Card, ...]


class Decline(EightyDaysMove, frozen=True):
    """Leave the detective where he is, or exchange nothing."""


class Buy(EightyDaysMove, frozen=True):
    deck: Deck


# Travel


class Travel(EightyDaysMove, frozen=True):
    """One way to pay for the next leg. With neither part, it is the twelve days across India."""

    secret: ClassVar[bool] = True
    tickets: tuple[Ticket, ...] = ()
    #: In the order they are discarded.
    events: tuple[Played, ...] = ()


class Reroll(EightyDaysMove, frozen=True):
    pass


class KeepRoll(EightyDaysMove, frozen=True):
    pass


# Event cards that are no part of a fare


class Switch(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    first: int
    second: int
    princess: bool = False


class SendDetective(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    stop: int
    princess: bool = False


class SellElephant(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    princess: bool = False


class Connect(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    princess: bool = False


class Distract(EightyDaysMove, frozen=True):
    """End the turn in the detective's city without losing his days."""

    secret: ClassVar[bool] = True
    princess: bool = False


# The end of a turn


class EndTurn(EightyDaysMove, frozen=True):
    pass


class Discard(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    card: Card


class DiscardEvent(EightyDaysMove, frozen=True):
    secret: ClassVar[bool] = True
    card: EventCard
