"""The board, the hand, moves, undo and hints."""

from discord import app_commands

from bot.tables import computers, hints, league_guards, notes, undo
from bot.tables.computers import Computers
from bot.tables.errors import Refusal, Stale, require_status
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table
from cogs.api.custom_id import Press
from cogs.interactions.base_cog import BaseCog, dispatched, on_press
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from render.menu import Pick, Spot
from render.screen import Verb
from render.screens import play as screens
from render.text.language import N_, Language
from rules.contract import Move


class Playing(BaseCog):
    _lookup: TableLookup
    _replies: Replies
    _computers: Computers

    @app_commands.command(description=N_("Post the board again, at the bottom of the channel"))
    @dispatched
    async def board(self, request: Request) -> None:
        loaded = await (await self._lookup.find(request)).load()
        if loaded.begun and loaded.viewer(request.person.id) is None:
            # Someone who only watches sees the board without moving it for the players.
            await request.answer(screens.watching(loaded.scene(None, request.say)))
        elif loaded.begun and request.in_dm:
            await self._replies.hand(request, loaded.id)
        else:
            text = N_("The board is here: {url}")
            await self._replies.post_board(request, loaded, text, repost=not request.in_dm)

    @app_commands.command(description=N_("Show your cards and choices, to you alone"))
    @dispatched
    async def hand(self, request: Request) -> None:
        await self._replies.hand(request, (await self._lookup.find(request)).id)

    @app_commands.command(description=N_("Take back your last move"))
    @dispatched
    async def undo(self, request: Request) -> None:
        table = await self._lookup.find(request)
        await self._replies.after_move(request, table.id, table.change(undo.undo, request.person, None))

    @app_commands.command(description=N_("Get a suggested move and its reason, for you alone"))
    @dispatched
    async def hint(self, request: Request) -> None:
        await self._suggest(request, await self._lookup.find(request))

    @on_press(Verb.HAND)
    async def _hand(self, request: Request, press: Press) -> None:
        await self._replies.hand(request, press.table, Spot.parse(press.act.argument))

    @on_press(Verb.UNDO)
    async def _undo(self, request: Request, press: Press) -> None:
        change = self._lookup.get(request, press.table).change(undo.undo, request.person, press.act.token)
        await self._replies.after_move(request, press.table, change)

    @on_press(Verb.PLAN)
    async def _plan(self, request: Request, press: Press) -> None:
        change = self._lookup.get(request, press.table).change(notes.set_plan, request.person, request.typed)
        await self._replies.after_move(request, press.table, change)

    @on_press(Verb.MOVE)
    async def _move(self, request: Request, press: Press) -> None:
        def find(loaded: LoadedTable, seat: int) -> tuple[Move, ...]:
            request.moves = _picked(loaded, seat, press.act.argument, request.say)
            return request.moves

        change = self._lookup.get(request, press.table).play_pressed(request.person, press.act.token, find)
        await self._replies.after_move(request, press.table, change)

    @on_press(Verb.OPEN)
    async def _open(self, request: Request, press: Press) -> None:
        """A menu opens in place. Its path is in the controls' ids alone, so it survives a restart."""
        spot, token = Spot.parse(press.act.argument), press.act.token
        if request.surface == "channel":
            await self._replies.open_on_board(request, press.table, spot, token)
        else:
            await self._replies.hand(request, press.table, spot, token=token)

    @on_press(Verb.HINT)
    async def _hint(self, request: Request, press: Press) -> None:
        await self._suggest(request, self._lookup.get(request, press.table))

    async def _suggest(self, request: Request, table: Table) -> None:
        loaded = await table.load_position()
        seat = loaded.require_seat(request.person.id)
        require_status(loaded.status, "playing")
        scene = loaded.scene(seat, request.say)
        league_guards.forbid(scene.table.league, league_guards.HINTS)
        if not scene.table.hints:
            raise Refusal(
                N_("Hints are off at this table. Its starter can turn them on with `/game options`.")
            )
        advice = await self._computers.hint(loaded, seat, request.person.id)
        top, pick = screens.menu_of(scene), None
        if advice.move and (pick := computers.pick_for(loaded, seat, advice.move, list(top.picks()))):
            await table.change(hints.remember, request.person, seat, [advice.move, pick.moves[0]])
        await request.show(screens.hint(scene, top, pick, advice.motive))


def _picked(table: LoadedTable, seat: int, digest: str, say: Language) -> tuple[Move, ...]:
    """Most picks are one legal move, which is found without wording the whole menu."""
    if table.status == "playing":
        single = (Pick(label="", moves=(move,)) for move in table.moves(seat))
        pick = next((pick for pick in single if pick.digest == digest), None)
        if pick := pick or screens.menu_of(table.scene(seat, say)).pick(digest):
            return pick.moves
    raise Stale
