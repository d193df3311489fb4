"""Does the jobs that the scheduler has claimed. One that fails is postponed, and holds up no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import get_args
from weakref import WeakValueDictionary

from bot.errors import Unavailable
from bot.jobs import timers
from bot.jobs.queue import JobQueue
from bot.tables.computers import Computers
from bot.tables.errors import Unreadable
from bot.tables.reports import Reports
from bot.tables.service import Tables
from bot.types import DeliveryClaim, Job, NoticeKind, TimerKind
from cogs.api.errors import REQUEST_ERRORS, is_malformed
from cogs.api.rate_limits import pause_after
from cogs.delivery.message_writer import MessageWriter
from cogs.delivery.notifier import Notifier

log = logging.getLogger(__name__)


@dataclass
class JobRunner:
    tables: Tables
    queue: JobQueue
    writer: MessageWriter
    notifier: Notifier
    computers: Computers
    reports: Reports
    #: By kind, what does each job that is about no table. It is ended once its handler returns.
    handlers: dict[str, Callable[[Job], Awaitable[None]]] = field(default_factory=dict)
    _thinking: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def run(self, jobs: Sequence[Job]) -> None:
        """Jobs of one owner. The board goes before the notices, which link to it."""
        table = jobs[0].owner.table or 0
        if due := [job for job in jobs if job.kind in get_args(TimerKind)]:
            async with self._guard(table, *due):
                await self.tables.get(table).change_as_bot(timers.fire_due)
        if any(job.kind == "deliver" for job in jobs):
            await self._deliver(table)
        for job in {(job.kind, job.nonce): job for job in jobs}.values():
            if job.kind == "computer":
                async with self._thinking.setdefault(table, asyncio.Lock()), self._guard(table, job):
                    await self._play_computers(table)
            elif job.kind in self.handlers:
                async with self._guard(table, job):
                    await self.handlers[job.kind](job)
                    await self.queue.end(job)
            elif table and job.kind in get_args(NoticeKind):
                async with self._guard(table, job):
                    await self.notifier.send(job)
            elif job.kind not in ("deliver", *get_args(TimerKind)):
                log.error("A job of the unknown kind %r was dropped", job.kind, extra={"table": table})
                await self.queue.end(job)

    async def _play_computers(self, table: int) -> None:
        """Their moves are delivered together, but a person who is called hears at once."""
        async with self.queue.claiming(claim := DeliveryClaim()):
            async for loaded in self.computers.play(self.tables.get(table, claim)):
                if claim.tables and any(seat.call == loaded.version for seat in loaded.seats):
                    claim.tables.clear()
                    await self._deliver(table)
            await self.queue.end_at_version(table, "computer", loaded.version)
            if claim.tables:
                claim.tables.clear()
                await self._deliver(table)

    async def _deliver(self, table: int) -> None:
        """The writer postpones its own job."""
        async with self._guard(table):
            await self.writer.deliver(table)

    @asynccontextmanager
    async def _guard(self, table: int, *jobs: Job) -> AsyncIterator[None]:
        """Lets Unavailable through: nothing can be written then, and the claims expire by themselves."""
        pause = timedelta()
        try:
            yield
        except Unavailable:
            raise
        except Unreadable:
            log.warning("A table's game is not installed, or its rows are damaged", extra={"table": table})
        except Exception as error:  # noqa: BLE001 - one table's fault must harm no other
            if isinstance(error, REQUEST_ERRORS) and not is_malformed(error):
                log.warning("A notice could not be sent: %r", error, extra={"table": table})
                pause = pause_after(error)
            else:
                await self.reports.record_fault(error, table)
            if is_malformed(error):
                for job in jobs:
                    await self.queue.end(job)
        else:
            return
        for job in jobs:
            if job.kind == "computer":
                await self.queue.postpone_latest(table, job.kind)
            else:
                await self.queue.postpone(job, pause)
