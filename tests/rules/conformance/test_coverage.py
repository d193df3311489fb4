"""The suite reaches every game, option and kind of move."""

import pytest

from tests.rules.conformance.auditing import AUDITED, Auditor, auditor
from tests.rules.conformance.playthroughs import played

pytestmark = pytest.mark.parametrize("key", AUDITED)


def all_games(key):
    return [one for players in AUDITED[key].players for one in played(key, players)]


def test_every_game_has_an_auditor(key):
    assert isinstance(auditor(key), Auditor)


def test_every_option_set_and_player_count_is_played(key):
    games = all_games(key)
    assert [options for options in auditor(key).option_sets if all(g.options != options for g in games)] == []
    assert {one.players for one in games} == set(AUDITED[key].players)


def test_every_kind_of_move_is_made(key):
    made = {type(step.move) for one in all_games(key) for step in one.steps}
    assert made == {kind for sibling in made for kind in sibling.__base__.__subclasses__()}
