"""A cursor that runs a statement in one trip to SQLite's thread.

aiosqlite's own takes four: to open, execute, fetch and close. Each waits for a turn of the event loop, which
costs more than the statement does, and all that time every other table waits for the connection.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any, Self

import aiosqlite

#: A longer result is fetched as it is asked for, so that a whole table can still be streamed.
_READ_AHEAD = 100


class Cursor(aiosqlite.Cursor):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection, connection._conn.cursor())
        self._ahead: list[sqlite3.Row] = []
        #: A statement that has run to its end holds no lock, so there is nothing to close.
        self._finished = False

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> Self:
        def run() -> list[sqlite3.Row]:
            return self._cursor.execute(sql, tuple(parameters or ())).fetchmany(_READ_AHEAD)

        self._finished = False
        self._ahead = await self._execute(run)  # type: ignore[no-untyped-call]
        self._finished = len(self._ahead) < _READ_AHEAD
        return self

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> Self:
        self._ahead, self._finished = [], False
        await super().executemany(sql, parameters)
        self._finished = True
        return self

    async def fetchone(self) -> sqlite3.Row | None:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int | None = None) -> list[sqlite3.Row]:
        size = size or self.arraysize
        rows, self._ahead = self._ahead[:size], self._ahead[size:]
        if self._finished or len(rows) == size:
            return rows
        return [*rows, *await super().fetchmany(size - len(rows))]

    async def fetchall(self) -> list[sqlite3.Row]:
        rows, self._ahead = self._ahead, []
        return rows if self._finished else [*rows, *await super().fetchall()]

    async def close(self) -> None:
        if not self._finished:
            await super().close()
