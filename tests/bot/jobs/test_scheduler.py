"""The scheduler runs any owner's jobs, with no table and no lock."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from bot.jobs.scheduler import Scheduler
from bot.tables import notes
from bot.types import DeliveryClaim, Owner
from tests.bot.toy_tables import ANA, begun


@asynccontextmanager
async def scheduling(host):
    """Gives the scheduler, and a queue of the jobs that it has run."""
    done = asyncio.Queue()

    async def run(jobs):
        for job in jobs:
            await host.queue.end(job)
            done.put_nowait((job.owner, job.kind))

    scheduler = Scheduler(host.transactions, host.queue, run)
    await scheduler.start()
    try:
        async with asyncio.timeout(20):
            yield scheduler, done
    finally:
        await scheduler.stop()


@pytest.mark.parametrize(("owner", "kind"), [(Owner(person=ANA.id), "digest"), (Owner(league=3), "round")])
async def test_a_job_of_a_person_or_a_league_is_run(hosts, clock, owner, kind):
    host = hosts[0]
    await host.people.change_settings(ANA, text_only=True)
    async with scheduling(host) as (_, done):
        await host.queue.add(owner, kind, clock())
        assert await done.get() == (owner, kind)


async def test_a_persons_job_is_deleted_with_them(hosts, clock):
    host = hosts[0]
    await host.people.change_settings(ANA, text_only=True)
    await host.queue.add(Owner(person=ANA.id), "digest", clock())
    await host.forgetting.erase(ANA)
    assert (await host.queue.claim(20))[0] == []


async def test_a_delivery_that_was_claimed_and_left_is_run_as_the_claim_ends(hosts):
    host = hosts[0]
    table = await begun(host)
    async with scheduling(host) as (_, done):
        async with host.queue.claiming(claim := DeliveryClaim()):
            await host.tables.get(table.id, claim).change(notes.set_plan, ANA, "North")
            assert (await host.queue.claim(20))[0] == []
        assert await done.get() == (Owner(table.id), "deliver")


async def test_one_shards_return_does_not_end_the_outage_of_another(hosts, clock):
    host, began = hosts[0], clock()
    async with scheduling(host) as (scheduler, _):
        for shard in (0, 1):
            scheduler.suspend(shard)
        clock.advance(hours=1)
        await scheduler.resume(0)
        clock.advance(hours=2)
        await scheduler.resume(1)
    async with host.database.read() as repository:
        assert await repository.outages.downtime(began, clock()) == timedelta(hours=3)
