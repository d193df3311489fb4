import shutil
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, text

from bot.store import database, migrate
from bot.store.migrate import StoreError
from bot.store.schema import Row
from bot.tables.guests import Person, Place

ANA = Person(1, "Ana")
PLACE = Place(10, "Server", 20, "games")


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


async def test_the_migrations_build_the_schema_that_the_code_expects(host, tmp_path):
    await host.database.open()
    engine = create_engine(f"sqlite:///{tmp_path / 'parlour.db'}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
    engine.dispose()


async def test_commits_are_durable_and_keys_enforced(host):
    await host.database.open()
    async with host.database.read() as ledger:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [await ledger.session.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1]


async def test_the_database_itself_refuses_a_second_open_table_in_a_channel(host, tmp_path):
    await host.database.open()
    await host.open("iberia", PLACE, ANA, {})
    await host.open("iberia", Place(10, "Server", 21, "other"), ANA, {})
    with pytest.raises(sqlite3.IntegrityError):
        query(tmp_path / "parlour.db", "UPDATE tables SET channel_id = 20")


@pytest.fixture
def next_format(tmp_path, monkeypatch):
    """Adds a migration with this body."""

    def add(body):
        scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")
        ((head,),) = query(tmp_path / "parlour.db", "SELECT * FROM alembic_version")
        source = f"from alembic import op\nrevision = 'next'\ndown_revision = {head!r}\ndef upgrade(): {body}"
        (scripts / "versions" / "next.py").write_text(source)
        monkeypatch.setattr(database, "migrate", partial(migrate.migrate, scripts=str(scripts)))

    return add


async def test_a_pending_migration_is_preceded_by_a_backup(host, tmp_path, next_format):
    await host.database.open()
    await host.open("iberia", PLACE, ANA, {})
    await host.database.open()
    assert not list(tmp_path.glob("*.bak"))
    next_format("op.execute(\"UPDATE seats SET name = 'changed'\")")
    await host.database.open()
    (backup,) = tmp_path.glob("*.bak")
    assert query(backup, "SELECT name FROM seats") == [("Ana",)]
    assert query(tmp_path / "parlour.db", "SELECT name FROM seats") == [("changed",)]


async def test_a_migration_that_fails_changes_nothing(host, tmp_path, next_format):
    await host.database.open()
    next_format("op.drop_table('jobs'); op.drop_table('nonesuch')")
    with pytest.raises(StoreError, match="nonesuch"):
        await host.database.open()
    assert query(tmp_path / "parlour.db", "SELECT * FROM jobs") == []


async def test_a_database_from_a_newer_version_is_refused(host, tmp_path):
    await host.database.open()
    query(tmp_path / "parlour.db", "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StoreError, match=r"from a newer Parlour \(format 999\)"):
        await host.database.open()
