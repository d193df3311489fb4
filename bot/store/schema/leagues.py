"""Leagues, their entrants and their matches."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    ForeignKey,
    String,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.schema.base import Row, person_key, table_key
from bot.types import LeagueStatus, Pairing


class LeagueRow(Row):
    __tablename__ = "leagues"
    # Old controls name their league, so an id must never come back.
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    options: Mapped[dict[str, Any]]
    #: As its organiser typed it, or empty. It is cleared when they are forgotten.
    name: Mapped[str]
    organiser_id: Mapped[int | None] = person_key(index=True)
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
    person_id: Mapped[int | None] = person_key(index=True)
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
    table_id: Mapped[int | None] = table_key(index=True)
    #: A `bot.leagues.scoring.Result`.
    result: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
