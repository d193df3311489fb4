"""Queries on what is due and who has claimed it, and on the outages that put it off."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, func, or_, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.schema import EVERYONE, JobKind, JobRow, LeaseRow, OutageRow, TableRow

#: A crash is taken to have come at the last look at the jobs, so they are frequent while a clock runs.
LOOK_FOR_CLOCKS = timedelta(hours=1)


def new_job(
    table: int,
    kind: JobKind,
    due: datetime,
    now: datetime,
    seat: int = EVERYONE,
    *,
    failures: int = 0,
    claimed_until: datetime | None = None,
) -> JobRow:
    return JobRow(
        table_id=table,
        kind=kind,
        seat=seat,
        due_at=due,
        set_at=now,
        failures=failures,
        claimed_until=claimed_until,
    )


class Jobs:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session
        #: When the jobs written in this transaction need a look, but for those that are claimed already.
        self.written: list[datetime] = []

    async def get(self, table: int, kind: JobKind, seat: int = EVERYONE) -> JobRow | None:
        return await self._session.get(JobRow, (table, kind, seat))

    async def put(self, *jobs: JobRow) -> None:
        await statements.keep(self._session, jobs)
        self.written += [
            min(job.due_at, job.set_at + LOOK_FOR_CLOCKS) if job.kind == "deadline" else job.due_at
            for job in jobs
            if job.claimed_until is None
        ]

    async def put_by(self, job: JobRow) -> None:
        """Unless one is due no later. That one loses any claim, since no alarm is set for a claimed job."""
        present = await self.get(job.table_id, job.kind, job.seat)
        if present is None or present.due_at > job.due_at:
            await self.put(job)
        else:
            present.claimed_until = None
            self.written.append(present.due_at)

    async def cancel(self, table: int, jobs: Collection[tuple[JobKind, int]]) -> None:
        if jobs:
            named = tuple_(JobRow.kind, JobRow.seat).in_(jobs)
            await statements.write(self._session, delete(JobRow).where(JobRow.table_id == table, named))

    async def cancel_all(self, table: int) -> None:
        await statements.write(self._session, delete(JobRow).where(JobRow.table_id == table))

    async def end(self, job: JobRow) -> None:
        """Unless it has been set again since. Slow work may have seen it claimed a second time."""
        same = JobRow.table_id == job.table_id, JobRow.kind == job.kind, JobRow.seat == job.seat
        unchanged = JobRow.set_at == job.set_at, JobRow.claimed_until.is_not(None)
        await statements.write(self._session, delete(JobRow).where(*same, *unchanged))

    async def end_at_version(self, table: int, kind: JobKind, version: int) -> None:
        """Unless the table has changed again since that version. Lock a shared table first."""
        unchanged = select(TableRow.id).where(TableRow.id == table, TableRow.version == version)
        await statements.write(
            self._session, delete(JobRow).where(JobRow.table_id.in_(unchanged), JobRow.kind == kind)
        )

    async def claim(self, now: datetime, until: datetime, most: int) -> Sequence[JobRow]:
        free = or_(JobRow.claimed_until.is_(None), JobRow.claimed_until <= now)
        query = select(JobRow).where(JobRow.due_at <= now, free).order_by(JobRow.due_at, JobRow.table_id)
        jobs = (await self._session.scalars(query.limit(most).with_for_update(skip_locked=True))).all()
        for job in jobs:
            job.claimed_until = until
        return jobs

    async def release_claims(self) -> None:
        claimed = JobRow.claimed_until.is_not(None)
        await statements.write(self._session, update(JobRow).where(claimed).values(claimed_until=None))

    async def next_due(self) -> datetime | None:
        """Of the jobs that nobody has claimed."""
        free = select(JobRow.due_at).where(JobRow.claimed_until.is_(None))
        return await self._session.scalar(free.order_by(JobRow.due_at).limit(1))

    async def any_of(self, kind: JobKind) -> bool:
        return await self._session.scalar(select(JobRow.seat).where(JobRow.kind == kind).limit(1)) is not None

    async def last_set(self) -> datetime | None:
        return await self._session.scalar(select(func.max(JobRow.set_at)))

    async def hasten_failed(self, guild: int, now: datetime) -> None:
        there = JobRow.table_id.in_(select(TableRow.id).where(TableRow.guild_id == guild))
        await statements.write(
            self._session, update(JobRow).where(there, JobRow.failures > 0).values(due_at=now)
        )
        self.written.append(now)

    async def hasten_deadlines(self, now: datetime) -> None:
        await statements.write(
            self._session, update(JobRow).where(JobRow.kind == "deadline").values(due_at=now)
        )

    async def note_outage(self, began: datetime, ended: datetime) -> None:
        """Time that another process has recorded already is not counted twice."""
        began = max(began, await self._session.scalar(select(func.max(OutageRow.ended_at))) or began)
        if began < ended:
            await statements.keep(self._session, [OutageRow(began_at=began, ended_at=ended)])

    async def downtime(self, since: datetime) -> timedelta:
        outages = await self._session.scalars(select(OutageRow).where(OutageRow.ended_at > since))
        return sum((outage.ended_at - max(outage.began_at, since) for outage in outages), timedelta())

    async def take_lease(self, table: int, holder: str, now: datetime, until: datetime) -> bool:
        """Raises Conflict if another process takes a free one at the same instant."""
        lease = await self._session.get(LeaseRow, table, with_for_update=True)
        if lease is None:
            self._session.add(LeaseRow(table_id=table, holder=holder, until=until))
        elif lease.until <= now:
            lease.holder, lease.until = holder, until
        else:
            return False
        return True

    async def renew_lease(self, table: int, holder: str, until: datetime) -> bool:
        """False if it has been ended, or taken by another."""
        held = LeaseRow.table_id == table, LeaseRow.holder == holder
        renewal = update(LeaseRow).where(*held).values(until=until).returning(LeaseRow.table_id)
        return await self._session.scalar(renewal) is not None

    async def end_lease(self, table: int, holder: str) -> None:
        await statements.write(
            self._session, delete(LeaseRow).where(LeaseRow.table_id == table, LeaseRow.holder == holder)
        )
