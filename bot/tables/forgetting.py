"""`/settings forget`: leaving every table, and erasing a person."""

import logging

from bot.errors import Unavailable
from bot.store.repository import Repository
from bot.store.transactions import Transactions
from bot.tables import lobby, offers, seats
from bot.tables.change import Change
from bot.tables.errors import Unreadable
from bot.tables.service import Tables
from bot.tables.types import Person

log = logging.getLogger(__name__)


class Forgetting:
    def __init__(self, transactions: Transactions, tables: Tables) -> None:
        self._transactions = transactions
        self._tables = tables

    async def forget(self, person: Person) -> None:
        unreadable: set[int] = set()

        async def erase(repository: Repository) -> set[int]:
            """Returns the tables that they have to leave first, and erases them if there are none."""
            await repository.people.lock(person.id)
            tables = {
                *await repository.tables_of(person.id),
                *await repository.invitations_of(person.id),
                *await repository.people.offered_a_seat(person.id),
            }
            if not tables - unreadable:
                await repository.people.erase(person.id)
            return tables - unreadable

        while tables := await self._transactions.retrying(erase):
            for table in sorted(tables):
                try:
                    await self._tables.get(table).update(_leave, person)
                except Unreadable:
                    unreadable.add(table)
        try:
            await self._transactions.database.scrub()
        except Unavailable as error:
            log.warning("Deleted data stays in the database's log until it is next emptied. %s", error)


async def _leave(change: Change, person: Person) -> None:
    table = change.table
    await change.repository.uninvite(table.id, [person.id])
    for seat in table.seats:
        if seat.offer_to == person.id:
            offers.withdraw(change, seat)
    if table.status == "lobby" and person.id in table.people:
        await lobby.leave(change, person)
    elif table.status in ("playing", "shelved"):
        await seats.give_up(change, person)
