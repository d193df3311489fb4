"""`/game`: commands for the table in this channel, whatever its game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.store.schema import OPEN
from bot.tables.guests import Refusal
from cogs.kit.request import Request
from cogs.records import RecordCommands
from render.language import N_
from render.screens import notices, play


class GameCommands(
    RecordCommands, commands.GroupCog, name="game", description=N_("The table in this channel")
):
    @app_commands.command(description=N_("Post the board again, at the bottom of the channel"))
    async def board(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            desk, say = self._desk, request.say
            reading = await desk.host.table((await desk.table_for(request)).id).read()
            watching = reading.seat_of(request.person.id) is None
            if reading.begun and watching:
                # Someone who only watches sees the board without moving it for the players.
                await request.answer(play.watching(reading.scene(None, say)))
            elif reading.begun and request.in_dm:
                await desk.show_hand(request, reading.id)
            else:
                await desk.announce(request, reading.id, repost=not request.in_dm)
                await request.answer(await desk.where(request, reading, N_("The board is here: {url}")))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Show your cards and choices, to you alone"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await self._desk.show_hand(request, (await self._desk.table_for(request)).id)

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Read everything that has happened in this game"))
    async def log(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.answer(await self._desk.log(request, (await self._desk.table_for(request)).id))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Take back your last move"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            table = self._desk.host.table((await self._desk.table_for(request)).id)
            await self._desk.move(request, table.id, table.undo(request.person))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("End this game unfinished, by majority or as a moderator"))
    async def abandon(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            reading = await self._desk.table_for(request)
            moderator = request.moderates(reading)
            if reading.status not in OPEN:
                raise Refusal(N_("This table has been closed."))
            if not moderator and reading.seat_of(request.person.id) is None:
                raise Refusal(N_("Only its players, or someone with Manage Channels, can abandon this game."))
            await request.answer(notices.confirm_abandon(reading.setting, request.say, moderator=moderator))

        await self._desk.serve(interaction, handle)
