"""Has a running bot notice the jobs that a `parlour` command has written to its SQLite file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.errors import Unavailable
from bot.jobs.scheduler import Scheduler
from bot.store.database import Database

#: Seconds. Left alone, an idle scheduler would not look for up to a day.
_INTERVAL = 60.0


@asynccontextmanager
async def noticing_outside_jobs(database: Database, scheduler: Scheduler) -> AsyncIterator[None]:
    async def run() -> None:
        # A shared database is polled anyway.
        while not database.shared:
            await asyncio.sleep(_INTERVAL)
            with suppress(Unavailable):
                async with database.read() as repository:
                    due = await repository.jobs.next_due()
                if due:
                    scheduler.poll_by(due)

    task = asyncio.create_task(run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
