"""The one writer of each table's messages."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot.store.database import Unavailable
from bot.store.schema import JobKind, JobRow
from bot.tables.agenda import Agenda
from bot.tables.host import Host
from bot.tables.outbox import Outbox
from bot.tables.reading import Reading
from cogs.kit.chatter import Chatter
from cogs.kit.delivery import Delivery
from cogs.kit.herald import Herald
from cogs.kit.request import Request

#: Seconds. discord.py sits out any rate limit on an interaction, and the table's other presses would wait.
_LONGEST_WRITE = 120.0


class Courier:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._outbox = Outbox(host)
        self._agenda = Agenda(host)
        self.chatter = Chatter()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def writing(self, table: int) -> AsyncIterator[Reading]:
        """The table is read inside the lock, so a late writer can never show an older position."""
        lock = self._locks.setdefault(table, asyncio.Lock())
        async with lock, self._agenda.lease(table), asyncio.timeout(_LONGEST_WRITE):
            yield await self._host.table(table).read()

    async def deliver(self, table: int, request: Request | None = None, *, repost: bool = False) -> Delivery:
        """A send that fails is tried again later. So is a screen that fails, which also raises."""
        try:
            async with self.writing(table) as reading:
                delivery = Delivery(self._client, self._host, self.chatter, reading, request)
                done = await delivery.run(repost=repost)
        except Unavailable:
            raise
        except Exception:
            await self._agenda.postpone(table, "deliver")
            raise
        if not done:
            await self._agenda.postpone(table, "deliver", at_least=delivery.pause)
        return delivery

    async def restore_board(self, table: int) -> None:
        """Once for each position, so that it cannot race another bot that deletes our messages."""
        async with self.writing(table) as reading:
            first = await self._outbox.note_restored(reading)
        if first:
            await self.deliver(table, repost=True)

    async def prod(self, table: int, kind: JobKind, seats: Sequence[int]) -> None:
        async with self.writing(table) as reading:
            await Herald(self._client, self._host, reading).prod(kind, seats)

    async def announce(self, job: JobRow) -> None:
        async with self.writing(job.table_id) as reading:
            await Herald(self._client, self._host, reading).announce(job)
