"""Putting a backup in a SQLite file's place."""

import os
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

from sqlalchemy import select

from bot.store.backups import forgotten
from bot.store.backups.files import back_up, connect_existing, reason, replace_durably, verify
from bot.store.backups.folder import timestamped_path
from bot.store.database import Database
from bot.store.errors import UNREADABLE, StoreError
from bot.store.lock import exclusive_lock
from bot.store.schema import Row
from bot.store.sequences import skip_lost_ids
from bot.store.status import database_status

T = TypeVar("T")
#: Readies the tables of a restored database. It is given the lines of the record of forgotten people.
AfterRestore = Callable[[Database, set[str]], Awaitable[T]]


@dataclass(frozen=True)
class Replacement(Generic[T]):
    result: T
    #: Where the replaced file is kept, if there was one.
    kept: Path | None


async def restore(backup: Path, live: Database, after: AfterRestore[T], now: datetime) -> Replacement[T]:
    """All is done on a copy, so a StoreError changes nothing."""
    assert live.address.file is not None
    file = live.address.file.resolve()
    with exclusive_lock(file):
        verify(backup)
        try:
            _require_apart(backup, file)
            erasures = _erasures_in(file) | forgotten.read((*live.forgotten_files, *_records_beside(backup)))
            with TemporaryDirectory(prefix=f"{file.name}.restoring-", dir=file.parent) as folder:
                copy = Path(folder, file.name)
                back_up(backup, copy)
                try:
                    result = await _prepare(Database(f"sqlite:///{copy}"), after, erasures, _last_ids(file))
                except StoreError as error:
                    raise StoreError(str(error).replace(str(copy), str(backup))) from error
                return Replacement(
                    result, _swap(copy, file, timestamped_path(file.parent, file, "replaced", now))
                )
        except OSError as error:
            raise StoreError(f"The database {file} cannot be replaced: {reason(error)}.") from error


async def finish_external_restore(database: Database, after: AfterRestore[T]) -> T:
    """For a database that was put back by other means."""
    with exclusive_lock(database.address.file):
        try:
            if (await database_status(database)).format is None:
                raise StoreError(f"The database {database.address} is empty, so nothing has been restored.")
        finally:
            await database.close()
        return await _prepare(database, after, forgotten.read(database.forgotten_files), {})


async def _prepare(
    database: Database, after: AfterRestore[T], erasures: set[str], last_ids: dict[str, int]
) -> T:
    """Migrates a restored database, makes it fit to play on, and closes it."""
    try:
        await database.open()
        with database.explaining("restored"):
            async with database.maintenance() as connection, connection.begin():
                for table in Row.metadata.sorted_tables:
                    # It fails if a table or a column is missing.
                    await connection.execute(select(table).limit(0))
                await connection.run_sync(skip_lost_ids, last_ids)
            result = await after(database, erasures)
            await database.scrub()
            return result
    except UNREADABLE as error:
        raise StoreError(
            f"The database {database.address} cannot be restored: a row that belongs to no table is damaged."
        ) from error
    finally:
        await database.close()


def _records_beside(backup: Path) -> list[Path]:
    """A backup folder may have been copied to another machine, with its record in it."""
    records = backup.parent.glob(f"*{forgotten.SUFFIX}")
    return [record for record in records if backup.name.startswith(f"{record.stem}.")]


def _erasures_in(file: Path) -> set[str]:
    """The live file's own, if it can be read: a crash may have kept the newest from the record."""
    with suppress(StoreError, sqlite3.Error, UnicodeDecodeError), connect_existing(file) as connection:
        query = "SELECT CAST(name AS BLOB) FROM facts WHERE name LIKE ? || '%'"
        names = connection.execute(query, (forgotten.FACT_PREFIX,))
        return forgotten.lines_in(b"\n".join(name for (name,) in names))
    return set()


def _require_apart(backup: Path, file: Path) -> None:
    if file.exists() and not file.is_file():
        raise StoreError(f"{file} is not a file, so it cannot be replaced.")
    if file.exists() and backup.samefile(file):
        raise StoreError(f"{backup} is the database itself. Name one of its backups.")


def _last_ids(file: Path) -> dict[str, int]:
    with suppress(StoreError, sqlite3.Error, UnicodeDecodeError), connect_existing(file) as connection:
        query = "SELECT name, max(seq) FROM sqlite_sequence WHERE typeof(seq) = 'integer' GROUP BY name"
        return dict(connection.execute(query))
    return {}


def _swap(copy: Path, file: Path, kept: Path) -> Path | None:
    existed = file.exists()
    if existed:
        _require_unused(file)
        if sys.platform != "win32":
            # Root may be restoring for the bot's own user.
            with suppress(PermissionError):
                os.chown(copy, file.stat().st_uid, file.stat().st_gid)
        try:
            # A hard link, so that there is no moment at which the bot would find no database.
            kept.hardlink_to(file)
        except OSError:
            file.rename(kept)
    # A write-ahead log that was left here would be played into the restored file.
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{kept}{suffix}")
    replace_durably(copy, file)
    return kept if existed else None


def _require_unused(file: Path) -> None:
    """Leaving WAL mode folds the log into the file, and works only if nothing else has it open."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode=DELETE")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        # Any other error is the damage that is being repaired.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise StoreError(f"Another program has the database {file} open. Close it first.") from error
