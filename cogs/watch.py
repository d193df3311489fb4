"""What Discord tells the bot unasked: a lost connection, a deleted board, a change of permissions."""

import logging
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

import discord
from discord.ext import commands

from bot.store.database import Unavailable
from bot.store.schema import OPEN
from bot.tables.agenda import Agenda
from cogs.kit.desk_cog import DeskCog

log = logging.getLogger(__name__)
listener = commands.Cog.listener


class Watch(DeskCog):
    @listener()
    async def on_disconnect(self) -> None:
        self._desk.alarm.lose_discord()

    @listener("on_connect")
    @listener("on_resumed")
    async def _connected(self) -> None:
        await self._desk.alarm.regain_discord()

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and not message.flags.ephemeral:
            self._desk.courier.chatter.hear(message.channel.id, message.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, [event.message_id])

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.thread_id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._retry(guild.id)

    @listener()
    async def on_guild_channel_update(
        self, old: discord.abc.GuildChannel, new: discord.abc.GuildChannel
    ) -> None:
        if new.guild.me and new.permissions_for(new.guild.me) > old.permissions_for(new.guild.me):
            await self._retry(new.guild.id)

    @listener()
    async def on_guild_role_update(self, old: discord.Role, new: discord.Role) -> None:
        if old.permissions != new.permissions:
            await self._retry(new.guild.id)

    @listener()
    async def on_thread_update(self, old: discord.Thread, new: discord.Thread) -> None:
        if old.locked and not new.locked:
            await self._retry(new.guild.id)

    async def _deleted(self, channel: int, messages: Collection[int]) -> None:
        self._desk.courier.chatter.forget(channel, messages)
        async with self._minding():
            if table := await self._desk.host.table_with_board(channel, messages):
                await self._desk.courier.restore_board(table)

    async def _channel_deleted(self, channel: int) -> None:
        """The post fails, and that tells the players what to do."""
        async with self._minding():
            if (reading := await self._desk.host.table_in(channel)) and reading.status in OPEN:
                await self._desk.courier.deliver(reading.id, repost=True)

    async def _retry(self, guild: int) -> None:
        async with self._minding():
            await Agenda(self._desk.host).retry_in(guild)

    @asynccontextmanager
    async def _minding(self) -> AsyncIterator[None]:
        """These only hasten what the next post or retry would find out, so one can be missed."""
        try:
            yield
        except Unavailable as error:
            log.warning("A change in a server could not be followed. %s", error)
            self._desk.alarm.set_after_fault()
        finally:
            self._desk.alarm.set()
