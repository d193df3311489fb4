"""All that a screen is made from: one viewer's share of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, Literal, TypeVar

from render.language import Language
from render.markup import mention, plain
from render.motive import Motive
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
class Offer:
    """A seat is to go to that person, to a computer of that level, or with neither to anybody."""

    token: str
    person: int | None
    computer: Level | None
    votes: tuple[int, ...]
    carried: bool


@dataclass(frozen=True)
class Occupant:
    #: As the person wrote it.
    name: str
    #: None for a seat that no person holds.
    person: int | None = None
    plan: str = ""
    votes_to_abandon: bool = False
    computer: Level | None = None
    #: The person whose seat the computer is keeping.
    kept_for: int | None = None
    motive: Motive | None = None
    deadline: datetime | None = None
    overdue: bool = False
    away_until: datetime | None = None
    offer: Offer | None = None

    @property
    def called(self) -> str:
        return plain(self.name) if self.person is None else mention(self.person)

    @property
    def owner_called(self) -> str:
        """The person whose seat it is, even while a computer keeps it."""
        return mention(self.kept_for) if self.kept_for else self.called


@dataclass(frozen=True)
class Setting:
    """A table apart from the game on it."""

    table: int
    game: str
    status: Status
    occupants: tuple[Occupant, ...]
    options: Mapping[str, object]
    starter: int | None
    server: str
    channel: str
    #: The address of the latest board, or of the channel.
    url: str
    #: In hours: the time for a turn, and the wait before the first reminder. 0 is none.
    clock: int = 0
    reminders: int = 24
    hints: bool = False
    language: str = "en"
    paused: bool = False
    #: Nobody has used it for so long that it is to be put away, or has been.
    idle: bool = False

    @property
    def humans(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.person is not None]

    @property
    def votes(self) -> int:
        return sum(occupant.votes_to_abandon for occupant in self.occupants)

    @property
    def majority(self) -> int:
        people = (self.occupants[seat] for seat in self.humans)
        return sum(person.votes_to_abandon or not person.overdue for person in people) // 2 + 1


@dataclass(frozen=True)
class Scene(Generic[V]):
    setting: Setting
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
    outcome: Outcome | None = None
    token: str = ""
    #: The token of the seat whose last step can be undone; empty if there is no Undo to offer.
    undo_token: str = ""
    #: The viewer has asked for words in place of pictures.
    text_only: bool = False
    #: It is the first turn that the person in `seat` takes at this game.
    newcomer: bool = False

    def offered(self, kind: type[M]) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind)]

    def name(self, seat: int) -> str:
        """For running text."""
        return plain(self.setting.occupants[seat].name)

    def label(self, seat: int) -> str:
        """For controls and pictures, which have no markup to escape."""
        return self.setting.occupants[seat].name

    def called(self, seat: int) -> str:
        return self.setting.occupants[seat].called
