"""Forgetting a person: their seats, their rows, and the bytes that those leave on the disk."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from bot.store import damage
from bot.store.backups import forgotten
from bot.store.database import Conflict, Database, Unavailable
from bot.store.errors import StoreError
from bot.store.ledger import Ledger
from bot.tables import lobby, seats
from bot.tables.change import Change
from bot.tables.guests import Person
from bot.tables.host import Host

log = logging.getLogger(__name__)

#: Two facts: a token that each erasure changes, and its value when the last complete scrub began.
_ERASED, _SCRUBBED = "erased", "scrubbed"
#: Seconds between checks for a scrub that was interrupted, or an erasure by another process.
_RETRY_INTERVAL = 60


async def forget(host: Host, person: Person, *, record: bool = True) -> list[int]:
    """Returns the tables that they left, which are due a delivery. Call `clean_up` afterwards.

    `record` is False when a restore repeats an erasure that is on record already.
    """
    left: list[int] = []
    damaged: list[int] = []
    while tables := await _erase_unless_seated(host, person.id, damaged, record=record):
        for table in tables:
            try:
                await host.table(table).tend(_leave, person)
            except (Unavailable, Conflict):
                raise
            except Exception as error:  # noqa: BLE001 - a damaged table must not keep anybody's data
                log.warning("Table %d could not be left in the usual way: %r", table, error)
                damaged.append(table)
            else:
                left.append(table)
    return left


async def _erase_unless_seated(
    host: Host, person: int, damaged: Collection[int], *, record: bool
) -> list[int]:
    """Returns the tables that they must leave first, and erases nothing if there are any."""

    async def make(ledger: Ledger) -> list[int]:
        tables = [
            table for table in await damage.unfinished_table_ids(ledger, person) if table not in damaged
        ]
        if not tables:
            await damage.replace_with_computer(ledger, damaged, person, seats.new_mind())
            await ledger.erase(person)
            if record:
                await forgotten.note_erasure(ledger, person, host.clock())
            await ledger.note_fact(_ERASED, secrets.token_hex(8))
        return tables

    return await host.save(make)


async def _leave(change: Change, person: Person) -> None:
    table = change.table
    if table.status == "lobby" and (table.seat_of(person.id) or table.seat_kept_for(person.id)):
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
    async with database.read() as ledger:
        lines, empty = await forgotten.erasures(ledger), not await forgotten.has_people(ledger)
    # A new database takes over an older one's record, or its backups would seem to predate those erasures.
    if empty and (older := await asyncio.to_thread(forgotten.read, database.forgotten_files) - lines):
        async with database.write() as ledger:
            await forgotten.note_erasures(ledger, older)
    await asyncio.to_thread(forgotten.write, database.forgotten_files, lines)


async def _scrub(database: Database) -> None:
    # One at a time, so that those who wait are all served by the next.
    async with database.scrub_lock:
        async with database.read() as ledger:
            erased, scrubbed = await ledger.fact(_ERASED) or "", await ledger.fact(_SCRUBBED)
        # A SQLite file with neither fact is scrubbed once, for what earlier versions left in it.
        if erased != scrubbed and (erased or not database.shared):
            await database.scrub()
            async with database.write() as ledger:
                await ledger.note_fact(_SCRUBBED, erased)


@asynccontextmanager
async def retrying_clean_up(database: Database) -> AsyncIterator[None]:
    """Finishes what a crash or a backup interrupted, and records other processes' erasures here too."""

    async def run() -> None:
        cleaned = None
        while True:
            try:
                async with database.read() as ledger:
                    erased = await ledger.fact(_ERASED) or ""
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
