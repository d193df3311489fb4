"""What people do at the same instant, through two hosts on one database."""

import asyncio

import pytest

from bot.tables import forgetting, seats, shelf
from bot.tables.guests import Limits, Refusal
from bot.tables.outbox import Outbox, trouble
from tests.bot.tables.sittings import ANA, BEN, CLEO, DEV, a_pick, begun, outcomes, place, ring_all


async def test_every_seats_move_lands_once_when_both_hosts_get_it(hosts):
    players = ANA, BEN, CLEO
    table = await begun(hosts[0], people=players)
    reading = await table.glance()
    moves = [(person, await a_pick(table, seat), seat) for seat, person in enumerate(players)]
    plays = [
        host.table(table.id).play(person, move, token=reading.seats[seat].token)
        for person, move, seat in moves
        for host in hosts
    ]
    assert await outcomes(*plays) == ["Stale"] * 3 + ["done"] * 3
    assert (await table.glance()).steps == 3


async def test_one_of_two_takes_an_open_seat_and_its_hand(hosts):
    table = await begun(hosts[0])
    before = await table.glance()
    await table.do(seats.propose, BEN, 1, seats.Heir(), moderator=False)
    offer = (await table.glance()).seats[1].offer
    accepting = (
        h.table(table.id).do(seats.accept, p, 1, offer) for h, p in zip(hosts, (CLEO, DEV), strict=True)
    )
    assert await outcomes(*accepting) == ["Refusal", "done"]
    after = await table.glance()
    assert after.seats[1].person_id in (CLEO.id, DEV.id)
    assert after.view(1) == before.view(1)
    with pytest.raises(Refusal, match="not playing"):
        await table.play(BEN, await a_pick(table, 1), token=before.seats[1].token)


async def test_someone_forgotten_leaves_a_game_that_the_other_host_can_go_on_with(hosts):
    table = await begun(hosts[0])
    await table.play(BEN, await a_pick(table, 1))
    picking = hosts[1].table(table.id).play(ANA, await a_pick(table, 0))
    assert await asyncio.gather(forgetting.forget(hosts[0], BEN), picking) == [[table.id], None]
    async with hosts[1].database.read() as ledger:
        assert await ledger.person(BEN.id) is None
        assert [step.person_id for step in await ledger.steps(table.id, 1)] == [None, ANA.id]
    seat = (await table.glance()).seats[1]
    assert (seat.person_id, seat.name, seat.computer) == (None, "", "strong")


async def test_a_shelved_table_and_a_new_one_cannot_both_have_a_channel(hosts, clock):
    table = await begun(hosts[0])
    hand = (await table.glance()).view(0)
    for days, status in ((83, "playing"), (7, "shelved")):
        clock.advance(days=days)
        await asyncio.gather(*map(ring_all, hosts))
        assert (await table.glance()).status == status
    rivals = table.do(shelf.move, ANA, place(21)), hosts[1].open("toy", place(21), CLEO, {})
    assert await outcomes(*rivals) == ["Occupied", "done"]
    if (await table.glance()).status == "shelved":
        await table.do(shelf.resume, ANA, moderator=False)
    after = await table.glance()
    assert (after.status, after.view(0)) == ("playing", hand)


async def test_late_news_of_the_old_channel_does_not_strand_a_table_that_has_moved(hosts):
    table = await begun(hosts[0])
    await Outbox(hosts[0]).note_trouble(await table.read(), "barred")
    old = await table.read()
    await hosts[1].table(table.id).do(shelf.move, ANA, place(21))
    await Outbox(hosts[0]).note_trouble(old, "gone")
    assert trouble(await table.read()) is None


async def test_limits_count_the_tables_of_both_hosts(hosts):
    for host in hosts:
        host.limits = Limits(per_server=2, per_person=1)
    assert await outcomes(*(h.open("toy", place(20), ANA, {}) for h in hosts)) == ["Occupied", "done"]
    second = await hosts[1].open("toy", place(21), BEN, {})
    with pytest.raises(Refusal, match="This server has"):
        await hosts[0].open("toy", place(22), CLEO, {})
    with pytest.raises(Refusal, match="You are at"):
        await hosts[0].table(second.id).join(ANA)
