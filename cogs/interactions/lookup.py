"""Which table a command means, and the list of a person's tables."""

from bot.tables.errors import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.service import Table, Tables
from bot.types import OPEN
from cogs.interactions.request import Request
from render import title_of
from render.screen import Screen
from render.screens import pages
from render.text.language import N_

_WHICH = N_("Use that command in the channel of the table you mean.")


class WhichTable(Refusal):
    """A command in a DM fits none of the person's tables, or several. `screen` lists them."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(_WHICH)
        self.screen = screen


class TableLookup:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def get(self, request: Request, table: int) -> Table:
        """Its changes are the request's to deliver."""
        request.table = table
        return self._tables.get(table, request.claim)

    async def find(self, request: Request, game: str | None = None, *, shelved_first: bool = False) -> Table:
        """The channel's open table, or else its latest. In a DM, the person's own.

        `shelved_first` is for the commands that can do nothing with a game that has ended.
        """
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
        person, say = request.person.id, request.say
        tables, unreadable = await self._tables.of_person(person)
        listings = [pages.Listing(table, None, ()) for table in unreadable]
        for table in tables:
            seat = table.seat_of(person)
            since = None if seat is None else table.seats[seat].waiting_since
            stranded = table.post().trouble is not None
            listings.append(pages.Listing(table.info(say), since, table.waiting, seat is None, stranded))
        return pages.games(listings, page, say, notice)

    async def _own(self, request: Request, game: str | None, *, shelved_first: bool) -> int:
        person = request.person.id
        found = await self._tables.ids_of(person, OPEN, game)
        if (
            len(found) > 1
            and (here := await self._tables.in_channel(request.interaction.channel_id or 0)) in found
        ):
            return here or 0
        if not found and shelved_first:
            found = await self._tables.ids_of(person, ["shelved"], game)
        elif not found:
            found = (await self._tables.ids_of(person, ["shelved", "finished"], game))[:1]
        if len(found) != 1:
            raise WhichTable(await self.games(request, notice=request.say(_WHICH)))
        return found[0]
