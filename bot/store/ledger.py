"""Every query, within one transaction."""

from collections.abc import Collection, Sequence
from datetime import datetime
from functools import cache

from sqlalchemy import Executable, Table, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.schema import (
    EVERYONE,
    OPEN,
    FactRow,
    JobKind,
    JobRow,
    PersonRow,
    PostRow,
    Row,
    SeatRow,
    SnapshotRow,
    StepRow,
    TableRow,
)


class Ledger:
    """A change to a row that it returned is saved when a writing transaction ends."""

    def __init__(self, session: AsyncSession) -> None:
        self.session = session

    def add(self, row: Row) -> None:
        self.session.add(row)

    async def keep(self, row: Row) -> None:
        """Save a row from outside this transaction, whether or not it is stored already."""
        table = row.metadata.tables[row.__tablename__]
        await self.session.execute(
            _upsert(table, self.session.get_bind().dialect.name),
            {column.name: getattr(row, column.name) for column in table.c},
        )

    async def remove(self, row: Row) -> None:
        await self.session.delete(row)

    async def flush(self) -> None:
        """Gives new rows their ids."""
        await self.session.flush()

    async def table(self, table: int) -> TableRow | None:
        return await self.session.get(TableRow, table)

    async def table_in(self, channel: int) -> TableRow | None:
        """The open one, or else the last."""
        newest = TableRow.status.in_(OPEN).desc(), TableRow.id.desc()
        query = select(TableRow).where(TableRow.channel_id == channel).order_by(*newest).limit(1)
        return (await self.session.scalars(query)).unique().first()

    async def open_tables_of(self, person: int) -> Sequence[TableRow]:
        seated = TableRow.id.in_(select(SeatRow.table_id).where(SeatRow.person_id == person))
        query = select(TableRow).where(seated, TableRow.status.in_(OPEN)).order_by(TableRow.id)
        return (await self.session.scalars(query)).unique().all()

    async def person(self, person: int) -> PersonRow | None:
        return await self.session.get(PersonRow, person)

    async def steps(self, table: int, first: int) -> Sequence[StepRow]:
        query = (
            select(StepRow).where(StepRow.table_id == table, StepRow.number >= first).order_by(StepRow.number)
        )
        return (await self.session.scalars(query)).all()

    async def last_step(self, table: int, seat: int, *, asides: bool) -> StepRow | None:
        query = select(StepRow).where(StepRow.table_id == table, StepRow.seat == seat)
        if not asides:
            query = query.where(~StepRow.aside)
        return await self.session.scalar(query.order_by(StepRow.number.desc()).limit(1))

    async def bar_undo(self, table: int, but: int = EVERYONE) -> None:
        """Drop the states kept for undoing the steps so far, but for those of one seat."""
        kept = StepRow.table_id == table, StepRow.before.is_not(None), StepRow.seat != but
        await self._write(update(StepRow).where(*kept).values(before=None))

    async def remove_snapshot(self, table: int, step: int) -> None:
        await self.session.execute(
            delete(SnapshotRow).where(SnapshotRow.table_id == table, SnapshotRow.step == step)
        )

    async def posts(self, tables: Collection[int]) -> Sequence[PostRow]:
        return (await self.session.scalars(select(PostRow).where(PostRow.table_id.in_(tables)))).all()

    async def job(self, table: int, kind: JobKind, seat: int = EVERYONE) -> JobRow | None:
        return await self.session.get(JobRow, (table, kind, seat))

    async def schedule(self, table: int, kind: JobKind, due: datetime, seat: int = EVERYONE) -> None:
        await self.keep(
            JobRow(table_id=table, kind=kind, seat=seat, due_at=due, set_at=due, failures=0, claimed=False)
        )

    async def cancel(self, table: int, seat: int) -> None:
        await self._write(delete(JobRow).where(JobRow.table_id == table, JobRow.seat == seat))

    async def end_delivery(self, table: int, version: int) -> None:
        """Unless the table has changed again since that version."""
        unchanged = select(TableRow.id).where(TableRow.id == table, TableRow.version == version)
        await self._write(delete(JobRow).where(JobRow.table_id.in_(unchanged), JobRow.kind == "deliver"))

    async def due_jobs(self, now: datetime, most: int) -> Sequence[JobRow]:
        query = select(JobRow).where(JobRow.due_at <= now).order_by(JobRow.due_at).limit(most)
        return (await self.session.scalars(query)).all()

    async def next_due(self) -> datetime | None:
        return await self.session.scalar(select(func.min(JobRow.due_at)))

    async def fact(self, name: str) -> str | None:
        return await self.session.scalar(select(FactRow.value).where(FactRow.name == name))

    async def note_fact(self, name: str, value: str) -> None:
        await self.keep(FactRow(name=name, value=value))

    async def _write(self, statement: Executable) -> None:
        await self.session.execute(statement, execution_options={"synchronize_session": False})


@cache
def _upsert(table: Table, dialect: str) -> Executable:
    adding = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    rest = {column.name: adding.excluded[column.name] for column in table.c if not column.primary_key}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=rest)


def blank_post(table: int, audience: int) -> PostRow:
    return PostRow(
        table_id=table,
        audience=audience,
        sent=0,
        written=0,
        pinged=0,
        told_dms_closed=False,
        taken=0,
        restored=0,
    )
