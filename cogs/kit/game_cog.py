"""The base of each game's cog: starting a table, and following a typed command down the game's menu."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, ClassVar, Final

import discord
from discord import app_commands
from discord.ext import commands

from bot.tables.guests import Place, Refusal
from cogs.kit import permissions
from cogs.kit.desk import Desk, WhichTable, seat_at
from cogs.kit.request import Request
from render import PRESENTERS, typed
from render.language import N_, Language
from render.markup import clip, one_line
from render.menu import Pick
from render.refusals import GAME_OVER
from render.screen import OPTIONS_IN_A_LIST
from render.screens import play

#: A typed value. Discord itself refuses a longer one.
Text = app_commands.Range[str, 1, 100]
Suggestions = list[app_commands.Choice[str]]
GameCommand = app_commands.Command[Any, ..., Any]
_A_WEEK: Final = 10080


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


class GameCog(commands.GroupCog):
    game: ClassVar[str]

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @completes("")
    @app_commands.command(description=N_("Answer the question that the game is asking you"))
    @app_commands.describe(choice=N_("Your answer"))
    async def choose(self, interaction: discord.Interaction, choice: Text) -> None:
        await self.act(interaction, "", choice)

    async def open_table(
        self, interaction: discord.Interaction, options: Mapping[str, object], *, thread: bool
    ) -> None:
        async def handle(request: Request) -> None:
            chosen = self.read_options(options, request.say)
            place = await self._place(request, thread=thread)
            table = await self._desk.host.open(self.game, place, request.person, chosen)
            before = await table.read()
            await self._desk.announce(request, table.id)
            await request.answer(await self._desk.where(request, before, N_("Your table is open: {url}")))

        await self._desk.serve(interaction, handle)

    def read_options(self, typed: Mapping[str, object], say: Language) -> Mapping[str, object]:
        """The engine's options for those of the start command. Raises Refusal for text it cannot read."""
        return typed

    async def _place(self, request: Request, *, thread: bool) -> Place:
        interaction, say = request.interaction, request.say
        guild, channel = interaction.guild, interaction.channel
        if guild is None or not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            raise Refusal(
                N_("A table needs a server channel, so that your friends can join. Start it there.")
            )
        in_thread = isinstance(channel, discord.Thread)
        if thread and not isinstance(channel, discord.TextChannel):
            raise Refusal(
                N_("A thread cannot be made here. Start the table without `thread`, or in a text channel.")
            )
        if lacking := permissions.missing(
            interaction.app_permissions, in_thread=in_thread, new_thread=thread
        ):
            raise Refusal(
                N_("I need these permissions in this channel first: {names}. A moderator can grant them."),
                names=say.all_of(map(say, lacking)),
            )
        locale = (interaction.guild_locale or interaction.locale).value
        if thread and isinstance(channel, discord.TextChannel):
            title = say(
                "{game} with {name}",
                game=say(PRESENTERS[self.game].title),
                name=one_line(request.person.name),
            )
            try:
                channel = await channel.create_thread(
                    name=clip(title, 100),
                    type=discord.ChannelType.public_thread,
                    auto_archive_duration=_A_WEEK,
                )
            except discord.HTTPException as error:
                raise Refusal(
                    N_("Discord would not let me make a thread here: {cause}"), cause=error.text
                ) from error
        return Place(guild.id, guild.name, channel.id, channel.name, locale)

    async def act(self, interaction: discord.Interaction, key: str, *values: str | None) -> None:
        """Make the move that the values name under that menu entry, or ask for what they leave open."""

        async def handle(request: Request) -> None:
            desk = self._desk
            reading = await desk.table_for(request, self.game)
            scene = reading.scene(seat_at(reading, request), request.say)
            if reading.status != "playing":
                raise Refusal(GAME_OVER)
            found = typed.follow(play.menu_of(scene), key, values, request.say)
            if isinstance(found, Pick):
                table = desk.host.table(reading.id)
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
            reading = await self._desk.table_for(request, self.game)
            scene = reading.scene(seat_at(reading, request), request.say)
        except (Refusal, WhichTable):
            return []
        entries = typed.complete(play.menu_of(scene), key, earlier, text[:100], request.say)
        return [
            app_commands.Choice(
                name=clip(f"{entry.label} ({entry.note})" if entry.note else entry.label, 100),
                value=clip(typed.names_of(entry)[0], 100),
            )
            for entry in entries[:OPTIONS_IN_A_LIST]
        ]
