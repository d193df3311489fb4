"""The lock under which a table's messages are written: in this process, and among several by a lease."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

from bot.errors import Unavailable
from bot.store.transactions import Transactions
from bot.tables.errors import NO_SUCH_TABLE, Refusal

LEASE = timedelta(seconds=15)
_LEASE_POLL = 0.05


class TableLocks:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._now = transactions.now
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, table: int) -> AsyncIterator[None]:
        """If a lease cannot be renewed, the work is cut off with TimeoutError as it expires."""
        async with self._locks.setdefault(table, asyncio.Lock()):
            if self._transactions.database.shared:
                async with self._lease(table):
                    yield
            else:
                yield

    @asynccontextmanager
    async def _lease(self, table: int) -> AsyncIterator[None]:
        holder = secrets.token_hex(8)
        while not (until := await self._take(table, holder)):  # noqa: ASYNC110 - held in another process
            await asyncio.sleep(_LEASE_POLL)
        try:
            async with asyncio.timeout_at(self._loop_time(until)) as limit:
                renewing = asyncio.create_task(self._keep_renewing(table, holder, limit))
                try:
                    yield
                finally:
                    renewing.cancel()
        finally:
            # A lease that cannot be ended expires by itself.
            with suppress(Unavailable):
                async with self._transactions.write() as repository:
                    await repository.leases.end(table, holder)

    async def _take(self, table: int, holder: str) -> datetime | None:
        """When the lease will expire, if it was free."""
        async with self._transactions.write() as repository:
            if not await repository.has_table(table):
                raise Refusal(NO_SUCH_TABLE)
            now = self._now()
            return now + LEASE if await repository.leases.take(table, holder, now, now + LEASE) else None

    async def _keep_renewing(self, table: int, holder: str, limit: asyncio.Timeout) -> None:
        while True:
            await asyncio.sleep(LEASE.total_seconds() / 3)
            until = self._now() + LEASE
            # Shielded, because cancelling a transaction closes its connection.
            if await asyncio.shield(self._renew(table, holder, until)) and not limit.expired():
                limit.reschedule(self._loop_time(until))

    async def _renew(self, table: int, holder: str, until: datetime) -> bool:
        try:
            async with self._transactions.write() as repository:
                return await repository.leases.renew(table, holder, until)
        except Unavailable:
            return False

    def _loop_time(self, moment: datetime) -> float:
        return asyncio.get_running_loop().time() + (moment - self._now()).total_seconds()
