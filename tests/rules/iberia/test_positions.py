"""The builder's positions must be ones that the rules could hold."""

import pytest

from rules.iberia.components import EPIDEMIC
from tests.rules.conformance.auditors.iberia import AUDITOR
from tests.rules.iberia.positions import IBERIA, position, seat


@pytest.mark.parametrize(
    "details",
    [
        {},
        {"draws": [EPIDEMIC, EPIDEMIC, "good_season"], "epidemics": 2},
        {"draws": ["soria", EPIDEMIC], "foreseen": 3, "difficulty": "heroic"},
        {"draws": [EPIDEMIC], "cards_left": 3, "discards": ["leon"]},
        {"cards_left": 0},
        {"infections": ["soria"], "bottom": ["leon", "jaen"], "infection_discards": ["vigo"]},
        {"cubes": {"vigo": 2, "leon": {"red": 1, "blue": 3}}, "tokens": {1: 3}, "hospitals": ["vigo"]},
    ],
)
def test_a_built_position_holds_what_a_new_game_holds(details):
    state = position(seat("vigo", "porto", "new_rails", role="nurse"), **details)
    new = IBERIA.setup(2, 0, difficulty=state.position.options.difficulty)
    assert AUDITOR.census(state) == AUDITOR.census(new)
    AUDITOR.check(state)


@pytest.mark.parametrize(
    "details",
    [
        {"discards": ["porto"]},
        {"draws": ["atlantis"]},
        {"tokens": {1: 15}},
        {"railways": [("cadiz", "gibraltar")]},
    ],
)
def test_an_impossible_position_is_refused(details):
    with pytest.raises(ValueError, match="box"):
        position(seat("vigo", "porto"), **details)
