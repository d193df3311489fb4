"""The queries on jobs: what is due, and who has claimed it."""

import secrets
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, bindparam, delete, func, or_, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements
from bot.store.schema import JobRow, LeagueRow, TableRow
from bot.types import EVERYONE, Job, JobKind, Owner

#: A crash is dated to the last poll for jobs, so polls are at least this frequent while a turn clock runs.
POLL_WHILE_CLOCKS_RUN = timedelta(hours=1)

# Every move runs these, and building a statement costs more than running it.
_JOB = select(JobRow).filter_by(owner=bindparam("owner"), kind=bindparam("kind"), seat=bindparam("seat"))
_DELETE = delete(JobRow).where(JobRow.kind == bindparam("kind")).execution_options(dml_strategy="core_only")
_CANCEL = _DELETE.where(JobRow.table_id == bindparam("table"), JobRow.seat == bindparam("seat"))
_UNCHANGED = select(TableRow.id).where(
    TableRow.id == bindparam("table"), TableRow.version == bindparam("version")
)
_END_AT_VERSION = _DELETE.where(JobRow.table_id.in_(_UNCHANGED))


def new_nonce() -> str:
    return secrets.token_hex(12)


def new_job(
    owner: Owner,
    kind: JobKind,
    due: datetime,
    now: datetime,
    seat: int = EVERYONE,
    *,
    nonce: str | None = None,
) -> JobRow:
    return JobRow(
        owner=owner.key,
        kind=kind,
        seat=seat,
        table_id=owner.table,
        person_id=owner.person,
        league_id=owner.league,
        nonce=nonce or new_nonce(),
        due_at=due,
        set_at=now,
        failures=0,
    )


def _job(row: JobRow) -> Job:
    return Job(Owner(row.table_id, row.person_id, row.league_id), row.kind, row.seat, row.nonce)


def _same_as(job: Job) -> ColumnElement[bool]:
    """The job with any others that share its message. It matches none that has been scheduled anew."""
    return (JobRow.owner == job.owner.key) & (JobRow.kind == job.kind) & (JobRow.nonce == job.nonce)


class JobQueries:
    def __init__(self, session: AsyncSession) -> None:
        self._session = session
        #: When the unclaimed jobs that this transaction wrote need a poll.
        self.written: list[datetime] = []

    async def get(self, owner: Owner, kind: JobKind, seat: int = EVERYONE) -> JobRow | None:
        return await self._session.get(JobRow, (owner.key, kind, seat))

    async def rows_of(self, job: Job) -> Sequence[JobRow]:
        return (await self._session.scalars(select(JobRow).where(_same_as(job)).order_by(JobRow.seat))).all()

    async def due(self, owner: Owner, kinds: Collection[JobKind], now: datetime) -> Sequence[JobRow]:
        """Whoever has claimed them."""
        query = select(JobRow).where(JobRow.owner == owner.key, JobRow.kind.in_(kinds), JobRow.due_at <= now)
        return (await self._session.scalars(query.order_by(JobRow.due_at, JobRow.kind, JobRow.seat))).all()

    async def put(self, *jobs: JobRow) -> None:
        await statements.upsert(self._session, jobs)
        self.written += [
            min(job.due_at, job.set_at + POLL_WHILE_CLOCKS_RUN) if job.kind == "deadline" else job.due_at
            for job in jobs
            if job.claimed_until is None
        ]

    async def put_unless_sooner(self, job: JobRow) -> None:
        """One that is due no later stays, but loses its claim, since the scheduler skips claimed jobs."""
        present = await self._session.scalar(_JOB, {"owner": job.owner, "kind": job.kind, "seat": job.seat})
        if present is None or present.due_at > job.due_at:
            await self.put(job)
        else:
            present.claimed_until = None
            self.written.append(present.due_at)

    async def wake_league(self, league: int, now: datetime) -> None:
        await self.put(new_job(Owner(league=league), "round", now, now))

    async def cancel(self, table: int, jobs: Collection[tuple[JobKind, int]]) -> None:
        """The table's own, and people's about it."""
        if jobs:
            await self._session.execute(
                _CANCEL, [{"table": table, "kind": kind, "seat": seat} for kind, seat in jobs]
            )

    async def cancel_all(self, table: int) -> None:
        """The table's own. People's jobs about it stay."""
        await statements.write(self._session, delete(JobRow).where(JobRow.owner == Owner(table).key))

    async def end(self, job: Job) -> None:
        await statements.write(self._session, delete(JobRow).where(_same_as(job)))

    async def end_at_version(self, table: int, kind: JobKind, version: int) -> None:
        """Unless the table has changed again since that version. Lock the table first."""
        await self._session.execute(_END_AT_VERSION, {"table": table, "kind": kind, "version": version})

    async def claim(self, now: datetime, until: datetime, most: int) -> list[Job]:
        free = or_(JobRow.claimed_until.is_(None), JobRow.claimed_until <= now)
        query = select(JobRow).where(JobRow.due_at <= now, free).order_by(JobRow.due_at, JobRow.owner)
        rows = (await self._session.scalars(query.limit(most).with_for_update(skip_locked=True))).all()
        for row in rows:
            row.claimed_until = until
        return list(map(_job, rows))

    async def of_person(self, person: int, kind: JobKind) -> list[Job]:
        query = select(JobRow).where(JobRow.person_id == person, JobRow.kind == kind)
        return list(map(_job, await self._session.scalars(query.order_by(JobRow.owner, JobRow.seat))))

    async def tables_due(self, now: datetime) -> list[int]:
        query = select(JobRow.table_id).where(JobRow.due_at <= now).distinct()
        return [table for table in await self._session.scalars(query) if table]

    async def release_claims(self) -> None:
        claimed = JobRow.claimed_until.is_not(None)
        await statements.write(self._session, update(JobRow).where(claimed).values(claimed_until=None))

    async def release_deliveries(self, tables: Collection[int], now: datetime) -> None:
        theirs = JobRow.table_id.in_(tables), JobRow.kind == "deliver"
        await statements.write(self._session, update(JobRow).where(*theirs).values(claimed_until=None))
        self.written.append(now)

    async def next_due(self) -> datetime | None:
        """Of the jobs that nobody has claimed."""
        free = select(JobRow.due_at).where(JobRow.claimed_until.is_(None))
        # A few, since a damaged time reads as None.
        return next(filter(None, await self._session.scalars(free.order_by(JobRow.due_at).limit(10))), None)

    async def any_of(self, kind: JobKind) -> bool:
        return await self._session.scalar(select(JobRow.seat).where(JobRow.kind == kind).limit(1)) is not None

    async def last_set(self) -> datetime | None:
        return await self._session.scalar(select(func.max(JobRow.set_at)))

    async def retry_failed_now(self, guild: int, now: datetime) -> None:
        there = JobRow.table_id.in_(select(TableRow.id).where(TableRow.guild_id == guild))
        barred = select(LeagueRow.id).where(LeagueRow.guild_id == guild, LeagueRow.barred_at.is_not(None))
        failed = or_(there & (JobRow.failures > 0), JobRow.league_id.in_(barred))
        await statements.write(self._session, update(JobRow).where(failed).values(due_at=now))
        self.written.append(now)

    async def check_deadlines_now(self, now: datetime) -> None:
        await statements.write(
            self._session, update(JobRow).where(JobRow.kind == "deadline").values(due_at=now)
        )
        self.written.append(now)
