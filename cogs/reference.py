"""`/rules`, and looking about a board that is shown in words."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from discord import app_commands

from bot.tables.errors import Refusal
from bot.tables.service import Table, Tables
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.lookup import TableLookup
from cogs.interactions.request import Request
from render import PRESENTERS
from render.menu import Spot
from render.reference import Found
from render.scene import Scene
from render.screen import Verb
from render.screens import text_board
from render.screens.rules import RulesIndex
from render.text.language import N_, Language
from rules import GAMES


class Reference(BaseCog):
    _tables: Tables
    _lookup: TableLookup

    @app_commands.command(description=N_("Look up a card, an action, a role or a ruling"))
    @app_commands.describe(
        topic=N_("Its name, in any language; leave it out to browse"),
        game=N_("Which game (default: this channel's first, then the others)"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=presenter.title, value=key) for key, presenter in PRESENTERS.items()]
    )
    @dispatched
    async def rules(self, request: Request, topic: Text | None = None, game: str = "") -> None:
        index = await self._index(request, game)
        await request.answer(index.search(topic) if topic else index.index())

    @rules.autocomplete("topic")
    @suggesting
    async def _suggest_topics(self, request: Request, text: str) -> Suggestions:
        game = request.interaction.namespace.game
        chosen = game if game in PRESENTERS else ""
        index = await self._index(request, chosen)
        return _choices(index.suggestions(text, only_near=bool(chosen)), request.say)

    @app_commands.command(description=N_("Read the board in words, part by part"))
    @app_commands.describe(at=N_("A part of the board, or a city"))
    @dispatched
    async def look(self, request: Request, at: Text | None = None) -> None:
        table, _ = await self._lookup.find_loaded(request)
        scene = await _scene(request, table)
        await request.answer(text_board.look_for(scene, at) if at else text_board.look(scene))

    @look.autocomplete("at")
    @suggesting
    async def _suggest_parts(self, request: Request, text: str) -> Suggestions:
        table, _ = await self._lookup.find_loaded(request)
        return _choices(text_board.suggestions(await _scene(request, table), text), request.say)

    @on_press(Verb.RULES)
    async def _browse(self, request: Request, press: Press) -> None:
        await request.show((await self._index(request)).page(Spot.parse(press.act.argument).path))

    @on_press(Verb.LOOK)
    async def _look_about(self, request: Request, press: Press) -> None:
        scene = await _scene(request, self._lookup.get(request, press.table))
        await request.show(text_board.look(scene, Spot.parse(press.act.argument)))

    async def _index(self, request: Request, game: str = "") -> RulesIndex:
        """A running game keeps the components it began with, so its own table is asked for them."""
        try:
            _, loaded = await self._lookup.find_loaded(request)
        except Refusal:
            return RulesIndex(self._new_games, request.say, game)
        views = dict(self._new_games)
        if loaded.status == "playing":
            # A damaged state must not take the rules away too.
            with suppress(ValueError):
                views[loaded.game] = loaded.scene(None, request.say).view
        return RulesIndex(views, request.say, game or loaded.game)

    @cached_property
    def _new_games(self) -> dict[str, Any]:
        """A view of each game as it would be set up here, with the operator's corrections."""
        corrections = self._tables.corrections
        return {
            key: game.view(game.setup(game.players[0], 0, corrections=corrections.get(key)), None)
            for key, game in GAMES.items()
        }


async def _scene(request: Request, table: Table) -> Scene[Any]:
    loaded = await table.load()
    return loaded.scene(loaded.viewer(request.person.id), request.say)


def _choices(fits: Sequence[Found], say: Language) -> Suggestions:
    return suggestions((each.label(say), each.address) for each in fits)
