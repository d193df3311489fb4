"""Work that can wait gives way to a table's computers."""

import asyncio

from bot.tables.computers import Computers
from bot.tables.service import Tables
from tests.cogs.turns import begin


async def test_it_starts_only_once_no_table_is_being_played(room):
    await begin(room, 1, computers=1)
    computers = room.env.bot.services[Computers]
    playing = computers.play(room.env.bot.services[Tables].get(1))
    await anext(playing)
    started = []

    async def run(work):
        started.append(work)

    computers.workers.run = run
    waiting = asyncio.create_task(computers.in_spare_time(int))
    for _ in range(5):
        await asyncio.sleep(0)
    assert started == []
    assert [loaded async for loaded in playing] == []
    await waiting
    assert started == [int]
