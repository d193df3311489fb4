"""Keeps the simulated server between runs, in a SQLite file beside the bot's own."""

import sqlite3
from pathlib import Path
from typing import Literal, TypeVar

import msgspec

T = TypeVar("T")
Kind = Literal["person", "channel", "message", "file", "ping", "nonce", "clock"]


class Storage:
    """Each write is on disk when it returns. The bot is answered only then, as by the real Discord."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(exist_ok=True)
        self._database = sqlite3.connect(path, isolation_level=None)
        self._database.executescript(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            CREATE TABLE IF NOT EXISTS records (kind TEXT, id INTEGER, data BLOB, PRIMARY KEY (kind, id));
            """
        )

    def put(self, kind: Kind, key: int, value: object) -> None:
        self._database.execute(
            "REPLACE INTO records VALUES (?, ?, ?)", (kind, key, msgspec.msgpack.encode(value))
        )

    def remove(self, kind: Kind, key: int) -> None:
        self._database.execute("DELETE FROM records WHERE kind = ? AND id = ?", (kind, key))

    def keep_only(self, kind: Kind, keys: set[int]) -> None:
        self._database.execute(
            "DELETE FROM records WHERE kind = ? AND id NOT IN (SELECT value FROM json_each(?))",
            (kind, msgspec.json.encode(keys).decode()),
        )

    def get(self, kind: Kind, key: int, shape: type[T]) -> T | None:
        found = self._database.execute("SELECT data FROM records WHERE kind = ? AND id = ?", (kind, key))
        return next((msgspec.msgpack.decode(data, type=shape) for (data,) in found.fetchall()), None)

    def all(self, kind: Kind, shape: type[T]) -> list[T]:
        """The oldest first."""
        found = self._database.execute("SELECT data FROM records WHERE kind = ? ORDER BY id", (kind,))
        return [msgspec.msgpack.decode(data, type=shape) for (data,) in found]

    def close(self) -> None:
        self._database.close()
