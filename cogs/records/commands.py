"""`/game replay` and `/game export`, and a replay's controls."""

import asyncio

import discord
from discord import app_commands

from bot.records.export import write_export
from bot.records.stored import Stored, wants_words
from bot.store.database import Unavailable
from bot.tables.guests import Refusal
from cogs.kit.custom_id import Press
from cogs.kit.desk import Desk
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from cogs.records import finding
from cogs.records.animator import Animator
from render.language import N_
from render.records import replay as screens
from render.records.animation import LARGEST_UPLOAD
from render.records.charts import chart_of
from render.records.moment import names_at
from render.scene import Setting
from render.screen import Attachment, Screen, Verb

_WHICH = N_("An earlier game of this channel, or one of yours; if left out, this channel's latest")


class RecordCommands(DeskCog):
    """A part of `/game`."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._animator = Animator()

    @app_commands.command(description=N_("Step through a game turn by turn, or watch a finished one"))
    @app_commands.describe(table=_WHICH)
    async def replay(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async def handle(request: Request) -> None:
            stored = await finding.meant(self._desk.host.database, request, table)
            await self._show_turn(request, stored, 0 if stored.finished else None)

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Get a finished game as a file, with no names in it"))
    @app_commands.describe(table=_WHICH)
    async def export(self, interaction: discord.Interaction, table: str | None = None) -> None:
        async def handle(request: Request) -> None:
            stored = await finding.meant(self._desk.host.database, request, table)
            if not stored.finished:
                raise Refusal(
                    N_(
                        "Only a finished game can be exported, since the file shows every hidden card. "
                        "The `table` option suggests the finished ones."
                    )
                )
            data = await asyncio.to_thread(write_export, stored.history)
            if len(data) > LARGEST_UPLOAD:
                raise Refusal(N_("This game is too long to fit in a file that Discord takes."))
            name = f"{stored.history.key}-{stored.table}.json"
            text = request.say(
                "Here is the whole game, with every move and hidden card, and nothing about who played it. "
                "`parlour replay {file}` draws it and checks it.",
                file=name,
            )
            await request.answer(Screen(text, attachments=(Attachment(name, lambda: data),)))

        await self._desk.serve(interaction, handle)

    @replay.autocomplete("table")
    async def _suggest_any(self, interaction: discord.Interaction, text: str) -> finding.Suggestions:
        return await self._suggest_tables(Request(interaction), text, finished=False)

    @export.autocomplete("table")
    async def _suggest_finished(self, interaction: discord.Interaction, text: str) -> finding.Suggestions:
        return await self._suggest_tables(Request(interaction), text, finished=True)

    async def _suggest_tables(self, request: Request, text: str, *, finished: bool) -> finding.Suggestions:
        try:
            await self._desk.learn_language(request)
            return await finding.suggestions(self._desk.host.database, request, text, finished=finished)
        except Unavailable:
            return []

    @answers(Verb.REPLAY)
    async def _replay_pressed(self, request: Request, press: Press) -> None:
        stored = await finding.permitted(self._desk.host.database, request, press.table)
        if press.act.argument == screens.ANIMATION and stored.finished:
            await self._show_animation(request, stored)
        else:
            await self._show_turn(request, stored, screens.number_in(press.act.argument))

    async def _setting_of(self, request: Request, stored: Stored) -> Setting:
        return (await self._desk.host.table(stored.table).glance()).setting_in(request.say)

    async def _show_turn(self, request: Request, stored: Stored, number: int | None) -> None:
        """The latest for None, and for a turn that has since been undone."""
        setting, history, say = await self._setting_of(request, stored), stored.history, request.say
        text_only = await wants_words(self._desk.host.database, request.person.id)

        def compose() -> Screen:
            moments = history.moments(stored.sight_of(request.person.id))
            last = len(moments) - 1
            at = last if number is None else min(number, last)
            chart = chart_of(history.key, history.seen_by, names_at(setting), say) if at == last else None
            return screens.turn(setting, moments, at, say, chart=chart, text_only=text_only)

        await request.show(await asyncio.to_thread(compose))

    async def _show_animation(self, request: Request, stored: Stored) -> None:
        setting, say = await self._setting_of(request, stored), request.say
        with self._animator.queueing(request.person.id):
            await request.show(screens.animating(setting, say))
            gif = await self._animator.gif(stored, names_at(setting), say)
        await request.show(screens.animation(setting, gif, say))
