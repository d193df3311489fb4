import asyncio

import pytest

from cogs.delivery import admission


@pytest.fixture
def one_place(monkeypatch):
    monkeypatch.setattr(admission, "AT_ONCE", 1)
    return admission.Admission(when_full=lambda: None)


async def write(places, order, table, answered=None):
    async with places.turn():
        order.append(f"{table} began")
        await (answered.wait() if answered else asyncio.sleep(0))
        order.append(f"{table} ended")


async def test_tables_take_their_turns_in_the_order_that_they_came(one_place):
    order = []
    await asyncio.gather(*(write(one_place, order, table) for table in "abc"))
    assert order == ["a began", "a ended", "b began", "b ended", "c began", "c ended"]


async def test_a_table_that_waits_for_discord_holds_up_no_other_and_frees_its_place_once(
    one_place, monkeypatch
):
    order, answered = [], asyncio.Event()
    with monkeypatch.context() as patch:
        patch.setattr(admission, "LONGEST_TURN", 0)
        stuck = asyncio.create_task(write(one_place, order, "a", answered))
        await asyncio.sleep(0)
    await write(one_place, order, "b")
    answered.set()
    await stuck
    await asyncio.gather(write(one_place, order, "c"), write(one_place, order, "d"))
    assert order == ["a began", "b began", "b ended", "a ended", "c began", "c ended", "d began", "d ended"]


async def test_a_table_that_is_cut_off_frees_its_place(one_place):
    order = []
    cut_off = asyncio.create_task(write(one_place, order, "a", asyncio.Event()))
    await asyncio.sleep(0)
    cut_off.cancel()
    await write(one_place, order, "b")
    assert order == ["a began", "b began", "b ended"]


async def test_it_tells_whenever_the_last_place_is_taken(monkeypatch):
    monkeypatch.setattr(admission, "AT_ONCE", 2)
    told = []
    places = admission.Admission(when_full=lambda: told.append("full"))

    async with places.turn():
        assert not told
        for _ in range(2):
            async with places.turn():
                pass
    assert told == ["full", "full"]
