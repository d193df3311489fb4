"""The queries on tables, within one transaction."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Integer, bindparam, cast, delete, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.errors import UNREADABLE, Damaged
from bot.store.jobs import JobQueries
from bot.store.leagues import LeagueQueries
from bot.store.leases import LeaseQueries
from bot.store.outages import OutageQueries
from bot.store.people import PersonQueries
from bot.store.schema import (
    IS_OPEN,
    FactRow,
    HandoverRow,
    InvitationRow,
    NoteRow,
    NoticeRow,
    PostRow,
    ReportRow,
    Row,
    SeatRow,
    SnapshotRow,
    StepRow,
    TableRow,
    TakebackRow,
)
from bot.types import EVERYONE, OPEN, UNFINISHED, Status

# Every press runs these, and building a statement costs more than running it.
_TABLE = select(TableRow).where(TableRow.id == bindparam("table"))
_IN_CHANNEL = select(TableRow.id).where(TableRow.channel_id == bindparam("channel"))
_OPEN_IN_CHANNEL = _IN_CHANNEL.where(IS_OPEN)
_LATEST_FIRST = (
    TableRow.begun_at.is_(None),
    func.coalesce(TableRow.ended_at, TableRow.active_at).desc(),
    TableRow.id.desc(),
)
_NOTICES = select(NoticeRow).where(NoticeRow.table_id == bindparam("table"))
_LOCK = select(TableRow.id).where(TableRow.id == bindparam("table")).with_for_update(key_share=True)
_POSTS = select(PostRow).where(PostRow.table_id == bindparam("table"))
_ITS_STEPS = select(StepRow).where(StepRow.table_id == bindparam("table"))
_STEPS_FROM = _ITS_STEPS.where(StepRow.number >= bindparam("first")).order_by(StepRow.number)
_LAST_STEP = (
    _ITS_STEPS.where(StepRow.seat == bindparam("seat"))
    .where(StepRow.person_id.is_not_distinct_from(bindparam("person")))
    .order_by(StepRow.number.desc())
    .limit(1)
)
_LAST_MOVE = _LAST_STEP.where(~StepRow.aside)
# A practice game keeps nobody waiting, so it comes last, and no other table leads on to it.
_LONGEST_WAITING = (
    select(SeatRow.table_id)
    .join(TableRow)
    .where(TableRow.status == "playing", SeatRow.person_id == bindparam("person"))
    .where(SeatRow.waiting_since.is_not(None))
    .order_by(TableRow.place == "dm", SeatRow.waiting_since, SeatRow.table_id)
    .limit(1)
)
_LONGEST_WAITING_ELSEWHERE = _LONGEST_WAITING.where(TableRow.id != bindparam("but"), TableRow.place != "dm")
_BAR_UNDO = (
    update(StepRow)
    .where(
        StepRow.table_id == bindparam("table"), StepRow.before.is_not(None), StepRow.seat != bindparam("but")
    )
    .values(before=None, waits_before=None)
    .execution_options(dml_strategy="core_only")
)


class Outline(NamedTuple):
    """The columns of a table that can be read whatever else is damaged."""

    game: str
    status: Status
    guild_id: int
    channel_id: int
    guild_name: str
    #: By seat: who holds it, or for whom it is kept.
    people: list[int | None]


class Repository:
    """A change to a row that it returned is saved when a writing transaction ends."""

    def __init__(self, session: AsyncSession) -> None:
        self.session = session
        self.jobs = JobQueries(session)
        self.leagues = LeagueQueries(session)
        self.leases = LeaseQueries(session)
        self.outages = OutageQueries(session)
        self.people = PersonQueries(session)
        # SQLite has one writer at a time, so it needs no locks.
        self._shared = session.get_bind().dialect.name == "postgresql"

    def add(self, row: Row) -> None:
        self.session.add(row)

    async def upsert(self, *rows: Row) -> None:
        """Save rows of one kind from outside this transaction, whether or not they are stored already."""
        await statements.upsert(self.session, rows)

    async def remove(self, row: Row) -> None:
        await self.session.delete(row)

    async def flush(self) -> None:
        """Gives new rows their ids."""
        await self.session.flush()

    async def lock(self, table: int) -> None:
        """Until the transaction ends. It is its own query, or joined seats would be read before the wait."""
        if self._shared:
            await self.session.execute(_LOCK, {"table": table})

    async def lock_channel(self, channel: int) -> None:
        """Until the transaction ends, so that two processes cannot both find the channel free."""
        if self._shared:
            await self.session.execute(select(func.pg_advisory_xact_lock(channel)))

    async def table(self, table: int) -> TableRow | None:
        """Raises Damaged."""
        try:
            return (await self.session.scalars(_TABLE, {"table": table})).unique().one_or_none()
        except UNREADABLE as error:
            raise Damaged(table) from error

    async def has_table(self, table: int) -> bool:
        return await self.session.scalar(select(TableRow.id).where(TableRow.id == table)) is not None

    async def outline(self, table: int) -> Outline | None:
        columns = TableRow.game, TableRow.status, TableRow.guild_id, TableRow.channel_id
        row = (await self.session.execute(select(*columns).where(TableRow.id == table))).first()
        if row is None:
            return None
        holders = select(func.coalesce(SeatRow.person_id, SeatRow.kept_for)).where(SeatRow.table_id == table)
        people = await self.session.scalars(holders.order_by(SeatRow.number))
        try:
            server = await self.session.scalar(select(TableRow.guild_name).where(TableRow.id == table))
        except UNREADABLE:
            server = None
        return Outline._make((*row, server or "…", list(people)))

    async def abandon_unread(self, table: int, now: datetime) -> None:
        """Closes a table without loading its rows, which may be damaged."""
        closing = update(TableRow).where(TableRow.id == table)
        await statements.write(
            self.session,
            closing.values(status="abandoned", ended_at=now, version=cast(TableRow.version, Integer) + 1),
        )
        await statements.write(
            self.session, update(SeatRow).where(SeatRow.table_id == table).values(holders=[])
        )
        await self.jobs.cancel_all(table)

    async def open_table_in(self, channel: int) -> int | None:
        return await self.session.scalar(_OPEN_IN_CHANNEL, {"channel": channel})

    async def latest_table_in(self, channel: int, *, shelved_first: bool) -> int | None:
        """The game that was last played there. A lobby that never began counts only if there is none."""
        first = [TableRow.status != "shelved"] if shelved_first else []
        query = _IN_CHANNEL.order_by(*first, *_LATEST_FIRST).limit(1)
        return await self.session.scalar(query, {"channel": channel})

    async def tables_of(
        self, person: int, statuses: Collection[Status] = UNFINISHED, game: str | None = None
    ) -> Sequence[int]:
        """Those at which they sit, or a computer keeps their seat. The last played comes first."""
        theirs = select(SeatRow.table_id).where(or_(SeatRow.person_id == person, SeatRow.kept_for == person))
        query = select(TableRow.id).where(TableRow.id.in_(theirs), TableRow.status.in_(statuses))
        if game:
            query = query.where(TableRow.game == game)
        return (await self.session.scalars(query.order_by(*_LATEST_FIRST))).all()

    async def longest_waiting_for(self, person: int, but: int) -> int | None:
        query = _LONGEST_WAITING_ELSEWHERE if but else _LONGEST_WAITING
        return await self.session.scalar(query, {"person": person, "but": but})

    async def tables_to_remind(self, person: int, by: datetime) -> Sequence[int]:
        query = select(SeatRow.table_id).where(SeatRow.person_id == person, SeatRow.remind_at <= by)
        return (await self.session.scalars(query.distinct().order_by(SeatRow.table_id))).all()

    async def count_open_in(self, guild: int) -> int:
        query = select(func.count()).where(TableRow.guild_id == guild, IS_OPEN)
        query = query.where(TableRow.league_id.is_(None))
        return await self.session.scalar(query) or 0

    async def count_open_of(self, person: int) -> int:
        query = select(func.count(TableRow.id.distinct())).join(SeatRow).where(TableRow.status.in_(OPEN))
        query = query.where(TableRow.league_id.is_(None))
        return await self.session.scalar(query.where(SeatRow.person_id == person)) or 0

    async def has_played(self, person: int, game: str) -> bool:
        query = select(SeatRow.id).join(TableRow).where(SeatRow.person_id == person, TableRow.game == game)
        return (
            await self.session.scalar(query.where(TableRow.steps > 0, ~SeatRow.newcomer).limit(1)) is not None
        )

    async def load_occupant(self, seat: SeatRow) -> None:
        """After its `person_id` has changed."""
        await self.session.flush()
        await self.session.refresh(seat, ["person"])

    async def invited(self, table: int) -> Sequence[int]:
        query = select(InvitationRow.person_id).where(InvitationRow.table_id == table)
        return (await self.session.scalars(query.order_by(InvitationRow.person_id))).all()

    async def invitations_of(self, person: int) -> Sequence[int]:
        query = select(InvitationRow.table_id).where(InvitationRow.person_id == person)
        return (await self.session.scalars(query)).all()

    async def uninvite(self, table: int, people: Collection[int]) -> None:
        named = InvitationRow.table_id == table, InvitationRow.person_id.in_(people)
        await statements.write(self.session, delete(InvitationRow).where(*named))

    async def handovers(self, table: int) -> Sequence[HandoverRow]:
        query = select(HandoverRow).where(HandoverRow.table_id == table)
        return (await self.session.scalars(query.order_by(HandoverRow.version, HandoverRow.seat))).all()

    async def steps(self, table: int, first: int) -> Sequence[StepRow]:
        return (await self.session.scalars(_STEPS_FROM, {"table": table, "first": first})).all()

    async def last_step(self, table: int, seat: SeatRow, *, asides: bool) -> StepRow | None:
        """Of the seat's present occupant."""
        whose = {"table": table, "seat": seat.number, "person": seat.person_id}
        return await self.session.scalar(_LAST_STEP if asides else _LAST_MOVE, whose)

    async def undoable_steps(self, table: int) -> Sequence[StepRow]:
        query = _ITS_STEPS.where(StepRow.before.is_not(None))
        return (await self.session.scalars(query, {"table": table})).all()

    async def bar_undo(self, table: int, but: int = EVERYONE) -> None:
        """Drop the states kept for undoing the steps so far, but for those of one seat."""
        # A flush writes the table's row an extra time, so it is done only for a step that is not saved yet.
        options = {"autoflush": bool(self.session.new)}
        await self.session.execute(_BAR_UNDO, {"table": table, "but": but}, execution_options=options)

    async def last_snapshot(self, table: int, step: int) -> SnapshotRow | None:
        """At or before that step."""
        query = select(SnapshotRow).where(SnapshotRow.table_id == table, SnapshotRow.step <= step)
        return await self.session.scalar(query.order_by(SnapshotRow.step.desc()).limit(1))

    async def remove_snapshot(self, table: int, step: int) -> None:
        await self.session.execute(
            delete(SnapshotRow).where(SnapshotRow.table_id == table, SnapshotRow.step == step)
        )

    async def remove_history_after(self, table: int, step: int) -> None:
        await self.session.execute(delete(StepRow).where(StepRow.table_id == table, StepRow.number > step))
        await self.session.execute(
            delete(SnapshotRow).where(SnapshotRow.table_id == table, SnapshotRow.step > step)
        )

    async def takebacks(self, table: int) -> Sequence[TakebackRow]:
        query = select(TakebackRow).where(TakebackRow.table_id == table)
        return (await self.session.scalars(query.order_by(TakebackRow.number))).all()

    async def takeback(self, table: int, number: int) -> TakebackRow | None:
        return await self.session.get(TakebackRow, (table, number))

    async def posts(self, table: int) -> Sequence[PostRow]:
        return (await self.session.scalars(_POSTS, {"table": table})).all()

    async def post(self, table: int, audience: int) -> PostRow | None:
        return await self.session.get(PostRow, (table, audience))

    async def notices(self, table: int) -> Sequence[NoticeRow]:
        return (await self.session.scalars(_NOTICES, {"table": table})).all()

    async def remove_notice(self, message: int) -> None:
        await statements.write(self.session, delete(NoticeRow).where(NoticeRow.message_id == message))

    async def table_with_board(self, channel: int, messages: Collection[int]) -> int | None:
        query = select(TableRow.id).join(PostRow).where(TableRow.channel_id == channel)
        return await self.session.scalar(query.where(IS_OPEN, PostRow.message_id.in_(messages)))

    async def open_table_ids(self) -> Sequence[int]:
        return (await self.session.scalars(select(TableRow.id).where(IS_OPEN))).all()

    async def note(self, table: int, person: int) -> NoteRow | None:
        return await self.session.get(NoteRow, (table, person))

    async def reports(self, table: int | None = None) -> Sequence[ReportRow]:
        """Oldest first."""
        query = select(ReportRow).order_by(ReportRow.made_at)
        if table is not None:
            query = query.where(ReportRow.table_id == table)
        return (await self.session.scalars(query)).all()

    async def fact(self, name: str) -> str | None:
        return await self.session.scalar(select(FactRow.value).where(FactRow.name == name))

    async def facts_starting(self, prefix: str) -> Sequence[str]:
        return (
            await self.session.scalars(select(FactRow.value).where(FactRow.name.startswith(prefix)))
        ).all()

    async def set_fact(self, name: str, value: str) -> None:
        await self.upsert(FactRow(name=name, value=value))
