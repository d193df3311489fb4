"""Brings the lobby or the board in a table's channel up to date."""

import asyncio
from dataclasses import replace

from bot.jobs import outbox
from bot.records.service import Records
from bot.tables.loaded import LoadedTable
from bot.tables.people import People
from bot.tables.reports import Reports
from bot.types import EVERYONE
from cogs.delivery.direct_messages import DirectMessages
from cogs.delivery.recent_messages import RecentMessages
from cogs.delivery.table_messages import TableMessages
from render.screen import Attachment, Screen
from render.screens import lobby, play


def board_of(table: LoadedTable) -> Screen:
    return play.board(table.scene(None, table.say)) if table.begun else lobby.lobby(table.info(), table.say)


class BoardSync:
    def __init__(
        self, recent: RecentMessages, dms: DirectMessages, people: People, records: Records, reports: Reports
    ) -> None:
        self._dms = dms
        self._recent = recent
        self._people = people
        self._records = records
        self._reports = reports

    async def run(self, messages: TableMessages, *, repost: bool) -> bool:
        """Returns whether the channel now shows the table as it stands."""
        table = messages.table
        if table.post().trouble == "gone" and not repost:
            return False
        if table.place.kind == "dm" and table.begun:
            # The seat's own DM goes to the same channel, and shows all that the board would.
            return False
        owed = "new" if repost else outbox.board_owed(table)
        if owed == "nothing":
            return True
        screen = board_of(table)
        if table.status == "finished":
            screen = replace(screen, attachments=await self.chart(table))
        if owed == "new" or await self._is_buried(messages) or not await messages.edit_post(EVERYONE, screen):
            await self._send(messages, screen)
        return True

    async def _send(self, messages: TableMessages, screen: Screen) -> None:
        """The old board is edited only after the send, since only a send reopens an archived thread."""
        table = messages.table
        # The end of a game is told here, where its chart and Rematch are.
        called = [
            seat
            for seat in outbox.unanswered_calls(table)
            if table.status != "playing" or not self._dms.takes_pings(table.profile(seat))
        ]
        rung = [seat for seat in called if not messages.goes_on_playing(seat)]
        pings = [person for seat in rung if (person := table.seats[seat].person_id)]
        if table.post().message_id is None and (invited := table.info().invited):
            pings += await self._people.reachable(invited)
        message = await messages.send(screen, outbox.nonce(table, EVERYONE), pings)
        await messages.replace_post(EVERYONE, table.place.channel_id, message, called)

    async def chart(self, table: LoadedTable) -> tuple[Attachment, ...]:
        try:
            if found := await self._records.chart(table.id, table.say, table.all_names(table.say)):
                drawn = await asyncio.to_thread(found.make)
                return (replace(found, make=lambda: drawn),)
        except Exception as error:  # noqa: BLE001 - the result must go out even without its chart
            await self._reports.record_fault(error, table.id)
        return ()

    async def _is_buried(self, messages: TableMessages) -> bool:
        board = messages.table.post().message_id
        channel = messages.press.interaction.channel if messages.press else None
        if channel is None or channel.id != messages.table.place.channel_id or board is None:
            return False
        # The gateway keeps this id fresh, so a quiet channel costs no request.
        if (getattr(channel, "last_message_id", None) or 0) <= board:
            return False
        return await self._recent.has_buried(channel.id, board)
