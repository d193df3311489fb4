import pytest

from rules.burgundy.moves import Decline, Discard, Load, SellGoods, TakeWorkers
from tests.rules.burgundy.positions import buy, me, moves, place, play, position, refused, take, tile


def sailed(heaps, **setting):
    state = position(dice=(2, 1), stored="ship", heaps=heaps, **setting)
    play(state, place(2, "ship", "d3"))
    return state


@pytest.mark.parametrize(("players", "points"), [(2, 6), (3, 9), (4, 12)])
def test_a_sale_is_of_the_whole_colour_for_one_silver(players, points):
    state = position(players=players, goods=(1, 1, 1, 4))
    assert refused(state, SellGoods(2, 2)) == "goods_not_held"
    play(state, SellGoods(1, 1))
    player = me(state)
    assert (player.points, player.silver, player.goods, player.sold) == (points, 1, (4,), (1, 1, 1))


@pytest.mark.parametrize(("knows", "gain"), [((3,), (2, 0)), ((4,), (1, 1)), ((3, 4), (2, 1))])
def test_tiles_3_and_4_pay_once_a_sale(knows, gain):
    state = position(goods=(1, 1, 1), knows=knows)
    play(state, SellGoods(1, 1))
    assert (me(state).silver, me(state).workers) == gain


def test_a_ship_loads_from_any_depot_or_goes_to_an_empty_one():
    state = sailed({5: (3, 3, 6)})
    assert moves(state) == [Load((5,), (3, 6)), Decline()]
    play(state, Load((5,), (3, 6)))
    assert (me(state).goods, state.position.depot_goods[5], me(state).ships) == ((3, 3, 6), (), 1)


def test_a_ship_must_load_if_every_depot_gives_something():
    assert Decline() not in moves(sailed(dict.fromkeys(range(1, 7), (1,))))


def test_with_nothing_that_fits_the_marker_still_moves():
    state = sailed({5: (6,)}, goods=(2, 3, 4))
    assert (moves(state), me(state).ships) == ([TakeWorkers(1)], 1)


def test_held_colours_are_loaded_and_every_free_place_is_filled_by_choice():
    state = sailed({5: (1, 3, 4, 4)}, goods=(1, 2))
    assert moves(state) == [Load((5,), (1, 3)), Load((5,), (1, 4)), Decline()]
    play(state, Load((5,), (1, 4)))
    assert (me(state).goods, state.position.depot_goods[5]) == ((1, 1, 2, 4, 4), (3,))


def test_tile_5_loads_from_neighbours_across_6_and_1_but_not_past_an_empty_depot():
    heaps = {1: (2,), 3: (4,), 6: (5,)}
    assert {move.depots for move in moves(sailed(heaps))[:-1]} == {(1,), (3,), (6,)}
    assert {move.depots for move in moves(sailed(heaps, knows=(5,)))[:-1]} == {(1,), (3,), (6,), (6, 1)}


def test_with_tile_5_both_depots_are_one_heap():
    state = sailed({1: (3, 4), 2: (3, 5)}, goods=(1, 2), knows=(5,))
    play(state, Load((1, 2), (3,)))
    assert (me(state).goods, state.position.depot_goods[1:3]) == ((1, 2, 3, 3), [(4,), (5,)])
    assert me(state).ships == 1


def test_goods_cover_the_route_from_the_left_and_only_their_own_colour_gives_a_bonus():
    state = position(goods=(1, 1, 2), route="2:watchtower 1:bank 1:watchtower 2:watchtower")
    play(state, SellGoods(1, 1), SellGoods(2, 2))
    assert (me(state).points, me(state).silver) == (6, 4)


def test_past_the_routes_end_goods_pay_as_usual():
    state = position(goods=(1, 1, 1), sold=(4,), route="3:bank 1:watchtower")
    play(state, SellGoods(1, 1))
    assert (me(state).points, len(me(state).sold)) == (6 + 4, 4)


def test_a_bonus_sale_lays_its_goods_after_all_others_and_its_bonuses_come_first():
    route = "1:warehouse 1:castle 2:carpenter"
    state = position(goods=(1, 1, 2), route=route, depots={0: "ship", 3: "bank"}, silver=2)
    play(state, SellGoods(1, 1))
    assert refused(state, buy(0, "ship")) == "effect_first"
    play(state, SellGoods(None, 2))
    assert moves(state) == [take(None, 3, "bank"), Decline()]
    play(state, take(None, 3, "bank"))
    assert TakeWorkers(None) in moves(state)
    assert me(state).silver == 4


def test_a_discard_for_one_bonus_comes_before_the_next_bonus():
    state = position(goods=(1, 1), route="1:church 1:bank", stored="ship ship bank", depots={3: "mine"})
    play(state, SellGoods(1, 1), take(None, 3, "mine"))
    assert me(state).silver == 1
    play(state, Discard(tile("bank")))
    assert me(state).silver == 3


def test_a_route_bonus_is_no_tile_and_is_lost_if_unusable():
    state = position(goods=(1, 1), route="1:market 1:boarding_house", knows=(14,))
    play(state, SellGoods(1, 1))
    assert (me(state).workers, len(me(state).placed), moves(state)) == (4, 2, [TakeWorkers(2)])
