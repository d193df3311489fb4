from collections import Counter
from hashlib import shake_128
from itertools import permutations

import pytest

from rules.chance import Chance


def number(text, size):
    return int.from_bytes(shake_128(text).digest(size), "big")


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def test_a_roll_is_the_hash_of_the_hexadecimal_seed_and_the_use():
    chance = Chance.seeded(255)
    assert [chance.roll() for _ in range(9)] == [number(b"ff:%d" % use, 17) % 6 + 1 for use in range(1, 10)]


def test_a_wide_limit_takes_more_of_the_hash():
    assert Chance.seeded(1).below(10**12) == number(b"1:1", 22) % 10**12


def test_a_shuffle_reads_one_number_as_the_swaps_from_the_last_card_down():
    digits = number(b"2a:1", 18)
    cards = list("abcd")
    for last, other in ((3, digits % 4), (2, digits // 4 % 3), (1, digits // 12 % 2)):
        cards[last], cards[other] = cards[other], cards[last]
    assert Chance.seeded(42).shuffled("abcd") == cards


def test_a_die_is_fair():
    chance = Chance.seeded(1)
    rolls = Counter(chance.roll() for _ in range(6000))
    assert set(rolls) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(rolls, range(1, 7)) < 20.5  # 5 degrees of freedom, p = 0.001


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance.seeded(2)
    orders = Counter(tuple(chance.shuffled("abcd")) for _ in range(4800))
    assert chi_squared(orders, list(permutations("abcd"))) < 49.7  # 23 degrees of freedom, p = 0.001


def test_the_last_swaps_of_a_long_deck_are_as_fair_as_the_first():
    chance = Chance.seeded(3)
    decks = [chance.shuffled(range(61)) for _ in range(1220)]
    for place in (0, 60):
        cards = Counter(deck[place] for deck in decks)
        assert chi_squared(cards, range(61)) < 99.6  # 60 degrees of freedom, p = 0.001


@pytest.mark.parametrize("size", [0, 1, 2, 61])
def test_a_shuffle_keeps_every_card_spares_its_argument_and_counts_as_a_use(size):
    chance = Chance.seeded(4)
    cards = list(range(size))
    assert sorted(chance.shuffled(cards)) == cards == list(range(size))
    assert chance.uses == 1


def test_a_copy_goes_on_alike_and_apart():
    chance = Chance.seeded(5)
    chance.roll()
    twin = chance.copy()
    order = twin.shuffled(range(20))
    assert chance.uses == 1
    assert chance.shuffled(range(20)) == order


def test_the_highest_of_128_seed_bits_counts():
    assert Chance.seeded(1).shuffled(range(20)) != Chance.seeded(1 + 2**127).shuffled(range(20))
