"""Which table a command means, and the list of a person's tables."""

import secrets
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import chain, zip_longest

from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table, Tables
from bot.types import OPEN
from cogs.api.suggestions import Suggestions, suggestions
from cogs.interactions.request import Command, Request
from render import title_of
from render.screen import Screen
from render.screens import pages
from render.text.language import N_

_WHICH = N_("Use that command in the channel of the table you mean.")
#: How many commands can wait for their person to say which table they meant.
_MOST_WAITING = 1000
#: Autocomplete runs at each keystroke and has three seconds, so it reads no more tables than this.
_MOST_COMPLETED = 5


class WhichTable(Refusal):
    """A command in a DM fits none of the person's tables, or several. `screen` offers them."""

    def __init__(self, screen: Screen, tables: Sequence[int]) -> None:
        super().__init__(_WHICH)
        self.screen = screen
        #: Those that it fits, the last played first.
        self.tables = tables


class TableLookup:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        #: By person and token. They are not saved, since nothing has been done and one is soon typed again.
        self._waiting: OrderedDict[tuple[int, str], Command] = OrderedDict()

    def get(self, request: Request, table: int) -> Table:
        """Its changes are the request's to deliver."""
        request.table = table
        return self._tables.get(table, request.claim)

    async def find(self, request: Request, game: str | None = None, *, shelved_first: bool = False) -> Table:
        """The channel's open table, or else its latest. In a DM, the person's own.

        `shelved_first` is for the commands that can do nothing with a game that has ended.
        """
        if request.chosen_table:
            return self.get(request, request.chosen_table)
        if request.in_dm:
            return self.get(request, await self._own(request, game, shelved_first=shelved_first))
        found = await self._tables.in_channel(
            request.interaction.channel_id or 0, shelved_first=shelved_first
        )
        if found is None:
            raise Refusal(
                N_(
                    "There is no table in this channel. `/help` tells how to open one, and `/games` lists "
                    "yours."
                )
            )
        return self.get(request, found)

    async def find_loaded(
        self, request: Request, game: str | None = None, *, shelved_first: bool = False
    ) -> tuple[Table, LoadedTable]:
        """The same with its position, and only if it is a table of that game."""
        table = await self.find(request, game, shelved_first=shelved_first)
        loaded = await table.load_position()
        if game not in (None, loaded.game):
            raise Refusal(
                N_("The table in this channel is for {game}."), game=title_of(loaded.game, request.say)
            )
        return table, loaded

    async def games(self, request: Request, page: int = 0, notice: str = "") -> Screen:
        tables, unreadable = await self._tables.of_person(request.person.id)
        listings = [pages.Listing(table, None, ()) for table in unreadable]
        listings += [_listing(table, request) for table in tables]
        return pages.games(listings, page, request.say, notice)

    async def run_again(self, request: Request, token: str, table: int) -> None:
        """Carries out, once, the command that was waiting to be told its table."""
        command = self._waiting.pop((request.person.id, token), None)
        if command is None or table not in await self._tables.ids_of(request.person.id):
            raise Refusal(N_("That question is closed, so nothing was done. Please type the command again."))
        # Its answer then takes the place of the question.
        request.chosen_table, request.surface = table, "command"
        await command(request)

    async def _own(self, request: Request, game: str | None, *, shelved_first: bool) -> int:
        """A practice game is one table among the others, although it is played here."""
        person = request.person.id
        found = await self._tables.ids_of(person, OPEN, game)
        if shelved_first and {*found} <= {await self._tables.in_channel(request.interaction.channel_id or 0)}:
            found = [*found, *await self._tables.ids_of(person, ["shelved"], game)]
        elif not found:
            found = (await self._tables.ids_of(person, ["shelved", "finished"], game))[:1]
        if len(found) == 1:
            return found[0]
        tables = [table for table in (await self._tables.of_person(person))[0] if table.id in found]
        if not (tables and request.command):
            raise WhichTable(await self.games(request, notice=request.say(_WHICH)), found)
        token = secrets.token_hex(4)
        self._waiting[person, token] = request.command
        if len(self._waiting) > _MOST_WAITING:
            self._waiting.popitem(last=False)
        listings = [_listing(table, request) for table in tables]
        raise WhichTable(pages.which_table(listings, token, request.say), found)


async def at_every_table(request: Request, find: Callable[[], Awaitable[Suggestions]]) -> Suggestions:
    """Autocomplete cannot ask which table is meant, so the tables that fit take turns in its list."""
    try:
        return await find()
    except WhichTable as unclear:
        tables = unclear.tables[:_MOST_COMPLETED]
    found = []
    for table in tables:
        request.chosen_table = table
        with suppress(Refusal):
            found.append(await find())
    names = {choice.value: choice.name for choice in chain(*zip_longest(*found)) if choice}
    return suggestions((name, value) for value, name in names.items())


def _listing(table: LoadedTable, request: Request) -> pages.Listing:
    seat = table.seat_of(request.person.id)
    since = None if seat is None else table.seats[seat].waiting_since
    stranded = table.post().trouble is not None
    return pages.Listing(table.info(request.say), since, table.waiting, seat is None, stranded)
