"""The one writer of each table's messages."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import discord

from bot.tables.host import Host
from bot.tables.outbox import Outbox
from bot.tables.reading import Reading
from cogs.kit import messages
from cogs.kit.delivery import SEND_FAILURES, Delivery
from cogs.kit.request import Request
from render.screens import notices

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self.outbox = Outbox(host)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def writing(self, table: int) -> AsyncIterator[Reading]:
        """The table is read inside the lock, so a late writer can never show an older position."""
        async with self._locks.setdefault(table, asyncio.Lock()):
            yield await self._host.table(table).read()

    async def deliver(
        self, table: int, request: Request | None = None, *, repost: bool = False
    ) -> Delivery | None:
        """Never raises over a send or a screen: the move stands, and the job is tried again later."""
        try:
            async with self.writing(table) as reading:
                delivery = Delivery(self._client, self.outbox, reading, request)
                await delivery.run(repost=repost)
        except Exception:
            log.exception("Table %d could not be delivered", table)
            await self.outbox.postpone(table)
            return None
        return delivery

    async def remind(self, table: int, kind: notices.Prod, seats: Sequence[int]) -> None:
        async with self.writing(table) as reading:
            seats = [seat for seat in seats if seat in reading.waiting]
            if people := [person for seat in seats if (person := reading.seats[seat].person_id)]:
                parts = await messages.for_send(
                    notices.prod(reading.setting, kind, seats, reading.say), people
                )
                try:
                    await self._client.get_partial_messageable(reading.channel_id).send(**parts)
                except SEND_FAILURES as error:
                    log.warning("A reminder for table %d could not be sent: %r", table, error)
