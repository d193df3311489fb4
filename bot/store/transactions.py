"""The running bot's transactions. They tell the scheduler of new jobs, and record database outages."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime, timedelta
from typing import TypeVar

from bot.errors import Unavailable
from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.repository import Repository
from bot.types import DeliveryClaim, Now

T = TypeVar("T")

_ATTEMPTS = 5
#: After a failure the scheduler tries the database this often, which dates the end of the outage.
RETRY_DATABASE_AFTER = timedelta(minutes=1)
#: After a shorter outage, a board's deadline is corrected only when that deadline comes.
_WORTH_AN_EDIT = timedelta(hours=1)


class Transactions:
    def __init__(self, database: Database, now: Now) -> None:
        self.database = database
        self.now = now
        #: Told when the jobs next need a poll. The scheduler sets it.
        self.on_due: Callable[[datetime], None] = lambda _: None
        self._failing_since: datetime | None = None

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Repository]:
        with self._noting_failure():
            async with self.database.read() as repository:
                yield repository

    @asynccontextmanager
    async def write(self, claim: DeliveryClaim | None = None) -> AsyncIterator[Repository]:
        """With a claim, the scheduler hears of the new jobs only when the claim ends."""
        with self._noting_failure():
            # First, so that no timer can find a player late for time that the outage took.
            if since := self._failing_since:
                await self.record_outage(since)
                self._failing_since = None
            async with self.database.write() as repository:
                yield repository
        due = min(repository.jobs.written, default=None)
        if claim:
            claim.saved, claim.next_due = True, min(filter(None, (claim.next_due, due)), default=None)
        elif due:
            self.on_due(due)

    async def retrying(
        self, work: Callable[[Repository], Awaitable[T]], claim: DeliveryClaim | None = None
    ) -> T:
        """If another writer got there first, the work is done again on what that one wrote."""
        return await _retry(lambda: self._once(work, claim))

    async def record_outage(self, began: datetime) -> None:
        """Each timer adds the outage when it fires, so this takes no longer for more tables."""
        now = self.now()

        async def record() -> None:
            async with self.database.write() as repository:
                await repository.outages.add(began, now)
                if now - began > _WORTH_AN_EDIT:
                    await repository.jobs.check_deadlines_now(now)

        if began < now:
            # It can write many tables' jobs, so it can lose a deadlock to a move in another process.
            await _retry(record)
            self.on_due(now)

    async def _once(self, work: Callable[[Repository], Awaitable[T]], claim: DeliveryClaim | None) -> T:
        async with self.write(claim) as repository:
            return await work(repository)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        began = self.now()
        try:
            yield
        except Unavailable:
            self._failing_since = self._failing_since or began
            self.on_due(self.now() + RETRY_DATABASE_AFTER)
            raise


async def _retry(attempt: Callable[[], Awaitable[T]]) -> T:
    for _ in range(_ATTEMPTS - 1):
        try:
            return await attempt()
        except Conflict:
            continue
    return await attempt()
