"""The base of each game's cog: starting a table, and following a typed command down the game's menu."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai import PLAYERS
from bot.tables.errors import Refusal, require_status
from bot.tables.opening import require_seats_fit
from bot.tables.servers import Servers
from bot.tables.service import Tables
from bot.tables.types import Place, ServerSettings, TableOptions
from bot.types import Now
from cogs.api.suggestions import Suggestions, Text, suggestions
from cogs.api.threads import Threads
from cogs.interactions import own_seats, places, practice
from cogs.interactions.base_cog import BaseCog
from cogs.interactions.lookup import TableLookup
from cogs.interactions.replies import Replies
from cogs.interactions.request import Request
from cogs.kit.house import INVITES
from render import title_of
from render.menu import Pick
from render.screens import lobby, lobby_notices, play
from render.text import typed
from render.text.language import N_, Language, language
from render.text.markup import one_line
from rules import GAMES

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


class GameCog(BaseCog, commands.GroupCog):
    game: ClassVar[str]
    _tables: Tables
    _lookup: TableLookup
    _replies: Replies
    _servers: Servers
    _threads: Threads
    _now: Now

    @completes("")
    @app_commands.command(description=N_("Answer the question that the game is asking you"))
    @app_commands.describe(choice=N_("Your answer"))
    async def choose(self, interaction: discord.Interaction, choice: Text) -> None:
        await self.act(interaction, "", choice)

    async def open_table(self, interaction: discord.Interaction, options: Mapping[str, object]) -> None:
        await self._dispatcher.serve_command(interaction, lambda request: self._open_table(request, options))

    def read_options(self, typed: Mapping[str, object], say: Language) -> Mapping[str, object]:
        """The engine's options for those of the start command. Raises Refusal for text it cannot read."""
        return typed

    async def act(self, interaction: discord.Interaction, key: str, *values: str | None) -> None:
        """Make the move that the values name under that menu entry, or ask for what they leave open."""
        await self._dispatcher.serve_command(interaction, lambda request: self._act(request, key, values))

    async def suggest(
        self, interaction: discord.Interaction, key: str, text: str, *earlier: str | None
    ) -> Suggestions:
        """Autocomplete: only what is legal for this person now."""
        request = Request(interaction)

        async def find() -> Suggestions:
            _, loaded = await self._lookup.find_loaded(request, self.game)
            scene = loaded.scene(own_seats.seat_for(request, loaded, key, earlier), request.say)
            entries = typed.complete(play.menu_of(scene), key, earlier, text[:100], request.say)
            return suggestions(map(typed.suggested, entries))

        return await self._dispatcher.suggest(request, find)

    async def _open_table(self, request: Request, options: Mapping[str, object]) -> None:
        given, person = request.interaction.namespace, request.person
        server = await self._servers.settings(request.interaction.guild_id)
        places.require_may_start(request.interaction.user, server)
        rule_options, table_options = (
            self.read_options(options, request.say),
            self._table_options(given, server),
        )
        if request.in_dm:
            await practice.start(self._tables, self._replies, request, self.game, rule_options, table_options)
            return
        require_seats_fit(self.game, person, table_options)
        place = await self._place(request, server, table_options)
        table = await self._tables.open(self.game, place, person, rule_options, table_options, request.claim)
        await self._replies.post_board(request, await table.load(), N_("Your table is open: {url}"))

    async def _place(self, request: Request, server: ServerSettings, options: TableOptions) -> Place:
        interaction, given = request.interaction, request.interaction.namespace
        home, locale = places.home_of(interaction.guild, server), given.language or server.language
        if home:
            place = places.place_at(request, home, locale)
        else:
            place = places.place_of(request, locale=locale, for_new_thread=bool(given.thread))
        channel = home or interaction.channel
        for guest in _invited(given):
            _require_can_come(guest, channel)
        if not (home or given.thread):
            return place
        # Checked first, since the bot has no permission to delete a thread that is left empty.
        await self._tables.require_room(place.guild_id, request.person.id)
        say = language(place.locale)
        title = title_of(self.game, say)
        name = options.name or lobby.thread_name(title, one_line(request.person.name), say)
        if isinstance(channel, discord.ForumChannel):
            topics = self.game, title, title_of(self.game, language("en"))
            making = self._threads.post(channel, name, lobby_notices.forum_post(self.game, say), topics)
        else:
            assert isinstance(channel, discord.TextChannel)
            making = self._threads.create(channel, name)
        return await places.new_thread(making, place, self._now, optional=not home)

    def _table_options(self, given: app_commands.Namespace, server: ServerSettings) -> TableOptions:
        computers, most = given.computers or 0, GAMES[self.game].players[-1] - 1
        if computers > most:
            raise Refusal(N_("This game has room for at most {most} computers beside you."), most=most)
        own_seats.require_possible(self.game, seats := given.seats or 1)
        return TableOptions(
            own_seats=seats,
            rated=seats == 1,
            takebacks=given.takebacks is not False,
            name=one_line(given.name or ""),
            clock=(server.clock or 0) if given.clock is None else given.clock,
            reminders=TableOptions.reminders if given.reminders is None else given.reminders,
            # A hint gives no player an advantage over another in a team game.
            hints=(GAMES[self.game].team and self.game in PLAYERS) if given.hints is None else given.hints,
            teaching=bool(given.teaching),
            computers=(given.level or "strong",) * computers,
            invited=tuple(guest.id for guest in _invited(given)),
            players=given.players,
        )

    async def _act(self, request: Request, key: str, values: tuple[str | None, ...]) -> None:
        table, loaded = await self._lookup.find_loaded(request, self.game)
        seat = own_seats.seat_for(request, loaded, key, values)
        require_status(loaded.status, "playing")
        scene = loaded.scene(seat, request.say)
        found = typed.follow(play.menu_of(scene), key, values, request.say)
        if isinstance(found, Pick):
            request.moves = found.moves
            move = table.play(request.person, *found.moves, seat=seat, token=scene.token)
            await self._replies.after_move(request, table.id, move)
        else:
            await self._replies.hand(request, table.id, found.spot, notice=found.notice, seat=seat)


def _invited(given: app_commands.Namespace) -> list[discord.Member | discord.User]:
    return [guest for option in INVITES if (guest := getattr(given, option))]


def _require_can_come(guest: discord.Member | discord.User, channel: object) -> None:
    if guest.bot:
        raise Refusal(N_("A bot cannot be invited. For a computer player, use `computers`."))
    if not (
        isinstance(channel, discord.abc.GuildChannel | discord.Thread)
        and isinstance(guest, discord.Member)
        and channel.permissions_for(guest).view_channel
    ):
        raise Refusal(
            N_("{name} cannot see the table's channel, so I can't invite them."), name=guest.display_name
        )
