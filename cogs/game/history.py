"""Where things stood: the log, catching up, and private notes."""

from dataclasses import replace
from typing import Any

from discord import app_commands

from bot.tables.loaded import LoadedTable
from bot.tables.notes import write_notes
from bot.tables.service import Table
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.request import Request
from render.scene import Scene
from render.screen import Screen, Verb
from render.screens import pages, play
from render.screens.forms import NOTES_LENGTH
from render.text.language import N_


class HistoryCommands(BaseCog):
    _lookup: TableLookup

    @app_commands.command(description=N_("Read everything that has happened in this game"))
    @dispatched
    async def log(self, request: Request) -> None:
        await request.answer(await _log_page(request, await self._lookup.find(request)))

    @app_commands.command(description=N_("See all that has happened since your last move"))
    @dispatched
    async def catchup(self, request: Request) -> None:
        await request.answer(await _missed(request, await self._lookup.find(request)))

    @app_commands.command(description=N_("Read or add to your private notes on this game"))
    @app_commands.describe(add=N_("A line to add"))
    @dispatched
    async def notes(
        self, request: Request, add: app_commands.Range[str, 1, NOTES_LENGTH] | None = None
    ) -> None:
        request.typed = add or ""
        table = await self._lookup.find(request)
        if add:
            await table.change(write_notes, request.person, add, append=True)
        await _show_notes(request, table)

    @on_press(Verb.LOG)
    async def _log(self, request: Request, press: Press) -> None:
        screen = await _log_page(request, self._lookup.get(request, press.table), press.number)
        await (request.answer(screen) if press.number is None else request.show(screen))

    @on_press(Verb.CATCH_UP)
    async def _catch_up(self, request: Request, press: Press) -> None:
        await request.answer(await _missed(request, self._lookup.get(request, press.table)))

    @on_press(Verb.NOTES)
    async def _notes(self, request: Request, press: Press) -> None:
        await _show_notes(request, self._lookup.get(request, press.table))

    @on_press(Verb.WRITE)
    async def _write(self, request: Request, press: Press) -> None:
        table = self._lookup.get(request, press.table)
        await table.change(write_notes, request.person, request.typed, append=False)
        await _show_notes(request, table)


async def _show_notes(request: Request, table: Table) -> None:
    loaded, person = await table.load_position(), request.person.id
    if loaded.seat_of(person) is None and loaded.seat_kept_for(person) is None:
        loaded.require_seat(person)
    await request.show(play.notes_page(table.id, await table.notes_of(person), request.say))


async def _missed(request: Request, table: Table) -> Screen:
    """Someone who only watches has made no move, and gets the log."""
    person = request.person.id
    loaded = await table.load_since_move_of(person)
    seat = loaded.viewer(person)
    if seat is None:
        return await _log_page(request, table)
    return play.catch_up(_scene(request, loaded, seat), loaded.history(seat), await table.notes_of(person))


async def _log_page(request: Request, table: Table, page: int | None = None) -> Screen:
    loaded = await table.load(whole_history=True)
    seat = loaded.viewer(request.person.id)
    return pages.log(_scene(request, loaded, seat), loaded.history(seat), page, await table.set_up_view())


def _scene(request: Request, loaded: LoadedTable, seat: int | None) -> Scene[Any]:
    """With the moves that were taken back, which a board only counts."""
    takebacks = loaded.takebacks_told(seat, request.say, in_full=True)
    return replace(loaded.scene(seat, request.say), takebacks=takebacks)
