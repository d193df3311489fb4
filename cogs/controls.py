"""The one router of every button, list and form, on messages of any age."""

import logging
from typing import Any

import discord
from discord.ext import commands

from bot.tables.guests import Refusal
from bot.tables.play import PLAN_LENGTH
from cogs.kit import custom_id
from cogs.kit.custom_id import Press
from cogs.kit.delivery import SEND_FAILURES
from cogs.kit.desk import Desk, seat_at
from cogs.kit.request import Request
from render.language import N_, Language, language
from render.markup import clip
from render.menu import Spot
from render.screen import Act, Verb
from render.screens import notices, pages, play

log = logging.getLogger(__name__)


class Controls(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type not in (kinds.component, kinds.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        press = custom_id.decode(data.get("custom_id", ""), data.get("values", []))
        if press and press.act.verb is Verb.PLAN and interaction.type is kinds.component:
            # A form has to be the first response, so nothing can be looked up before it.
            try:
                await interaction.response.send_modal(_plan_form(press, language(interaction.locale.value)))
            except SEND_FAILURES as error:
                log.warning("A form could not be opened: %r", error)
            return
        await self._desk.serve(interaction, lambda request: self._route(request, press, _typed(data)))

    async def _route(self, request: Request, press: Press | None, typed: str) -> None:
        if press is None:
            raise Refusal(N_("I don't recognise that control. `/game board` posts fresh ones."))
        desk, act, person = self._desk, press.act, request.person
        table = desk.host.table(press.table)
        number = int(act.argument) if act.argument.isdecimal() else None
        match act.verb:
            case Verb.MOVE:
                await self._move(request, press.table, act)
            case Verb.OPEN:
                await self._open(request, press.table, act)
            case Verb.HAND:
                await desk.show_hand(request, table.id, Spot.parse(act.argument))
            case Verb.UNDO:
                await desk.move(request, table.id, table.undo(person, token=act.token))
            case Verb.PLAN:
                await desk.move(request, table.id, table.set_plan(person, typed))
            case Verb.LOG:
                screen = await desk.log(request, table.id, number)
                await (request.answer(screen) if number is None else request.show(screen))
            case Verb.GAMES:
                await request.show(await desk.games(request, number or 0))
            case Verb.HELP:
                await request.answer(pages.help_page(act.argument, request.say))
            case Verb.ABANDON:
                await self._abandon(request, press.table, vote=act.argument == notices.VOTE)
            case Verb.REMATCH:
                await self._rematch(request, press.table)
            case Verb.JOIN:
                await table.join(person)
                await desk.announce(request, table.id)
            case Verb.LEAVE:
                await table.leave(person)
                await desk.announce(request, table.id)
            case Verb.ORDER:
                await table.order(person, number)
                await desk.announce(request, table.id)
            case Verb.BEGIN:
                await table.begin(person)
                await desk.announce(request, table.id)
            case _:
                await desk.routes[act.verb](request, press)

    async def _move(self, request: Request, table_id: int, act: Act) -> None:
        desk = self._desk
        table = desk.host.table(table_id)
        reading = await table.glance()
        scene = reading.scene(seat_at(reading, request), request.say)
        pick = play.menu_of(scene).pick(act.argument) if act.token == scene.token else None
        if pick is None:
            await desk.stale(request, table_id)
        else:
            await desk.move(request, table_id, table.play(request.person, *pick.moves, token=act.token))

    async def _open(self, request: Request, table: int, act: Act) -> None:
        """A menu opens in place. It is in the controls' ids alone, so it outlives a restart."""
        desk, spot = self._desk, Spot.parse(act.argument)
        if request.surface != "channel":
            await desk.show_hand(request, table, spot, token=act.token)
            return
        async with desk.courier.writing(table) as reading:
            seat, post = seat_at(reading, request), reading.post()
            if reading.waiting == (seat,) and request.message_id == post.message_id:
                screen = play.board(reading.scene(None, reading.say), spot)
                await request.rewrite(screen, redraw=post.written < reading.changed or not act.token)
                return
        await desk.stale(request, table)

    async def _abandon(self, request: Request, table_id: int, *, vote: bool) -> None:
        table, say = self._desk.host.table(table_id), request.say
        await table.vote_to_abandon(
            request.person, vote=vote, moderator=request.moderates(await table.read())
        )
        setting = (await table.read()).setting
        if setting.status == "abandoned":
            text = say("The table is closed.")
        elif vote:
            text = say(
                "Your vote is in: {votes} of the {needed} needed.",
                votes=setting.votes,
                needed=setting.majority,
            )
        else:
            text = say("The game goes on.")
        try:
            await request.show(text)
        finally:
            await self._desk.announce(request, table_id)

    async def _rematch(self, request: Request, table_id: int) -> None:
        table = await self._desk.host.table(table_id).rematch(request.person)
        await self._desk.announce(request, table.id)
        if request.in_dm:
            await request.answer(
                request.say("Your table is open: {url}", url=(await table.read()).setting.url)
            )


def _plan_form(press: Press, say: Language) -> discord.ui.Modal:
    form = discord.ui.Modal(
        title=clip(say("Your plan"), 45), custom_id=custom_id.encode(press.table, press.act)
    )
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="plan",
        required=False,
        max_length=PLAN_LENGTH,
        placeholder=say("Leave it empty to clear your plan."),
    )
    form.add_item(discord.ui.Label(text=clip(say("One line, shown on every board"), 45), component=field))
    # Like a view, a live form would stay in memory and be forgotten at a restart.
    form.stop()
    return form


def _typed(data: dict[str, Any]) -> str:
    """What was typed into a form's one field."""
    for row in data.get("components", ()):
        for field in row.get("components") or [row.get("component", {})]:
            return str(field.get("value") or "")
    return ""
