"""A server's settings, and the list of its tables."""

from collections.abc import Iterable

from bot.store.errors import UNREADABLE, Damaged
from bot.store.repository import Repository
from bot.store.servers import ServerQueries
from bot.store.transactions import Transactions
from bot.tables.loaded import Extras, LoadedTable
from bot.tables.types import ServerSettings
from rules import GAMES


class Servers:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def settings(self, guild: int | None) -> ServerSettings:
        """A DM has the defaults."""
        async with self._transactions.read() as repository:
            row = await ServerQueries(repository).get(guild or 0)
            return row.to(ServerSettings) if row else ServerSettings()

    async def change_settings(self, guild: int, **settings: object) -> None:
        """The settings are fields of `ServerSettings`."""

        async def save(repository: Repository) -> None:
            row = await ServerQueries(repository).get_or_add(guild)
            for name, value in settings.items():
                setattr(row, name, value)

        await self._transactions.retrying(save)

    async def open_tables(self, guild: int) -> list[LoadedTable]:
        """The oldest first, without their history. Those that cannot be loaded are left out."""
        async with self._transactions.read() as repository:
            tables = await ServerQueries(repository).open_tables(guild)
        return [table for table in (await self._load(tables)).values() if table]

    async def unfinished_tables(self) -> dict[int, LoadedTable | None]:
        """Of every server, for the operator. One that cannot be loaded is None."""
        async with self._transactions.read() as repository:
            tables = await ServerQueries(repository).unfinished_tables()
        return await self._load(tables)

    async def _load(self, tables: Iterable[int]) -> dict[int, LoadedTable | None]:
        """One transaction for each, so that moves can be saved between them."""
        found: dict[int, LoadedTable | None] = dict.fromkeys(tables)
        for table in found:
            async with self._transactions.read() as repository:
                try:
                    if (row := await repository.table(table)) and row.game in GAMES:
                        invited = await repository.invited(table) if row.status == "lobby" else ()
                        extras = Extras(posts=await repository.posts(table), invited=invited)
                        (loaded := LoadedTable(row, self._transactions.now(), extras)).check()
                        found[table] = loaded
                except (Damaged, *UNREADABLE):
                    continue
        return found
