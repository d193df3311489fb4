"""Claims and leases, between two hosts on one database."""

import asyncio
from datetime import timedelta

import pytest

from bot.store.database import Unavailable
from bot.store.jobs import Jobs
from bot.tables import agenda, people, play, timers
from bot.tables.agenda import Agenda
from bot.tables.guests import House, Refusal
from bot.tables.outbox import Outbox
from tests.bot.store.engines import only
from tests.bot.tables.sittings import ANA, BEN, CLEO, a_pick, begun, claimed, uncommitted


async def test_a_job_is_claimed_by_one_until_its_claim_lapses(hosts, clock):
    await begun(hosts[0], people=(ANA, BEN, CLEO))
    clock.advance(hours=24)
    batches = await asyncio.gather(*(claimed(host, 1) for host in hosts * 2))
    assert sorted((job.kind, job.seat) for batch in batches for job in batch) == [
        ("remind", seat) for seat in range(3)
    ]
    clock.advance(seconds=29)
    assert not await claimed(hosts[1])
    clock.advance(seconds=1)
    assert len(await claimed(hosts[1])) == 3


async def test_a_reminder_rings_once_though_a_slow_host_and_its_successor_both_hold_it(hosts, clock):
    table = await begun(hosts[0])
    clock.advance(hours=24)
    [slow] = await claimed(hosts[0], 1)
    clock.advance(seconds=30)
    [again] = [job for job in await claimed(hosts[1]) if job.seat == slow.seat]
    rings = (host.table(table.id).tend(timers.ring, job) for host in hosts for job in (slow, again))
    assert sorted(await asyncio.gather(*rings)) == [False, False, False, True]
    assert (await table.glance()).seats[slow.seat].reminded == 1


async def test_slow_work_still_ends_its_job_but_not_one_set_since(hosts, clock):
    async def notice(change):
        change.unseen = True
        change.schedule("seated", seat=0)

    table = await begun(hosts[0])
    await table.tend(notice)
    [slow] = await claimed(hosts[0])
    clock.advance(seconds=30)
    assert await claimed(hosts[0])
    await Agenda(hosts[0]).end(slow)
    clock.advance(seconds=30)
    assert not await claimed(hosts[0])
    await table.tend(notice)
    assert await claimed(hosts[1])
    await Agenda(hosts[0]).end(slow)
    clock.advance(seconds=30)
    assert await claimed(hosts[1])


async def test_finishing_for_an_old_position_leaves_the_jobs_of_a_move_being_saved(hosts, clock):
    table = await begun(hosts[0], House(computers=("strong",)))
    await table.set_plan(ANA, "There is a delivery to end")
    old = await table.read()
    async with uncommitted(table, play.play, ANA, [await a_pick(table, 0)], None):
        await asyncio.gather(
            Outbox(hosts[1]).delivered(old, []),
            Agenda(hosts[1]).end_at_version(table.id, "computer", old.version),
        )
    clock.advance(seconds=30)
    assert sorted(job.kind for job in await claimed(hosts[1])) == ["computer", "deliver"]


async def test_a_held_ping_keeps_its_alarm_when_a_note_is_written_during_delivery(hosts, clock):
    host = hosts[0]
    table = await begun(host)
    back = clock() + timedelta(hours=3)
    await people.change_settings(host, BEN, away_until=back)
    reading = await table.read()
    await table.do(play.write_notes, ANA, "Unseen", append=False)
    await Outbox(host).delivered(reading, [])
    if await claimed(host):
        await Outbox(host).delivered(await table.read(), [])
    assert (await Agenda(host).claim(20))[1] <= back


@only("postgres")
async def test_a_lease_has_one_holder_at_a_time(hosts):
    table, inside = await begun(hosts[0]), []

    async def write(host):
        async with Agenda(host).lease(table.id):
            inside.append(+1)
            await asyncio.sleep(0.02)
            inside.append(-1)

    await asyncio.gather(*map(write, hosts * 2))
    assert inside == [+1, -1] * 4
    with pytest.raises(Refusal, match="no longer have that table"):
        async with Agenda(hosts[0]).lease(table.id + 1):
            pass


async def hold(host, table, seconds=0):
    async with Agenda(host).lease(table.id):
        await asyncio.sleep(seconds)


@only("postgres")
async def test_a_dead_holders_lease_lapses(hosts, clock):
    table = await begun(hosts[0])
    async with hosts[0].writing() as ledger:
        await ledger.jobs.take_lease(table.id, "dead", clock(), clock() + timedelta(seconds=15))
    clock.advance(seconds=14)
    waiting = asyncio.create_task(hold(hosts[1], table))
    await asyncio.sleep(0.2)
    assert not waiting.done()
    clock.advance(seconds=1)
    await asyncio.wait_for(waiting, 10)
    async with hosts[0].writing() as ledger:
        assert not await ledger.jobs.renew_lease(table.id, "dead", clock() + timedelta(seconds=15))


@only("postgres")
async def test_a_holder_goes_on_while_it_can_renew_and_is_cut_off_when_it_cannot(hosts, monkeypatch):
    async def unreachable(*_):
        raise Unavailable("the server cannot be reached")

    table = await begun(hosts[0])
    monkeypatch.setattr(agenda, "LEASE", timedelta(seconds=1))
    await hold(hosts[0], table, 1.2)
    monkeypatch.setattr(Jobs, "renew_lease", unreachable)
    with pytest.raises(TimeoutError):
        await hold(hosts[0], table, 30)
