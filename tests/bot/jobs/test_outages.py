"""Time in which nobody could move."""

from datetime import timedelta

from bot.jobs import outages
from bot.jobs.queue import JobQueue
from tests.bot.toy_tables import begun, claimed, fire_timers


async def test_a_reminder_that_was_claimed_just_before_a_crash_is_sent(hosts, clock):
    host = hosts[0]
    await begun(host)
    clock.advance(hours=24, milliseconds=5)
    assert await claimed(host)
    clock.advance(minutes=10)
    await outages.after_start(host.transactions)
    await fire_timers(host)
    assert [job.kind for job in await claimed(host)] == ["reminder", "reminder"]


async def test_another_processs_shard_being_down_is_an_outage_until_it_is_back(hosts, clock):
    first, second = (JobQueue(host.transactions, outages.Shards((n,), 2)) for n, host in enumerate(hosts))
    began = clock()
    # The second process misses the polls of ten minutes.
    for minute in range(15):
        for queue in (first,) if 2 < minute < 12 else (first, second):
            await queue.claim(20)
        clock.advance(seconds=59)
    async with hosts[0].database.read() as repository:
        assert await repository.outages.downtime(began, clock()) == timedelta(seconds=10 * 59)
