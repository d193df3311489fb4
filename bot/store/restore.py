"""Putting a backup in a SQLite file's place."""

import os
import sqlite3
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from bot.store.backup import back_up, looking_at, put_in_place, reason, verify
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.holding import holding
from bot.store.schema import Row, TableRow
from bot.store.sequences import pass_lost_tables
from bot.store.shelf import dated
from bot.store.survey import survey

Renewal = Callable[[Database], Awaitable[object]]


async def restore(backup: Path, file: Path, renew: Renewal, now: datetime) -> Path | None:
    """Returns where the replaced file is kept. All is done on a copy, so a StoreError changes nothing."""
    file = file.resolve()  # noqa: ASYNC240 (nothing else is running)
    with holding(file):
        verify(backup)
        try:
            with TemporaryDirectory(prefix=f"{file.name}.restoring-", dir=file.parent) as folder:
                copy = Path(folder, file.name)
                _require_apart(backup, file)
                back_up(backup, copy)
                try:
                    await _settle(Database(f"sqlite:///{copy}"), renew, _last_table(file))
                except StoreError as error:
                    raise StoreError(str(error).replace(str(copy), str(backup))) from error
                return _swap(copy, file, dated(file.parent, file, "replaced", now))
        except OSError as error:
            raise StoreError(f"The database {file} cannot be replaced: {reason(error)}.") from error


async def adopt(database: Database, renew: Renewal) -> None:
    """For a database that was put back by other means."""
    with holding(database.address.file):
        try:
            if (await survey(database)).format is None:
                raise StoreError(f"The database {database.address} is empty, so nothing has been restored.")
        finally:
            await database.close()
        await _settle(database, renew)


async def _settle(database: Database, renew: Renewal, last_table: int = 0) -> None:
    """Makes a database that has gone back in time fit to play on, and closes it."""
    try:
        await database.open()
        with database.explaining("restored"):
            async with database.maintenance() as connection, connection.begin():
                for table in Row.metadata.sorted_tables:
                    # It fails if a table or a column is missing.
                    await connection.execute(select(table).limit(0))
                await connection.run_sync(pass_lost_tables, last_table)
            await renew(database)
            await database.scrub()
    finally:
        await database.close()


def _require_apart(backup: Path, file: Path) -> None:
    if file.exists() and not file.is_file():
        raise StoreError(f"{file} is not a file, so it cannot be replaced.")
    if file.exists() and backup.samefile(file):
        raise StoreError(f"{backup} is the database itself. Name one of its backups.")


def _last_table(file: Path) -> int:
    with suppress(StoreError, sqlite3.Error, UnicodeDecodeError), looking_at(file) as connection:
        query = "SELECT max(seq) FROM sqlite_sequence WHERE name = ?"
        return connection.execute(query, (TableRow.__tablename__,)).fetchone()[0] or 0
    return 0


def _swap(copy: Path, file: Path, kept: Path) -> Path | None:
    existed = file.exists()
    if existed:
        _require_unused(file)
        if sys.platform != "win32":
            # Root may be restoring for the bot's own user.
            with suppress(PermissionError):
                os.chown(copy, file.stat().st_uid, file.stat().st_gid)
        try:
            # A second name, so that there is no moment at which the bot would find no database.
            kept.hardlink_to(file)
        except OSError:
            file.rename(kept)
    # A log that was left here would be played into the restored file.
    for suffix in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{file}{suffix}").rename(f"{kept}{suffix}")
    put_in_place(copy, file)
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
