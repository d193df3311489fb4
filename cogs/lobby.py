"""The lobby's controls, and the rematch that opens another."""

from bot.tables import lobby
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.screen import Verb
from render.screens.lobby import INVITATION, LEVELS


class Lobby(BaseCog):
    _lookup: TableLookup
    _replies: Replies

    @on_press(Verb.JOIN)
    async def _join(self, request: Request, press: Press) -> None:
        await self._lookup.get(request, press.table).change(lobby.join, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.LEAVE)
    async def _leave(self, request: Request, press: Press) -> None:
        action = lobby.decline if press.act.argument == INVITATION else lobby.leave
        await self._lookup.get(request, press.table).change(action, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.ORDER)
    async def _order(self, request: Request, press: Press) -> None:
        await self._lookup.get(request, press.table).change(lobby.order, request.person, press.number)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.COMPUTER)
    async def _computer(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        if level := next((level for level in LEVELS if level == press.act.argument), None):
            await table.change(lobby.add_computer, request.person, level)
        else:
            await table.change(lobby.remove_computer, request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.BEGIN)
    async def _begin(self, request: Request, press: Press) -> None:
        await self._lookup.get(request, press.table).begin(request.person)
        await self._replies.deliver(request, press.table)

    @on_press(Verb.REMATCH)
    async def _rematch(self, request: Request, press: Press) -> None:
        opened = await self._lookup.get(request, press.table).rematch(request.person, in_dm=request.in_dm)
        table = self._lookup.get(request, opened)
        if practice := (await table.load_position()).place.kind == "dm":
            await table.begin(request.person)
        await self._replies.deliver(request, opened)
        if request.in_dm and not practice:
            url = (await self._lookup.get(request, opened).load()).info().url
            await request.answer(request.say("Your table is open: {url}", url=url))
