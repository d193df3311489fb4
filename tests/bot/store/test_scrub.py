"""The bytes of deleted rows leave the disk."""

import asyncio
import random
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.errors import Unavailable
from bot.store import scrub
from tests.bot.store.engines import ask, only

DELETE = "DELETE FROM facts WHERE value LIKE 'Zebulon%'"


async def execute(database, sql, values=None):
    async with database.write() as repository:
        return await repository.session.execute(text(sql), values)


async def churn(database):
    """Rows that grow and shrink, so that SQLite moves them between pages. Some need overflow pages."""
    dice = random.Random(1)
    rows = [
        {
            "name": (name := str(dice.randrange(1500))),
            "value": ("Zebulon" if int(name) % 2 else "Ana") + "x" * dice.choice((5, 40, 300, 900)),
        }
        for _ in range(9000)
    ]
    rows += [{"name": f"long {n}", "value": "\r\n\x02\x05" * 4000} for n in range(4)]
    await execute(
        database,
        "INSERT INTO facts VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = :value",
        rows,
    )


def traces(*files):
    # In another process, since closing a file here would drop SQLite's locks on it.
    return len(re.findall(b"Zebulon", subprocess.check_output(["cat", *files])))


@only("sqlite")
@pytest.mark.parametrize("largest_rewrite", [0, 1 << 30])
async def test_no_copy_of_a_deleted_row_stays_and_writes_go_on(host, tmp_path, monkeypatch, largest_rewrite):
    monkeypatch.setattr(scrub, "LARGEST_REWRITE", largest_rewrite)
    monkeypatch.setattr(scrub, "PAGES_AT_ONCE", 16)
    database, files = host.database, (tmp_path / "parlour.db", tmp_path / "parlour.db-wal")
    await database.open()
    await churn(database)
    await execute(database, DELETE)
    with closing(sqlite3.connect(files[0])) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        kept = dict(other.execute("SELECT name, value FROM facts"))
    assert traces(*files), "secure_delete alone leaves some"

    scrubbing = asyncio.create_task(database.scrub())
    while not scrubbing.done():
        kept[name := f"new {len(kept)}"] = "written meanwhile"
        async with database.write() as repository:
            await repository.set_fact(name, kept[name])
    await scrubbing
    # This writes every cached page again.
    await execute(database, "UPDATE facts SET value = upper(value)")
    assert not traces(*files)
    with closing(sqlite3.connect(files[0])) as other:
        assert other.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert dict(other.execute("SELECT name, value FROM facts")) == {n: v.upper() for n, v in kept.items()}


@only("sqlite")
async def test_a_large_file_is_left_alone_while_a_backup_reads_it(host, tmp_path, monkeypatch):
    monkeypatch.setattr(scrub, "LARGEST_REWRITE", 0)
    await host.database.open()
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM facts").fetchall()
        await execute(host.database, "INSERT INTO facts VALUES ('a', 'b')")
        with pytest.raises(Unavailable, match="another program"):
            await host.database.scrub()


@only("postgres")
async def test_a_small_postgres_table_is_rewritten_without_its_deleted_rows(host, database_url):
    async def on_disk():
        await ask(database_url, "CHECKPOINT")
        [(data,)] = await ask(database_url, "SELECT pg_read_binary_file(pg_relation_filepath('facts'))")
        return b"Zebulon" in data, b"Ana" in data

    await execute(host.database, "INSERT INTO facts VALUES ('a', 'Ana'), ('z', 'Zebulon')")
    await execute(host.database, DELETE)
    assert await on_disk() == (True, True)
    await host.database.scrub()
    assert await on_disk() == (False, True)
