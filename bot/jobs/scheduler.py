"""Sleeps until the next job is due, claims it and has it run. While nothing is due there is no task."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from bot.errors import Unavailable
from bot.jobs import outages
from bot.jobs.queue import JobQueue
from bot.store.transactions import Transactions
from bot.types import Job, Owner

log = logging.getLogger(__name__)

#: Does jobs of one owner. It ends or postpones each of them.
Run = Callable[[Sequence[Job]], Awaitable[None]]

#: Keeps a backlog from going to Discord all at once, and leaves room for presses.
_OWNERS_AT_ONCE = 20
#: Longer than a claim, so that a job which was left claimed can be claimed again.
_POLL_AFTER_ERROR = timedelta(minutes=1)
_TIME_TO_FINISH = 5.0


class Scheduler:
    def __init__(self, transactions: Transactions, queue: JobQueue, run: Run) -> None:
        self._transactions = transactions
        self._now = transactions.now
        self._queue = queue
        self._run = run
        self._timer: asyncio.TimerHandle | None = None
        self._next_poll: datetime | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        #: A slow job's claim may expire, and the job must not be started here a second time.
        self._under_way: set[Job] = set()
        self._busy_owners = 0
        self._polling = False
        self._running = False
        self._shards_down: set[int | None] = set()
        self._down_since: datetime | None = None
        transactions.on_due = self.poll_by

    async def start(self) -> None:
        await outages.after_start(self._transactions)
        self._running = True
        self.poll_by(self._now())

    def suspend(self, shard: int | None = None) -> None:
        """Jobs are suspended while any shard is disconnected, since its players cannot move."""
        self._shards_down.add(shard)
        self._down_since = self._down_since or self._now()

    async def resume(self, shard: int | None = None) -> None:
        self._shards_down.discard(shard)
        if self._down_since and not self._shards_down:
            try:
                await outages.record(self._transactions, self._down_since)
            except Unavailable as error:
                log.warning("An outage could not be recorded. %s", error)
            if not self._shards_down:
                self._down_since = None
                self.poll_by(self._now())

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
            await outages.mark_alive(self._transactions, self._down_since or self._now())

    def poll_by(self, due: datetime) -> None:
        """The next poll is only ever brought forward, so a stream of new jobs cannot put it off."""
        self._next_poll = min(self._next_poll or due, due)
        if self._timer:
            self._timer.cancel()
        if self._running and not (self._polling or self._down_since) and self._busy_owners < _OWNERS_AT_ONCE:
            seconds = (self._next_poll - self._now()).total_seconds()
            if seconds > 0:
                self._timer = asyncio.get_running_loop().call_later(seconds, self._start_poll)
            else:
                self._start_poll()

    def _start_poll(self) -> None:
        if not self._down_since:
            self._polling, self._next_poll = True, None
            self._spawn(self._poll)

    async def _poll(self) -> None:
        try:
            jobs, again = await self._queue.claim(_OWNERS_AT_ONCE - self._busy_owners)
        finally:
            self._polling = False
        owners: dict[Owner, list[Job]] = defaultdict(list)
        for job in jobs:
            if job in self._under_way:
                # The run under way may have postponed it already, and then this claim has to expire.
                again = min(again, self._now() + _POLL_AFTER_ERROR)
                continue
            self._under_way.add(job)
            if job.kind in ("computer", "review"):
                # A search takes seconds and sends nothing, so it holds up neither the table nor the backlog.
                self._spawn(partial(self._run_jobs, [job], 0))
            else:
                owners[job.owner].append(job)
        for batch in owners.values():
            self._busy_owners += 1
            self._spawn(partial(self._run_jobs, batch, 1))
        self.poll_by(again)

    async def _run_jobs(self, jobs: list[Job], owners: int) -> None:
        try:
            await self._run(jobs)
        finally:
            self._busy_owners -= owners
            self._under_way.difference_update(jobs)

    def _spawn(self, work: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._guard(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _guard(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            if isinstance(error, Unavailable):
                log.warning("Due jobs will be tried again in a minute. %s", error)
            else:
                log.exception("Due jobs could not be run")
            self.poll_by(self._now() + _POLL_AFTER_ERROR)
        if self._next_poll:
            self.poll_by(self._next_poll)
