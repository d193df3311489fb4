"""`/games` and `/help`, which need no table."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.kit.desk import Desk
from cogs.kit.request import Request
from render.language import N_
from render.screens import pages


class Overview(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @app_commands.command(description=N_("List your tables, those waiting for you first"))
    async def games(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.answer(await self._desk.games(request, 0))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("How Parlour works, and how to play its games"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda request: request.answer(pages.help_page("", request.say)))
