from collections import Counter

import pytest

from rules.eighty_days.components import components
from tests.rules.eighty_days.positions import GAME, stop


@pytest.mark.parametrize(("players", "row"), [(2, 3), (3, 4), (4, 5), (5, 6), (6, 6)])
def test_everyone_starts_in_london_with_three_cards_and_a_coin_before_a_row_to_suit(players, row):
    state = GAME.setup(players, 1)
    position = state.position
    assert {(p.stop, p.days, p.gold, p.cards, p.events) for p in position.players} == {(0, 0, 1, 3, 0)}
    assert (len(position.row), len(state.travel_deck)) == (row, 60 - row - 3 * players)
    assert (position.detective, position.gold_supply) == (stop("brindisi"), 24 - players)
    assert GAME.waiting(state) == [position.marker]


def test_each_city_but_london_has_a_chip_of_each_colour():
    position = GAME.setup(3, 1).position
    for chips in (position.red_chips, position.blue_chips):
        assert list(chips) == [1, 2, 3, 4, 5, 6, 7, 8, 9]
        assert Counter(chips.values()) == {"gold": 3, "event": 2, "travel": 2, "delay": 2}


def test_the_travel_deck_is_thirty_trains_and_thirty_ships():
    copies = {
        kind: {c.days: n for c, n in components().travel_cards if c.kind == kind}
        for kind in ("train", "ship")
    }
    assert copies == {"train": {2: 5, 3: 6, 4: 7, 5: 8, 6: 4}, "ship": {4: 4, 5: 6, 6: 7, 7: 8, 8: 5}}


def test_there_are_fifteen_events_of_thirteen_kinds_and_two_players_lack_the_connection():
    three, two = (Counter(GAME.setup(players, 1).event_deck) for players in (3, 2))
    assert (three.total(), len(three), three["balloon"], three["elephant"]) == (15, 13, 2, 2)
    assert three - two == {"connection": 1}


def test_anyone_may_be_the_first_to_hold_the_marker():
    assert {GAME.setup(4, seed).position.marker for seed in range(30)} == {0, 1, 2, 3}
