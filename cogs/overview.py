"""`/games` and `/help`, which need no table."""

import discord
from discord import app_commands

from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render import PRESENTERS
from render.language import N_
from render.screen import Verb
from render.screens import pages, rules


class Overview(DeskCog):
    @app_commands.command(description=N_("List your tables, those waiting for you first"))
    async def games(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.answer(await self._desk.games(request, 0))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("How Parlour works, and how to play its games"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._desk.serve(interaction, lambda request: request.answer(pages.help_page(request.say)))

    @answers(Verb.GAMES)
    async def _games(self, request: Request, press: Press) -> None:
        await request.show(await self._desk.games(request, press.number or 0))

    @answers(Verb.HELP)
    async def _help(self, request: Request, press: Press) -> None:
        game, say = press.act.argument, request.say
        await request.answer(rules.how_to_play(game, say) if game in PRESENTERS else pages.help_page(say))
