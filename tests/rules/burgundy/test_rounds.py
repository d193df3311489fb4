from collections import Counter

import pytest

from rules.burgundy import events as e
from rules.burgundy.moves import EndTurn, TakeWorkers
from rules.chance import Chance
from tests.rules.burgundy.positions import GAME, fill, me, pass_turns, place, play, position, refused


def kinds(depot):
    return " ".join(tile.kind for tile in depot)


def test_the_depots_for_four():
    assert [kinds(depot) for depot in GAME.setup(4, 1).position.depots[1:]] == [
        "ship building knowledge animal",
        "castle knowledge building building",
        "animal building ship knowledge",
        "ship building animal mine",
        "mine knowledge building building",
        "animal building castle ship",
    ]


@pytest.mark.parametrize(("players", "third"), [(3, "castle mine castle mine castle"), (4, "castle " * 5)])
def test_with_three_players_depot_6_has_a_mine_in_phases_b_and_d(players, third):
    state, seen = GAME.setup(players, 1), []
    for _ in range(5):
        seen.append(state.position.depots[6][2].kind)
        pass_turns(state, 5 * players)
    assert seen == third.split()


def test_a_game_is_25_rounds_and_four_players_use_every_tile():
    state = GAME.setup(4, 1)
    pass_turns(state, 99)
    assert GAME.result(state) is None
    pass_turns(state, 1)
    assert GAME.result(state)
    assert not any(state.supplies.values())
    assert sum(map(len, state.position.depot_goods)) == 25


def test_a_new_phase_clears_the_tiles_and_leaves_the_goods():
    state = GAME.setup(2, 1)
    tiles = [tile for depot in state.position.depots for tile in depot]
    pass_turns(state, 10)
    assert (state.position.phase, state.position.round) == (1, 1)
    assert Counter(state.position.removed) == Counter(tiles)
    assert sum(map(len, state.position.depot_goods)) == 6


def test_each_round_its_good_goes_to_the_depot_of_the_white_die_and_all_dice_show():
    state = GAME.setup(3, 1)
    now = state.position
    good, heaps = now.goods_to_come[0], now.depot_goods.copy()
    [began] = [event for event in pass_turns(state, 3) if isinstance(event, e.RoundBegan)]
    assert (began.good, began.depot, began.audience) == (good, now.white_die, None)
    assert sorted(now.depot_goods[now.white_die]) == sorted((*heaps[now.white_die], good))
    assert began.dice == tuple(player.dice for player in now.players)


def test_dice_rolled_together_are_fair_and_independent():
    chance = Chance.seeded(1)
    pairs = Counter((dice[0], dice[-1]) for dice in (chance.rolls(9) for _ in range(3600)))
    assert len(pairs) == 36
    # Each pair is expected 100 times, with a standard deviation under 10.
    assert all(60 < count < 140 for count in pairs.values())


@pytest.mark.parametrize(("knows", "workers"), [((), 0), ((2,), 2)])
def test_mines_pay_at_the_phases_end_even_one_just_placed(knows, workers):
    state = position(dice=(4,), placed="f2:mine", stored="mine", knows=knows)
    state.position.round = 5
    play(state, place(4, "mine", "e3"), EndTurn())
    pass_turns(state, 1)
    assert (me(state).silver, me(state).workers, state.position.players[1].silver) == (2, workers, 0)


def test_mines_pay_after_phase_e_too():
    state = position(dice=(), placed="e3:mine", phase=4)
    state.position.round = 5
    pass_turns(state, 2)
    assert GAME.result(state).scores[0] == 1


def test_a_ship_changes_the_order_from_the_next_round():
    state = position(players=3, dice=(2,), stored="ship")
    state.position.track = state.position.order = (1, 0, 2)
    play(state, place(2, "ship", "d3"), EndTurn())
    assert (state.position.track, state.position.current) == ((0, 1, 2), 2)
    pass_turns(state, 1)
    assert (state.position.order, state.position.current) == ((0, 1, 2), 0)


def test_a_marker_goes_on_top_of_a_stack_and_behind_those_ahead():
    state = position(players=3, dice=(2,), stored="ship")
    fill(state.position.players[1], "d3:ship")
    fill(state.position.players[2], "d3:ship d2:ship")
    state.position.track = (2, 1, 0)
    play(state, place(2, "ship", "d3"))
    assert state.position.track == (2, 0, 1)


def test_no_die_can_be_passed():
    state = position(dice=(3, 3))
    assert refused(state, EndTurn()) == "dice_left"
    play(state, TakeWorkers(3))
    assert refused(state, EndTurn()) == "dice_left"
    play(state, TakeWorkers(3))
    assert refused(state, TakeWorkers(3)) == "no_such_die"
    assert GAME.moves(state, 0) == [EndTurn()]
