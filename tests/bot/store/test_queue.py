"""Many transactions at few connections, and results longer than one trip to SQLite's thread."""

import asyncio

import pytest
from sqlalchemy import text

from bot.store import postgres, sqlite
from bot.store.database import Database


async def test_a_long_queue_that_moves_refuses_nobody(database_url, monkeypatch):
    monkeypatch.setattr(postgres, "CONNECTIONS", 1)
    for module in (sqlite, postgres):
        monkeypatch.setattr(module, "POOL_WAIT", 0.5)
    database = Database(database_url)
    await database.open()

    async def slowly(name):
        async with database.write() as repository:
            await repository.set_fact(name, "noted")
            await asyncio.sleep(0.05)

    async with database.read() as repository:
        assert await repository.fact("0") is None
    await asyncio.gather(*(slowly(str(number)) for number in range(14)))
    async with database.read() as repository:
        assert await repository.fact("13") == "noted"
    await database.close()


@pytest.mark.parametrize("length", [1, 99, 100, 101, 250])
async def test_every_row_of_a_result_arrives_whether_fetched_or_streamed(tmp_path, length):
    database = Database(f"sqlite:///{tmp_path / 'empty.db'}")
    counting = text(
        f"WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < {length}) SELECT i FROM n"
    )
    async with database.maintenance(writes=False) as connection:
        fetched = list(await connection.scalars(counting))
        streamed = await connection.stream_scalars(counting)
        streamed = [number async for part in streamed.partitions(30) for number in part]
    await database.close()
    assert fetched == streamed == list(range(1, length + 1))
