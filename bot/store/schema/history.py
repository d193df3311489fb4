"""What has happened at a table."""

from datetime import datetime

from sqlalchemy import (
    Index,
    text,
)
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.schema.base import Row, person_key, table_key

_UNDOABLE = text("before IS NOT NULL")


class HandoverRow(Row):
    """Who held a seat until it changed hands, so that earlier moves are told as theirs."""

    __tablename__ = "handovers"

    table_id: Mapped[int] = table_key(primary_key=True)
    #: The table's version and its number of steps when the seat changed hands.
    version: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    step: Mapped[int]
    #: Who held it, or for whom the computer kept it.
    person_id: Mapped[int | None] = person_key(index=True)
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

    table_id: Mapped[int] = table_key(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int]
    person_id: Mapped[int | None] = person_key(index=True)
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
    #: For a turn left ready: the number of steps that had been made when it was left.
    left_at: Mapped[int | None]

    @property
    def recap_from(self) -> int:
        """The first step to tell its maker of, who was away from the time that they left a turn ready."""
        return self.number if self.left_at is None else self.left_at + 1


class SnapshotRow(Row):
    """The state as a turn began; step 0 is the set-up."""

    __tablename__ = "snapshots"

    table_id: Mapped[int] = table_key(primary_key=True)
    step: Mapped[int] = mapped_column(primary_key=True)
    state: Mapped[bytes]


class TakebackRow(Row):
    """A request to go back, and how it ended."""

    __tablename__ = "takebacks"

    table_id: Mapped[int] = table_key(primary_key=True)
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


class ReportRow(Row):
    """A fault, or a player's word that something is wrong, with what it takes to replay it."""

    __tablename__ = "reports"

    reference: Mapped[str] = mapped_column(primary_key=True)
    table_id: Mapped[int] = table_key(index=True)
    person_id: Mapped[int | None] = person_key(index=True)
    made_at: Mapped[datetime]
    words: Mapped[str]
    bundle: Mapped[bytes]
