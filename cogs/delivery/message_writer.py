"""The one writer of each table's messages: its board, its seats' DMs and its open notices."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from datetime import timedelta

from bot.errors import Unavailable
from bot.jobs.locks import TableLocks
from bot.jobs.outbox import Outbox
from bot.jobs.queue import JobQueue
from bot.tables.loaded import LoadedTable
from bot.tables.people import People
from bot.tables.reports import Reports
from bot.tables.service import Tables
from bot.types import EVERYONE
from cogs.api.channels import Channels
from cogs.api.command_links import CommandLinks
from cogs.api.drawing import DRAWING
from cogs.api.errors import REQUEST_ERRORS, is_malformed, trouble_of
from cogs.api.rate_limits import pause_after
from cogs.api.responder import Responder
from cogs.delivery import open_notices
from cogs.delivery.admission import Admission
from cogs.delivery.board_sync import BoardSync
from cogs.delivery.seat_sync import SeatSync
from cogs.delivery.table_messages import TableMessages

log = logging.getLogger(__name__)

#: Seconds. discord.py waits out any rate limit on an interaction, and the table's other presses would wait.
_LONGEST_WRITE = 120.0


@dataclass
class Delivery:
    """How one pass over a table went."""

    table: LoadedTable
    #: Whether the channel shows the table as it stands.
    board_shown: bool = False
    #: Whether the message that was pressed has been dealt with.
    covered_press: bool = False
    #: None unless it has to be tried again. Then it is how long Discord has asked to be left alone.
    retry_after: timedelta | None = None


@dataclass
class MessageWriter:
    tables: Tables
    people: People
    reports: Reports
    queue: JobQueue
    locks: TableLocks
    outbox: Outbox
    channels: Channels
    links: CommandLinks
    boards: BoardSync
    seats: SeatSync

    def __post_init__(self) -> None:
        self._admission = Admission(when_full=DRAWING.expect_rush)

    @asynccontextmanager
    async def writing(
        self, table: int, press: Responder | None = None, *, queued: bool = False
    ) -> AsyncIterator[TableMessages]:
        """The table is loaded inside the lock, so a late writer can never show an older position."""
        turn = self._admission.turn() if queued else nullcontext()
        async with self.locks.hold(table), turn, asyncio.timeout(_LONGEST_WRITE):
            loaded = await self.tables.get(table).load()
            yield (messages := TableMessages(self.channels, self.links, self.outbox, loaded, press))
            if messages.unsaved:
                await self.outbox.save_posts(loaded, messages.unsaved)

    async def deliver(self, table: int, press: Responder | None = None, *, repost: bool = False) -> Delivery:
        """A send that fails is tried again later. So is a screen that fails, which also raises."""
        try:
            async with self.writing(table, press, queued=True) as messages:
                delivery = await self._sync(messages, repost=repost)
        except Unavailable:
            raise
        except Exception:
            await self.queue.postpone_latest(table, "deliver")
            raise
        if delivery.retry_after is not None:
            await self.queue.postpone_latest(table, "deliver", delivery.retry_after)
        return delivery

    async def restore_board(self, table: int) -> None:
        """Once for each position, so that it cannot loop with another bot that deletes our messages."""
        async with self.writing(table) as messages:
            first = await self.outbox.may_restore(messages.table)
        if first:
            await self.deliver(table, repost=True)

    async def _sync(self, messages: TableMessages, *, repost: bool) -> Delivery:
        table, delivery = messages.table, Delivery(messages.table)
        # A crash can have come between a new message and the edit of the one before it.
        for audience in (EVERYONE, *range(len(table.seats))):
            await messages.supersede_older(audience)
        async with self._isolated(messages, delivery, board=True):
            delivery.board_shown = await self.boards.run(messages, repost=repost)
        if table.place.kind == "dm" and table.status == "finished":
            messages.chart = await self.boards.chart(table)
        for seat in range(len(table.seats)) if table.begun else ():
            async with self._isolated(messages, delivery):
                await self.seats.run(messages, seat, board_shown=delivery.board_shown)
        for notice in table.notices:
            async with self._isolated(messages, delivery):
                await open_notices.revise(messages, self.people, notice)
        if delivery.retry_after is None:
            await self.outbox.delivered(table, messages.unsaved, pressed=messages.press is not None)
            messages.unsaved.clear()
        delivery.covered_press = messages.covered_press
        return delivery

    @asynccontextmanager
    async def _isolated(
        self, messages: TableMessages, delivery: Delivery, *, board: bool = False
    ) -> AsyncIterator[None]:
        """One message that fails keeps no other from being written."""
        table = messages.table
        try:
            yield
        except REQUEST_ERRORS as error:
            if is_malformed(error):
                await self.reports.record_fault(error, table.id)
                return
            log.warning("A message could not be delivered: %r", error, extra={"table": table.id})
            if board and (trouble := trouble_of(error)):
                await self.outbox.save_trouble(table, trouble)
            # A deleted channel never comes back, so its board waits for the table to be moved.
            if not (board and table.post(EVERYONE).trouble == "gone"):
                delivery.retry_after = max(delivery.retry_after or timedelta(), pause_after(error))
