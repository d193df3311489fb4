from random import Random

import pytest

from bot.ai.baselines import FlatMonteCarlo, RandomPlayer
from bot.ai.player import Brief
from rules import GAMES
from tests.toy.rules import Keep, Pick, Roll, Toy


class Counting(Toy):
    steps = 0

    def apply(self, state, seat, move):
        self.steps += 1
        return super().apply(state, seat, move)


def decide(player, view, budget=1, seed=0):
    return player.decide(view, Brief("strong", budget, Random(seed)))[0]


def picked(game, state, *seats):
    for seat in seats:
        game.apply(state, seat, Pick(state.hands[seat][0]))
    return state


def test_the_random_player_makes_every_move():
    game = Toy()
    state = game.setup(2, 0)
    made = {decide(RandomPlayer(game), game.view(state, 0), seed=seed) for seed in range(30)}
    assert made == set(game.moves(state, 0))


@pytest.mark.parametrize("baseline", [RandomPlayer, FlatMonteCarlo])
def test_a_baseline_makes_no_move_out_of_turn(baseline):
    game = Toy()
    state = picked(game, game.setup(2, 0), 0)
    assert game.moves(state, 0)
    assert decide(baseline(game), game.view(state, 0)) is None


@pytest.mark.parametrize("baseline", [RandomPlayer, FlatMonteCarlo])
def test_a_baseline_gives_no_standing_instruction(baseline, monkeypatch):
    monkeypatch.setattr(Roll, "aside", True)
    game = Toy()
    view = game.view(picked(game, game.setup(2, 0), 0, 1), 0)
    assert {decide(baseline(game), view, 20, seed) for seed in range(8)} == {Keep()}


def test_flat_monte_carlo_rolls_the_die_that_alone_can_win():
    game = Toy()
    state = picked(game, game.setup(2, 0), 0, 1)
    game.apply(state, 0, Keep())
    game.apply(state, 1, Keep())
    game.apply(picked(game, state, 0, 1), 0, Keep())
    state.totals = [20, 19]
    assert {decide(FlatMonteCarlo(game), game.view(state, 1), 20, seed) for seed in range(5)} == {Roll()}


@pytest.mark.parametrize("budget", [1, 50, 203])
def test_flat_monte_carlo_spends_its_budget_and_less_than_a_playout_more(budget):
    game = Counting()
    decide(FlatMonteCarlo(game), game.view(game.setup(2, 0), 0), budget)
    # Two rounds of two picks and two rolls.
    assert budget <= game.steps < budget + 8


@pytest.mark.parametrize("key", GAMES)
def test_flat_monte_carlo_plays_any_game(key):
    game = GAMES[key]
    state = game.setup(2, 0)
    seat = game.waiting(state)[0]
    assert decide(FlatMonteCarlo(game), game.view(state, seat)) in game.moves(state, seat)
