"""Does the jobs that have been claimed for one table."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import get_args
from weakref import WeakValueDictionary

from bot.store.database import Unavailable
from bot.store.schema import JobKind, JobRow, Notice, Prod, Timer
from bot.tables import timers
from bot.tables.agenda import Agenda
from bot.tables.change import Change
from bot.tables.computers import Computers
from bot.tables.host import Host
from cogs.kit import faults
from cogs.kit.courier import Courier
from cogs.kit.failures import SEND_FAILURES
from cogs.kit.rate_limits import pause_after

log = logging.getLogger(__name__)


class Errands:
    def __init__(self, host: Host, courier: Courier, computers: Computers) -> None:
        self._host = host
        self._courier = courier
        self._computers = computers
        self._agenda = Agenda(host)
        self._thinking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, table: int, jobs: Sequence[JobRow]) -> None:
        """A job that fails is put off, and keeps no other from being done."""
        prods: dict[JobKind, list[int]] = defaultdict(list)
        deliver = any(job.kind == "deliver" for job in jobs)
        for job in jobs:
            if job.kind in (*get_args(Timer), *get_args(Prod)):
                async with self._guard(job):
                    ping, seen = await self._host.table(table).tend(_ring, job)
                    deliver |= seen
                    # A seat whose reminders fall due together gets one.
                    if ping and not any(job.seat in seats for seats in prods.values()):
                        prods[job.kind].append(job.seat)
        async with self._guard(None, table):
            if deliver:
                await self._courier.deliver(table)
        for kind, seats in prods.items():
            async with self._guard(None, table):
                await self._courier.prod(table, kind, seats)
        for job in jobs:
            if job.kind in get_args(Notice):
                async with self._guard(job):
                    await self._courier.announce(job)
                    await self._agenda.end(job)

    async def think(self, job: JobRow) -> None:
        """The computers' moves are delivered together, but a person who is called hears at once."""
        table, moved = job.table_id, False
        async with self._thinking.setdefault(table, asyncio.Lock()), self._guard(job):
            steps = None
            async for reading in self._computers.play(table):
                moved |= steps not in (None, reading.steps)
                steps = reading.steps
                if moved and any(seat.call == reading.version for seat in reading.seats):
                    moved = False
                    async with self._guard(None, table):
                        await self._courier.deliver(table)
            await self._agenda.end_at_version(table, "computer", reading.version)
        if moved:
            async with self._guard(None, table):
                await self._courier.deliver(table)

    @asynccontextmanager
    async def _guard(self, job: JobRow | None, table: int = 0) -> AsyncIterator[None]:
        """Lets Unavailable through: nothing can be written then, and the job's claim lapses by itself."""
        table, pause = job.table_id if job else table, timedelta()
        try:
            yield
        except Unavailable:
            raise
        except SEND_FAILURES as error:
            log.warning("A notice could not be sent: %r", error, extra={"table": table})
            pause = pause_after(error)
        except Exception as error:  # noqa: BLE001 - one table's fault must harm no other
            await faults.record(self._host, error, table)
        else:
            return
        if job:
            await self._agenda.postpone(table, job.kind, job.seat, at_least=pause)


async def _ring(change: Change, job: JobRow) -> tuple[bool, bool]:
    return await timers.ring(change, job), not change.unseen
