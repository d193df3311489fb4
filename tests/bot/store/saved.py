"""A SQLite file of games under way, and looking into one."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import create_engine

from bot.store.address import address_of
from bot.store.migrate import upgrade

FORMATS = Path(__file__).with_name("formats")
TOKENS = "SELECT token FROM seats JOIN tables ON tables.id = table_id WHERE status = 'playing'"
#: Each damages table 2 alone.
DAMAGE = (
    "UPDATE tables SET state = substr(state, 1, 40) WHERE id = 2",
    "UPDATE tables SET state = NULL WHERE id = 2",
    "UPDATE tables SET game = 'chess' WHERE id = 2",
    "UPDATE tables SET options = '{' WHERE id = 2",
    "UPDATE tables SET opened_at = 'yesterday' WHERE id = 2",
    "UPDATE tables SET version = 'x' WHERE id = 2",
    "UPDATE tables SET channel_name = CAST(x'ff' AS TEXT) WHERE id = 2",
    "UPDATE steps SET events = x'00' WHERE table_id = 2 AND number = 3",
    "UPDATE seats SET holders = '7' WHERE table_id = 2",
    "UPDATE seats SET person_id = 5 WHERE table_id = 2 AND number = 0",
    "DELETE FROM seats WHERE table_id = 2 AND number = 2",
    "UPDATE jobs SET set_at = 'never' WHERE table_id = 2",
    "DELETE FROM tables WHERE id = 2",
)


@cache
def _migrated():
    """From one fixed file, so that the tests' ids and counts outlast new games and formats."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "parlour.db")
        file.write_bytes((FORMATS / "2.sqlite").read_bytes())
        engine = create_engine(url := f"sqlite:///{file}")
        with engine.begin() as connection:
            upgrade(connection, address_of(url))
        engine.dispose()
        return file.read_bytes()


def saved_games(file):
    """Three games and a lobby, in today's format."""
    Path(file).write_bytes(_migrated())
    query(file, "PRAGMA journal_mode=WAL")
    return file


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.iterdump())
