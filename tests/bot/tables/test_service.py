import asyncio

import pytest
from sqlalchemy import text

from bot.tables import lobby, notes
from bot.tables.errors import Refusal, Stale
from bot.tables.types import Person, Place
from rules import IllegalMove
from tests.toy.rules import Keep, Pick

ANA, BEN = Person(1, "Sam"), Person(2, "sam")


@pytest.fixture
async def table(toy, host):
    await host.database.open()
    table = await host.tables.open("toy", Place(10, "Server", 20, "games"), ANA, {})
    await table.change(lobby.join, BEN)
    return table


async def hand(table, seat):
    return (await table.load()).view(seat).hand


async def test_several_moves_are_made_together_or_not_at_all(table):
    await table.begin(ANA)
    before = await table.load()
    with pytest.raises(IllegalMove):
        await table.play(ANA, Pick((await hand(table, 0))[0]), Keep())
    after = await table.load()
    assert (after.version, after.view(0)) == (before.version, before.view(0))


async def test_of_two_moves_with_one_token_exactly_one_is_made(table):
    await table.begin(ANA)
    token = (await table.load()).seats[0].token
    plays = (table.play(ANA, Pick(card), token=token) for card in await hand(table, 0))
    results = await asyncio.gather(*plays, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Stale, Stale]


async def test_a_change_that_loses_a_race_for_the_version_is_checked_and_made_again(table):
    attempts = []

    async def overtaken(change, person):
        attempts.append(change.table.version)
        if len(attempts) == 1:
            connection = await change.repository.session.connection()
            await connection.execute(text("UPDATE tables SET version = version + 1"))
        await lobby.leave(change, person)

    await table.change(overtaken, BEN)
    assert len(attempts) == 2
    assert len((await table.load()).seats) == 1


async def test_namesakes_are_told_apart(table):
    assert [occupant.name for occupant in (await table.load()).info().occupants] == ["Sam (1)", "sam (2)"]


async def test_a_plan_past_its_limit_is_refused(table):
    await table.begin(ANA)
    with pytest.raises(Refusal, match="at most"):
        await table.change(notes.set_plan, ANA, "x" * 101)


async def test_a_bad_option_is_refused_when_the_table_opens(host):
    await host.database.open()
    with pytest.raises(ValueError, match="difficulty"):
        await host.tables.open("iberia", Place(10, "Server", 20, "games"), ANA, {"difficulty": "easy"})
