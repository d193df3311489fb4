"""What people do at the same instant, through two hosts on one database."""

import asyncio

import pytest

from bot.tables import lobby, resuming, seats
from bot.tables.errors import Refusal
from bot.tables.types import Limits, Successor
from tests.bot.toy_tables import ANA, BEN, CLEO, DEV, a_pick, begun, fire_timers, outcomes, place


async def test_every_seats_move_lands_once_when_both_hosts_get_it(hosts):
    players = ANA, BEN, CLEO
    table = await begun(hosts[0], people=players)
    loaded = await table.load_position()
    moves = [(person, await a_pick(table, seat), seat) for seat, person in enumerate(players)]
    plays = [
        host.tables.get(table.id).play(person, move, token=loaded.seats[seat].token)
        for person, move, seat in moves
        for host in hosts
    ]
    assert await outcomes(*plays) == ["Stale"] * 3 + ["done"] * 3
    assert (await table.load_position()).steps == 3


async def test_one_of_two_takes_an_open_seat_and_its_hand(hosts):
    table = await begun(hosts[0])
    before = await table.load_position()
    await table.change(seats.propose, BEN, 1, Successor(), moderator=False)
    offer = (await table.load_position()).info().occupants[1].offer.token
    accepting = (
        h.tables.get(table.id).change(seats.accept, p, 1, offer)
        for h, p in zip(hosts, (CLEO, DEV), strict=True)
    )
    assert await outcomes(*accepting) == ["Refusal", "done"]
    after = await table.load_position()
    assert after.seats[1].person_id in (CLEO.id, DEV.id)
    assert after.view(1) == before.view(1)
    with pytest.raises(Refusal, match="not playing"):
        await table.play(BEN, await a_pick(table, 1), token=before.seats[1].token)


async def test_someone_forgotten_leaves_a_game_that_the_other_host_can_go_on_with(hosts):
    table = await begun(hosts[0])
    await table.play(BEN, await a_pick(table, 1))
    picking = hosts[1].tables.get(table.id).play(ANA, await a_pick(table, 0))
    assert await asyncio.gather(hosts[0].forgetting.forget(BEN), picking) == [None, None]
    async with hosts[1].database.read() as repository:
        assert await repository.people.get(BEN.id) is None
        assert [step.person_id for step in await repository.steps(table.id, 1)] == [None, ANA.id]
    seat = (await table.load_position()).seats[1]
    assert (seat.person_id, seat.name, seat.computer) == (None, "", "strong")


async def test_a_shelved_table_and_a_new_one_cannot_both_have_a_channel(hosts, clock):
    table = await begun(hosts[0])
    hand = (await table.load_position()).view(0)
    for days, status in ((83, "playing"), (7, "shelved")):
        clock.advance(days=days)
        await asyncio.gather(*map(fire_timers, hosts))
        assert (await table.load_position()).status == status
    rivals = table.change(resuming.move, ANA, place(21)), hosts[1].tables.open("toy", place(21), CLEO, {})
    assert await outcomes(*rivals) == ["Occupied", "done"]
    if (await table.load_position()).status == "shelved":
        await table.change(resuming.resume, ANA, moderator=False)
    after = await table.load_position()
    assert (after.status, after.view(0)) == ("playing", hand)


async def test_late_news_of_the_old_channel_does_not_strand_a_table_that_has_moved(hosts):
    table = await begun(hosts[0])
    await hosts[0].outbox.save_trouble(await table.load(), "barred")
    old = await table.load()
    await hosts[1].tables.get(table.id).change(resuming.move, ANA, place(21))
    await hosts[0].outbox.save_trouble(old, "gone")
    assert (await table.load()).post().trouble is None


async def test_limits_count_the_tables_of_both_hosts(hosts):
    for host in hosts:
        host.tables.limits = Limits(per_server=2, per_person=1)
    assert await outcomes(*(h.tables.open("toy", place(20), ANA, {}) for h in hosts)) == ["Occupied", "done"]
    second = await hosts[1].tables.open("toy", place(21), BEN, {})
    with pytest.raises(Refusal, match="This server has"):
        await hosts[0].tables.open("toy", place(22), CLEO, {})
    with pytest.raises(Refusal, match="You are at"):
        await hosts[0].tables.get(second.id).change(lobby.join, ANA)
