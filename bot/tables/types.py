"""The plain values that callers hand to a table."""

from dataclasses import dataclass

from bot.types import Level, PlaceKind


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    locale: str = "en"


@dataclass(frozen=True)
class Place:
    """Where a table is played: a server's channel, a thread, or a DM, whose `guild_id` is 0."""

    guild_id: int
    guild_name: str
    channel_id: int
    channel_name: str
    locale: str = "en"
    kind: PlaceKind = "channel"
    #: The channel or forum above a public thread.
    parent_id: int | None = None


@dataclass(frozen=True)
class TableOptions:
    """How a table is run, whatever its game."""

    name: str = ""
    #: In hours: the time for a turn, and the wait before the first reminder. 0 is none.
    clock: int = 0
    reminders: int = 24
    hints: bool = False
    #: Rivals may suggest turns to each other, so the game is not rated.
    teaching: bool = False
    computers: tuple[Level, ...] = ()
    #: How many seats the starter holds.
    own_seats: int = 1
    #: The ids of people who are asked to join.
    invited: tuple[int, ...] = ()
    #: The game begins by itself when this many seats are taken.
    players: int | None = None
    #: Decides every shuffle and die. None draws a secret one.
    seed: int | None = None
    rated: bool = True
    takebacks: bool = True
    #: Whether people in its channel may join and watch without an invitation.
    public: bool = True


@dataclass(frozen=True)
class ServerSettings:
    """What `/server setup` has chosen. The fields are those of `ServerRow`."""

    #: The text channel or forum in which each table gets a thread.
    channel_id: int | None = None
    language: str | None = None
    clock: int | None = None
    #: The role that is told of new lobbies, and the one that may start tables.
    lobby_role_id: int | None = None
    starter_role_id: int | None = None


@dataclass(frozen=True)
class Limits:
    """The most open tables."""

    per_server: int = 100
    per_person: int = 25


@dataclass(frozen=True)
class Successor:
    """Who is to have a seat: that person, a computer of that level, or with neither whoever accepts."""

    person: int | None = None
    computer: Level | None = None
