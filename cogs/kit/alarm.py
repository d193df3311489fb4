"""Sleeps until the next job is due, and sets it going. While nothing is due there is no task."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from bot.store.database import Unavailable
from bot.store.schema import JobRow
from bot.tables import waking
from bot.tables.agenda import Agenda
from bot.tables.host import Host
from cogs.kit.errands import Errands

log = logging.getLogger(__name__)

#: Keeps a backlog from going to Discord all at once, and leaves room for presses.
_TABLES_AT_ONCE = 20
_SLEEP_AFTER_FAULT = timedelta(minutes=1)
_TIME_TO_FINISH = 5.0


class Alarm:
    def __init__(self, host: Host, errands: Errands) -> None:
        self._host = host
        self._errands = errands
        self._agenda = Agenda(host)
        self._timer: asyncio.TimerHandle | None = None
        self._set_for: datetime | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        #: Jobs that are under way here. A slow one's claim may lapse, and it must not be started twice.
        self._under_way: set[tuple[int, str, int, datetime]] = set()
        self._sending = 0
        self._looking = False
        self._running = False
        self._lost_at: datetime | None = None

    async def start(self) -> None:
        await waking.start(self._host)
        self._running = True
        self._by(self._host.clock())

    def set(self) -> None:
        """Call after anything that may have written a job."""
        due, self._host.next_job = self._host.next_job, None
        if due:
            self._by(due)

    def set_after_fault(self) -> None:
        """Work that broke off may have left a job claimed. By then the claim has lapsed."""
        self._by(self._host.clock() + _SLEEP_AFTER_FAULT)

    def lose_discord(self) -> None:
        """Nobody can move until it is back, so no timer may ring."""
        self._lost_at = self._lost_at or self._host.clock()

    async def regain_discord(self) -> None:
        if lost_at := self._lost_at:
            try:
                await waking.after_outage(self._host, lost_at)
            except Unavailable as error:
                log.warning("An outage could not be recorded. %s", error)
            self._lost_at = None
            self._by(self._host.clock())

    async def stop(self) -> None:
        if not self._running:
            return
        self._running = False
        if self._timer:
            self._timer.cancel()
        if self._tasks:
            # Jobs that are cut off run again at the next start, so they get only a little time to end.
            _, unfinished = await asyncio.wait(self._tasks, timeout=_TIME_TO_FINISH)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        with suppress(Unavailable):
            await waking.stop(self._host, self._lost_at)

    def _by(self, due: datetime) -> None:
        """The alarm is only ever brought forward, so a busy bot still looks at its jobs."""
        if self._set_for is None or due < self._set_for:
            self._set_for = due
        if self._timer:
            self._timer.cancel()
        if self._running and not (self._looking or self._lost_at) and self._sending < _TABLES_AT_ONCE:
            seconds = (self._set_for - self._host.clock()).total_seconds()
            if seconds > 0:
                self._timer = asyncio.get_running_loop().call_later(seconds, self._ring)
            else:
                self._ring()

    def _ring(self) -> None:
        if not self._lost_at:
            self._looking, self._set_for = True, None
            self._spawn(self._look)

    async def _look(self) -> None:
        try:
            jobs, again = await self._agenda.claim(_TABLES_AT_ONCE - self._sending)
        finally:
            self._looking = False
        tables: dict[int, list[JobRow]] = defaultdict(list)
        for job in jobs:
            if _key(job) not in self._under_way:
                self._under_way.add(_key(job))
                if job.kind == "computer":
                    self._spawn(partial(self._think, job))
                else:
                    tables[job.table_id].append(job)
        for table, its_jobs in tables.items():
            self._sending += 1
            self._spawn(partial(self._send, table, its_jobs))
        self._by(again)

    async def _send(self, table: int, jobs: list[JobRow]) -> None:
        try:
            await self._errands.run(table, jobs)
        finally:
            self._sending -= 1
            self._under_way.difference_update(map(_key, jobs))

    async def _think(self, job: JobRow) -> None:
        try:
            await self._errands.think(job)
        finally:
            self._under_way.discard(_key(job))

    def _spawn(self, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._run(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            if isinstance(error, Unavailable):
                log.warning("Due jobs will be tried again in a minute. %s", error)
            else:
                log.exception("Due jobs could not be run")
            self.set_after_fault()
        self.set()
        if self._set_for:
            self._by(self._set_for)


def _key(job: JobRow) -> tuple[int, str, int, datetime]:
    return job.table_id, job.kind, job.seat, job.set_at
