"""`/game replay` and `/game export`, and a replay's controls."""

import asyncio

from discord import app_commands

from bot.records.export import write_export
from bot.records.service import Records, StoredGame
from bot.tables.errors import Refusal
from bot.tables.people import People
from bot.tables.service import Tables
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.request import Request
from cogs.records import finding
from cogs.records.animator import Animator
from render.records import replay as screens
from render.records.animation import LARGEST_UPLOAD
from render.records.charts import chart_of
from render.screen import Attachment, Screen, Verb
from render.text.language import N_

_WHICH = N_("An earlier game of this channel, or one of yours; if left out, this channel's latest")


class RecordCommands(BaseCog):
    """A part of `/game`."""

    _tables: Tables
    _people: People
    _records: Records
    _animator: Animator

    @app_commands.command(description=N_("Step through a game turn by turn, or watch a finished one"))
    @app_commands.describe(table=_WHICH)
    @dispatched
    async def replay(self, request: Request, table: str | None = None) -> None:
        stored = await finding.meant(self._records, request, table)
        await self._show_turn(request, stored, 0 if stored.finished else None)

    @app_commands.command(description=N_("Get a finished game as a file, with no names in it"))
    @app_commands.describe(table=_WHICH)
    @dispatched
    async def export(self, request: Request, table: str | None = None) -> None:
        stored = await finding.meant(self._records, request, table)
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

    @replay.autocomplete("table")
    @suggesting
    async def _suggest_any(self, request: Request, text: str) -> Suggestions:
        return await finding.suggest(self._records, request, text)

    @export.autocomplete("table")
    @suggesting
    async def _suggest_finished(self, request: Request, text: str) -> Suggestions:
        return await finding.suggest(self._records, request, text, finished=True)

    @on_press(Verb.REPLAY)
    async def _replay_pressed(self, request: Request, press: Press) -> None:
        stored = await finding.permitted(self._records, request, press.table)
        if press.act.argument == screens.ANIMATION and stored.finished:
            await self._show_animation(request, stored)
        else:
            await self._show_turn(request, stored, screens.number_in(press.act.argument))

    async def _show_turn(self, request: Request, stored: StoredGame, number: int | None) -> None:
        """The latest for None, and for a turn that has since been undone."""
        loaded, history, say = await self._tables.get(stored.table).load(), stored.history, request.say
        profile = await self._people.profile(request.person.id)
        text_only = profile is not None and profile.text_only

        def compose() -> Screen:
            turns = history.turns(
                stored.viewer_of(request.person.id), loaded.handovers(say), loaded.past_names(say)
            )
            last = len(turns) - 1
            at = last if number is None else min(number, last)
            chart = chart_of(history.key, history.seen_by, loaded.all_names(say), say) if at == last else None
            return screens.turn_screen(loaded.info(say), turns, at, say, chart=chart, text_only=text_only)

        await request.show(await asyncio.to_thread(compose))

    async def _show_animation(self, request: Request, stored: StoredGame) -> None:
        loaded, say = await self._tables.get(stored.table).load(), request.say
        with self._animator.queueing(request.person.id):
            await request.show(screens.animating(loaded.info(say), say))
            gif = await self._animator.gif(stored, loaded.all_names(say), say)
        await request.show(screens.animation(loaded.info(say), gif, say))
