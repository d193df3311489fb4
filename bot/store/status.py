"""A database's format and open tables. Reading them changes nothing, and is safe beside a running bot."""

from dataclasses import dataclass

from sqlalchemy import func, select, text

from bot.store.backups.files import verify
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.formats import format_of, newest
from bot.store.schema import TableRow
from bot.types import OPEN


@dataclass(frozen=True)
class DatabaseStatus:
    #: None until the bot first starts on it.
    format: str | None
    #: None until it has been migrated to this version's format.
    open_tables: int | None = None


async def database_status(database: Database) -> DatabaseStatus:
    """Raises StoreError."""
    if file := database.address.file:
        if not file.exists() or not file.stat().st_size:
            return DatabaseStatus(None)
        verify(file)
    with database.explaining("opened"):
        async with database.maintenance(writes=False) as connection:
            if database.shared and await connection.scalar(text("SHOW transaction_read_only")) == "on":
                raise StoreError(f"The database {database.address} is read-only.")
            number = await connection.run_sync(format_of, database.address)
            may_create = text("SELECT has_schema_privilege(current_schema(), 'CREATE')")
            if number == newest():
                count = select(func.count()).where(TableRow.status.in_(OPEN))
                return DatabaseStatus(number, await connection.scalar(count))
            if database.shared and not await connection.scalar(may_create):
                raise StoreError(f"This user may not create tables in the database {database.address}.")
            return DatabaseStatus(number)
