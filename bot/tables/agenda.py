"""Claiming the jobs that fall due, putting off those that fail, and leases on a table's messages."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta

from bot.store.database import Conflict, Unavailable
from bot.store.jobs import LOOK_FOR_CLOCKS, new_job
from bot.store.ledger import Ledger
from bot.store.schema import EVERYONE, OPEN, JobKind, JobRow
from bot.tables.change import CLAIM
from bot.tables.host import Host
from bot.tables.waking import ALIVE

FIRST_RETRY = timedelta(seconds=15)
LONGEST_RETRY = timedelta(hours=6)
#: After this many failures, which take about a week, only an open table's work is still tried, once a day.
_PATIENCE = 32
LEASE = timedelta(seconds=15)
_LEASE_POLL = 0.05

_LOOK_EVERY = timedelta(days=1)
#: Jobs that another process wrote, or died holding, are found only by looking.
_LOOK_WHEN_SHARED = timedelta(seconds=5)


@asynccontextmanager
async def between_changes(host: Host, table: int) -> AsyncIterator[Ledger]:
    """A transaction that no change to the table overlaps, so it cannot strike off a job being written."""
    async with host.writing() as ledger:
        if host.database.shared:
            await ledger.lock(table)
        yield ledger


class Agenda:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def claim(self, most: int) -> tuple[Sequence[JobRow], datetime]:
        """The jobs that are due, now this process's for a time, and when to look again."""
        now = self._host.clock()
        async with self._host.writing() as ledger:
            # The fact before the jobs, as after an outage, or two processes could deadlock.
            await ledger.note_fact(ALIVE, now.isoformat())
            jobs = await ledger.jobs.claim(now, now + CLAIM, most)
            # A full batch may have left lapsed claims behind, which are not counted as due.
            due = now if len(jobs) == most else await ledger.jobs.next_due()
            if self._host.database.shared:
                return jobs, min(filter(None, (due, now + _LOOK_WHEN_SHARED)))
            longest = LOOK_FOR_CLOCKS if await ledger.jobs.any_of("deadline") else _LOOK_EVERY
            return jobs, min(filter(None, (due, now + longest)))

    async def end(self, job: JobRow) -> None:
        async with self._host.writing() as ledger:
            await ledger.jobs.end(job)

    async def end_at_version(self, table: int, kind: JobKind, version: int) -> None:
        async with between_changes(self._host, table) as ledger:
            await ledger.jobs.end_at_version(table, kind, version)

    async def postpone(
        self, table: int, kind: JobKind, seat: int = EVERYONE, *, at_least: timedelta = timedelta()
    ) -> None:
        """After a failure, each time for four times as long."""
        now = self._host.clock()
        async with between_changes(self._host, table) as ledger:
            job = await ledger.jobs.get(table, kind, seat)
            failures = job.failures if job else 0
            delay = max(min(FIRST_RETRY * 4 ** min(failures, 8), LONGEST_RETRY), at_least)
            if failures >= _PATIENCE:
                delay = _LOOK_EVERY
                if not await _is_open(ledger, table):
                    await ledger.jobs.cancel(table, [(kind, seat)])
                    return
            await ledger.jobs.put(new_job(table, kind, now + delay, now, seat, failures=failures + 1))

    async def retry_in(self, guild: int) -> None:
        """Something has changed in that server, which may be what kept its tables' posts out."""
        await self._host.save(lambda ledger: ledger.jobs.hasten_failed(guild, self._host.clock()))

    @asynccontextmanager
    async def lease(self, table: int) -> AsyncIterator[None]:
        """Makes this process the one writer of the table's messages, waiting for another if need be.

        If it cannot be renewed, the work is cut off with TimeoutError as it lapses.
        """
        if not self._host.database.shared:
            yield
            return
        holder = secrets.token_hex(8)
        while not (until := await self._take_lease(table, holder)):  # noqa: ASYNC110 - held in another process
            await asyncio.sleep(_LEASE_POLL)
        try:
            async with asyncio.timeout_at(self._on_the_loop(until)) as limit:
                renewing = asyncio.create_task(self._keep_renewing(table, holder, limit))
                try:
                    yield
                finally:
                    renewing.cancel()
        finally:
            # One that cannot be ended lapses by itself.
            with suppress(Unavailable):
                async with self._host.writing() as ledger:
                    await ledger.jobs.end_lease(table, holder)

    async def _take_lease(self, table: int, holder: str) -> datetime | None:
        """When it will lapse, if it could be had."""
        try:
            async with self._host.writing() as ledger:
                # The wait for a connection must not come out of the lease.
                await ledger.session.connection()
                now = self._host.clock()
                return now + LEASE if await ledger.jobs.take_lease(table, holder, now, now + LEASE) else None
        except Conflict:
            # Either another process took it in the same instant, or there is no such table.
            await self._host.table(table).glance()
            return None

    async def _keep_renewing(self, table: int, holder: str, limit: asyncio.Timeout) -> None:
        while True:
            await asyncio.sleep(LEASE.total_seconds() / 3)
            until = self._host.clock() + LEASE
            # Shielded, because a transaction that is cut off costs its connection.
            if await asyncio.shield(self._renew(table, holder, until)) and not limit.expired():
                limit.reschedule(self._on_the_loop(until))

    async def _renew(self, table: int, holder: str, until: datetime) -> bool:
        try:
            async with self._host.writing() as ledger:
                return await ledger.jobs.renew_lease(table, holder, until)
        except Unavailable:
            return False

    def _on_the_loop(self, moment: datetime) -> float:
        return asyncio.get_running_loop().time() + (moment - self._host.clock()).total_seconds()


async def _is_open(ledger: Ledger, table: int) -> bool:
    row = await ledger.table(table)
    return row is not None and row.status in OPEN
