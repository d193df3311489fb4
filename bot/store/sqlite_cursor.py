"""A cursor for aiosqlite that goes to its thread only to run a statement and to read rows.

aiosqlite's own goes there to open and to close as well, which was half of all the waiting in a move.
"""

from collections.abc import Iterable
from typing import Any, Self

import aiosqlite


class Cursor:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._result: aiosqlite.Cursor | None = None
        self._read = False

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        self._result, self._read = await self._connection.execute(sql, parameters), False

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        self._result = await self._connection.executemany(sql, parameters)

    async def fetchall(self) -> Iterable[Any]:
        assert self._result
        rows = await self._result.fetchall()
        self._read = True
        return rows

    async def close(self) -> None:
        """A statement holds nothing once it has run to its end."""
        if self._result and self._result.description and not self._read:
            await self._result.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._result, name)
