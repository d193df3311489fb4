"""What Discord tells the bot unasked: a lost connection, a deleted board, a change of permissions."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import discord
from discord.ext import commands

from bot.errors import Unavailable
from bot.jobs.queue import JobQueue
from bot.jobs.scheduler import Scheduler
from bot.tables.errors import Unreadable
from bot.tables.service import Tables
from bot.types import OPEN
from cogs.delivery.message_writer import MessageWriter
from cogs.delivery.recent_messages import RecentMessages
from cogs.interactions.base_cog import BaseCog

log = logging.getLogger(__name__)
listener = commands.Cog.listener


class GatewayEvents(BaseCog):
    _client: discord.Client
    _tables: Tables
    _queue: JobQueue
    _scheduler: Scheduler
    _writer: MessageWriter
    _recent: RecentMessages

    @listener("on_disconnect")
    @listener("on_shard_disconnect")
    async def _disconnected(self, shard: int | None = None) -> None:
        if self._counts(shard):
            self._scheduler.suspend(shard)

    @listener("on_connect")
    @listener("on_resumed")
    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def _connected(self, shard: int | None = None) -> None:
        if self._counts(shard):
            await self._scheduler.resume(shard)

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and not message.flags.ephemeral:
            self._recent.add(message.channel.id, message.id)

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
        if (me := new.guild.me) and not new.permissions_for(me).is_subset(old.permissions_for(me)):
            await self._retry(new.guild.id)

    @listener()
    async def on_guild_role_update(self, old: discord.Role, new: discord.Role) -> None:
        if old.permissions != new.permissions:
            await self._retry(new.guild.id)

    @listener()
    async def on_member_update(self, old: discord.Member, new: discord.Member) -> None:
        """Without the members intent Discord sends this only for the bot itself."""
        if new == new.guild.me and (old.roles, old.timed_out_until) != (new.roles, new.timed_out_until):
            await self._retry(new.guild.id)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """The raw event, since a closed thread is not cached and so gets no `on_thread_update`."""
        if not event.data["thread_metadata"].get("locked"):
            await self._retry_thread(event.guild_id, event.thread_id)

    @listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """The bot has been let into a private thread, among other causes."""
        await self._retry_thread(thread.guild.id, thread.id)

    def _counts(self, shard: int | None) -> bool:
        """A sharded client sends each event twice, and only the one that names its shard is used."""
        return (shard is not None) == isinstance(self._client, discord.AutoShardedClient)

    async def _deleted(self, channel: int, messages: Collection[int]) -> None:
        self._recent.remove(channel, messages)
        with _optional():
            if table := await self._tables.with_board(channel, messages):
                await self._writer.restore_board(table)

    async def _channel_deleted(self, channel: int) -> None:
        """The board is posted so that the post fails, which has the players told what to do."""
        with _optional():
            table = await self._tables.in_channel(channel)
            if table and (await self._tables.get(table).load_position()).status in OPEN:
                await self._writer.deliver(table, repost=True)

    async def _retry_thread(self, guild: int, thread: int) -> None:
        with _optional():
            if await self._tables.in_channel(thread):
                await self._queue.retry_in(guild)

    async def _retry(self, guild: int) -> None:
        with _optional():
            await self._queue.retry_in(guild)


@contextmanager
def _optional() -> Iterator[None]:
    """These events only bring forward what the next post or retry would find, so one can be missed."""
    try:
        yield
    except (Unavailable, Unreadable) as error:
        log.warning("A change in a server could not be followed. %s", error)
