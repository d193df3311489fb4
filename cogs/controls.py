"""The one router of every button, list and form, on messages of any age."""

import asyncio
import logging
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from bot.store.database import Unavailable
from bot.tables.guests import Refusal
from cogs.kit import custom_id, forms
from cogs.kit.custom_id import Press
from cogs.kit.desk_cog import DeskCog
from cogs.kit.failures import SEND_FAILURES
from cogs.kit.request import Request
from render.language import N_
from render.screen import Verb

log = logging.getLogger(__name__)

#: A form has to be the first response, which is due in three seconds.
_TIME_TO_FILL_A_FORM = 2.0


class Controls(DeskCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type not in (kinds.component, kinds.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        press = custom_id.decode(data.get("custom_id", ""), data.get("values", []))
        if press and press.act.verb in forms.VERBS and interaction.type is kinds.component:
            await self._open_form(Request(interaction), press)
            return

        async def route(request: Request) -> None:
            if press is None:
                raise Refusal(N_("I don't recognise that control. `/game board` posts fresh ones."))
            request.table = press.table
            await self._desk.routes[press.act.verb](request, replace(press, typed=forms.typed(data)))

        await self._desk.serve(interaction, route)

    async def _open_form(self, request: Request, press: Press) -> None:
        # Shielded, because a transaction that is cut off costs its connection.
        filling = asyncio.shield(self._present_text(request, press))
        try:
            text = await asyncio.wait_for(filling, _TIME_TO_FILL_A_FORM)
        except (TimeoutError, Unavailable):
            # An empty form would wipe out what they had written.
            await self._desk.serve(request.interaction, _too_busy)
            return
        try:
            await request.interaction.response.send_modal(forms.form(press, text, request.say))
        except SEND_FAILURES as error:
            log.warning("A form could not be opened: %r", error)

    async def _present_text(self, request: Request, press: Press) -> str:
        await self._desk.learn_language(request)
        notes = press.act.verb is Verb.WRITE
        return await self._desk.host.table(press.table).notes_of(request.person.id) if notes else ""


async def _too_busy(request: Request) -> None:
    await request.answer(request.say("I could not open that form in time. Please press it again."))
