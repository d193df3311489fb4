"""Everything that can happen, as the log tells it. The cards called events are in `event_cards`."""

from typing import ClassVar, Literal, NamedTuple

from rules.contract import Event, Reveal
from rules.eighty_days.components import Action, Card, Chip, ChipColour, Deck, EventCard

Effect = Literal["plain", "balloon", "submarine", "propeller_train", "opportunity"]
Setback = Literal["detective", "chip", "storm", "delay", "late"]


class Ticket(NamedTuple):
    """A travel card as it is spent on a leg."""

    card: Card
    effect: Effect = "plain"


class EightyDaysEvent(Event, frozen=True):
    pass


class RoundBegan(EightyDaysEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "draw"
    number: int
    row: tuple[Card, ...]


class CardTaken(EightyDaysEvent, frozen=True):
    """From the row, off the space of that action."""

    seat: int
    card: Card
    action: Action


class GoldGained(EightyDaysEvent, frozen=True):
    """`coins` is 0 if the supply was empty."""

    seat: int
    coins: int


class MarkerTaken(EightyDaysEvent, frozen=True):
    seat: int


class DetectiveMoved(EightyDaysEvent, frozen=True):
    """Between these stops."""

    seat: int
    origin: int
    stop: int


class Bought(EightyDaysEvent, frozen=True):
    seat: int
    deck: Deck


class Drew(EightyDaysEvent, frozen=True):
    """Face down. `Received` follows, for the seat alone."""

    reveals: ClassVar[Reveal | None] = "look"
    seat: int
    deck: Deck
    count: int


class Received(EightyDaysEvent, frozen=True):
    cards: tuple[Card, ...] = ()
    events: tuple[EventCard, ...] = ()


class Discarded(EightyDaysEvent, frozen=True):
    """Travel cards, face down. `Parted` follows, for the seat alone."""

    seat: int
    count: int


class Parted(EightyDaysEvent, frozen=True):
    cards: tuple[Card, ...]


class EventsDiscarded(EightyDaysEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "draw"
    seat: int
    cards: tuple[EventCard, ...]

    def known_to(self, seat: int) -> bool:
        return seat == self.seat


class EventPlayed(EightyDaysEvent, frozen=True):
    """With `princess`, it was she who was played, as that card."""

    reveals: ClassVar[Reveal | None] = "draw"
    seat: int
    card: EventCard
    princess: bool = False

    def known_to(self, seat: int) -> bool:
        return seat == self.seat


class GreyCardDrawn(EightyDaysEvent, frozen=True):
    """Every event card has gone back into the deck."""

    reveals: ClassVar[Reveal | None] = "draw"
    seat: int
    card: EventCard


class Switched(EightyDaysEvent, frozen=True):
    """Each card with the action that it now lies on."""

    first: tuple[Card, Action]
    second: tuple[Card, Action]


class Paid(EightyDaysEvent, frozen=True):
    reveals: ClassVar[Reveal | None] = "draw"
    seat: int
    tickets: tuple[Ticket, ...]

    def known_to(self, seat: int) -> bool:
        return seat == self.seat


class Rolled(EightyDaysEvent, frozen=True):
    """`again` if it cost a coin."""

    reveals: ClassVar[Reveal] = "chance"
    seat: int
    pips: int
    again: bool = False


class Arrived(EightyDaysEvent, frozen=True):
    """At `stop`, from the one before it. The leg took `days`, which makes `total`."""

    seat: int
    stop: int
    days: int
    total: int


class Stayed(EightyDaysEvent, frozen=True):
    seat: int
    stop: int


class ChipTaken(EightyDaysEvent, frozen=True):
    seat: int
    stop: int
    colour: ChipColour
    chip: Chip


class DaysLost(EightyDaysEvent, frozen=True):
    seats: tuple[int, ...]
    days: int
    cause: Setback


class Reshuffled(EightyDaysEvent, frozen=True):
    """The travel discards have become the deck."""
