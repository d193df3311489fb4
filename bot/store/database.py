"""Opening the database, and its transactions."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import AsyncAdaptedQueuePool, Connection, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncSession, create_async_engine
from sqlalchemy.orm.exc import StaleDataError

from bot.store.ledger import Ledger
from bot.store.migrate import StoreError, migrate


class Conflict(Exception):
    """Another writer got there first. Nothing was written: read again and check again."""


class Database:
    def __init__(self, url: str) -> None:
        # SQLite has one writer, so one connection queues the work fairly and never meets its own lock.
        # Parameters are hidden because a logged error would otherwise show a game's secret state.
        self._engine = create_async_engine(
            url, poolclass=AsyncAdaptedQueuePool, pool_size=1, max_overflow=0, hide_parameters=True
        )
        event.listen(self._engine.sync_engine, "connect", _configure)
        event.listen(self._engine.sync_engine, "begin", _begin)
        self._writer = self._engine.execution_options(writes=True)

    async def open(self) -> None:
        """Create or migrate it. Raises StoreError, whose text is one line for the operator."""
        try:
            async with self._writer.connect() as connection:
                await connection.run_sync(migrate)
        except DBAPIError as error:
            raise StoreError(
                f"The database {self._engine.url.database} cannot be opened: {error.orig}."
            ) from error

    async def close(self) -> None:
        await self._engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Ledger]:
        """One consistent reading. Do not open another transaction inside it."""
        async with AsyncSession(self._engine) as session:
            yield Ledger(session)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Ledger]:
        """All or nothing, and on disk when it returns."""
        try:
            async with AsyncSession(self._writer, expire_on_commit=False) as session, session.begin():
                yield Ledger(session)
        except (StaleDataError, IntegrityError) as error:
            raise Conflict from error


def _configure(connection: Any, _record: object) -> None:
    # The driver would begin transactions late, and never for a reading or a migration.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
