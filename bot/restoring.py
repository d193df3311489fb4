"""Making a database that was put back from a backup fit to play on."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.errors import Unavailable
from bot.jobs import outages
from bot.store import damage
from bot.store.backups import forgotten
from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.transactions import Transactions
from bot.tables import waiting
from bot.tables.change import Change
from bot.tables.forgetting import Forgetting
from bot.tables.integrity import Damage, damaged_tables
from bot.tables.service import Tables
from bot.tables.types import Person

#: Nonces are made from versions, and Discord may still know those of the play that was lost.
_SKIPPED_VERSIONS = 10_000


@dataclass(frozen=True)
class Restored:
    damaged: list[Damage]
    #: How many people were in the backup, and have been forgotten since it was made.
    forgotten: int


async def after_restore(database: Database, erasures: set[str]) -> Restored:
    """`erasures` are the lines of the record of forgotten people."""
    transactions = Transactions(database, lambda: datetime.now(UTC))
    tables = Tables(transactions)
    damaged = {found.table: found for found in await damaged_tables(database)}
    async with database.write() as repository:
        for table in damaged:
            await damage.drop_unreadable_bookkeeping(repository, table)
            await damage.invalidate_controls(repository, table)
    # Before any table changes, since the newest job tells when the backup was made.
    await outages.after_start(transactions)
    async with database.read() as repository:
        open_tables = await repository.open_table_ids()
    for table in open_tables:
        try:
            await tables.get(table).change_as_bot(_renew)
        except (Unavailable, Conflict):
            raise
        except Exception as error:  # noqa: BLE001 - one damaged table must not stop the rest
            damaged.setdefault(table, Damage(table, f"it cannot be resumed ({type(error).__name__})"))
            async with database.write() as repository:
                await damage.invalidate_controls(repository, table)
    return Restored(
        [damaged[table] for table in sorted(damaged)], await _forget_again(transactions, erasures)
    )


async def _renew(change: Change) -> None:
    """Discord's messages show later positions, so their controls must stop and a new board is posted."""
    change.table.version += _SKIPPED_VERSIONS
    if change.table.status == "playing":
        await waiting.start(change)
    else:
        change.new_board()


async def _forget_again(transactions: Transactions, erasures: set[str]) -> int:
    async with transactions.read() as repository:
        # An erasure that the backup has been through is not repeated: its person may have come back since.
        later = erasures - await forgotten.erasures(repository)
        people = await forgotten.people_in(repository, later)
    for person in people:
        await Forgetting(transactions, Tables(transactions)).erase(Person(person, ""), record=False)
    # Last, so that a restore which is interrupted forgets them when it is run again.
    async with transactions.write() as repository:
        await forgotten.note_erasures(repository, later)
    return len(people)
