"""A SQLite file of games under way, and looking into one."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.migrate import formats

FORMATS = Path(__file__).with_name("formats")
TOKENS = "SELECT token FROM seats JOIN tables ON tables.id = table_id WHERE status = 'playing'"


def saved_games(file):
    """Three games and a lobby, in today's format."""
    shutil.copy(FORMATS / f"{formats()[0]}.sqlite", file)
    query(file, "PRAGMA journal_mode=WAL")
    return file


def query(file, sql):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(sql).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return sorted(connection.iterdump())
