"""A server's settings and subscribers, on both engines and between two processes."""

import asyncio
from datetime import timedelta

from bot.tables import lobby
from bot.tables.servers import Servers
from bot.tables.subscriptions import Subscriptions
from bot.tables.types import Person, ServerSettings, TableOptions
from tests.bot.toy_tables import ANA, BEN, CLEO, claimed, outcomes, place


async def test_of_two_lobbies_at_once_one_is_told_and_its_retry_too(hosts):
    one, other = (Subscriptions(host.transactions) for host in hosts)
    await one.add(10, "toy", BEN)
    await Servers(hosts[0].transactions).change_settings(10, lobby_role_id=2**62)
    assert await Servers(hosts[1].transactions).settings(10) == ServerSettings(lobby_role_id=2**62)
    first, second = [await (await hosts[0].tables.open("toy", place(n), ANA, {})).load() for n in (20, 21)]
    for _ in range(2):
        assert sum(await asyncio.gather(one.claim_dm(first, BEN.id), other.claim_dm(second, BEN.id))) == 1
        assert sum(await asyncio.gather(one.claim_role_ping(first), other.claim_role_ping(second))) == 1
    await hosts[0].forgetting.erase(BEN)
    assert await one.games_of(10, BEN.id) == set()


async def test_many_subscribers_are_told_ten_at_a_time(hosts, clock):
    host, _ = hosts
    for number in range(100, 112):
        await Subscriptions(host.transactions).add(10, "toy", Person(number, ""))
    await host.tables.open("toy", place(20), ANA, {})
    for expected in (10, 2):
        jobs = await claimed(host)
        assert sum(job.kind == "new_lobby" for job in jobs) == expected
        await host.queue.end(*jobs)
        clock.now += timedelta(seconds=30)


async def test_two_who_reach_for_the_last_seat_begin_one_game(hosts):
    table = await hosts[0].tables.open("toy", place(20), ANA, {}, TableOptions(players=2))
    joins = (
        host.tables.get(table.id).change(lobby.join, who)
        for host, who in zip(hosts, (BEN, CLEO), strict=True)
    )
    assert await outcomes(*joins) == ["Refusal", "done"]
    loaded = await table.load()
    assert (loaded.status, len(loaded.seats)) == ("playing", 2)
