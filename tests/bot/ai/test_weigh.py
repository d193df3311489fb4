"""What every computer player's `weigh` owes a review and a suggestion."""

from functools import cache
from math import isfinite
from random import Random

import pytest

from bot.ai import PLAYERS
from bot.ai.baselines import real_moves
from bot.ai.judging import Judge
from bot.ai.player import Brief
from rules import GAMES
from tests.bot.ai.test_every_player import each_kind_of_decision, games, small
from tests.rules.conformance.secrecy import scrambled

each_game = pytest.mark.parametrize("key", PLAYERS)


def weigh(key, state, seat, moves, budget=None):
    view = GAMES[key].view(state, seat)
    worths = PLAYERS[key].weigh(view, moves, Brief("strong", budget or small(key), Random(0)))
    assert view == GAMES[key].view(state, seat), "The view was changed."
    return worths


@cache
def choices(key):
    """Decisions from all through a game, each with the move that was made and another."""
    game, steps = GAMES[key], games(key)[0].steps
    real = [s for s in steps if s.seat in game.waiting(s.before) and not s.move.aside]
    found = [(s, [m for m in real_moves(game, s.before, s.seat) if m != s.move]) for s in real]
    found = [(s.before, s.seat, [s.move, others[-1]]) for s, others in found if others]
    return found[:: max(1, len(found) // 8)]


@each_game
def test_it_gives_a_number_for_each_move_or_nothing_at_every_kind_of_decision(key):
    for state, seat in each_kind_of_decision(key, 1):
        moves = real_moves(GAMES[key], state, seat)[-3:]
        if moves and (worths := weigh(key, state, seat, moves, 1)) is not None:
            assert [isfinite(worth) for worth in worths] == [True] * len(moves)


@each_game
def test_it_judges_most_decisions_alike_whatever_is_hidden_and_tells_moves_apart(key):
    judged = []
    for state, seat, moves in choices(key):
        worths = weigh(key, state, seat, moves)
        assert weigh(key, scrambled(GAMES[key], state, seat, Random(0)), seat, moves) == worths
        judged += [abs(worths[0] - worths[1])] if worths else []
    assert len(judged) > len(choices(key)) / 2
    assert max(judged) > PLAYERS[key].tolerance > 0


@each_game
def test_its_own_moves_are_worth_more_than_random_ones(key):
    judge = Judge(key, 0, "strong", small(key), ())
    verdicts = judge.each([(GAMES[key].view(state, seat), moves[0]) for state, seat, moves in choices(key)])
    assert sum(verdict.loss or 0 for verdict in verdicts) > PLAYERS[key].tolerance
