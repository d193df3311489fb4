"""The one router of every button, list and modal, on messages of any age."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

import discord

from bot.errors import Unavailable
from bot.tables.errors import Refusal
from bot.tables.service import Tables
from cogs.api import custom_id, modals
from cogs.api.custom_id import Press
from cogs.api.errors import REQUEST_ERRORS
from cogs.interactions.base_cog import BaseCog
from cogs.interactions.dispatcher import Dispatcher
from cogs.interactions.request import Request
from render.screen import Verb
from render.screens import forms
from render.text.language import N_

log = logging.getLogger(__name__)

#: A modal has to be the first response, which is due in three seconds.
_TIME_TO_FILL_A_MODAL = 2.0


class Router:
    def __init__(self, dispatcher: Dispatcher, tables: Tables, cogs: Iterable[BaseCog]) -> None:
        self._dispatcher = dispatcher
        self._tables = tables
        self._routes = {verb: route for cog in cogs for verb, route in cog.routes()}

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type not in (kinds.component, kinds.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        request, press = (
            Request(interaction),
            custom_id.decode(data.get("custom_id", ""), data.get("values", [])),
        )
        if press and press.act.verb in (Verb.PLAN, Verb.WRITE) and interaction.type is kinds.component:
            await self._open_modal(request, press)
            return

        async def route() -> None:
            if press is None:
                raise Refusal(N_("I don't recognise that control. `/game board` posts fresh ones."))
            request.table = press.table
            await self._routes[press.act.verb](request, press)

        request.typed = modals.typed(data)
        await self._dispatcher.serve(request, route)

    async def _open_modal(self, request: Request, press: Press) -> None:
        try:
            # Shielded, because cancelling a transaction closes its connection.
            form = await asyncio.wait_for(asyncio.shield(self._form(request, press)), _TIME_TO_FILL_A_MODAL)
        except (TimeoutError, Unavailable):
            # Submitting an empty modal would erase what they had written.
            text = N_("I could not open that form in time. Please press it again.")
            await self._dispatcher.serve(request, lambda: request.answer(request.say(text)))
            return
        try:
            await request.interaction.response.send_modal(modals.modal(press, form))
        except REQUEST_ERRORS as error:
            log.warning("A modal could not be opened: %r", error)

    async def _form(self, request: Request, press: Press) -> forms.Form:
        await self._dispatcher.recognise(request)
        if press.act.verb is Verb.PLAN:
            return forms.plan(request.say)
        return forms.notes(await self._tables.get(press.table).notes_of(request.person.id), request.say)
