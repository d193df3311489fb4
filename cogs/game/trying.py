"""Try it, suggestions, a turn left ready, and asking a computer."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace

from discord import app_commands

from bot.tables import suggestions, tries
from bot.tables.computers import Computers
from bot.tables.errors import Stale
from bot.tables.service import Table
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.menu import TOP, Spot
from render.screen import Verb
from render.screens import trying
from render.screens.trying import Page, TryPage
from render.text.language import N_


class Trying(BaseCog):
    _lookup: TableLookup
    _replies: Replies
    _computers: Computers

    @app_commands.command(description=N_("Get a suggested turn and its reason, for you alone"))
    @dispatched
    async def hint(self, request: Request) -> None:
        await self._ask_computer(request, await self._lookup.find(request), None)

    @on_press(Verb.HINT)
    async def _hint(self, request: Request, press: Press) -> None:
        await self._ask_computer(request, self._lookup.get(request, press.table), press.number)

    @on_press(Verb.TRY)
    async def _try(self, request: Request, press: Press) -> None:
        """With a seat's number it starts afresh."""
        table, who = self._lookup.get(request, press.table), (request.person, request.say)
        if press.number is None:
            await _show_try(request, table, table.change(tries.show, *who))
        else:
            await _show_try(request, table, table.change(tries.begin, *who, press.number))

    @on_press(Verb.TRY_OPEN)
    async def _open_in_try(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        page = table.change(tries.stay, request.person, request.say)
        await _show_try(request, table, page, Spot.parse(press.act.argument), shown=press.act.token)

    @on_press(Verb.TRY_MOVE)
    async def _move_in_try(self, request: Request, press: Press) -> None:
        table, act = self._lookup.get(request, press.table), press.act
        page = table.change(tries.add, request.person, request.say, act.token, act.argument)
        await _show_try(request, table, page)

    @on_press(Verb.TRY_UNDO)
    async def _undo_in_try(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        page = table.change(tries.take_back, request.person, request.say, press.act.token)
        await _show_try(request, table, page)

    @on_press(Verb.TRY_LOOK)
    async def _look_at_try(self, request: Request, press: Press) -> None:
        """With a key it is of that suggestion."""
        table, who = self._lookup.get(request, press.table), (request.person, request.say)
        page: Page
        try:
            if press.act.token:
                page = await table.change(suggestions.look, *who, press.act.token)
            else:
                page = await table.change(tries.stay, *who)
        except Stale:
            await _show_try_again(request, table)
        else:
            await request.show_privately(trying.look(page, Spot.parse(press.act.argument)))

    @on_press(Verb.TRY_PLAY)
    async def _play_try(self, request: Request, press: Press) -> None:
        table, act = self._lookup.get(request, press.table), press.act
        who = request.person, request.say
        try:
            seat = await table.change(tries.commit, *who, act.token, ready=bool(act.argument))
        except Stale:
            await _show_try_again(request, table)
        else:
            await self._replies.hand(request, table.id, seat=seat)
            await self._replies.deliver(request, table.id)

    @on_press(Verb.UNREADY)
    async def _cancel_ready(self, request: Request, press: Press) -> None:
        change = self._lookup.get(request, press.table).change(
            tries.cancel_ready, request.person, press.number
        )
        await self._replies.after_move(request, press.table, change)

    @on_press(Verb.SUGGEST)
    async def _suggest(self, request: Request, press: Press) -> None:
        table, who = self._lookup.get(request, press.table), (request.person, request.say)
        try:
            page = await table.change(suggestions.to_suggest, *who, press.act.token)
            danger = await asyncio.to_thread(page.danger)
            turn = await table.change(suggestions.suggest, *who, page.turn.key, danger)
        except Stale:
            await _show_try_again(request, table)
        else:
            await request.show_privately(trying.suggested(page.scene, turn))
            await self._replies.deliver(request, table.id)

    @on_press(Verb.SUGGESTION)
    async def _see_suggestion(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        page = await table.change(suggestions.look, request.person, request.say, press.act.argument)
        await request.show_privately(await asyncio.to_thread(trying.suggestion_page, page))

    @on_press(Verb.TRY_SUGGESTION)
    async def _try_suggestion(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        page = table.change(suggestions.try_on, request.person, request.say, press.act.argument)
        await _show_try(request, table, page)

    @on_press(Verb.PLAY_SUGGESTION)
    async def _play_suggestion(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        change = table.change(suggestions.play_it, request.person, request.say, press.act.argument)
        await self._replies.after_move(request, table.id, change)

    @on_press(Verb.UNSUGGEST)
    async def _withdraw_suggestion(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        change = table.change(suggestions.withdraw, request.person, request.say, press.act.argument)
        await self._replies.after_move(request, table.id, change)

    async def _ask_computer(self, request: Request, table: Table, seat: int | None) -> None:
        person, say, loaded = request.person, request.say, await table.load_position()
        asked = await table.change(tries.question, person, say, seat)
        moves, motive = await self._computers.suggest(loaded, asked, person.id)
        await _show_try(request, table, table.change(tries.take_advice, person, say, asked, moves, motive))


async def _show_try(
    request: Request, table: Table, change: Awaitable[TryPage], spot: Spot = TOP, *, shown: str = ""
) -> None:
    """`shown` is the key of the try whose picture the pressed message has."""
    try:
        page = await change
    except Stale:
        await _show_try_again(request, table)
        return
    await request.show_privately(
        await asyncio.to_thread(trying.try_page, page, spot), redraw=shown != page.turn.key
    )


async def _show_try_again(request: Request, table: Table) -> None:
    page = await table.change(tries.show, request.person, request.say)
    stale = request.say("That control was out of date, so nothing was done. Here is how things stand.")
    await request.show_privately(
        await asyncio.to_thread(trying.try_page, replace(page, notice=page.notice or stale))
    )
