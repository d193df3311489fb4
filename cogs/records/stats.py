"""`/stats`."""

from discord import app_commands

from bot.records.service import Records
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.request import Request
from render import PRESENTERS
from render.records.statistics import page
from render.screen import Verb
from render.text.language import N_


class Stats(BaseCog):
    _records: Records

    @app_commands.command(description=N_("Your record and this server's: plays, wins, scores and ratings"))
    @app_commands.describe(game=N_("Which game; if left out, the one you last finished"))
    @app_commands.choices(
        game=[app_commands.Choice(name=presenter.title, value=key) for key, presenter in PRESENTERS.items()]
    )
    @dispatched
    async def stats(self, request: Request, game: str | None = None) -> None:
        await self._show(request, game)

    @on_press(Verb.STATS)
    async def _turn_to(self, request: Request, press: Press) -> None:
        await self._show(request, press.act.argument)

    async def _show(self, request: Request, game: str | None) -> None:
        found = await self._records.statistics(game, request.person.id, request.interaction.guild_id)
        await request.show(page(found, request.say))
