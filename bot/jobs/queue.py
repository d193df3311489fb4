"""The queue of jobs: adding them, claiming those that are due, and retrying those that fail."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.errors import Unavailable
from bot.jobs import outages
from bot.store import damage
from bot.store.errors import UNREADABLE
from bot.store.jobs import POLL_WHILE_CLOCKS_RUN, new_job
from bot.store.repository import Repository
from bot.store.schema import JobRow
from bot.store.transactions import Transactions
from bot.tables.change import CLAIM
from bot.types import EVERYONE, OPEN, DeliveryClaim, Job, JobKind, Owner

FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(hours=6)
#: After this many failures, which take about a week, only leagues' and open tables' jobs are tried, daily.
_MOST_QUICK_RETRIES = 32
_POLL_EVERY = timedelta(days=1)
#: Jobs that another process wrote, or died holding, are found only by polling.
_POLL_WHEN_SHARED = timedelta(seconds=5)


class JobQueue:
    def __init__(self, transactions: Transactions, shards: outages.Shards | None = None) -> None:
        self._shards = shards
        self._transactions = transactions
        self._now = transactions.now

    async def add(self, owner: Owner, kind: JobKind, due: datetime, seat: int = EVERYONE) -> None:
        """For a job that follows from no change to a table. It replaces the owner's last of that kind."""
        async with self._transactions.write() as repository:
            await repository.jobs.put(new_job(owner, kind, due, self._now(), seat))

    async def claim(self, most: int) -> tuple[Sequence[Job], datetime]:
        """The jobs that are due, now this process's for a time, and when to poll again."""
        async with self._transactions.write() as repository:
            now = self._now()
            await repository.set_fact(outages.ALIVE, now.isoformat())
            try:
                jobs = await repository.jobs.claim(now, now + CLAIM, most)
            except UNREADABLE:
                for table in await repository.jobs.tables_due(now):
                    await damage.drop_unreadable_bookkeeping(repository, table)
                jobs = await repository.jobs.claim(now, now + CLAIM, most)
            # A process polls only while it runs and its shards are connected.
            await outages.note_shards(repository, self._shards, now)
            # A full batch may have left expired claims behind, which `next_due` does not count.
            due = now if len(jobs) == most else await repository.jobs.next_due()
            if self._transactions.database.shared:
                longest = _POLL_WHEN_SHARED
            else:
                longest = POLL_WHILE_CLOCKS_RUN if await repository.jobs.any_of("deadline") else _POLL_EVERY
            return jobs, min(filter(None, (due, now + longest)))

    @asynccontextmanager
    async def claiming(self, claim: DeliveryClaim) -> AsyncIterator[None]:
        """Lets the caller deliver its own changes. What it leaves goes to the scheduler as the block ends."""
        try:
            yield
        finally:
            if claim.tables:
                # If this fails the claims expire, and the failure itself has scheduled a poll.
                with suppress(Unavailable):
                    async with self._transactions.write() as repository:
                        await repository.jobs.release_deliveries(claim.tables, self._now())
            if claim.next_due:
                self._transactions.on_due(claim.next_due)

    async def seats_of(self, job: Job) -> list[int]:
        """Its seat and those that share its message. Empty if it has been done or cancelled."""
        async with self._transactions.read() as repository:
            return [row.seat for row in await repository.jobs.rows_of(job)]

    async def of_person(self, person: int, kind: JobKind) -> list[Job]:
        """Whatever tables they are about, and whoever has claimed them."""
        async with self._transactions.read() as repository:
            return await repository.jobs.of_person(person, kind)

    async def end(self, *jobs: Job) -> None:
        async with self._transactions.write() as repository:
            for job in jobs:
                await repository.jobs.end(job)

    async def repeat(self, job: Job, due: datetime) -> None:
        """Schedules it again, unless something has meanwhile asked for it sooner."""
        async with self._transactions.write() as repository:
            await repository.jobs.end(job)
            await repository.jobs.put_unless_sooner(new_job(job.owner, job.kind, due, self._now(), job.seat))

    async def forward_to_people(self, job: Job, kind: JobKind, people: Iterable[tuple[int, int]]) -> None:
        """Ends the job, and gives each person one about that seat, so that each is retried by itself."""
        now = self._now()
        async with self._locked(job.owner) as repository:
            if await repository.jobs.rows_of(job):
                await repository.jobs.end(job)
                for person, seat in people:
                    if await repository.people.hold(person):
                        await repository.jobs.put(
                            new_job(Owner(job.owner.table, person), kind, now, now, seat)
                        )

    async def end_at_version(self, table: int, kind: JobKind, version: int) -> None:
        async with self._locked(Owner(table)) as repository:
            await repository.jobs.end_at_version(table, kind, version)

    async def postpone(self, job: Job, at_least: timedelta = timedelta()) -> None:
        """After a failure, each time for four times as long."""
        async with self._locked(job.owner) as repository:
            for row in await repository.jobs.rows_of(job):
                await self._postpone(repository, row, at_least)

    async def postpone_latest(self, table: int, kind: JobKind, at_least: timedelta = timedelta()) -> None:
        """The same for work that every change schedules anew, whose job may not be the one claimed."""
        owner, now = Owner(table), self._now()
        async with self._locked(owner) as repository:
            row = await repository.jobs.get(owner, kind)
            if row is None:
                repository.add(row := new_job(owner, kind, now, now))
            await self._postpone(repository, row, at_least)

    async def retry_in(self, guild: int) -> None:
        """Something has changed in that server, which may be what kept its tables' posts out."""
        await self._transactions.retrying(
            lambda repository: repository.jobs.retry_failed_now(guild, self._now())
        )

    async def _postpone(self, repository: Repository, row: JobRow, at_least: timedelta) -> None:
        delay = max(min(FIRST_RETRY * 4 ** min(row.failures, 8), LONGEST_RETRY), at_least)
        if row.failures >= _MOST_QUICK_RETRIES:
            delay, table = _POLL_EVERY, await repository.outline(row.table_id or 0)
            if row.league_id is None and (table is None or table.status not in OPEN):
                await repository.remove(row)
                return
        row.set_at, row.claimed_until, row.failures = self._now(), None, row.failures + 1
        row.due_at = row.set_at + delay
        repository.jobs.written.append(row.due_at)

    @asynccontextmanager
    async def _locked(self, owner: Owner) -> AsyncIterator[Repository]:
        """A transaction that no change to the owner's table overlaps, so it sees every job of that change."""
        async with self._transactions.write() as repository:
            if owner.table:
                await repository.lock(owner.table)
            yield repository
