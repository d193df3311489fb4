"""Tables of the toy game, and ways to make two hosts meet at one."""

import asyncio
from contextlib import asynccontextmanager

from bot.jobs import timers
from bot.tables import lobby
from bot.tables.types import Person, Place
from tests.toy.rules import Pick

ANA, BEN, CLEO, DEV = (Person(number, name) for number, name in enumerate(("Ana", "Ben", "Cleo", "Dev"), 1))


def place(channel, guild=10):
    return Place(guild, "Server", channel, "games")


async def begun(host, options=None, people=(ANA, BEN)):
    """With nothing left to deliver."""
    table = await host.tables.open("toy", place(20), people[0], {}, options)
    for person in people[1:]:
        await table.change(lobby.join, person)
    await table.begin(people[0])
    await host.outbox.delivered(await table.load(), [])
    return table


async def a_pick(table, seat):
    return Pick((await table.load_position()).view(seat).hand[0])


async def claimed(host, most=20):
    jobs, _ = await host.queue.claim(most)
    return jobs


async def fire_timers(host):
    for job in await claimed(host):
        await host.tables.get(job.owner.table).change_as_bot(timers.fire_due)


async def outcomes(*calls):
    """The names of what they raised, or "done", in order of name."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    return sorted(type(result).__name__ if isinstance(result, Exception) else "done" for result in results)


@asynccontextmanager
async def uncommitted(table, act, *arguments):
    """A change that has written everything, and commits a moment after the block has begun."""
    written = asyncio.Event()

    async def slowly(change):
        await act(change, *arguments)
        await change.write_jobs()
        await change.repository.flush()
        written.set()
        await asyncio.sleep(0.15)

    async with asyncio.TaskGroup() as group:
        group.create_task(table.change(slowly))
        await written.wait()
        yield
