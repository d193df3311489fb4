import pytest

from rules.burgundy.moves import Decline, EndTurn, SellGoods, TakeWorkers
from tests.rules.burgundy.positions import me, moves, place, play, position, refused, take, tiles

EVERY_KIND = {0: "castle ship bank", 1: "castle mine k1", 4: "ship cow2 bank"}


def built(building, stored="", **setting):
    """In the town of five, with the other die still to use."""
    state = position(dice=(3, 1), stored=f"{building} {stored}", **setting)
    play(state, place(3, building, "e4"))
    return state


def castled(stored="", **setting):
    state = position(dice=(6, 1), placed="c3:bank", stored=f"castle {stored}", **setting)
    play(state, place(6, "castle", "b3"))
    return state


@pytest.mark.parametrize(
    ("building", "gain"), [("bank", (2, 0, 0)), ("boarding_house", (0, 4, 0)), ("watchtower", (0, 0, 4))]
)
def test_buildings_that_pay_at_once_whatever_tiles_13_and_14_say(building, gain):
    player = me(built(building, knows=(13, 14)))
    assert (player.silver, player.workers, player.points) == gain


@pytest.mark.parametrize(
    ("building", "offered"),
    [
        ("carpenter", [take(None, 4, "bank")]),
        ("church", [take(None, 1, "castle"), take(None, 1, "mine"), take(None, 1, "k1")]),
        ("market", [take(None, 4, "ship"), take(None, 4, "cow2")]),
    ],
)
def test_buildings_that_take_a_tile_never_reach_the_black_depot(building, offered):
    state = built(building, depots=EVERY_KIND, knows=(6,), silver=2)
    assert moves(state) == [*offered, Decline()]
    play(state, offered[0])
    assert (me(state).storage, me(state).silver, me(state).dice) == ((offered[0].tile,), 2, (1,))
    assert not state.position.bought


def test_the_building_placed_has_freed_its_storage_space():
    state = built("market", "mine castle", depots=EVERY_KIND)
    play(state, take(None, 4, "ship"), TakeWorkers(1))
    assert me(state).storage == tiles("mine castle ship")


def test_a_warehouse_sells_any_colour_with_tiles_3_and_4():
    state = built("warehouse", goods=(2, 5, 5), knows=(3, 4))
    assert moves(state) == [SellGoods(None, 2), SellGoods(None, 5), Decline()]
    play(state, SellGoods(None, 5))
    assert (me(state).points, me(state).silver, me(state).workers) == (4, 2, 1)


@pytest.mark.parametrize("building", ["warehouse", "carpenter", "church", "market", "city_hall"])
def test_an_effect_is_lost_if_impossible_and_not_saved_if_declined(building):
    assert moves(built(building)) == [TakeWorkers(1)]
    state = built(building, "mine", depots=EVERY_KIND, goods=(2,))
    assert refused(state, TakeWorkers(1)) == "effect_first"
    play(state, Decline(), TakeWorkers(1))
    assert all(getattr(move, "die", 0) is not None for move in moves(state))


def test_a_city_hall_waives_only_the_number():
    state = built("city_hall", "city_hall mine")
    assert moves(state) == [place(None, "city_hall", "c3"), place(None, "mine", "e3"), Decline()]
    assert refused(state, place(None, "city_hall", "f4")) == "in_town_already"


def test_a_tile_placed_in_a_chain_lets_the_next_touch_it_and_has_its_effect():
    state = built("city_hall", "bank")
    play(state, place(None, "bank", "f4"))
    assert me(state).silver == 2


def test_a_castle_gives_any_action_for_no_die_and_no_worker():
    state = castled("mine", depots={0: "ship", 4: "ship"}, goods=(5,))
    assert moves(state) == [
        take(None, 4, "ship"),
        place(None, "mine", "e3"),
        SellGoods(None, 5),
        TakeWorkers(None),
    ]
    assert refused(state, Decline()) == "effect_first"
    play(state, SellGoods(None, 5))
    assert (me(state).workers, me(state).dice) == (0, (1,))


def test_tiles_13_and_14_apply_to_a_castles_action():
    state = castled(knows=(13, 14))
    play(state, TakeWorkers(None))
    assert (me(state).workers, me(state).silver) == (4, 1)


def test_a_whole_chain_comes_before_the_other_die_and_its_knowledge_works_at_once():
    state = castled("castle k14")
    play(state, place(None, "castle", "a3"))
    assert refused(state, TakeWorkers(1)) == "effect_first"
    play(state, place(None, "k14", "a4"), TakeWorkers(1))
    assert (me(state).workers, moves(state)) == (4, [EndTurn()])
