import asyncio
import shutil
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from bot.errors import Unavailable
from bot.store import formats, migrate
from bot.store.database import Database
from bot.store.errors import Conflict, StoreError
from bot.store.schema import Row
from bot.tables.types import Person, Place
from tests.bot.store.engines import ask, fresh_postgres, only, url_of
from tests.bot.store.saved import DAMAGE, query, saved_games

ANA = Person(1, "Ana")
PLACE = Place(10, "Server", 20, "games")


async def execute(database, sql):
    async with database.write() as repository:
        await repository.session.execute(text(sql))


async def test_the_migrations_build_the_schema_that_the_code_expects(host, engine):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), Row.metadata)

    await host.database.open()
    assert host.database.shared == (engine == "postgres")
    async with host.database.maintenance() as connection:
        assert await connection.run_sync(differences) == []


@only("sqlite")
async def test_commits_are_durable_keys_enforced_and_the_file_private(host, tmp_path):
    await host.database.open()
    async with host.database.read() as repository:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [await repository.session.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1]
    assert {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("parlour.db*")} == {0o600}


async def test_the_database_itself_refuses_a_second_open_table_in_a_channel(host):
    await host.database.open()
    await host.tables.open("iberia", PLACE, ANA, {})
    await host.tables.open("iberia", Place(10, "Server", 21, "other"), ANA, {})
    with pytest.raises(IntegrityError):
        await execute(host.database, "UPDATE tables SET channel_id = 20")


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """Adds a migration with this body."""

    def add(body):
        head = formats.newest()
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
        source = f"from alembic import op\nrevision = 'next'\ndown_revision = {head!r}\ndef upgrade(): {body}"
        (scripts / "versions" / "next.py").write_text(source)
        monkeypatch.setattr(migrate, "SCRIPTS", str(scripts))
        monkeypatch.setattr(formats, "FORMATS", ("next", *formats.FORMATS))

    return add


@only("sqlite")
async def test_a_pending_migration_is_preceded_by_a_backup(host, tmp_path, next_format):
    await host.database.open()
    await host.tables.open("iberia", PLACE, ANA, {})
    await host.database.open()
    assert not list(tmp_path.glob("*.bak"))
    next_format("op.execute(\"UPDATE seats SET name = 'changed'\")")
    await host.database.open()
    (backup,) = tmp_path.glob("*.bak")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert query(backup, "SELECT name FROM seats") == [("Ana",)]
    assert query(tmp_path / "parlour.db", "SELECT name FROM seats") == [("changed",)]


@only("sqlite")
@pytest.mark.parametrize("damage", [DAMAGE[9], DAMAGE[-1]])
async def test_a_broken_reference_is_named_and_does_not_stop_a_migration(
    host, tmp_path, next_format, caplog, damage
):
    file = saved_games(tmp_path / "parlour.db")
    query(file, damage)
    next_format("op.execute('REPLACE INTO seats SELECT * FROM seats')")
    await host.database.open()
    assert [message[:18] for message in caplog.messages if "damaged" in message] == ["Table 2 is damaged"]
    assert query(file, "SELECT count(person_id) FROM seats WHERE table_id != 2") == [(8,)]
    assert query(file, "PRAGMA foreign_key_check") == []


async def test_a_migration_that_fails_changes_nothing(host, next_format):
    await host.database.open()
    next_format("op.drop_table('facts'); op.drop_table('nonesuch')")
    with pytest.raises(StoreError, match="nonesuch"):
        await host.database.open()
    async with host.database.read() as repository:
        assert await repository.fact("any") is None


async def test_a_database_from_a_newer_version_is_refused(host):
    await host.database.open()
    await execute(host.database, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreError, match=r"from a newer Parlour \(format 999\)"):
        await host.database.open()


@only("sqlite")
async def test_side_files_left_read_only_follow_the_database_back(host, tmp_path):
    await host.database.open()
    await host.tables.open("iberia", PLACE, ANA, {})
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as keeping_them:
        keeping_them.execute("SELECT * FROM facts").fetchall()
        await host.database.close()
        sides = list(tmp_path.glob("parlour.db-*"))
        for side in sides:
            side.chmod(0o400)
        await host.database.probe()
        assert [stat.S_IMODE(side.stat().st_mode) for side in sides] == [0o600, 0o600]


async def test_processes_that_start_at_once_migrate_once():
    async with fresh_postgres(migrated=False) as url:
        await asyncio.gather(*(Database(url).open() for _ in range(3)))
        assert await ask(url, "SELECT * FROM alembic_version") == [(formats.newest(),)]


@only("postgres")
async def test_a_reading_is_one_snapshot_and_a_writing_sees_what_is_committed(host, database_url):
    for transaction, name, later in ((host.database.read, "a", None), (host.database.write, "b", "new")):
        async with transaction() as repository:
            assert await repository.fact(name) is None
            await ask(database_url, "INSERT INTO facts (name, value) VALUES ($1, 'new')", name)
            assert await repository.fact(name) == later


@only("postgres")
async def test_of_two_writers_in_a_deadlock_one_has_a_conflict(host):
    both = asyncio.Barrier(2)

    async def write(first, second):
        async with host.database.write() as repository:
            await repository.session.execute(text("SET LOCAL deadlock_timeout = 20"))
            await repository.set_fact(first, first)
            await both.wait()
            await repository.set_fact(second, first)

    results = await asyncio.gather(write("a", "b"), write("b", "a"), return_exceptions=True)
    assert {type(result) for result in results} == {Conflict, type(None)}
    async with host.database.read() as repository:
        assert await repository.fact("a") == await repository.fact("b") == "ab"[results.index(None)]


@pytest.mark.usefixtures("postgres_url")
async def test_a_database_that_is_not_there_is_named_without_its_password():
    database = Database(url_of("nonesuch").replace("@", ":hunter2@"))
    with pytest.raises(StoreError, match=r"nonesuch\S* cannot be opened: .* does not exist") as opening:
        await database.open()
    with pytest.raises(Unavailable) as reading:
        async with database.read() as repository:
            await repository.fact("any")
    assert "hunter2" not in f"{opening.value} {reading.value} {database.address!r}"


def test_a_missing_driver_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match=r'pip install "\.\[postgres\]"'):
        Database("postgres://localhost/games")
