"""Sleeps until the next job is due, and runs it. While nothing is due there is no task."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

from bot.store.schema import JobKind
from cogs.kit.courier import Courier

log = logging.getLogger(__name__)

_JOBS_AT_ONCE = 20
#: The loop's clock stops while a machine is suspended, so the real one is consulted now and then.
_LONGEST_SLEEP = 3600.0
_SLEEP_AFTER_FAULT = 60.0
_TIME_TO_FINISH = 5.0


class Alarm:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier
        self._timer: asyncio.TimerHandle | None = None
        self._work: asyncio.Task[None] | None = None
        self._busy = False
        self._stopped = False
        self._setting = asyncio.Lock()

    async def set(self) -> None:
        """Call after anything that may have written a job."""
        async with self._setting:
            self._sleep(await self._courier.outbox.seconds_to_next_job())

    async def stop(self) -> None:
        self._stopped = True
        self._sleep(None)
        if self._work:
            # Jobs that are cut off run again at the next start, so they get only a little time to end.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._work, _TIME_TO_FINISH)

    def _sleep(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds is None or self._stopped:
            return
        if seconds <= 0:
            self._ring()
        else:
            self._timer = asyncio.get_running_loop().call_later(min(seconds, _LONGEST_SLEEP), self._ring)

    def _ring(self) -> None:
        # A run in progress sets the alarm again when it ends.
        if not self._busy:
            self._busy = True
            self._work = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            try:
                await self._do_due_jobs()
            finally:
                self._busy = False
            await self.set()
        except Exception:
            log.exception("The due jobs could not be run")
            self._sleep(_SLEEP_AFTER_FAULT)

    async def _do_due_jobs(self) -> None:
        tables: dict[int, dict[JobKind, list[int]]] = defaultdict(lambda: defaultdict(list))
        for job in await self._courier.outbox.take_due(_JOBS_AT_ONCE):
            tables[job.table_id][job.kind].append(job.seat)
        results = await asyncio.gather(
            *(self._serve(*jobs) for jobs in tables.items()), return_exceptions=True
        )
        if faults := [result for result in results if isinstance(result, Exception)]:
            raise ExceptionGroup("some tables' jobs failed", faults)

    async def _serve(self, table: int, jobs: dict[JobKind, list[int]]) -> None:
        if "deliver" in jobs:
            await self._courier.deliver(table)
        if "remind" in jobs:
            await self._courier.remind(table, "remind", jobs["remind"])
        # After a long outage both fall due at once, and one ping is enough.
        if half_done := [seat for seat in jobs["half_done"] if seat not in jobs["remind"]]:
            await self._courier.remind(table, "half_done", half_done)
