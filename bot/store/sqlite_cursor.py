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

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        self._result = await self._connection.execute(sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        self._result = await self._connection.executemany(sql, parameters)

    async def close(self) -> None:
        """sqlite3 resets a statement when its cursor is freed."""
        self._result = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._result, name)
