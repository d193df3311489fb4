"""What is in the box. A game carries its own copy, so a correction never changes one that is running."""

from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, TypeVar, get_args

import msgspec
from msgspec import Struct

T = TypeVar("T")

Kind = Literal["ship", "train"]
#: The cards that one route asks for, ships first.
Fare = tuple[Kind, ...]
Action = Literal["gold", "balloon", "event", "detective", "first", "exchange"]
#: "delay" costs every other traveller a day; the rest give one coin or card.
Chip = Literal["gold", "event", "travel", "delay"]
ChipColour = Literal["red", "blue"]
Deck = Literal["travel", "event"]
EventCard = Literal[
    "balloon",
    "connection",
    "delay",
    "detective",
    "distraction",
    "elephant",
    "offer",
    "opportunity",
    "princess",
    "propeller_train",
    "storm",
    "submarine",
    "switch",
]

#: A stop is an index into this. Leg `n` leads from stop `n` to stop `n + 1`.
STOPS = (
    "london",
    "paris",
    "brindisi",
    "suez",
    "bombay",
    "calcutta",
    "hong_kong",
    "yokohama",
    "san_francisco",
    "new_york",
    "london",
)
#: London again, at the end of the journey.
HOME = len(STOPS) - 1
#: The stops that have chips, and that the detective may stand on.
ABROAD = range(1, HOME)
#: The leg across India, which takes no travel card.
OVERLAND = STOPS.index("bombay")
DETECTIVE_START = STOPS.index("brindisi")

#: The spaces under the row, left to right.
ACTIONS: tuple[Action, ...] = get_args(Action)
#: The grey cards, which nobody keeps, and the days that each costs.
GREY_CARDS: dict[EventCard, int] = {"storm": 2, "delay": 1}

WAGER = 80
HAND_LIMIT = 6
STARTING_CARDS = 3
CARD_PRICE = 2
MOST_EXCHANGED = 3
DETECTIVE_DAYS = 2
OVERLAND_DAYS = 12
ELEPHANT_DAYS = 6
OFFER_DAYS = 10
SUBMARINE_DAYS = 3
PROPELLER_TRAIN_DAYS = 1


class Card(NamedTuple):
    """A travel card."""

    kind: Kind
    days: int


class Components(Struct, frozen=True):
    edition: str
    gold: int
    #: For each leg, the fare of each of its routes. The overland leg has none.
    legs: tuple[tuple[Fare, ...], ...]
    #: These three list each piece with its number of copies; the chips are those of one colour.
    travel_cards: tuple[tuple[Card, int], ...]
    event_cards: tuple[tuple[EventCard, int], ...]
    chips: tuple[tuple[Chip, int], ...]

    def event_deck(self, players: int) -> list[EventCard]:
        return [card for card in every(self.event_cards) if players > 2 or card != "connection"]


def every(counted: tuple[tuple[T, int], ...]) -> list[T]:
    return [piece for piece, copies in counted for _ in range(copies)]


@cache
def components() -> Components:
    return msgspec.json.decode(files(__package__).joinpath("components.json").read_bytes(), type=Components)
