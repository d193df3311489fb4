"""Many transactions at few connections."""

import asyncio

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
