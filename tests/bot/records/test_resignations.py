"""A resignation is last place, whatever becomes of its seat and its table."""

# ruff: noqa: F811

import pytest

from bot.records.statistics import statistics
from bot.store.schema import HandoverRow
from tests.bot.records.test_statistics import ANA, BEN, CHO, HOME, NAMES, database, played  # noqa: F401


async def resigned(database, *people):
    """From the first table, in that order, each from the seat of that number."""
    async with database.write() as repository:
        for seat, person in enumerate(people):
            where = {"table_id": 1, "version": seat, "seat": seat, "step": 0}
            who = {"person_id": person, "name": NAMES[person], "computer": False}
            repository.add(HandoverRow(**where, **who, resigned=True))


@pytest.mark.parametrize("heir", [None, CHO])
async def test_it_is_below_last_place_though_the_seat_wins(database, heir):
    await played(database, "notredame", [heir, BEN], [1, 2], [70, 10], steps=[(0, ANA, 1)])
    await resigned(database, ANA)
    found = await statistics(database, "notredame", ANA, HOME)
    assert (found.own.plays, found.own.best) == ([(None, 1, 0)], [])
    assert [(rating.name, rating.points > 1000) for rating in found.ratings] == [
        ("Ben", True),
        ("Ana", False),
    ]


@pytest.mark.parametrize("status", ["playing", "abandoned"])
async def test_it_counts_at_once_and_gives_those_who_stayed_nothing_yet(database, status):
    await played(database, "notredame", [None, BEN], [], status=status, outcome=None)
    await resigned(database, ANA)
    anas, bens = [await statistics(database, "notredame", person, HOME) for person in (ANA, BEN)]
    assert (anas.own.plays, bens.own.plays, anas.server.plays) == ([(None, 1, 0)], [], [])
    assert [(rating.name, rating.points < 1000) for rating in anas.ratings] == [("Ana", True)]


@pytest.mark.parametrize(("rated", "order"), [(True, ["Ben", "Ana"]), (False, [])])
async def test_of_two_the_first_to_resign_is_the_very_last_and_neither_wins(database, rated, order):
    await played(database, "notredame", [None, None], [], status="abandoned", outcome=None, rated=rated)
    await resigned(database, ANA, BEN)
    found = await statistics(database, "notredame", BEN, HOME)
    assert ([rating.name for rating in found.ratings], found.own.plays) == (order, [(None, 1, 0)])
