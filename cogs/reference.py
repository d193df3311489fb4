"""`/rules`, and looking about a board that is shown in words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from discord import Interaction, app_commands

from bot.store.database import Unavailable
from bot.tables.guests import Refusal
from cogs.kit.custom_id import Press
from cogs.kit.desk import WhichTable, require_begun
from cogs.kit.desk_cog import DeskCog, answers
from cogs.kit.game_cog import Suggestions, Text
from cogs.kit.request import Request
from render import PRESENTERS
from render.language import N_, Language
from render.markup import clip
from render.menu import Spot
from render.reference import Found
from render.scene import Scene
from render.screen import OPTIONS_IN_A_LIST, Verb
from render.screens import text_board
from render.screens.rules import Shelf
from rules import GAMES


class Reference(DeskCog):
    @app_commands.command(description=N_("Look up a card, an action, a role or a ruling"))
    @app_commands.describe(
        topic=N_("Its name, in any language; leave it out to browse"),
        game=N_("Which game (default: this channel's first, then the others)"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=presenter.title, value=key) for key, presenter in PRESENTERS.items()]
    )
    async def rules(self, interaction: Interaction, topic: Text | None = None, game: str = "") -> None:
        async def handle(request: Request) -> None:
            shelf = await self._shelf(request, game)
            await request.answer(shelf.search(topic) if topic else shelf.index())

        await self._desk.serve(interaction, handle)

    @rules.autocomplete("topic")
    async def suggest_topics(self, interaction: Interaction, text: str) -> Suggestions:
        request, game = Request(interaction), interaction.namespace.game
        chosen = game if game in PRESENTERS else ""
        try:
            await self._desk.learn_language(request)
            shelf = await self._shelf(request, chosen)
        except Unavailable:
            return []
        return _choices(shelf.suggestions(text[:100], only_near=bool(chosen)), request.say)

    @app_commands.command(description=N_("Read the board in words, part by part"))
    @app_commands.describe(at=N_("A part of the board, or a city"))
    async def look(self, interaction: Interaction, at: Text | None = None) -> None:
        async def handle(request: Request) -> None:
            scene = await self._scene(request, (await self._desk.table_for(request)).id)
            await request.answer(text_board.look_for(scene, at) if at else text_board.look(scene))

        await self._desk.serve(interaction, handle)

    @look.autocomplete("at")
    async def suggest_sights(self, interaction: Interaction, text: str) -> Suggestions:
        request = Request(interaction)
        try:
            await self._desk.learn_language(request)
            scene = await self._scene(request, (await self._desk.table_for(request)).id)
        except (Refusal, WhichTable, Unavailable):
            return []
        return _choices(text_board.suggestions(scene, text[:100]), request.say)

    @answers(Verb.RULES)
    async def _browse(self, request: Request, press: Press) -> None:
        path = Spot.parse(press.act.argument).path
        await request.show((await self._shelf(request)).page(path))

    @answers(Verb.LOOK)
    async def _look_about(self, request: Request, press: Press) -> None:
        scene = await self._scene(request, press.table)
        await request.show(text_board.look(scene, Spot.parse(press.act.argument)))

    async def _scene(self, request: Request, table: int) -> Scene[Any]:
        """The presser's identity decides the view: someone with no seat gets a spectator's."""
        reading = await self._desk.host.table(table).read()
        require_begun(reading)
        return reading.scene(reading.seat_of(request.person.id), request.say)

    async def _shelf(self, request: Request, game: str = "") -> Shelf:
        """A running game keeps the components it began with, so its own table is asked for them."""
        try:
            reading = await self._desk.table_for(request)
        except (Refusal, WhichTable):
            return Shelf(self._new_games, request.say, game)
        views = dict(self._new_games)
        if reading.status == "playing":
            views[reading.game] = reading.scene(None, request.say).view
        return Shelf(views, request.say, game or reading.game)

    @cached_property
    def _new_games(self) -> dict[str, Any]:
        """A view of each game as it would be set up here, with the operator's corrections."""
        corrections = self._desk.host.corrections
        return {
            key: game.view(game.setup(game.players[0], 0, corrections=corrections.get(key)), None)
            for key, game in GAMES.items()
        }


def _choices(fits: Sequence[Found], say: Language) -> Suggestions:
    return [
        app_commands.Choice(name=clip(each.label(say), 100), value=each.address)
        for each in fits[:OPTIONS_IN_A_LIST]
    ]
