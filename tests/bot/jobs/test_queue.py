"""Claiming jobs, between two hosts on one database."""

import asyncio
from datetime import timedelta

from bot.jobs import timers
from bot.tables import notes, play
from bot.tables.types import TableOptions
from tests.bot.toy_tables import ANA, BEN, CLEO, a_pick, begun, claimed, uncommitted


async def test_a_job_is_claimed_by_one_until_its_claim_lapses(hosts, clock):
    await begun(hosts[0], people=(ANA, BEN, CLEO))
    clock.advance(hours=24)
    batches = await asyncio.gather(*(claimed(host, 1) for host in hosts * 2))
    assert sorted((job.kind, job.seat) for batch in batches for job in batch) == [
        ("check_members", -1),
        *(("remind", seat) for seat in range(3)),
    ]
    clock.advance(seconds=29)
    assert not await claimed(hosts[1])
    clock.advance(seconds=1)
    assert len(await claimed(hosts[1])) == 4


async def test_a_reminder_fires_once_though_a_slow_host_and_its_successor_both_hold_it(hosts, clock):
    table = await begun(hosts[0])
    clock.advance(hours=24)
    assert await claimed(hosts[0], 1)
    clock.advance(seconds=30)
    assert await claimed(hosts[1])
    await asyncio.gather(*(host.tables.get(table.id).change_as_bot(timers.fire_due) for host in hosts * 2))
    jobs = await claimed(hosts[0])
    assert [(job.kind, job.seat) for job in jobs] == [("reminder", 0), ("reminder", 1)]
    assert await hosts[1].queue.seats_of(jobs[0]) == [0]
    async with hosts[0].database.read() as repository:
        assert [seat.reminded for seat in (await repository.table(table.id)).seats] == [1, 1]


async def test_slow_work_still_ends_its_job_but_not_one_set_since(hosts, clock):
    async def notice(change):
        change.nothing_to_deliver = True
        change.schedule("seated", seat=0)

    table = await begun(hosts[0])
    await table.change_as_bot(notice)
    [slow] = await claimed(hosts[0])
    clock.advance(seconds=30)
    assert await claimed(hosts[0])
    await hosts[0].queue.end(slow)
    clock.advance(seconds=30)
    assert not await claimed(hosts[0])
    await table.change_as_bot(notice)
    assert await claimed(hosts[1])
    await hosts[0].queue.end(slow)
    clock.advance(seconds=30)
    assert await claimed(hosts[1])


async def test_finishing_for_an_old_position_leaves_the_jobs_of_a_move_being_saved(hosts, clock):
    table = await begun(hosts[0], TableOptions(computers=("strong",)))
    await table.change(notes.set_plan, ANA, "There is a delivery to end")
    old = await table.load()
    async with uncommitted(table, play.play, ANA, 0, [await a_pick(table, 0)], None):
        await asyncio.gather(
            hosts[1].outbox.delivered(old, []),
            hosts[1].queue.end_at_version(table.id, "computer", old.version),
        )
    clock.advance(seconds=30)
    assert sorted(job.kind for job in await claimed(hosts[1])) == ["computer", "deliver"]


async def test_a_held_ping_stays_scheduled_when_a_note_is_written_during_delivery(hosts, clock):
    host = hosts[0]
    table = await begun(host)
    back = clock() + timedelta(hours=3)
    await host.people.change_settings(BEN, away_until=back)
    loaded = await table.load()
    await table.change(notes.write_notes, ANA, "Unseen", append=False)
    await host.outbox.delivered(loaded, [])
    if await claimed(host):
        await host.outbox.delivered(await table.load(), [])
    assert (await host.queue.claim(20))[1] <= back
