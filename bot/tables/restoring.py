"""Making a database that was put back from a backup fit to play on."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.store import damage
from bot.store.backups import forgotten
from bot.store.database import Conflict, Database, Unavailable
from bot.tables import forgetting, waits, waking
from bot.tables.change import Change
from bot.tables.guests import Person
from bot.tables.host import Host
from bot.tables.integrity import Damage, damaged_tables

#: Nonces are made from versions, and Discord may still know those of the play that was lost.
_SKIPPED_VERSIONS = 10_000


@dataclass(frozen=True)
class Restored:
    damaged: list[Damage]
    #: How many people were in the backup, and have been forgotten since it was made.
    forgotten: int


async def after_restore(database: Database, erasures: set[str]) -> Restored:
    """`erasures` are the lines of the record of forgotten people."""
    host = Host(database, lambda: datetime.now(UTC), {})
    damaged = {found.table: found for found in await damaged_tables(database)}
    async with database.write() as ledger:
        for table in damaged:
            await damage.drop_unreadable_bookkeeping(ledger, table)
            await damage.invalidate_controls(ledger, table)
    # Before any table changes, since the newest job tells when the backup was made.
    await waking.start(host)
    async with database.read() as ledger:
        tables = await ledger.open_table_ids()
    for table in tables:
        try:
            await host.table(table).tend(_renew)
        except (Unavailable, Conflict):
            raise
        except Exception as error:  # noqa: BLE001 - one damaged table must not stop the rest
            damaged.setdefault(table, Damage(table, f"it cannot be resumed ({type(error).__name__})"))
            async with database.write() as ledger:
                await damage.invalidate_controls(ledger, table)
    return Restored([damaged[table] for table in sorted(damaged)], await _forget_again(host, erasures))


async def _renew(change: Change) -> None:
    """Discord's messages show later positions, so their controls must stop and a new board is posted."""
    change.table.version += _SKIPPED_VERSIONS
    if change.table.status == "playing":
        await waits.start(change)
    else:
        change.new_board()


async def _forget_again(host: Host, erasures: set[str]) -> int:
    async with host.database.read() as ledger:
        # An erasure that the backup has been through is not repeated: its person may have come back since.
        later = erasures - await forgotten.erasures(ledger)
        people = await forgotten.people_in(ledger, later)
    for person in people:
        await forgetting.forget(host, Person(person, ""), record=False)
    # Last, so that a restore which is interrupted forgets them when it is run again.
    async with host.database.write() as ledger:
        await forgotten.note_erasures(ledger, later)
    return len(people)
