"""Takebacks in the store, on both engines."""

import shutil

from bot.tables import takebacks
from bot.tables.integrity import damaged_tables
from bot.tables.types import Person
from tests.bot.store.engines import only
from tests.bot.store.saved import FORMATS
from tests.bot.toy_tables import ANA, BEN, CLEO, a_pick, begun, outcomes


async def ask(table, person, key):
    loaded = await table.load(whole_history=True)
    preview = loaded.takebacks.preview(person.id, key, loaded.require_seat(person.id), ())
    await table.change(takebacks.ask, person, key, preview.token)


async def test_the_last_two_consents_at_once_go_back_once(hosts):
    one, other = hosts
    table = await begun(one, people=(ANA, BEN, CLEO))
    await table.play(ANA, await a_pick(table, 0))
    await ask(table, ANA, "game")
    assert (await table.load()).steps == 0, "Undo reaches as far, so nobody is asked."
    await table.play(ANA, await a_pick(table, 0))
    await ask(table, BEN, "game")
    answers = (
        host.tables.get(table.id).change(takebacks.answer, person, 1, agree=True)
        for host, person in ((one, ANA), (other, CLEO))
    )
    assert await outcomes(*answers) == ["done", "done"]
    loaded = await table.load()
    assert (loaded.steps, loaded.waiting, len(loaded.scene(None, loaded.say).takebacks)) == (0, (0, 1, 2), 1)
    assert await damaged_tables(one.database) == []


@only("sqlite")
async def test_a_game_from_before_takebacks_can_have_one(host, tmp_path):
    shutil.copy(FORMATS / "2.sqlite", tmp_path / "parlour.db")
    await host.database.open()
    for table in map(host.tables.get, (1, 2, 3)):
        loaded = await table.load(whole_history=True)
        first, *others = (Person(seat.person_id, seat.name) for seat in loaded.seats if seat.person_id)
        assert (loaded.info().takebacks, loaded.info().rated) == (True, True)
        await ask(table, first, loaded.takebacks.points(first.id)[-1].key)
        for person in others:
            await table.change(takebacks.answer, person, 1, agree=True)
        assert (await table.load()).steps < loaded.steps
