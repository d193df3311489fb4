"""The board, the hand, moves, undo and hints."""

import discord
from discord import app_commands

from bot.tables import computers
from bot.tables.change import require
from bot.tables.guests import Refusal, Stale
from bot.tables.reading import Reading
from cogs.kit.custom_id import Press
from cogs.kit.desk import seat_at
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.request import Request
from render.language import N_, Language
from render.menu import Pick, Spot
from render.screen import Verb
from render.screens import play
from rules.contract import Move


class Playing(DeskCog):
    @app_commands.command(description=N_("Post the board again, at the bottom of the channel"))
    async def board(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            desk, say = self._desk, request.say
            reading = await desk.host.table((await desk.table_for(request)).id).read()
            watching = reading.seat_of(request.person.id) is None
            if reading.begun and watching:
                # Someone who only watches sees the board without moving it for the players.
                await request.answer(play.watching(reading.scene(None, say)))
            elif reading.begun and request.in_dm:
                await desk.show_hand(request, reading.id)
            else:
                await desk.announce(request, reading.id, repost=not request.in_dm)
                await request.answer(await desk.where(request, reading, N_("The board is here: {url}")))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Show your cards and choices, to you alone"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await self._desk.show_hand(request, (await self._desk.table_for(request)).id)

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Take back your last move"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            table = self._desk.host.table((await self._desk.table_for(request)).id)
            await self._desk.move(request, table.id, table.undo(request.person))

        await self._desk.serve(interaction, handle)

    @app_commands.command(description=N_("Get a suggested move and its reason, for you alone"))
    async def hint(self, interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await self._suggest(request, (await self._desk.table_for(request)).id)

        await self._desk.serve(interaction, handle)

    @answers(Verb.HAND)
    async def _hand(self, request: Request, press: Press) -> None:
        await self._desk.show_hand(request, press.table, Spot.parse(press.act.argument))

    @answers(Verb.UNDO)
    async def _undo(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        await self._desk.move(request, table.id, table.undo(request.person, token=press.act.token))

    @answers(Verb.PLAN)
    async def _plan(self, request: Request, press: Press) -> None:
        table = self._desk.host.table(press.table)
        await self._desk.move(request, table.id, table.set_plan(request.person, press.typed))

    @answers(Verb.MOVE)
    async def _move(self, request: Request, press: Press) -> None:
        def choose(reading: Reading) -> tuple[Move, ...]:
            seat = seat_at(reading, request)
            if press.act.token != reading.seats[seat].token or reading.status != "playing":
                raise Stale
            request.moves = _picked(reading, seat, press.act.argument, request.say)
            return request.moves

        table = self._desk.host.table(press.table)
        await self._desk.move(request, table.id, table.play_chosen(request.person, choose))

    @answers(Verb.OPEN)
    async def _open(self, request: Request, press: Press) -> None:
        """A menu opens in place. It is in the controls' ids alone, so it outlives a restart."""
        desk, table, act = self._desk, press.table, press.act
        spot = Spot.parse(act.argument)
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

    @answers(Verb.HINT)
    async def _hint(self, request: Request, press: Press) -> None:
        await self._suggest(request, press.table)

    async def _suggest(self, request: Request, table: int) -> None:
        reading = await self._desk.host.table(table).glance()
        seat = seat_at(reading, request)
        require(reading.status, "playing")
        scene = reading.scene(seat, request.say)
        if not scene.setting.hints:
            raise Refusal(N_("Hints are off at this table. A new one can have them with `hints: True`."))
        advice = await self._desk.computers.hint(reading, seat, request.person.id)
        top = play.menu_of(scene)
        pick = computers.pick_for(reading, seat, advice.move, list(top.picks())) if advice.move else None
        await request.show(play.hint(scene, top, pick, advice.motive))


def _picked(reading: Reading, seat: int, digest: str, say: Language) -> tuple[Move, ...]:
    """Most picks are one legal move, which is found without wording the whole menu."""
    single = (Pick(label="", moves=(move,)) for move in reading.moves(seat))
    pick = next((pick for pick in single if pick.digest == digest), None)
    if pick := pick or play.menu_of(reading.scene(seat, say)).pick(digest):
        return pick.moves
    raise Stale
