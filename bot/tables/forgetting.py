"""Forgetting a person: their seats, their rows, and the bytes that those leave on the disk."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.errors import Unavailable
from bot.store.backups import forgotten
from bot.store.database import Database
from bot.store.errors import Conflict, StoreError
from bot.store.repository import Repository
from bot.store.transactions import Transactions
from bot.tables import lobby, offers, seats
from bot.tables.change import Change
from bot.tables.service import Tables
from bot.tables.types import Person

log = logging.getLogger(__name__)

Deliver = Callable[[int], Awaitable[object]]

#: Two facts: a token that each erasure changes, and its value when the last complete scrub began.
_ERASED, _SCRUBBED = "erased", "scrubbed"
#: Seconds between checks for a scrub that was interrupted, or an erasure by another process.
_RETRY_INTERVAL = 60


class Forgetting:
    def __init__(self, transactions: Transactions, tables: Tables) -> None:
        self._transactions = transactions
        self._tables = tables

    async def forget(self, person: Person, deliver: Deliver | None = None) -> None:
        await self.erase(person, deliver)
        await clean_up(self._transactions.database)

    async def erase(self, person: Person, deliver: Deliver | None = None, *, record: bool = True) -> None:
        """`deliver` is called for each table they leave, while their DM is known and can be cleared.

        `record` is False when a restore repeats an erasure that is on record already.
        """
        damaged: set[int] = set()

        async def erase_unless_seated(repository: Repository) -> set[int]:
            """Returns the tables that they must leave first, and erases nothing if there are any."""
            await repository.people.lock(person.id)
            tables = {
                *await repository.tables_of(person.id),
                *await repository.invitations_of(person.id),
                *await repository.people.offered_a_seat(person.id),
            } - damaged
            if not tables:
                # A league's sign-up shows their name until its job has run.
                for league in await repository.leagues.ids_of(person.id):
                    await repository.jobs.wake_league(league, self._transactions.now())
                await repository.people.erase(person.id)
                if record:
                    await forgotten.note_erasure(repository, person.id, self._transactions.now())
                await repository.set_fact(_ERASED, secrets.token_hex(8))
            return tables

        while tables := await self._transactions.retrying(erase_unless_seated):
            for table in sorted(tables):
                try:
                    await self._tables.get(table).change_as_bot(_leave, person)
                    if deliver:
                        await deliver(table)
                except (Unavailable, Conflict):
                    raise
                except Exception as error:  # noqa: BLE001 - a damaged table must not keep anybody's data
                    log.warning("Table %d could not be left in the usual way: %r", table, error)
                    damaged.add(table)


async def _leave(change: Change, person: Person) -> None:
    table = change.table
    await change.repository.uninvite(table.id, [person.id])
    for seat in table.seats:
        if seat.offer_to == person.id:
            offers.withdraw(change, seat)
    if table.status == "lobby" and (person.id in table.people or table.seats_kept_for(person.id)):
        await lobby.leave(change, person)
    elif table.status in ("playing", "shelved"):
        await seats.give_up(change, person)


async def clean_up(database: Database) -> bool:
    """Records every erasure outside the database, and scrubs it if that is due.

    Returns whether both are done. A failure is logged, and `retrying_clean_up` makes up for it.
    """
    done = True
    for step in (_record, _scrub):
        try:
            await step(database)
        except (StoreError, Unavailable, Conflict) as error:
            log.warning("Cleaning up after /settings forget will be tried again. %s", error)
            done = False
    return done


async def _record(database: Database) -> None:
    async with database.read() as repository:
        lines, empty = await forgotten.erasures(repository), not await forgotten.has_people(repository)
    # A new database takes over an older one's record, or its backups would seem to predate those erasures.
    if empty and (older := await asyncio.to_thread(forgotten.read, database.forgotten_files) - lines):
        async with database.write() as repository:
            await forgotten.note_erasures(repository, older)
    await asyncio.to_thread(forgotten.write, database.forgotten_files, lines)


async def _scrub(database: Database) -> None:
    # One at a time, so that those who wait are all served by the next.
    async with database.scrub_lock:
        async with database.read() as repository:
            erased, scrubbed = await repository.fact(_ERASED) or "", await repository.fact(_SCRUBBED)
        # A SQLite file with neither fact is scrubbed once, for what earlier versions left in it.
        if erased != scrubbed and (erased or not database.shared):
            await database.scrub()
            async with database.write() as repository:
                await repository.set_fact(_SCRUBBED, erased)


@asynccontextmanager
async def retrying_clean_up(database: Database) -> AsyncIterator[None]:
    """Finishes what a crash or a backup interrupted, and records other processes' erasures here too."""

    async def run() -> None:
        cleaned = None
        while True:
            try:
                async with database.read() as repository:
                    erased = await repository.fact(_ERASED) or ""
                if erased != cleaned and await clean_up(database):
                    cleaned = erased
            except Unavailable as error:
                log.debug("The check for forgotten people failed. %s", error)
            except Exception:
                log.exception("Cleaning up after /settings forget failed")
            await asyncio.sleep(_RETRY_INTERVAL)

    task = asyncio.create_task(run())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
