"""Plain values that the store, the jobs and the cogs share. The literals are stored, so none may change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

#: Gives the present time, with its zone.
Now = Callable[[], datetime]

# `render.scene` has these two as well, since neither it nor the store may import the other.
Status = Literal["lobby", "playing", "shelved", "finished", "abandoned"]
Level = Literal["casual", "strong"]
OPEN: tuple[Status, ...] = ("lobby", "playing")
UNFINISHED: tuple[Status, ...] = (*OPEN, "shelved")

PlaceKind = Literal["channel", "thread", "dm"]
#: Why a table's channel takes no posts: it was deleted, or the bot is kept out of it.
Trouble = Literal["gone", "barred"]
#: In place of a seat: the table's channel, or the table as a whole.
EVERYONE = -1

#: Work that brings a table up to date, however often it has changed meanwhile.
RetriedKind = Literal["deliver", "computer", "check_members", "review"]
#: Times at which a table changes. The bot's own outages put them off.
TimerKind = Literal["deadline", "near_deadline", "idle", "remind", "half_done"]
#: Notices for seats that are waited for. Those of one kind that are scheduled together share a message.
ReminderKind = Literal["call", "reminder", "absence_reminder", "half_done_reminder", "nudge", "clock_warning"]
#: Messages that are sent once, if they are still true by then.
NoticeKind = Literal[
    ReminderKind,
    "overdue",
    "pause_asked",
    "vote",
    "offer",
    "seated",
    "idle_warning",
    "stranded",
    "out_of_reach",
    "invited",
    "unseated",
    "ended",
    "ended_by_moderator",
    "takeback",
    "takeback_declined",
    "ended_by_operator",
    "advert",
    "role_advert",
    "new_lobby",
    "lobby_full",
    "all_answered",
    "may_begin",
    "lobby_idle",
    "removed",
    "vacant",
    "review_ready",
]
#: A league's one job, which does whatever the league needs next.
LeagueKind = Literal["round"]
JobKind = Literal[RetriedKind, TimerKind, NoticeKind, LeagueKind]

# `render.leagues.info` has these two as well.
LeagueStatus = Literal["signup", "running", "ended"]
Pairing = Literal["mixed", "standing"]


@dataclass(frozen=True)
class Owner:
    """Whose job it is: a table's, a person's or a league's. A person's job can be about one table."""

    table: int | None = None
    person: int | None = None
    league: int | None = None

    @property
    def key(self) -> str:
        return "/".join(f"{name}:{number}" for name, number in vars(self).items() if number is not None)


@dataclass(frozen=True)
class Job:
    """An owner has at most one job of each kind for each seat."""

    owner: Owner
    kind: JobKind
    seat: int
    #: New each time that the job is scheduled, and the same at each retry, so Discord drops a repeated send.
    nonce: str


@dataclass
class DeliveryClaim:
    """Collects the changes of a caller that means to deliver them itself. See `JobQueue.claiming`."""

    #: The tables that it has changed and not yet delivered.
    tables: set[int] = field(default_factory=set)
    saved: bool = False
    #: When the first of the other jobs that followed from its changes is due.
    next_due: datetime | None = None


@dataclass
class Post:
    """What the channel, or one seat, was last shown. The fields are those of `PostRow`."""

    table_id: int
    audience: int
    channel_id: int | None = None
    message_id: int | None = None
    older_channel_id: int | None = None
    older_message_id: int | None = None
    sent: int = 0
    written: int = 0
    hand: str | None = None
    decision: str | None = None
    waited: bool | None = None
    token: str | None = None
    settings: str | None = None
    pinged: int = 0
    told_dms_closed: bool = False
    taken: int = 0
    trouble: Trouble | None = None
    restored: int = 0


@dataclass
class OpenNotice:
    """A posted notice whose question is not settled yet. The fields are those of `NoticeRow`."""

    message_id: int
    table_id: int
    channel_id: int
    person_id: int | None
    kind: NoticeKind
    seat: int
    offer: str | None
    taken: int
    calls: dict[str, int]
    shown: str


@dataclass
class Profile:
    """A person's settings and DM channel. The fields are those of `PersonRow`."""

    id: int
    locale: str = "en"
    language: str | None = None
    dm_channel_id: int | None = None
    dms_closed_at: datetime | None = None
    wants_dms: bool = True
    pings_in_channel: bool = False
    text_only: bool = False
    time_zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    away_until: datetime | None = None


@dataclass(frozen=True)
class ListedGame:
    """A game that has begun, as a list of them names it."""

    table: int
    game: str
    status: str
    channel_id: int
    channel_name: str
    #: None if it is damaged.
    begun_at: datetime | None
    names: list[str]
