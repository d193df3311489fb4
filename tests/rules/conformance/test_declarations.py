"""What a game declares for statistics and exports must agree with how it plays."""

import pytest
from msgspec.structs import fields

from rules.contract import Game
from tests.rules.conformance.auditing import AUDITED, auditor
from tests.rules.conformance.playthroughs import played

pytestmark = pytest.mark.parametrize("key", AUDITED)


def outcomes(key):
    game = AUDITED[key]
    return [game.result(one.steps[-1].after) for players in game.players for one in played(key, players)]


def declares(game, name):
    return any(name in vars(kind) for kind in type(game).__mro__ if kind is not Game)


def test_a_game_is_for_a_team_if_its_seats_always_win_or_lose_together(key):
    together = all(len(outcome.winners) in (0, len(outcome.ranks)) for outcome in outcomes(key))
    assert AUDITED[key].team == together


def test_a_game_says_which_way_its_score_runs(key):
    game = AUDITED[key]
    if game.team:
        assert declares(game, "low_score_wins"), "A team has no rival whose score would show it."
    else:
        highest = all(o.scores[seat] == max(o.scores) for o in outcomes(key) for seat in o.winners)
        assert game.low_score_wins != highest


def test_a_game_whose_wins_score_differently_does_not_deny_it(key):
    scores = {outcome.scores[seat] for outcome in outcomes(key) for seat in outcome.winners}
    assert AUDITED[key].winning_scores_vary or len(scores) <= 1


def test_every_difficulty_has_a_skill(key):
    game = AUDITED[key]
    defaults = {field.name: field.default for field in fields(game.options)}
    name, levels = game.difficulty_option, set()
    if name in defaults:
        levels = {str((defaults | chosen)[name]) for chosen in ({}, *auditor(key).option_sets)}
    assert set(game.difficulties) == levels


def test_a_game_with_stand_ins_exports_its_components_and_corrections(key):
    game = AUDITED[key]
    assert not game.stand_ins or (declares(game, "components_of") and declares(game, "corrections_of"))
