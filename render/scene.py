"""All that a screen is made from: what one viewer may know of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Generic, Literal, TypeVar

from render.motive import Motive
from render.takeback import Takeback
from render.text.language import Language
from render.text.markup import mention, plain
from render.tried import TriedTurn
from rules.contract import Event, Move, Outcome

V = TypeVar("V")
M = TypeVar("M", bound=Move)
Status = Literal["lobby", "playing", "shelved", "finished", "abandoned"]
Level = Literal["casual", "strong"]


def seat_name(name: str, seat: int, say: Language, *, computer: bool) -> str:
    """`name` is that of the person who holds the seat or for whom it is kept, if they are known."""
    if computer:
        return say("{name}'s computer", name=name) if name else say("Computer {number}", number=seat + 1)
    return name or say("Player {number}", number=seat + 1)


@dataclass(frozen=True)
class Tally:
    """A vote as it stands. Each person who counts is given by one seat."""

    agreed: tuple[int, ...] = ()
    undecided: tuple[int, ...] = ()

    @property
    def needed(self) -> int:
        """More than half."""
        return (len(self.agreed) + len(self.undecided)) // 2 + 1

    @property
    def passed(self) -> bool:
        return len(self.agreed) >= self.needed


@dataclass(frozen=True)
class SeatOffer:
    """A seat is to go to that person, to a computer of that level, or with neither to anybody."""

    token: str
    person: int | None
    computer: Level | None
    #: None once it can be accepted.
    vote: Tally | None


@dataclass(frozen=True)
class Handover:
    """A seat changed hands. The names are as they were then."""

    seat: int
    before: str
    after: str
    #: How many events the viewer has seen since.
    since: int = 0


@dataclass(frozen=True)
class Resignation:
    seat: int
    #: None once they have been forgotten.
    person: int | None
    name: str


@dataclass(frozen=True)
class Occupant:
    #: As the person wrote it.
    name: str
    #: None for a seat that no person holds.
    person: int | None = None
    plan: str = ""
    computer: Level | None = None
    #: The person whose seat the computer is keeping.
    kept_for: int | None = None
    motive: Motive | None = None
    deadline: datetime | None = None
    overdue: bool = False
    away_until: datetime | None = None
    offer: SeatOffer | None = None
    #: A computer or a hint has chosen one of the seat's moves, so it is not rated.
    assisted: bool = False
    #: The game is waiting for its person, who has left the server.
    left_server: bool = False

    @property
    def called(self) -> str:
        return plain(self.name) if self.person is None else mention(self.person)

    @property
    def owner_called(self) -> str:
        """The person whose seat it is, even while a computer keeps it."""
        return mention(self.kept_for) if self.kept_for else self.called


@dataclass(frozen=True)
class TableInfo:
    """What is known of a table besides its game's position."""

    id: int
    game: str
    status: Status
    occupants: tuple[Occupant, ...]
    options: Mapping[str, object]
    starter: int | None
    server: str
    #: Empty for a thread that the bot made.
    channel: str
    #: The address of the latest board, or of the channel.
    url: str
    #: As a player typed it. `render.name_of` gives the name to show.
    name: str = ""
    channel_id: int = 0
    in_thread: bool = False
    #: In hours: the time for a turn, and the wait before the first reminder. 0 is none.
    clock: int = 0
    reminders: int = 24
    hints: bool = False
    #: Rivals may suggest turns to each other.
    teaching: bool = False
    rated: bool = True
    #: It is played in one person's DM.
    practice: bool = False
    #: Whether they are allowed, and the vote on the one that is being asked for.
    takebacks: bool = True
    takeback: Tally = Tally()
    league: int | None = None
    #: Other tables of its league are still playing its deal.
    sealed: bool = False
    paused: bool = False
    #: Nobody has used it for so long that it is to be shelved or closed, or has been.
    idle: bool = False
    #: The people who are asked to its lobby and have not answered.
    invited: tuple[int, ...] = ()
    abandon: Tally = Tally()
    #: Its game is not installed or its record is damaged, so little else here is known.
    unreadable: bool = False
    #: Whether people in its channel may join and watch without an invitation.
    public: bool = True
    #: The number of seats at which its game begins by itself, and since when its lobby has had enough.
    players: int | None = None
    ready_at: datetime | None = None
    #: The earliest first. Known only if the table was loaded with its history.
    resigned: tuple[Resignation, ...] = ()
    #: It is over, and its game has a computer player.
    reviewable: bool = False

    @property
    def humans(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.person is not None]

    @property
    def people(self) -> set[int]:
        return {occupant.person for occupant in self.occupants if occupant.person is not None}

    def seats_like(self, seat: int) -> list[int]:
        """That seat, and the others of its person."""
        person = self.occupants[seat].person
        return [own for own in self.humans if self.occupants[own].person == person] or [seat]

    def with_name(self, seat: int, name: str) -> "TableInfo":
        """As it was when someone else had that seat."""
        occupants = list(self.occupants)
        occupants[seat] = Occupant(name)
        return replace(self, occupants=tuple(occupants))


@dataclass(frozen=True)
class Scene(Generic[V]):
    table: TableInfo
    say: Language
    #: The viewer's seat; None on a public screen.
    viewer: int | None
    view: V
    waiting: tuple[int, ...]
    #: Whose controls are shown: the viewer's, or in public those of the one seat waited for.
    seat: int | None
    #: That seat's legal moves, without the secret ones in public.
    moves: Sequence[Move]
    #: What the viewer saw happen since the pinged player last moved, and in the last step alone.
    recap: Sequence[Event] = ()
    latest: Sequence[Event] = ()
    #: Those among the events that the screen may tell of, in order.
    handovers: Sequence[Handover] = ()
    takebacks: Sequence[Takeback] = ()
    outcome: Outcome | None = None
    token: str = ""
    #: The token of the seat whose last step can be undone; empty if there is no Undo to offer.
    undo_token: str = ""
    #: More than that one step can be undone.
    can_restart: bool = False
    #: The viewer has asked for words in place of pictures.
    text_only: bool = False
    #: Another table is waiting for the viewer, who has just moved.
    waited_elsewhere: bool = False
    #: It is the first turn that the person in `seat` takes at this game.
    newcomer: bool = False
    #: For the seats that are waited for, oldest first.
    suggestions: Sequence[TriedTurn] = ()
    #: The suggestions that computers have followed or turned down in their last turns.
    answered: Sequence[TriedTurn] = ()
    #: The viewer's turn left ready.
    ready: TriedTurn | None = None

    def offered(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def name(self, seat: int) -> str:
        """For running text."""
        return plain(self.table.occupants[seat].name)

    def label(self, seat: int) -> str:
        """For controls and pictures, which have no markup to escape."""
        return self.table.occupants[seat].name

    def called(self, seat: int) -> str:
        """With the seat's number, if its person has several."""
        called = self.table.occupants[seat].called
        return f"{called} ({seat + 1})" if len(self.table.seats_like(seat)) > 1 else called
