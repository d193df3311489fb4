"""Where things stood: the log, catching up, and private notes."""

import discord
from discord import app_commands

from bot.tables import play as playing
from bot.tables.play import NOTES_LENGTH
from cogs.kit.custom_id import Press
from cogs.kit.desk import require_begun, seat_at
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render.language import N_
from render.screen import Screen, Verb
from render.screens import pages, play


class Memory(DeskCog):
    @app_commands.command(description=N_("Read everything that has happened in this game"))
    async def log(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.answer(await self._log_page(request, (await self._desk.table_for(request)).id))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("See all that has happened since your last move"))
    async def catchup(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.answer(await self._missed(request, (await self._desk.table_for(request)).id))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Read or add to your private notes on this game"))
    @app_commands.describe(add=N_("A line to add"))
    async def notes(
        self, interaction: discord.Interaction, add: app_commands.Range[str, 1, NOTES_LENGTH] | None = None
    ) -> None:
        async def handle(request: Request) -> None:
            table = self._desk.host.table((await self._desk.table_for(request)).id)
            if add:
                await table.do(playing.write_notes, request.person, add, append=True)
            await self._show_notes(request, table.id)

        await self._desk.serve(interaction, handle)

    @answers(Verb.LOG)
    async def _log(self, request: Request, press: Press) -> None:
        screen = await self._log_page(request, press.table, press.number)
        await (request.answer(screen) if press.number is None else request.show(screen))

    @answers(Verb.CATCH_UP)
    async def _catch_up(self, request: Request, press: Press) -> None:
        await request.answer(await self._missed(request, press.table))

    @answers(Verb.NOTES)
    async def _notes(self, request: Request, press: Press) -> None:
        await self._show_notes(request, press.table)

    @answers(Verb.WRITE)
    async def _write(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        await table.do(playing.write_notes, request.person, press.typed, append=False)
        await self._show_notes(request, table.id)

    async def _show_notes(self, request: Request, table_id: int) -> None:
        table = self._desk.host.table(table_id)
        seat_at(await table.glance(), request)
        await request.show(play.notes_page(table_id, await table.notes_of(request.person.id), request.say))

    async def _missed(self, request: Request, table_id: int) -> Screen:
        """Someone who only watches has made no move, and gets the log."""
        table, person = self._desk.host.table(table_id), request.person.id
        reading = await table.read_since_move_of(person)
        require_begun(reading)
        seat = reading.seat_of(person)
        if seat is None:
            return pages.log(reading.scene(None, request.say), reading.history(None), None)
        notes = await table.notes_of(person)
        return play.catch_up(reading.scene(seat, request.say), reading.history(seat), notes)

    async def _log_page(self, request: Request, table: int, page: int | None = None) -> Screen:
        reading = await self._desk.host.table(table).read(whole_history=True)
        require_begun(reading)
        seat = reading.seat_of(request.person.id)
        return pages.log(reading.scene(seat, request.say), reading.history(seat), page)
