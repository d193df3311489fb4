"""Removing the bytes of deleted rows from the disk, while the bot goes on serving."""

import asyncio
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.errors import Unavailable
from bot.store import unused_space
from bot.store.schema import Row
from bot.store.sqlite import IN_USE, LOCKED

#: Every table waits while a SQLite file or a PostgreSQL table is rewritten, so a larger one is not.
LARGEST_REWRITE = 8 << 20
#: The pages of a larger SQLite file that are cleared before waiting transactions get their turn.
PAGES_AT_ONCE = 512
#: Seconds after which an idle worker ends, so that it does not outlive a bot that was killed.
_WORKER_IDLE = 5
#: Queries queue behind a VACUUM FULL that is waiting for its lock, so it gives up early.
_POSTGRES_LOCK_WAIT = "250ms"


async def scrub_sqlite(engine: AsyncEngine, file: Path) -> None:
    """Raises Unavailable, as when a backup is reading the file."""
    async with engine.connect() as connection:
        pages, size, auto_vacuum = [
            (await connection.run_sync(_execute, f"PRAGMA {name}"))[0]
            for name in ("page_count", "page_size", "auto_vacuum")
        ]
        # Not close to the limit either, since the file grows meanwhile.
        in_place = pages * size > LARGEST_REWRITE and pages < unused_space.MOST_PAGES * 0.9
        if auto_vacuum or not in_place:
            await connection.run_sync(_execute, "VACUUM")
            await connection.run_sync(_empty_log)
            return
    await _zero_gaps(engine, file, pages)


async def _zero_gaps(engine: AsyncEngine, file: Path, pages: int) -> None:
    import loky  # noqa: PLC0415 - most runs never need it

    worker = loky.ProcessPoolExecutor(1, timeout=_WORKER_IDLE)
    try:
        # Starting the process takes a while, so it is done before the connection is held.
        real = await asyncio.wrap_future(await asyncio.to_thread(worker.submit, file.resolve))
        for first in range(2, pages + 1, PAGES_AT_ONCE):
            # Holding the only connection makes presses queue in order, and not meet the worker's lock.
            async with engine.connect() as connection:
                # A page left in SQLite's cache would bring its old bytes back when it is next written.
                await connection.run_sync(_execute, "PRAGMA shrink_memory")
                batch = worker.submit(unused_space.zero_gaps, real, first, PAGES_AT_ONCE)
                if not await asyncio.wrap_future(batch):
                    raise Unavailable(IN_USE)
    except (OSError, sqlite3.Error, loky.BrokenProcessPool) as error:
        raise Unavailable(error) from error
    finally:
        await asyncio.to_thread(worker.shutdown)


def _empty_log(connection: Connection) -> None:
    """The write-ahead log keeps old pages, and the file keeps them until the log is written back."""
    (timeout,) = _execute(connection, "PRAGMA busy_timeout")
    # Waiting for a backup to end would hold up every table.
    _execute(connection, "PRAGMA busy_timeout=0")
    try:
        blocked, _, _ = _execute(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        _execute(connection, f"PRAGMA busy_timeout={timeout}")
    if blocked:
        raise Unavailable(IN_USE)


def _execute(connection: Connection, statement: str) -> tuple[int, ...]:
    """On the driver's cursor, since SQLAlchemy would begin a transaction, in which these cannot run."""
    cursor = connection.connection.cursor()
    try:
        cursor.execute(statement)
        return tuple(next(iter(cursor.fetchall()), ()))
    except sqlite3.Error as error:
        raise Unavailable(IN_USE if error.sqlite_errorcode & 0xFF in LOCKED else error) from error
    finally:
        cursor.close()


async def scrub_postgres(connection: AsyncConnection) -> None:
    """Small tables are rewritten. In large ones PostgreSQL can only free the space for reuse."""
    await connection.execution_options(isolation_level="AUTOCOMMIT")
    await connection.execute(text(f"SET lock_timeout = '{_POSTGRES_LOCK_WAIT}'"))
    for name in Row.metadata.tables:
        size = await connection.scalar(select(func.pg_total_relation_size(text(f"'{name}'"))))
        # ANALYZE replaces the planner's statistics, which hold samples of names and ids.
        options = "FULL, ANALYZE" if size <= LARGEST_REWRITE else "INDEX_CLEANUP ON, ANALYZE"
        await connection.execute(text(f'VACUUM ({options}) "{name}"'))
