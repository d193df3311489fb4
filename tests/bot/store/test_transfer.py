# ruff: noqa: F811

import asyncio
import re

import pytest

from bot.store import transfer
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.lock import exclusive_lock
from bot.store.schema import Row
from bot.tables.types import Person, Place
from render.screens import play
from tests.bot.cli.command import parlour  # noqa: F401
from tests.bot.store.engines import ask, fresh_postgres, only
from tests.bot.store.saved import DAMAGE, TOKENS, query, saved_games

TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"


@pytest.fixture
def games(tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "BATCH", 7)
    return saved_games(tmp_path / "games.db")


@only("postgres")
async def test_games_play_on_and_no_id_comes_back(parlour, host, database_url, games, monkeypatch):
    query(games, "UPDATE sqlite_sequence SET seq = 40")
    query(games, "INSERT INTO facts (name, value) VALUES ('Z', '한'), ('é', ''), ('a b', '🎲')")
    monkeypatch.setenv("DATABASE_URL", database_url)
    assert (await asyncio.to_thread(parlour, "transfer", games))[::2] == (0, [])
    for name in Row.metadata.tables:
        count = f"SELECT count(*) FROM {name}"
        assert await ask(database_url, count) == query(games, count)
    states = "SELECT id, state, outcome IS NULL FROM tables ORDER BY id"
    assert await ask(database_url, states) == query(games, states)

    loaded = await host.tables.get(1).load(whole_history=True)
    seat = loaded.seats[loaded.waiting[0]]
    pick = next(play.menu_of(loaded.scene(seat.number, loaded.say)).picks())
    await host.tables.get(1).play(Person(seat.person_id, seat.name), *pick.moves, token=seat.token)
    assert (await host.tables.open("iberia", Place(10, "Server", 20, "games"), Person(1, "Ana"), {})).id == 41

    status, _, [line] = await asyncio.to_thread(parlour, "transfer", games)
    assert (status, "is not empty" in line) == (1, True)

    tokens = set(await ask(database_url, TOKENS))
    assert (await asyncio.to_thread(parlour, "restore", "--already-restored"))[0] == 0
    assert not tokens & set(await ask(database_url, TOKENS))
    assert (
        await host.tables.open("iberia", Place(10, "Server", 21, "more"), Person(1, "Ana"), {})
    ).id == 1042


@pytest.mark.parametrize("damage", DAMAGE)
async def test_one_damaged_table_is_named_and_the_rest_are_copied(
    parlour, postgres_url, games, monkeypatch, damage
):
    query(games, damage)
    monkeypatch.setenv("DATABASE_URL", postgres_url)
    status, out, errors = await asyncio.to_thread(parlour, "transfer", games)
    assert (status, errors, re.findall(r"Table (\d+) is damaged", out)) == (0, [], ["2"])
    copied = [1, 2, 3, 4] if "It was copied as it is" in out else [1, 3, 4]
    assert await ask(postgres_url, "SELECT id FROM tables ORDER BY id") == [(table,) for table in copied]


async def test_a_transfer_that_fails_leaves_nothing(games, monkeypatch):
    copy = transfer._copy

    async def nothing(_):
        return ()

    async def carelessly(table, reading, writing, skipped):
        await copy(table, reading, writing, skipped)
        if table.name == "steps":
            await writing.execute(table.update().where(table.c.number == 20).values(moves=b"other"))

    async with fresh_postgres(migrated=False) as url:
        with exclusive_lock(games), pytest.raises(StoreError, match="Another Parlour process"):
            await transfer.transfer(games, Database(url), nothing)
        monkeypatch.setattr(transfer, "_copy", carelessly)
        with pytest.raises(StoreError, match="copy of steps differs"):
            await transfer.transfer(games, Database(url), nothing)
        query(games, "UPDATE seats SET plan = 'a' || char(0)")
        with pytest.raises(StoreError, match="0x00"):
            await transfer.transfer(games, Database(url), nothing)
        assert await ask(url, TABLES) == []
