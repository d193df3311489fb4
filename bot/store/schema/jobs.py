"""What is to happen later, and the outages that put it off."""

from datetime import datetime

from sqlalchemy import (
    Index,
    String,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.column_types import SharedInstant
from bot.store.schema.base import Row, owner_key, table_key
from bot.types import JobKind

_CLAIMED = text("claimed_until IS NOT NULL")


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
    table_id: Mapped[int | None] = table_key(index=True)
    person_id: Mapped[int | None] = owner_key(index=True)
    league_id: Mapped[int | None]
    nonce: Mapped[str]
    due_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)
    set_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)
    failures: Mapped[int] = mapped_column(default=0)
    #: A process is at work on it. After this time another process may claim it.
    claimed_until: Mapped[datetime | None] = mapped_column(SharedInstant)


class OutageRow(Row):
    """A time when nobody could move, because the bot, Discord or the database was down."""

    __tablename__ = "outages"

    began_at: Mapped[datetime] = mapped_column(SharedInstant, primary_key=True)
    ended_at: Mapped[datetime] = mapped_column(SharedInstant, index=True)
