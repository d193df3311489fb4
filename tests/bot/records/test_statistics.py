"""The figures of `/stats`, from rows written for the test."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import delete

from bot.records.statistics import statistics
from bot.store.schema import HandoverRow, PersonRow, SeatRow, StepRow, TableRow

NOW = datetime(2027, 1, 1, tzinfo=UTC)
# As large as Discord's, which a 32-bit column would refuse.
ANA, BEN, CHO, HOME, AWAY = (10**18 + number for number in range(5))
NAMES = {ANA: "Ana", BEN: "Ben", CHO: "Cho"}


@pytest.fixture
async def database(host):
    await host.database.open()
    async with host.database.write() as repository:
        for person in NAMES:
            repository.add(PersonRow(id=person, locale="en"))
    return host.database


async def played(database, game, people, ranks, scores=(0, 0, 0), *, won=True, steps=(), kept=None, **table):
    """A person of None is a computer. Each step is its seat, its maker and the seconds waited."""
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1 and won]
    outcome = {"winners": winners, "ranks": ranks, "scores": scores[: len(people)], "reason": ""}
    table = {"status": "finished", "options": {}, "guild_id": HOME, "outcome": outcome} | table
    place = {"guild_name": "", "channel_id": 1, "channel_name": "", "locale": "en"}
    times = dict.fromkeys(("opened_at", "begun_at", "active_at", "ended_at"), NOW)
    seats = [
        SeatRow(number=n, person_id=p, kept_for=None if p else kept, name=NAMES.get(p, ""), token="")
        for n, p in enumerate(people)
    ]
    async with database.write() as repository:
        repository.add(row := TableRow(version=1, game=game, seats=seats, **table, **place, **times))
        await repository.flush()
        blank = {"table_id": row.id, "moves": b"", "events": b"", "revision": 1, "aside": False}
        for number, (seat, person, waited) in enumerate(steps, 1):
            repository.add(
                StepRow(number=number, seat=seat, person_id=person, waited=waited, made_at=NOW, **blank)
            )


async def test_a_person_is_counted_on_every_server_and_a_server_alone(database):
    await played(database, "notredame", [ANA, BEN, CHO], [2, 1, 3], [50, 61, 40])
    await played(database, "notredame", [BEN, ANA], [1, 1], [55, 55])
    await played(database, "notredame", [CHO, ANA], [2, 1], [10, 90], guild_id=AWAY)
    await played(database, "notredame", [ANA, BEN], [1, 2], [99, 0], status="abandoned")
    await played(database, "80days", [ANA, BEN], [1, 2], [70, 80])
    found = await statistics(database, "notredame", ANA, HOME)
    assert found.own.plays == [(None, 3, 2)]
    assert [best.score for best in found.own.best] == [90, 55, 50]
    assert [count.plays for count in found.server.plays] == [2]
    assert [(best.name, best.score) for best in found.server.best] == [("Ben", 61), ("Ben", 55), ("Ana", 55)]
    assert [(r.name, r.plays, r.wins) for r in found.ratings] == [("Ben", 2, 2), ("Ana", 2, 1), ("Cho", 1, 0)]
    assert found.ratings[0].points > 1000 > found.ratings[-1].points
    in_dm = await statistics(database, None, ANA, None)
    assert (in_dm.game, in_dm.server) == ("80days", None)


async def test_a_traveller_who_never_got_home_sets_no_record(database):
    await played(database, "80days", [ANA, BEN], [2, 1], [12, 79])
    await played(database, "80days", [ANA, BEN], [1, 2], [74, 30])
    found = await statistics(database, "80days", ANA, HOME)
    assert [best.score for best in found.own.best] == [74]
    assert [best.score for best in found.server.best] == [74, 79]


async def test_a_team_is_counted_by_difficulty_and_gains_more_from_a_harder_win(database):
    heroic = {"difficulty": "heroic"}
    await played(database, "iberia", [ANA, None], [1, 1], [4, 4], options=heroic)
    await played(database, "iberia", [BEN, None], [1, 1], [4, 4], options={"difficulty": "standard"})
    await played(database, "iberia", [CHO, None], [1, 1], [2, 2], options=heroic, won=False)
    found = await statistics(database, "iberia", CHO, HOME)
    assert found.own.plays == [("heroic", 1, 0)]
    assert sorted(found.server.plays) == [("heroic", 2, 1), ("standard", 1, 1)]
    assert [rating.name for rating in found.ratings] == ["Ana", "Ben", "Cho"]


async def test_computers_and_seats_taken_over_are_not_rated_but_a_kept_seat_is(database):
    await played(database, "notredame", [ANA, None], [1, 2], [30, 80])
    await played(database, "notredame", [ANA, BEN], [1, 2], steps=[(1, CHO, None), (1, BEN, None)])
    found = await statistics(database, "notredame", BEN, HOME)
    assert (found.own.plays, found.ratings, found.server.best[0].score) == ([(None, 1, 0)], [], 30)
    await played(
        database, "notredame", [ANA, None], [2, 1], kept=CHO, steps=[(1, CHO, None), (1, None, None)]
    )
    found = await statistics(database, "notredame", CHO, HOME)
    assert found.own.plays == [(None, 1, 1)]
    assert [rating.person for rating in found.ratings] == [CHO, ANA]


async def test_the_usual_time_is_the_median_of_peoples_waits_and_the_forgotten_vanish(database):
    steps = [(0, ANA, 10), (0, ANA, None), (0, ANA, 20), (0, ANA, 9000), (1, BEN, 100), (1, BEN, 200)]
    await played(database, "notredame", [ANA, BEN, None], [2, 1, 3], [5, 9, 1], steps=[*steps, (2, None, 1)])
    found = await statistics(database, "notredame", ANA, HOME)
    assert (found.own.usual_wait, found.server.usual_wait) == (20, 100)
    async with database.write() as repository:
        await repository.session.execute(delete(PersonRow).where(PersonRow.id == BEN))
    found = await statistics(database, "notredame", ANA, HOME)
    assert "Ben" not in repr(found)
    assert (found.own.plays, found.server.usual_wait) == ([(None, 1, 0)], 20)


async def test_a_person_in_two_seats_has_played_one_game_and_is_not_rated(database):
    await played(database, "notredame", [ANA, BEN, ANA], [3, 2, 1], [40, 50, 60])
    found = await statistics(database, "notredame", ANA, HOME)
    assert (found.own.plays, found.server.plays, found.ratings) == ([(None, 1, 1)], [(None, 1, 1)], [])
    assert [(best.name, best.score) for best in found.server.best] == [("Ana", 60), ("Ben", 50)]


async def test_a_seat_lent_and_taken_back_counts_once_for_its_holder_and_is_not_rated(database):
    steps = [(0, ANA, None), (0, CHO, None), (0, ANA, None)]
    await played(database, "notredame", [ANA, BEN], [1, 2], steps=steps)
    async with database.write() as repository:
        for step, person in enumerate((ANA, CHO), 1):
            handover = {"version": step, "step": step, "person_id": person, "name": "", "computer": False}
            repository.add(HandoverRow(table_id=1, seat=0, **handover))
    found = await statistics(database, "notredame", ANA, HOME)
    assert (found.own.plays, found.ratings) == ([(None, 1, 1)], [])
    assert (await statistics(database, "notredame", CHO, HOME)).own.plays == []


@pytest.mark.parametrize(
    "damage",
    [
        {"options": {"difficulty": "legendary"}},
        {"options": {"difficulty": [3]}},
        {"options": []},
        {"outcome": None},
        {"outcome": {"winners": [0], "ranks": [1], "scores": [4]}},
        {"outcome": {"winners": [0], "ranks": ["first", 1], "scores": [4, 4]}},
    ],
)
async def test_a_damaged_table_is_left_out_and_the_rest_are_counted(database, damage):
    await played(database, "iberia", [ANA, BEN], [1, 1], [4, 4], **damage)
    await played(database, "iberia", [ANA, BEN], [1, 1], [4, 4])
    found = await statistics(database, "iberia", ANA, HOME)
    assert found.own.plays == found.server.plays == [("introductory", 1, 1)]
    assert [rating.plays for rating in found.ratings] == [1, 1]
