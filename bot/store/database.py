"""Opening the database, and its transactions."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, AsyncSession
from sqlalchemy.orm.exc import StaleDataError

from bot.errors import Unavailable
from bot.store import postgres, scrub, sqlite
from bot.store.address import address_of
from bot.store.backups.forgotten import record_files
from bot.store.errors import Conflict, Interrupted, StoreError
from bot.store.migrate import migrate
from bot.store.repository import Repository


class Database:
    def __init__(self, url: str, backup_folder: Path | None = None) -> None:
        """Raises StoreError if the URL needs a driver that is not installed."""
        self.address = address_of(url)
        #: Whether other processes may be using it too.
        self.shared = self.address.file is None
        #: Where forgotten people are recorded, out of a restore's reach.
        self.forgotten_files = record_files(self.address, backup_folder)
        self.scrub_lock = asyncio.Lock()
        self._write_failed = False
        self._transactions = 0
        if self.address.file:
            self._engine = self._reader = sqlite.engine(self.address.file)
            self._writer = self._engine.execution_options(writes=True)
        else:
            self._engine = self._writer = postgres.engine(self.address)
            self._reader = self._engine.execution_options(isolation_level="REPEATABLE READ")

    async def open(self) -> None:
        """Create or migrate it. Raises StoreError, whose text is one line for the operator."""
        with self.explaining("opened"):
            if self.address.file:
                sqlite.create_privately(self.address.file)
                sqlite.check_opens(self.address.file)
            async with self.maintenance() as connection:
                await connection.run_sync(migrate, self.address)

    async def close(self) -> None:
        await self._engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Repository]:
        """One consistent reading. Do not open another transaction inside it. Raises Unavailable."""
        async with self._transaction(self._reader) as session:
            yield Repository(session)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Repository]:
        """All or nothing, and on disk when it returns. Raises Conflict or Unavailable.

        Where the database is shared, each statement sees what others have committed by then.
        """
        try:
            async with self._transaction(self._writer) as session:
                yield Repository(session)
                await session.flush()
                try:
                    await session.commit()
                except Interrupted as error:
                    error.uncertain = True
                    raise
        except StaleDataError as error:
            raise Conflict from error
        except Unavailable:
            self._write_failed = True
            raise

    @asynccontextmanager
    async def _transaction(self, engine: AsyncEngine) -> AsyncIterator[AsyncSession]:
        async with AsyncSession(engine, expire_on_commit=False) as session:
            with _queueing():
                await self._queue(session)
            self._transactions += 1
            yield session

    async def _queue(self, session: AsyncSession) -> None:
        """However long the queue for a connection is, only one that has stopped moving is given up."""
        while True:
            before = self._transactions
            try:
                await session.connection()
            except exc.TimeoutError:
                if self._transactions == before:
                    raise
            else:
                return

    async def probe(self) -> None:
        """Raises Unavailable. A full disk can still be read, so after a failed write it tries one."""
        if self._write_failed:
            async with self.write() as repository:
                await repository.set_fact("probe", secrets.token_hex(4))
            self._write_failed = False
        else:
            async with self.read() as repository:
                await repository.fact("probe")

    async def scrub(self) -> None:
        """Remove the bytes of deleted rows from the disk. Raises Unavailable, as during a backup."""
        if self.address.file:
            with _queueing():
                await scrub.scrub_sqlite(self._engine, self.address.file)
        else:
            async with self.maintenance() as connection:
                await scrub.scrub_postgres(connection)

    @asynccontextmanager
    async def maintenance(self, *, writes: bool = True) -> AsyncIterator[AsyncConnection]:
        """A bare connection with no time limit, for the store's own long jobs."""
        if self.shared:
            engine = postgres.engine(self.address, time_limits=False)
        else:
            engine = self._writer if writes else self._reader
        async with engine.connect() as connection:
            yield connection

    @contextmanager
    def explaining(self, done: str) -> Iterator[None]:
        """Turns a failure into a StoreError that says what could not be `done` to the database."""
        try:
            yield
        except Unavailable as error:
            raise StoreError(f"The database {self.address} cannot be {done}: {error.cause}.") from error
        except exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            raise StoreError(f"The database {self.address} cannot be {done}: {cause}.") from error


@contextmanager
def _queueing() -> Iterator[None]:
    try:
        yield
    except exc.TimeoutError as error:
        raise Unavailable("too much work is waiting for it") from error
