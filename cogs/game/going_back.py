"""Restart turn, `/game takeback`, and the controls of a request for one."""

from discord import app_commands

from bot.tables import takebacks, undo
from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.screen import Screen, Verb
from render.screens import takebacks as screens
from render.text.language import N_


class GoingBack(BaseCog):
    _lookup: TableLookup
    _replies: Replies

    @app_commands.command(description=N_("Ask the table to go back past another player's move or a reveal"))
    @dispatched
    async def takeback(self, request: Request) -> None:
        await request.answer(await _next_question(request, await self._lookup.find(request)))

    @on_press(Verb.RESTART)
    async def _restart(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        change = table.change(undo.restart_turn, request.person, press.act.token)
        await self._replies.after_move(request, table.id, change)

    @on_press(Verb.TAKEBACK)
    async def _ask(self, request: Request, press: Press) -> None:
        """A control with a token asks. One without leads to the question before."""
        table, key, token = self._lookup.get(request, press.table), press.act.argument, press.act.token
        if not token:
            await request.show(await _next_question(request, table, key))
            return
        earlier = (await table.load()).takebacks.request()
        await table.change(takebacks.ask, request.person, key, token)
        loaded = await table.load()
        if (asked := loaded.takebacks.request()) == earlier:
            await self._replies.hand(request, table.id)
        else:
            await request.show(screens.standing(loaded.info(request.say), asked, request.say))
        await self._replies.deliver(request, table.id)

    @on_press(Verb.CONSENT)
    async def _answer(self, request: Request, press: Press) -> None:
        table, number = self._lookup.get(request, press.table), press.number or 0
        word = press.act.argument.partition("/")[2]
        if word == screens.DETAILS:
            loaded = await table.load()
            await request.answer(
                _open_request(request, loaded, loaded.require_seat(request.person.id), number)
            )
            return
        await table.change(takebacks.answer, request.person, number, agree=word == screens.AGREE)
        loaded = await table.load()
        await request.show(
            screens.standing(loaded.info(request.say), loaded.takebacks.request(number), request.say)
        )
        await self._replies.deliver(request, table.id)


async def _next_question(request: Request, table: Table, key: str = "") -> Screen:
    """Whether to agree to the open request; or else how far back to go, and with a `key` whether to ask."""
    loaded, person, say = await table.load(whole_history=True), request.person.id, request.say
    seat, info = loaded.require_seat(person), loaded.info(say)
    takebacks.require_allowed(loaded.status, allowed=info.takebacks)
    if (latest := loaded.takebacks.request()) and latest.standing == "asked":
        return _open_request(request, loaded, seat, latest.number)
    if not key:
        return screens.choose_point(info, loaded.takebacks.points(person), say)
    preview = loaded.takebacks.preview(person, key, seat, loaded.past_names(say))
    scene = loaded.scene(seat, say)
    return screens.confirm(scene, preview.takeback, key, preview.token, only_undo=preview.only_undo)


def _open_request(request: Request, loaded: LoadedTable, seat: int, number: int) -> Screen:
    asked, say = loaded.takebacks.request(number), request.say
    if not (asked and asked.standing == "asked"):
        raise Refusal(takebacks.SETTLED)
    return screens.vote(loaded.scene(seat, say), number, loaded.takebacks.asked(seat, loaded.past_names(say)))
