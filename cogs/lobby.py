"""The lobby's controls, and the rematch that opens another."""

from bot.tables import lobby
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render.screen import Verb
from render.screens.lobby import LEVELS


class Lobby(DeskCog):
    @answers(Verb.JOIN)
    async def _join(self, request: Request, press: Press) -> None:
        await self._desk.host.table(press.table).join(request.person)
        await self._desk.announce(request, press.table)

    @answers(Verb.LEAVE)
    async def _leave(self, request: Request, press: Press) -> None:
        await self._desk.host.table(press.table).leave(request.person)
        await self._desk.announce(request, press.table)

    @answers(Verb.ORDER)
    async def _order(self, request: Request, press: Press) -> None:
        await self._desk.host.table(press.table).do(lobby.order, request.person, press.number)
        await self._desk.announce(request, press.table)

    @answers(Verb.COMPUTER)
    async def _computer(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        if level := next((level for level in LEVELS if level == press.act.argument), None):
            await table.do(lobby.add_computer, request.person, level)
        else:
            await table.do(lobby.remove_computer, request.person)
        await self._desk.announce(request, press.table)

    @answers(Verb.BEGIN)
    async def _begin(self, request: Request, press: Press) -> None:
        await self._desk.host.table(press.table).begin(request.person)
        await self._desk.announce(request, press.table)

    @answers(Verb.REMATCH)
    async def _rematch(self, request: Request, press: Press) -> None:
        table = await self._desk.host.table(press.table).rematch(request.person)
        await self._desk.announce(request, table.id)
        if request.in_dm:
            url = (await table.read()).setting.url
            await request.answer(request.say("Your table is open: {url}", url=url))
