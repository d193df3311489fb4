"""Verified copies of a SQLite file, made while it is in use. Everything here blocks."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

from bot.store.errors import StoreError
from bot.store.formats import require_known

#: Left free after a copy, so that a backup is never what fills the disk under the games.
SPARE_BYTES = 32 << 20
#: How many of its instructions SQLite runs between calls of `stopped`.
_PROGRESS_INTERVAL = 100_000


def never() -> bool:
    return False


@contextmanager
def connect_existing(file: Path, stopped: Callable[[], bool] = never) -> Iterator[sqlite3.Connection]:
    """Never creates it. Not read-only, because such a connection leaves -wal and -shm files behind."""
    if not file.is_file():
        raise StoreError(f"There is no database file at {file}.")
    with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=rw", uri=True)) as connection:
        connection.set_progress_handler(stopped, _PROGRESS_INTERVAL)
        yield connection


def verify(file: Path, *, name: object = None, stopped: Callable[[], bool] = never) -> str:
    """Returns its format. Raises StoreError unless it is a whole database that this version can open."""
    name = name or file
    try:
        with connect_existing(file, stopped) as connection:
            connection.execute("BEGIN")
            ours = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone()
            version = ours and connection.execute("SELECT version_num FROM alembic_version").fetchone()
            if not version:
                raise StoreError(f"The file {name} is not a Parlour database.")
            require_known(version[0], name)
            _require_whole_pages(connection, file, name)
            [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
            if verdict != "ok":
                raise StoreError(f"The database {name} is damaged: {verdict.splitlines()[-1]}.")
            # One table of players that has lost its row is that table's damage. More is the file's.
            if len(_lost_tables(connection)) > 1:
                raise StoreError(f"The database {name} is damaged: the rows of several tables are missing.")
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise StoreError(f"The database {name} cannot be read: {reason(error)}.") from error
    return str(version[0])


def back_up(file: Path, target: Path, stopped: Callable[[], bool] = never) -> None:
    """`target` appears whole, verified and private, or not at all. Raises StoreError."""
    try:
        if os.path.lexists(target):
            raise StoreError(f"{target} exists already, and a backup never replaces a file.")
        with connect_existing(file, stopped) as connection:
            _require_whole_pages(connection, file, file)
            _require_room(connection, target.parent)
            with _partial(target) as partial:
                # One snapshot, which blocks no writer and leaves out the pages of deleted rows.
                connection.execute("VACUUM INTO ?", (str(partial.resolve()),))
                verify(partial, name=file, stopped=stopped)
                replace_durably(partial, target)
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise StoreError(f"The database {file} cannot be copied to {target}: {reason(error)}.") from error


def replace_durably(finished: Path, target: Path) -> None:
    """A power cut leaves the old file or the new one, whole."""
    with finished.open("rb+") as written:
        os.fsync(written.fileno())
    finished.replace(target)
    if sys.platform != "win32":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def reason(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):
        return "its schema is damaged"
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_CORRUPT:
        return "it is cut short or malformed"
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)


def _require_whole_pages(connection: sqlite3.Connection, file: Path, name: object) -> None:
    """SQLite notices a missing page, but reads the missing end of the last one as zeros."""
    [(pages, size)] = connection.execute("SELECT * FROM pragma_page_count, pragma_page_size")
    length = file.stat().st_size
    # Whole pages may be missing from a live file, since they can still be in its write-ahead log.
    if length % size and length < pages * size:
        raise StoreError(f"The database {name} is cut short: it has {length:,} of {pages * size:,} bytes.")


def _lost_tables(connection: sqlite3.Connection) -> list[tuple[int]]:
    query = "SELECT DISTINCT table_id FROM seats WHERE table_id NOT IN (SELECT id FROM tables)"
    return connection.execute(query).fetchall()


def _require_room(connection: sqlite3.Connection, folder: Path) -> None:
    [(size,)] = connection.execute(
        "SELECT (page_count - freelist_count) * page_size "
        "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    needed, free = size + SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        raise StoreError(f"A copy in {folder} needs {needed >> 20} MiB, and only {free >> 20} MiB are free.")


@contextmanager
def _partial(target: Path) -> Iterator[Path]:
    descriptor, name = mkstemp(prefix=f"{target.name}.", suffix=".partial", dir=target.parent)
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
