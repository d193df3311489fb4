"""What is stored. A change here needs a migration."""

from dataclasses import fields
from datetime import datetime
from typing import Any, ClassVar, TypeVar

from sqlalchemy import (
    JSON,
    BigInteger,
    ForeignKey,
    Index,
    MetaData,
    String,
    text,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from bot.store.column_types import Instant, SharedInstant
from bot.types import JobKind, LeagueStatus, Level, NoticeKind, Pairing, PlaceKind, Status, Trouble

T = TypeVar("T")

#: A query can use the indexes of open tables only if it spells their condition out like this.
IS_OPEN = text("status IN ('lobby', 'playing')")
_UNDOABLE = text("before IS NOT NULL")
_CLAIMED = text("claimed_until IS NOT NULL")


class Row(DeclarativeBase):
    # SQLite can alter a constraint only if it has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        datetime: Instant,
        dict[str, Any]: JSON,
        dict[str, int]: JSON,
        list[str]: JSON,
        Status: String,
        Level: String,
        Trouble: String,
        PlaceKind: String,
    }

    def to(self, plain: type[T]) -> T:
        """As a dataclass whose fields are named after columns, for use outside the transaction."""
        return plain(**{field.name: getattr(self, field.name) for field in fields(plain)})  # type: ignore[arg-type]


def _table_id(**options: Any) -> Mapped[Any]:
    return mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), **options)


def _person_id(**options: Any) -> Mapped[int | None]:
    return mapped_column(BigInteger, ForeignKey("people.id", ondelete="SET NULL"), **options)


def _owner_id(**options: Any) -> Mapped[Any]:
    """The row is deleted with its person."""
    return mapped_column(BigInteger, ForeignKey("people.id", ondelete="CASCADE"), **options)


class PersonRow(Row):
    __tablename__ = "people"

    #: The Discord user's.
    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    #: Their Discord's when they last played, and the language they chose instead, if any.
    locale: Mapped[str]
    language: Mapped[str | None]
    dm_channel_id: Mapped[int | None] = mapped_column(BigInteger, index=True)
    dms_closed_at: Mapped[datetime | None]
    wants_dms: Mapped[bool] = mapped_column(default=True)
    pings_in_channel: Mapped[bool] = mapped_column(default=False)
    text_only: Mapped[bool] = mapped_column(default=False)
    #: An IANA name, or an offset such as UTC+09:00.
    time_zone: Mapped[str | None]
    #: Minutes after their midnight.
    quiet_from: Mapped[int | None]
    quiet_until: Mapped[int | None]
    away_until: Mapped[datetime | None]


class MemberRow(Row):
    """The name that a person last had in a server where they have played."""

    __tablename__ = "members"

    person_id: Mapped[int] = _owner_id(primary_key=True)
    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    name: Mapped[str]


class SeatRow(Row):
    """One person can hold several seats of a table."""

    __tablename__ = "seats"

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int] = _table_id(index=True)
    number: Mapped[int]
    #: The occupant: a person, or the level of a computer.
    person_id: Mapped[int | None] = _person_id(index=True)
    computer: Mapped[Level | None]
    name: Mapped[str]
    #: Controls carry it: see `bot.tables.tokens`. With it, the number of steps when it was issued.
    token: Mapped[str]
    token_step: Mapped[int] = mapped_column(default=0)
    #: The same for the tokens that other seats' moves have replaced since this seat last moved.
    older_tokens: Mapped[dict[str, int]] = mapped_column(default=dict)
    waiting_since: Mapped[datetime | None]
    #: The table's version when the seat last became due a ping.
    call: Mapped[int] = mapped_column(default=0)
    #: When that was; None once it has moved.
    called_at: Mapped[datetime | None]
    #: The last call during which it was reminded of a half-done turn.
    prodded: Mapped[int | None]
    plan: Mapped[str] = mapped_column(default="")
    #: The keys of the motions that its person has voted for.
    votes: Mapped[list[str]] = mapped_column(default=list)
    #: It is the occupant's first turn at this game anywhere.
    newcomer: Mapped[bool] = mapped_column(default=False)
    #: The reminders sent in this wait, and before when no further one or nudge may go.
    reminded: Mapped[int] = mapped_column(default=0)
    snoozed_until: Mapped[datetime | None]
    remind_at: Mapped[datetime | None]
    nudged_at: Mapped[datetime | None]
    #: The deadline makes up for every outage before `deadline_set_at`, and for none since.
    deadline: Mapped[datetime | None]
    deadline_set_at: Mapped[datetime | None]
    overdue: Mapped[bool] = mapped_column(default=False)
    #: The table's version when the occupant sat down.
    taken: Mapped[int] = mapped_column(default=0)
    #: A keyed hash for each person who has left the seat, so that none of them sees a second hand.
    holders: Mapped[list[str]] = mapped_column(default=list)
    #: The person for whom a computer keeps the seat.
    kept_for: Mapped[int | None] = _person_id(index=True)
    #: Names a proposal of a new occupant: that person, a computer of that level, or with neither anybody.
    offer: Mapped[str | None]
    offer_to: Mapped[int | None] = mapped_column(BigInteger, index=True)
    offer_computer: Mapped[Level | None]
    #: Whether it takes a vote, and whether it can be accepted now.
    offer_by_vote: Mapped[bool] = mapped_column(default=False)
    offer_open: Mapped[bool] = mapped_column(default=False)
    #: A moderator made it, so only one can take it back.
    offer_imposed: Mapped[bool] = mapped_column(default=False)
    #: A computer's own seed, and what it last said it was doing.
    mind: Mapped[str | None]
    motive: Mapped[bytes | None]
    #: The digests of the moves that a hint has suggested in this turn.
    hinted: Mapped[list[str]] = mapped_column(default=list)
    #: A computer or a hint has chosen one of its moves, so it is not rated.
    assisted: Mapped[bool] = mapped_column(default=False)
    #: Its person's try, and its turn left ready: see `bot.tables.tried`.
    tried: Mapped[bytes | None]
    ready: Mapped[bytes | None]
    #: When its person was last found to have left the server. It counts only for the wait in which that was.
    found_gone_at: Mapped[datetime | None]

    person: Mapped[PersonRow | None] = relationship(foreign_keys=person_id, lazy="joined", viewonly=True)


class TableRow(Row):
    __tablename__ = "tables"
    __table_args__ = (
        Index(
            "one_open_table_a_channel",
            "channel_id",
            unique=True,
            sqlite_where=IS_OPEN,
            postgresql_where=IS_OPEN,
        ),
        Index("open_tables_of_a_server", "guild_id", sqlite_where=IS_OPEN, postgresql_where=IS_OPEN),
        # Old controls name their table, so an id must never come back.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    #: Raised by every change, and checked by the write that makes it.
    version: Mapped[int] = mapped_column()
    #: The version of the last change that the channel could see.
    changed: Mapped[int] = mapped_column(default=1)
    game: Mapped[str]
    status: Mapped[Status]
    options: Mapped[dict[str, Any]]
    #: As a player typed it, or empty. It is cleared when that person is forgotten.
    name: Mapped[str] = mapped_column(default="")
    named_by: Mapped[int | None] = mapped_column(BigInteger, index=True)
    place: Mapped[PlaceKind] = mapped_column(default="channel")
    #: 0 in a DM.
    guild_id: Mapped[int] = mapped_column(BigInteger, index=True)
    guild_name: Mapped[str]
    channel_id: Mapped[int] = mapped_column(BigInteger, index=True)
    #: Empty for a thread that the bot made, since that name holds a person's.
    channel_name: Mapped[str]
    #: The channel or forum above a public thread. None for any other place, and where it is not known.
    parent_id: Mapped[int | None] = mapped_column(BigInteger)
    #: The game begins by itself when this many seats are taken.
    players: Mapped[int | None]
    #: Since when the lobby has had enough players to begin.
    ready_at: Mapped[datetime | None]
    locale: Mapped[str]
    starter_id: Mapped[int | None] = _person_id(index=True)
    #: In hours: the time for a turn, and the wait before the first reminder. 0 is none.
    clock: Mapped[int] = mapped_column(default=0)
    reminders: Mapped[int] = mapped_column(default=24)
    hints: Mapped[bool] = mapped_column(default=False)
    #: Whether rivals may suggest turns to each other, and this turn's suggestions.
    teaching: Mapped[bool] = mapped_column(default=False)
    suggestions: Mapped[bytes | None]
    rated: Mapped[bool] = mapped_column(default=True)
    #: Whether people in its channel may join and watch without an invitation.
    public: Mapped[bool] = mapped_column(default=True)
    #: Whether takebacks are allowed, how many have been asked for, and the version at the last one made.
    takebacks: Mapped[bool] = mapped_column(default=True)
    takebacks_asked: Mapped[int] = mapped_column(default=0)
    taken_back: Mapped[int] = mapped_column(default=0)
    league_id: Mapped[int | None] = mapped_column(index=True)
    #: Other tables are still playing its deal, so nothing of it may be shown outside it.
    sealed: Mapped[bool] = mapped_column(default=False)
    paused_at: Mapped[datetime | None]
    #: The game as it stands. Everything else about it is history.
    state: Mapped[bytes | None]
    seed: Mapped[str | None]
    revision: Mapped[int | None]
    outcome: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    #: The number of the last step.
    steps: Mapped[int] = mapped_column(default=0)
    #: The version at which the channel last became due a new message, and the first step that it tells.
    board: Mapped[int] = mapped_column(default=1)
    recap_from: Mapped[int] = mapped_column(default=1)
    opened_at: Mapped[datetime]
    begun_at: Mapped[datetime | None]
    #: When a person last changed it, and whether it has since been found idle.
    active_at: Mapped[datetime]
    idle: Mapped[bool] = mapped_column(default=False)
    ended_at: Mapped[datetime | None]

    seats: Mapped[list[SeatRow]] = relationship(
        order_by=SeatRow.number, lazy="joined", cascade="all, delete-orphan"
    )

    __mapper_args__ = {"version_id_col": version, "version_id_generator": False}  # noqa: RUF012

    def seats_of(self, person: int) -> list[SeatRow]:
        return [seat for seat in self.seats if seat.person_id == person]

    def seats_kept_for(self, person: int) -> list[SeatRow]:
        return [seat for seat in self.seats if seat.kept_for == person]

    @property
    def people(self) -> set[int]:
        return {seat.person_id for seat in self.seats if seat.person_id is not None}

    @property
    def humans(self) -> list[SeatRow]:
        return [seat for seat in self.seats if seat.person_id is not None]


class InvitationRow(Row):
    """A person who is asked to a lobby, and has not answered."""

    __tablename__ = "invitations"

    table_id: Mapped[int] = _table_id(primary_key=True)
    person_id: Mapped[int] = _owner_id(primary_key=True, index=True)


class RemovalRow(Row):
    """A person who was put out of a lobby, and cannot join it again for a time."""

    __tablename__ = "removals"

    table_id: Mapped[int] = _table_id(primary_key=True)
    person_id: Mapped[int] = _owner_id(primary_key=True, index=True)
    until: Mapped[datetime]


class ServerRow(Row):
    """What `/server setup` has chosen, and when its role was last pinged for which table."""

    __tablename__ = "servers"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    language: Mapped[str | None]
    clock: Mapped[int | None]
    lobby_role_id: Mapped[int | None] = mapped_column(BigInteger)
    starter_role_id: Mapped[int | None] = mapped_column(BigInteger)
    told_at: Mapped[datetime | None]
    told_of: Mapped[int | None]


class SubscriptionRow(Row):
    """A person's wish to hear of a game's new lobbies in a server, and when they last did of which table."""

    __tablename__ = "subscriptions"

    guild_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[int] = _owner_id(primary_key=True, index=True)
    told_at: Mapped[datetime | None]
    told_of: Mapped[int | None]


class HandoverRow(Row):
    """Who held a seat until it changed hands, so that earlier moves are told as theirs."""

    __tablename__ = "handovers"

    table_id: Mapped[int] = _table_id(primary_key=True)
    #: The table's version and its number of steps when the seat changed hands.
    version: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    step: Mapped[int]
    #: Who held it, or for whom the computer kept it.
    person_id: Mapped[int | None] = _person_id(index=True)
    name: Mapped[str]
    computer: Mapped[bool]
    #: They resigned, so they are placed last whatever becomes of the seat.
    resigned: Mapped[bool] = mapped_column(default=False, index=True)


class StepRow(Row):
    """One press: the moves it made as one undo step, and their events."""

    __tablename__ = "steps"
    # Each move bars some undos, which must not cost more as the history grows.
    __table_args__ = (
        Index("undoable_steps", "table_id", "seat", sqlite_where=_UNDOABLE, postgresql_where=_UNDOABLE),
    )

    table_id: Mapped[int] = _table_id(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int]
    person_id: Mapped[int | None] = _person_id(index=True)
    moves: Mapped[bytes]
    events: Mapped[bytes]
    revision: Mapped[int]
    aside: Mapped[bool]
    #: What it revealed, if anything.
    revealed: Mapped[str | None]
    #: The state and the seats' clocks and reminders before it, kept only while it could still be undone.
    before: Mapped[bytes | None]
    waits_before: Mapped[bytes | None]
    made_at: Mapped[datetime]
    #: On the first step after its seat was called: the seconds that the table had waited.
    waited: Mapped[int | None]


class SnapshotRow(Row):
    """The state as a turn began; step 0 is the set-up."""

    __tablename__ = "snapshots"

    table_id: Mapped[int] = _table_id(primary_key=True)
    step: Mapped[int] = mapped_column(primary_key=True)
    state: Mapped[bytes]


class TakebackRow(Row):
    """A request to go back, and how it ended."""

    __tablename__ = "takebacks"

    table_id: Mapped[int] = _table_id(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    #: The table's version when it was asked for, the asker's seat, and the proposal's token.
    version: Mapped[int]
    seat: Mapped[int]
    token: Mapped[str]
    #: A `render.takeback.Standing`, and the seat of the player who declined.
    standing: Mapped[str]
    declined_by: Mapped[int | None]
    #: A `bot.takebacks.TakenBack`, while it is asked for and once it is done.
    record: Mapped[bytes | None]


class PostRow(Row):
    """What the channel, or one seat, was last shown. Only delivery writes these."""

    __tablename__ = "posts"

    table_id: Mapped[int] = _table_id(primary_key=True)
    audience: Mapped[int] = mapped_column(primary_key=True)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    message_id: Mapped[int | None] = mapped_column(BigInteger)
    #: The table's version when that message was sent, and when it was last written.
    sent: Mapped[int] = mapped_column(default=0)
    written: Mapped[int] = mapped_column(default=0)
    #: What a seat's DM shows.
    hand: Mapped[str | None]
    decision: Mapped[str | None]
    waited: Mapped[bool | None]
    #: The token that its controls carry.
    token: Mapped[str | None]
    #: A digest of the reader's and the table's settings that the DM was written with.
    settings: Mapped[str | None]
    #: The seat's last call that was answered with a ping.
    pinged: Mapped[int] = mapped_column(default=0)
    told_dms_closed: Mapped[bool] = mapped_column(default=False)
    #: The `taken` of the occupant whom the DM went to.
    taken: Mapped[int] = mapped_column(default=0)
    trouble: Mapped[Trouble | None]
    #: The table's version when its board was last posted again for having been deleted.
    restored: Mapped[int] = mapped_column(default=0)


class NoticeRow(Row):
    """A posted notice whose question is still open. Delivery edits it as the answer changes."""

    __tablename__ = "notices"

    message_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    table_id: Mapped[int] = _table_id(index=True)
    channel_id: Mapped[int] = mapped_column(BigInteger)
    #: Its reader, if it is a DM.
    person_id: Mapped[int | None] = _owner_id(index=True)
    kind: Mapped[NoticeKind] = mapped_column(String)
    #: The seat that it is about, with that seat's `offer` and `taken` when it was posted.
    seat: Mapped[int]
    offer: Mapped[str | None]
    taken: Mapped[int]
    #: For a reminder: by seat number, the call that it is about.
    calls: Mapped[dict[str, int]]
    #: A digest of what it says.
    shown: Mapped[str]


class JobRow(Row):
    __tablename__ = "jobs"
    # Each start releases all claims, which must not cost more as the tables grow.
    __table_args__ = (
        Index("claimed_jobs", "claimed_until", sqlite_where=_CLAIMED, postgresql_where=_CLAIMED),
    )

    #: `Owner.key`. The three ids repeat it, so that jobs can be found and deleted with their owners.
    owner: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[JobKind] = mapped_column(String, primary_key=True, index=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int | None] = _table_id(index=True)
    person_id: Mapped[int | None] = _owner_id(index=True)
    league_id: Mapped[int | None]
    nonce: Mapped[str]
    due_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)
    set_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)
    failures: Mapped[int] = mapped_column(default=0)
    #: A process is at work on it. After this time another process may claim it.
    claimed_until: Mapped[datetime | None] = mapped_column(SharedInstant)


class LeaseRow(Row):
    """Among several processes, the one that may write a table's messages."""

    __tablename__ = "leases"

    table_id: Mapped[int] = _table_id(primary_key=True)
    holder: Mapped[str]
    until: Mapped[datetime]


class OutageRow(Row):
    """A time when nobody could move, because the bot, Discord or the database was down."""

    __tablename__ = "outages"

    began_at: Mapped[datetime] = mapped_column(SharedInstant, primary_key=True)
    ended_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)


class NoteRow(Row):
    """A player's private notes. They stay with their writer when the seat is handed on."""

    __tablename__ = "notes"

    table_id: Mapped[int] = _table_id(primary_key=True)
    person_id: Mapped[int] = _owner_id(primary_key=True, index=True)
    text: Mapped[str]


class ReportRow(Row):
    """A fault, or a player's word that something is wrong, with what it takes to replay it."""

    __tablename__ = "reports"

    reference: Mapped[str] = mapped_column(primary_key=True)
    table_id: Mapped[int] = _table_id(index=True)
    person_id: Mapped[int | None] = _person_id(index=True)
    made_at: Mapped[datetime]
    words: Mapped[str]
    bundle: Mapped[bytes]


class LeagueRow(Row):
    __tablename__ = "leagues"
    # Old controls name their league, so an id must never come back.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    options: Mapped[dict[str, Any]]
    #: As its organiser typed it, or empty. It is cleared when they are forgotten.
    name: Mapped[str]
    organiser_id: Mapped[int | None] = _person_id(index=True)
    guild_id: Mapped[int] = mapped_column(BigInteger, index=True)
    guild_name: Mapped[str]
    channel_id: Mapped[int] = mapped_column(BigInteger, index=True)
    locale: Mapped[str]
    status: Mapped[LeagueStatus] = mapped_column(String)
    pairing: Mapped[Pairing] = mapped_column(String)
    rounds: Mapped[int]
    #: The most seats at a table, the hours for a turn, and each person's days of holiday.
    seats: Mapped[int]
    clock: Mapped[int]
    holiday: Mapped[int]
    #: The last round that was seated. If that is more than `rounds`, the round is being called off.
    round: Mapped[int] = mapped_column(default=0)
    #: When somebody last joined it.
    active_at: Mapped[datetime]
    #: Since when Discord has refused its threads.
    barred_at: Mapped[datetime | None]
    #: Its latest message, the stage that this announced, and a digest of what it says.
    message_id: Mapped[int | None] = mapped_column(BigInteger)
    announced: Mapped[str] = mapped_column(default="")
    shown: Mapped[str] = mapped_column(default="")


class EntrantRow(Row):
    """It outlasts a forgotten person, since their results are part of the others' tie-breaks."""

    __tablename__ = "entrants"

    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True)
    #: From 1, in the order of joining.
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[int | None] = _person_id(index=True)
    #: False once they have left, so that they are seated no more.
    active: Mapped[bool] = mapped_column(default=True)
    #: In days.
    holiday_used: Mapped[int] = mapped_column(default=0)


class MatchRow(Row):
    """One table of a round, from before it has a thread until its result is counted."""

    __tablename__ = "matches"

    league_id: Mapped[int] = mapped_column(ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True)
    round: Mapped[int] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    #: By seat: an entrant's number, or 0 for a computer.
    entrants: Mapped[list[int]] = mapped_column(JSON)
    seed: Mapped[str]
    #: Set before its thread is asked for, so that a later attempt looks for that thread first.
    retry_at: Mapped[datetime | None]
    thread_id: Mapped[int | None] = mapped_column(BigInteger)
    table_id: Mapped[int | None] = _table_id(index=True)
    #: A `bot.leagues.scoring.Result`.
    result: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class FactRow(Row):
    """Small things the bot remembers about itself."""

    __tablename__ = "facts"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
