"""Leases, between two hosts on one database."""

import asyncio
from datetime import timedelta

import pytest

from bot.errors import Unavailable
from bot.jobs import locks
from bot.store.leases import LeaseQueries
from bot.tables.errors import Refusal
from tests.bot.store.engines import only
from tests.bot.toy_tables import begun


@only("postgres")
async def test_a_lease_has_one_holder_at_a_time(hosts):
    table, inside = await begun(hosts[0]), []

    async def write(host):
        async with host.locks.hold(table.id):
            inside.append(+1)
            await asyncio.sleep(0.02)
            inside.append(-1)

    await asyncio.gather(*map(write, hosts * 2))
    assert inside == [+1, -1] * 4
    with pytest.raises(Refusal, match="no longer have that table"):
        async with hosts[0].locks.hold(table.id + 1):
            pass


async def hold(host, table, seconds=0):
    async with host.locks.hold(table.id):
        await asyncio.sleep(seconds)


@only("postgres")
async def test_a_dead_holders_lease_lapses(hosts, clock):
    table = await begun(hosts[0])
    async with hosts[0].transactions.write() as repository:
        await repository.leases.take(table.id, "dead", clock(), clock() + timedelta(seconds=15))
    clock.advance(seconds=14)
    waiting = asyncio.create_task(hold(hosts[1], table))
    await asyncio.sleep(0.2)
    assert not waiting.done()
    clock.advance(seconds=1)
    await asyncio.wait_for(waiting, 10)
    async with hosts[0].transactions.write() as repository:
        assert not await repository.leases.renew(table.id, "dead", clock() + timedelta(seconds=15))


@only("postgres")
async def test_a_holder_goes_on_while_it_can_renew_and_is_cut_off_when_it_cannot(hosts, monkeypatch):
    async def unreachable(*_):
        raise Unavailable("the server cannot be reached")

    table = await begun(hosts[0])
    monkeypatch.setattr(locks, "LEASE", timedelta(seconds=1))
    await hold(hosts[0], table, 1.2)
    monkeypatch.setattr(LeaseQueries, "renew", unreachable)
    with pytest.raises(TimeoutError):
        await hold(hosts[0], table, 30)
