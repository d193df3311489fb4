"""`/games`, `/help`, and the controls that lead from one table to another."""

from discord import app_commands

from bot.tables.service import Tables
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render import PRESENTERS
from render.screen import Verb
from render.screens import pages, rules
from render.text.language import N_


class Overview(BaseCog):
    _tables: Tables
    _lookup: TableLookup
    _replies: Replies

    @app_commands.command(description=N_("List your tables, those waiting for you first"))
    @dispatched
    async def games(self, request: Request) -> None:
        await request.answer(await self._lookup.games(request))

    @app_commands.command(description=N_("How Parlour works, and how to play its games"))
    @dispatched
    async def help(self, request: Request) -> None:
        await request.answer(pages.help_page(request.say))

    @on_press(Verb.GAMES)
    async def _games(self, request: Request, press: Press) -> None:
        await request.show(await self._lookup.games(request, press.number or 0))

    @on_press(Verb.PLAY)
    async def _play(self, request: Request, press: Press) -> None:
        await self._replies.play_at(request, press.table or press.number or 0)

    @on_press(Verb.NEXT)
    async def _next(self, request: Request, press: Press) -> None:
        if table := await self._tables.longest_waiting_for(request.person.id, but=press.table):
            await self._replies.play_at(request, table)
        else:
            await request.answer(request.say("No other table is waiting for you."))

    @on_press(Verb.TABLE)
    async def _table(self, request: Request, press: Press) -> None:
        await self._lookup.run_again(request, press.act.token, press.number or 0)

    @on_press(Verb.HELP)
    async def _help(self, request: Request, press: Press) -> None:
        game, say = press.act.argument, request.say
        await request.answer(rules.how_to_play(game, say) if game in PRESENTERS else pages.help_page(say))
