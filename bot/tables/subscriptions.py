"""Who has asked to be told of new lobbies, and how often they and a server's role may be."""

from datetime import timedelta

from bot.store.repository import Repository
from bot.store.servers import ServerQueries
from bot.store.transactions import Transactions
from bot.tables.loaded import LoadedTable
from bot.tables.types import Person

#: The least time between two DMs about one game in one server, and between two pings of a server's role.
BETWEEN_DMS = timedelta(hours=6)
BETWEEN_ROLE_PINGS = timedelta(hours=1)


class Subscriptions:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions

    async def games_of(self, guild: int, person: int) -> set[str]:
        async with self._transactions.read() as repository:
            return await ServerQueries(repository).subscribed_games(guild, person)

    async def add(self, guild: int, game: str, person: Person) -> None:
        """That asks for DMs, so closed ones are tried again."""

        async def save(repository: Repository) -> None:
            row = await repository.people.get_or_add(person.id, person.locale)
            row.locale, row.dms_closed_at = person.locale, None
            await ServerQueries(repository).subscribe(guild, game, person.id)

        await self._transactions.retrying(save)

    async def remove(self, guild: int, game: str | None, person: int) -> None:
        """With no game, all that they have in that server."""
        await self._transactions.retrying(
            lambda repository: ServerQueries(repository).unsubscribe(guild, game, person)
        )

    async def claim_dm(self, table: LoadedTable, person: int) -> bool:
        """Whether they may be told of this lobby, which then counts as done. A retry gets the same answer."""
        return await self._transactions.retrying(
            lambda repository: ServerQueries(repository).note_subscriber_told(
                table.place.guild_id, table.game, person, table.id, table.now, BETWEEN_DMS
            )
        )

    async def claim_role_ping(self, table: LoadedTable) -> bool:
        """The same for the server's role."""
        return await self._transactions.retrying(
            lambda repository: ServerQueries(repository).note_role_told(
                table.place.guild_id, table.id, table.now, BETWEEN_ROLE_PINGS
            )
        )
