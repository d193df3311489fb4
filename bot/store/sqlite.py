"""SQLite's connections, and what its errors mean."""

import sqlite3
import stat
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, AsyncAdaptedQueuePool, Connection, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.errors import Unavailable
from bot.store.errors import Interrupted
from bot.store.sqlite_cursor import Cursor

#: Seconds to wait for another program's lock, and for the queue at the one connection to move.
LOCK_WAIT = 3.0
POOL_WAIT = 30.0
# temp_store is MEMORY because a temporary file could be on a volume that is not encrypted.
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "temp_store=MEMORY",
)
IN_USE = "another program has locked it"
LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_BAD_FILE = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


def engine(file: Path) -> AsyncEngine:
    # SQLite has one writer, so one connection queues the work fairly and never meets its own lock.
    # Parameters are hidden because a logged error would otherwise show a game's secret state.
    made = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(file)),
        connect_args={"timeout": LOCK_WAIT},
        poolclass=AsyncAdaptedQueuePool,
        pool_size=1,
        max_overflow=0,
        pool_timeout=POOL_WAIT,
        hide_parameters=True,
    )
    event.listen(made.sync_engine, "do_connect", lambda *_: _make_side_files_writable(file))
    event.listen(made.sync_engine, "connect", _configure)
    event.listen(made.sync_engine, "begin", _begin)
    event.listen(made.sync_engine, "handle_error", _explain)
    event.listen(made.sync_engine, "invalidate", _roll_back)
    return made


def create_privately(file: Path) -> None:
    """Readable only by its owner, since it will hold every hand. If this fails, opening it says why."""
    # Never an existing one: closing any descriptor of a file drops this process's locks on it.
    with suppress(OSError):
        file.resolve().touch(0o600, exist_ok=False)


def check_opens(file: Path) -> None:
    """When aiosqlite fails to connect, its thread can outlive the loop and print a traceback."""
    try:
        sqlite3.connect(file).close()
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error) if file.parent.is_dir() else "its folder does not exist") from error


def _make_side_files_writable(file: Path) -> None:
    """SQLite gives its side files the mode that the database had, which may have been read-only."""
    for suffix in ("-wal", "-shm"):
        with suppress(OSError):
            side = Path(f"{file.resolve()}{suffix}")
            if not side.stat().st_mode & stat.S_IWUSR:
                side.chmod(stat.S_IMODE(file.stat().st_mode))


def _configure(connection: Any, _record: object) -> None:
    connection.driver_connection.cursor = partial(Cursor, connection.driver_connection)
    # The driver would begin transactions late, and never for a reading or a migration.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin(connection: Connection) -> None:
    if not connection.get_execution_options().get("writes"):
        connection.exec_driver_sql("BEGIN")
        return
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    except Unavailable:
        # Those queued behind would each wait as long again, so until a write gets through none waits.
        if not connection.invalidated:
            _wait_for_locks(connection, 0)
            connection.info["skips_lock_wait"] = True
        raise
    if connection.info.pop("skips_lock_wait", False):
        _wait_for_locks(connection, LOCK_WAIT)


def _wait_for_locks(connection: Connection, seconds: float) -> None:
    cursor = connection.connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
    cursor.close()


def _roll_back(connection: Any, _record: object, _cause: object) -> None:
    # Closing would keep the write lock for as long as a traceback held the failed statement.
    with suppress(Exception):
        connection.rollback()


def _explain(context: ExceptionContext) -> Exception | None:
    error = context.original_exception
    code = getattr(error, "sqlite_errorcode", 0)
    if code & 0xFF in LOCKED:
        return Unavailable(IN_USE)
    if code & 0xFF in _BAD_FILE:
        # A connection that found the file read-only would stay so after the file was put right.
        context.is_disconnect = True
        return Interrupted(error) if code == sqlite3.SQLITE_IOERR_FSYNC else Unavailable(error)
    return None
