"""The base of each game's cog: starting a table, and following a typed command down the game's menu."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.store.database import Unavailable
from bot.tables.change import require
from bot.tables.guests import House, Refusal
from cogs.kit import places
from cogs.kit.desk import WhichTable, seat_at
from cogs.kit.desk_cog import DeskCog
from cogs.kit.request import Request
from render import PRESENTERS, typed
from render.language import N_, Language, language
from render.markup import one_line
from render.menu import Pick
from render.screen import OPTIONS_IN_A_LIST
from render.screens import play
from rules import GAMES

#: A typed value. Discord itself refuses a longer one.
Text = app_commands.Range[str, 1, 100]
Suggestions = list[app_commands.Choice[str]]
GameCommand = app_commands.Command[Any, ..., Any]


def completes(key: str) -> Callable[[GameCommand], GameCommand]:
    """Autocomplete each of a command's options from its own level of the menu under `key`."""

    def completer(earlier: list[str]) -> Callable[..., Coroutine[Any, Any, Suggestions]]:
        async def complete(cog: "GameCog", interaction: discord.Interaction, text: str) -> Suggestions:
            filled = (getattr(interaction.namespace, name) for name in earlier)
            return await cog.suggest(interaction, key, text, *filled)

        # discord.py passes the cog only to a function whose name says that it is a method.
        complete.__qualname__ = f"GameCog.{complete.__name__}"
        return complete

    def attach(command: GameCommand) -> GameCommand:
        names = [parameter.name for parameter in command.parameters]
        for level, name in enumerate(names):
            command.autocomplete(name)(completer(names[:level]))
        return command

    return attach


class GameCog(DeskCog, commands.GroupCog):
    game: ClassVar[str]

    @completes("")
    @app_commands.command(description=N_("Answer the question that the game is asking you"))
    @app_commands.describe(choice=N_("Your answer"))
    async def choose(self, interaction: discord.Interaction, choice: Text) -> None:
        await self.act(interaction, "", choice)

    async def open_table(self, interaction: discord.Interaction, options: Mapping[str, object]) -> None:
        async def handle(request: Request) -> None:
            desk, typed = self._desk, interaction.namespace
            chosen, house = self.read_options(options, request.say), self._house(typed)
            locale = typed.language or places.locale_of(interaction)
            if typed.thread:
                # A refusal must not leave an empty thread behind.
                await desk.host.require_room(interaction.guild_id or 0, request.person.id)
            thread = self._thread_name(request, language(locale)) if typed.thread else None
            place = await places.place_of(request, thread=thread, locale=locale)
            table = await desk.host.open(self.game, place, request.person, chosen, house)
            before = await table.read()
            await desk.announce(request, table.id)
            await request.answer(await desk.where(request, before, N_("Your table is open: {url}")))

        await self._desk.serve(interaction, handle)

    def read_options(self, typed: Mapping[str, object], say: Language) -> Mapping[str, object]:
        """The engine's options for those of the start command. Raises Refusal for text it cannot read."""
        return typed

    def _house(self, typed: app_commands.Namespace) -> House:
        computers, most = typed.computers or 0, GAMES[self.game].players[-1] - 1
        if computers > most:
            raise Refusal(N_("This game has room for at most {most} computers beside you."), most=most)
        return House(
            clock=typed.clock or 0,
            reminders=House.reminders if typed.reminders is None else typed.reminders,
            # A hint takes nothing from anybody in a team game.
            hints=PRESENTERS[self.game].plans if typed.hints is None else typed.hints,
            computers=(typed.level or "strong",) * computers,
        )

    def _thread_name(self, request: Request, say: Language) -> str:
        return say(
            "{game} with {name}", game=say(PRESENTERS[self.game].title), name=one_line(request.person.name)
        )

    async def act(self, interaction: discord.Interaction, key: str, *values: str | None) -> None:
        """Make the move that the values name under that menu entry, or ask for what they leave open."""

        async def handle(request: Request) -> None:
            desk = self._desk
            reading = await desk.table_for(request, self.game)
            scene = reading.scene(seat_at(reading, request), request.say)
            require(reading.status, "playing")
            found = typed.follow(play.menu_of(scene), key, values, request.say)
            if isinstance(found, Pick):
                table, request.moves = desk.host.table(reading.id), found.moves
                await desk.move(
                    request, table.id, table.play(request.person, *found.moves, token=scene.token)
                )
            else:
                await desk.show_hand(request, reading.id, found.spot, notice=found.notice)

        await self._desk.serve(interaction, handle)

    async def suggest(
        self, interaction: discord.Interaction, key: str, text: str, *earlier: str | None
    ) -> Suggestions:
        """Autocomplete: only what is legal for this person now."""
        request = Request(interaction)
        try:
            await self._desk.learn_language(request)
            reading = await self._desk.table_for(request, self.game)
            scene = reading.scene(seat_at(reading, request), request.say)
        except (Refusal, WhichTable, Unavailable):
            return []
        entries = typed.complete(play.menu_of(scene), key, earlier, text[:100], request.say)
        suggested = map(typed.suggested, entries[:OPTIONS_IN_A_LIST])
        return [app_commands.Choice(name=label, value=value) for label, value in suggested]
