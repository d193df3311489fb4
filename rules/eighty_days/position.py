"""Everything that lies face up, and what one seat knows besides."""

from copy import copy
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from rules.eighty_days.components import DETECTIVE_START, HOME, Card, Chip, ChipColour, Components, EventCard

#: What the current player is deciding. "travel" lasts from the card's action until they end the turn.
Phase = Literal["take", "detective", "exchange", "travel", "roll", "discard", "over"]


class Roll(NamedTuple):
    """A die that waits to be accepted. The leg will take `fixed + pips` days."""

    fixed: int
    pips: int


class Player(Struct):
    #: An index into `STOPS`: 0 before setting out, `HOME` once back.
    stop: int = 0
    #: The true count, which may be over 80.
    days: int = 0
    gold: int = 1
    #: How many travel cards and event cards are in hand.
    cards: int = 0
    events: int = 0
    #: How many of the discarded travel cards this player put there face down.
    discarded: int = 0
    #: Travel cards that everyone saw taken from the row, and that must still be in hand.
    seen: tuple[Card, ...] = ()

    @property
    def home(self) -> bool:
        return self.stop == HOME

    @property
    def hand_size(self) -> int:
        return self.cards + self.events


class Position(Struct, kw_only=True):
    box: Components
    players: list[Player]
    #: The chips still on the board, by stop.
    red_chips: dict[int, Chip]
    blue_chips: dict[int, Chip]
    #: The stop that he stands on.
    detective: int = DETECTIVE_START
    #: One entry for each space dealt this round, matching `ACTIONS`; None once its card is taken.
    row: list[Card | None] = []
    #: The face-up discards, oldest first.
    discards: list[Card] = []
    event_discards: list[EventCard] = []
    #: The seats back in London, in the order they came.
    arrivals: list[int] = []

    round: int = 0
    #: Whether this round ends with a day for everyone still travelling.
    late: bool = False
    #: Who holds the start marker, and whether they took it in this round.
    marker: int
    marker_taken: bool = False
    #: The seats that play after the current one in this round.
    to_play: list[int] = []

    turn: int = 0
    current: int
    phase: Phase = "take"
    #: Whether the balloon action is still to be used in this turn.
    balloon: bool = False
    #: Legs travelled in this turn, and whether a Connection allows a second.
    legs: int = 0
    connected: bool = False
    roll: Roll | None = None

    @property
    def player(self) -> Player:
        return self.players[self.current]

    @property
    def travelling(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.home]

    @property
    def waiting(self) -> list[int]:
        return [] if self.phase == "over" else [self.current]

    @property
    def gold_supply(self) -> int:
        return self.box.gold - sum(player.gold for player in self.players)

    @property
    def cards_to_draw(self) -> int:
        """The travel deck and the discards that would refill it."""
        held = sum([player.cards for player in self.players]) + len(self.row) - self.row.count(None)
        return sum([copies for _, copies in self.box.travel_cards]) - held

    def chips(self, colour: ChipColour) -> dict[int, Chip]:
        return self.red_chips if colour == "red" else self.blue_chips

    def copy(self) -> Self:
        twin = copy(self)
        twin.players = [copy(player) for player in self.players]
        twin.red_chips = self.red_chips.copy()
        twin.blue_chips = self.blue_chips.copy()
        twin.row = self.row.copy()
        twin.discards = self.discards.copy()
        twin.event_discards = self.event_discards.copy()
        twin.arrivals = self.arrivals.copy()
        twin.to_play = self.to_play.copy()
        return twin


class Hand(Struct, frozen=True):
    """One seat's secrets. Each part is sorted, so that its order tells nothing."""

    cards: tuple[Card, ...] = ()
    events: tuple[EventCard, ...] = ()
    #: What the seat has discarded face down since the travel deck was last shuffled.
    discarded: tuple[Card, ...] = ()


class View(Struct, frozen=True):
    """What one seat knows. A spectator's `seat` is None, and their hand is empty."""

    seat: int | None
    position: Position
    hand: Hand = Hand()
