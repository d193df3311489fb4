"""A table as it stands: its seats, and who may take one."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Index,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column, relationship

from bot.store.schema.base import Row, owner_key, person_key, table_key
from bot.store.schema.people import PersonRow
from bot.types import Level, PlaceKind, Status

#: A query can use the indexes of open tables only if it spells their condition out like this.
IS_OPEN = text("status IN ('lobby', 'playing')")


class SeatRow(Row):
    """One person can hold several seats of a table."""

    __tablename__ = "seats"

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[int] = table_key(index=True)
    number: Mapped[int]
    #: The occupant: a person, or the level of a computer.
    person_id: Mapped[int | None] = person_key(index=True)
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
    kept_for: Mapped[int | None] = person_key(index=True)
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
    starter_id: Mapped[int | None] = person_key(index=True)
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

    table_id: Mapped[int] = table_key(primary_key=True)
    person_id: Mapped[int] = owner_key(primary_key=True, index=True)


class RemovalRow(Row):
    """A person who was put out of a lobby, and cannot join it again for a time."""

    __tablename__ = "removals"

    table_id: Mapped[int] = table_key(primary_key=True)
    person_id: Mapped[int] = owner_key(primary_key=True, index=True)
    until: Mapped[datetime]
