"""The bot, put together."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

import discord
from discord.ext import commands

from bot.jobs.scheduler import Scheduler
from bot.services import build_services
from bot.settings import Settings
from bot.store.database import Database
from bot.tables.computers import Computers
from bot.tables.service import Tables
from bot.types import Now
from cogs import COGS
from cogs.api.command_links import CommandLinks
from cogs.api.translator import CatalogueTranslator
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.router import Router
from render.text.language import languages

#: Seconds. A send that would wait longer for a rate limit fails instead, and its job is tried again later.
_LONGEST_RATE_LIMIT = 30.0


class Parlour(commands.Bot):
    def __init__(self, settings: Settings, now: Now, **shards: Any) -> None:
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
        self.services = build_services(self, settings, self.database, now)
        # Processes that start together would all write them, and meet Discord's limit on that.
        self._keeps_commands = 0 in (shards.get("shard_ids") or [0])

    async def setup_hook(self) -> None:
        await self.database.open()
        if len(languages()) > 1:
            await self.tree.set_translator(CatalogueTranslator())
        cogs = [cog(self.services) for cog in COGS]
        for cog in cogs:
            await self.add_cog(cog)
        self.add_listener(Router(self.services[Dispatcher], self.services[Tables], cogs).on_interaction)
        synced = await (self._sync_commands() if self._keeps_commands else self.tree.fetch_commands())
        self.services[CommandLinks].learn(synced)
        await self.services[Scheduler].start()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.services[Scheduler].stop()
        self.services[Computers].workers.stop()
        await super().close()
        await self.database.close()

    async def _sync_commands(self) -> list[discord.app_commands.AppCommand]:
        """Only when they have changed, since Discord limits how often commands are written."""
        tree = self.tree
        ours = [
            await command.get_translated_payload(tree, tree.translator)
            if tree.translator
            else command.to_dict(tree)
            for command in tree.get_commands()
        ]
        digest = sha256(json.dumps([self.application_id, ours], sort_keys=True).encode()).hexdigest()
        async with self.database.read() as repository:
            unchanged = await repository.fact("commands") == digest
        theirs = await tree.fetch_commands() if unchanged else []
        # The names are compared too, in case something else has replaced the commands.
        if {command.name for command in theirs} != {command["name"] for command in ours}:
            theirs = await tree.sync()
            async with self.database.write() as repository:
                await repository.set_fact("commands", digest)
        return theirs


class ShardedParlour(Parlour, discord.AutoShardedClient):
    """One of several processes, with some of Discord's shards."""


def create_bot(settings: Settings, clock: Now | None = None) -> Parlour:
    """A bot that is not yet connected. `clock` returns an aware datetime."""
    now = clock or (lambda: datetime.now(UTC))
    if settings.shard_count:
        return ShardedParlour(settings, now, shard_ids=settings.shard_ids, shard_count=settings.shard_count)
    return Parlour(settings, now)
