"""Seatings, against what counting shows to be the best possible."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.leagues.seating import COMPUTER, seat_round, table_shapes


def season(people, seats, rounds, *, duplicate=False):
    random, tables = Random(1), []
    for _ in range(rounds):
        shapes = table_shapes(people, seats, 2, duplicate=duplicate)
        tables += seat_round(range(1, people + 1), shapes, list(tables), random)
    return tables


@pytest.mark.parametrize("duplicate", [False, True])
def test_any_number_of_people_fills_legal_tables_evenly(duplicate):
    for people in range(2, 201):
        for fewest, most in ((2, 2), (2, 4), (3, 5), (2, 6)):
            shapes = table_shapes(people, most, fewest, duplicate=duplicate)
            counts, seats = [count for count, _ in shapes], set(map(sum, shapes))
            assert sum(counts) == people
            assert 1 <= min(counts) >= max(counts) - 1
            assert fewest <= min(seats) <= max(seats) <= most
            assert not duplicate or (len(seats) == 1 and len(shapes) > 1)


def test_sixty_people_meet_nobody_twice_and_take_every_seat():
    tables = season(60, 4, 4)
    assert len({frozenset(pair) for table in tables for pair in combinations(table, 2)}) == 60 * 12 // 2
    assert len({place for table in tables for place in enumerate(table)}) == 60 * 4


def test_playing_beside_a_computer_is_shared_out():
    beside = Counter(one for table in season(23, 3, 4, duplicate=True) if COMPUTER in table for one in table)
    assert beside.pop(COMPUTER) == 4
    assert list(beside.values()) == [1] * 8


def test_by_standing_neighbours_sit_together_and_change_seats():
    earlier = [[5, 3], [1, 2], [4, 6]]
    assert seat_round([5, 3, 1, 2, 4, 6], [(2, 0)] * 3, earlier, Random(1), keep_order=True) == [
        table[::-1] for table in earlier
    ]
