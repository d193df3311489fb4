"""`/stats`."""

import discord
from discord import app_commands

from bot.records.statistics import statistics
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render import PRESENTERS
from render.language import N_
from render.records.statistics import page
from render.screen import Verb


class Stats(DeskCog):
    @app_commands.command(description=N_("Your record and this server's: plays, wins, scores and ratings"))
    @app_commands.describe(game=N_("Which game; if left out, the one you last finished"))
    @app_commands.choices(
        game=[app_commands.Choice(name=presenter.title, value=key) for key, presenter in PRESENTERS.items()]
    )
    async def stats(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._desk.serve(interaction, lambda request: self._show(request, game))

    @answers(Verb.STATS)
    async def _turn_to(self, request: Request, press: Press) -> None:
        await self._show(request, press.act.argument)

    async def _show(self, request: Request, game: str | None) -> None:
        database, guild = self._desk.host.database, request.interaction.guild_id
        await request.show(page(await statistics(database, game, request.person.id, guild), request.say))
