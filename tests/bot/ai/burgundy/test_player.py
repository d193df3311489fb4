"""Positions with one plainly right turn, and whole games."""

from random import Random

import pytest

from bot.ai import PLAYERS, choose
from bot.ai.baselines import RandomPlayer
from bot.ai.burgundy.evaluation import Evaluator
from bot.ai.burgundy.outlook import Outlook
from bot.ai.burgundy.search import Search
from bot.ai.burgundy.weights import weights_for
from bot.ai.match import Entrant, match
from rules.burgundy import moves as m
from rules.burgundy.components import MINE
from tests.rules.burgundy.positions import GAME, buy, me, moves, place, play, position, take, tile

PLAYER = PLAYERS["burgundy"]


def last_round(**named):
    state = position(phase=4, **named)
    state.position.round = 5
    return state


def turn_of(state, level="strong", budget=None):
    """Plays seat 0's turn up to its end."""
    made = []
    while (move := choose("burgundy", GAME.view(state, 0), 0, level, budget).move) != m.EndTurn():
        play(state, move)
        made.append(move)
    return made


def search(now):
    outlook = Outlook.of(now)
    return Search(now, Evaluator(outlook, weights_for(outlook.rounds_left, outlook.players)).worth)


def test_it_takes_with_the_die_that_leaves_the_other_to_place():
    state = last_round(dice=(2, 3), workers=1, depots={2: "watchtower"})
    assert turn_of(state) == [take(2, 2, "watchtower"), place(3, "watchtower", "c3")]
    assert me(state).points == 4 + 1 + 2


def test_it_sells_to_buy_a_tile_that_it_then_places():
    state = last_round(dice=(3, 4), silver=1, goods=(4,), depots={0: "ship watchtower"})
    assert turn_of(state) == [m.SellGoods(4, 4), buy(0, "watchtower"), place(3, "watchtower", "c3")]


def test_it_buys_nothing_that_it_has_no_time_to_place():
    state = last_round(dice=(), silver=6, depots={0: "castle mine"})
    assert turn_of(state) == []


def test_it_sells_in_the_order_of_its_route():
    route = "2:watchtower 1:watchtower"
    assert turn_of(last_round(dice=(1, 2), goods=(1, 2), route=route)) == [
        m.SellGoods(2, 2),
        m.SellGoods(1, 1),
    ]


def test_it_discards_the_tile_for_which_it_has_no_space():
    state = position(dice=(), placed="e3:mine f2:mine g1:mine", stored="ship mine castle bank")
    assert turn_of(state) == [m.Discard(MINE)]


def test_only_the_strong_level_prefers_an_early_mine_to_a_quick_sale():
    def first_turn():
        return position(players=3, dice=(5,), goods=(5, 5), workers=3, depots={5: "mine"})

    assert turn_of(first_turn()) == [take(5, 5, "mine")]
    assert turn_of(first_turn(), "casual") == [m.SellGoods(5, 5)]


def test_in_the_last_round_a_turn_is_worth_the_final_score():
    state = last_round(dice=(), placed="e3:mine f2:mine", knows=(2, 25), sold=(1, 1), goods=(3,), workers=3)
    state.position.order = (1, 0)
    # Two goods sold, one held, the mines' 2 silver, and 3 workers with the mines' 2.
    assert search(state.position).within(1).worth == 2 + 1 + 2 + 2
    play(state, m.EndTurn())
    assert GAME.result(state).scores[0] == 7


@pytest.mark.parametrize("budget", [1, 150])
def test_no_later_move_of_a_turn_settles_for_less_than_an_earlier_one_planned(budget):
    state, planned = GAME.setup(2, 3, trade_routes=True), None
    while not GAME.result(state):
        plan = search(state.position.copy()).within(budget)
        assert planned is None or plan.worth >= planned - 1e-9
        planned = None if plan.moves[0] == m.EndTurn() else plan.worth
        play(state, plan.moves[0])


def test_the_features_of_a_game_have_tuned_weights():
    """One that is renamed without a new tuning would silently count for nothing."""
    state, names = GAME.setup(3, 5, trade_routes=True), set()
    while not GAME.result(state):
        now = state.position.copy()
        names |= {name for name, _ in Evaluator(Outlook.of(now), {}).explained(now)[1]}
        play(state, *search(now).within(1).moves)
    assert len(names) > 100
    assert names <= set(weights_for(10, 3))


def test_a_search_stops_at_its_budget():
    state = position(
        workers=6, silver=2, stored="ship bank", depots=dict.fromkeys(range(7), "castle cow3 k8")
    )
    searched = search(state.position)
    assert searched.within(300).moves[0] in moves(state)
    assert searched.steps == 300


def test_every_seat_chooses_an_estate_of_its_own_in_any_order():
    state = GAME.setup(4, 2, estates="advanced")
    for seat in Random(0).sample(range(4), 4):
        move = choose("burgundy", GAME.view(state, seat), 0).move
        assert move.estate in state.position.players[seat].sides
        GAME.apply(state, seat, move)
    assert all(player.placed == [tile("castle")] for player in state.position.players)


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_it_beats_random_players(level):
    random = Entrant(RandomPlayer(GAME), level, 1)
    options = {"trade_routes": True, "estates": "advanced"}
    *_, result = match(GAME, 4, range(2), Entrant(PLAYER, level, 1), random, options)
    assert result.wins == 2
