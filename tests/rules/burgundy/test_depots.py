import pytest

from rules.burgundy.moves import Discard, EndTurn, SellGoods, TakeWorkers
from tests.rules.burgundy.positions import buy, me, moves, place, play, position, refused, take, tile, tiles


def test_a_tile_is_taken_to_the_storage_and_can_be_placed_with_the_other_die():
    state = position(dice=(1, 2), depots={1: "ship bank"})
    assert refused(state, place(2, "ship", "d3")) == "not_stored"
    play(state, take(1, 1, "ship"))
    assert (me(state).storage, state.position.depots[1]) == (tiles("ship"), (None, tile("bank")))
    play(state, place(2, "ship", "d3"))
    assert me(state).storage == ()


def test_no_die_takes_from_an_empty_depot_or_the_black_one():
    state = position(depots={0: "mine"}, workers=3)
    assert refused(state, take(1, 1, "mine")) == refused(state, take(1, 0, "mine")) == "not_in_depot"


@pytest.mark.parametrize("move", [take(1, 1, "mine"), buy(0, "mine")])
def test_with_a_full_storage_an_older_tile_is_discarded(move):
    state = position(stored="ship bank ship", depots={0: "mine", 1: "mine"}, silver=2)
    assert refused(state, Discard(tile("ship"))) == "not_on_offer"
    play(state, move)
    assert moves(state) == [Discard(tile("ship")), Discard(tile("bank"))]
    assert refused(state, TakeWorkers(2)) == "discard_first"
    play(state, Discard(tile("bank")))
    assert (me(state).storage, state.position.removed) == (tiles("ship ship mine"), tiles("bank"))


def test_of_three_equal_tiles_one_is_discarded_without_asking():
    state = position(stored="ship ship ship", depots={1: "mine"})
    play(state, take(1, 1, "mine"))
    assert me(state).storage == tiles("ship ship mine")


@pytest.mark.parametrize("dice", [(1, 2), (1,), ()])
def test_one_purchase_comes_before_between_or_after_the_actions(dice):
    state = position(dice=dice, depots={0: "mine ship"}, silver=5)
    play(state, buy(0, "mine"))
    assert (me(state).silver, me(state).storage, me(state).dice) == (3, tiles("mine"), dice)
    assert refused(state, buy(0, "ship")) == "bought_already"


def test_the_next_player_may_buy_too():
    state = position(dice=(), depots={0: "mine ship"}, silver=2)
    state.position.players[1].silver = 2
    play(state, buy(0, "mine"), EndTurn(), buy(0, "ship"))
    assert state.position.players[1].storage == tiles("ship")


def test_silver_earned_this_turn_can_buy():
    state = position(depots={0: "mine"}, silver=1, goods=(1,))
    assert refused(state, buy(0, "mine")) == "too_little_silver"
    play(state, SellGoods(1, 1), buy(0, "mine"))
    assert me(state).silver == 0


@pytest.mark.parametrize(("what", "where", "die"), [("castle", "b3", 6), ("city_hall", "e4", 3)])
def test_nothing_is_bought_inside_an_action(what, where, die):
    state = position(dice=(die,), placed="c3:bank", stored=f"{what} mine", depots={0: "ship"}, silver=2)
    play(state, place(die, what, where))
    assert refused(state, buy(0, "ship")) == "effect_first"
    play(state, place(None, "mine", "e3"))
    assert buy(0, "ship") in moves(state)


def test_tile_6_lets_the_one_purchase_come_from_any_depot():
    setting = {"depots": {0: "mine", 5: "ship"}, "silver": 4}
    assert refused(position(**setting), buy(5, "ship")) == "black_depot_only"
    state = position(knows=(6,), **setting)
    play(state, buy(5, "ship"))
    assert me(state).silver == 2
    assert refused(state, buy(0, "mine")) == "bought_already"
