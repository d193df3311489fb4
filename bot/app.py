"""The bot, put together."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import discord
from discord.ext import commands

from bot.corrections import read_corrections
from bot.settings import Settings
from bot.store.database import Database
from bot.tables.guests import Limits
from bot.tables.host import Clock, Host
from cogs import COGS
from cogs.kit.desk import Desk
from cogs.kit.translator import CatalogueTranslator
from render.language import languages

#: Discord's longest bearable wait; past it a send fails, and its job tries again later.
_LONGEST_RATE_LIMIT = 30.0


class Parlour(commands.Bot):
    def __init__(self, settings: Settings, clock: Clock, **shards: Any) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            # Neither is privileged. Message events come without their text, and show a board being buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_ratelimit_timeout=_LONGEST_RATE_LIMIT,
            **shards,
        )
        self.database = Database(settings.database_url, settings.backup_folder)
        limits = Limits(settings.tables_per_server, settings.tables_per_person)
        host = Host(self.database, clock, read_corrections(settings.corrections_file), limits)
        self.desk = Desk(self, host, settings)
        # Processes that start together would all write them, and meet Discord's limit on that.
        self._keeps_commands = 0 in (shards.get("shard_ids") or [0])

    async def setup_hook(self) -> None:
        await self.database.open()
        if len(languages()) > 1:
            await self.tree.set_translator(CatalogueTranslator())
        for cog in COGS:
            await self.add_cog(cog(self.desk))
        if self._keeps_commands:
            await self._sync_commands()
        await self.desk.alarm.start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.desk.alarm.stop()
        self.desk.computers.workers.stop()
        await super().close()
        await self.database.close()

    async def _sync_commands(self) -> None:
        """Only when they have changed, since Discord limits how often commands are written."""
        tree = self.tree
        ours = [
            await command.get_translated_payload(tree, tree.translator)
            if tree.translator
            else command.to_dict(tree)
            for command in tree.get_commands()
        ]
        digest = sha256(json.dumps([self.application_id, ours], sort_keys=True).encode()).hexdigest()
        async with self.database.read() as ledger:
            unchanged = await ledger.fact("commands") == digest
        # The names are compared too, in case something else has replaced the commands.
        if unchanged and {c.name for c in await tree.fetch_commands()} == {c["name"] for c in ours}:
            return
        await tree.sync()
        async with self.database.write() as ledger:
            await ledger.note_fact("commands", digest)


class ShardedParlour(Parlour, discord.AutoShardedClient):
    """One of several processes, with some of Discord's shards."""


def create_bot(settings: Settings, clock: Clock | None = None) -> Parlour:
    """A bot that is not yet connected. `clock` returns an aware datetime."""
    clock = clock or (lambda: datetime.now(UTC))
    if settings.shard_count:
        return ShardedParlour(settings, clock, shard_ids=settings.shard_ids, shard_count=settings.shard_count)
    return Parlour(settings, clock)
