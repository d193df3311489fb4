import pytest

from rules.burgundy.moves import SellGoods, TakeWorkers
from tests.rules.burgundy.positions import me, moves, place, play, position, refused, take


def costs(move, **setting):
    """The workers paid, having checked that one fewer would not do."""
    state = position(dice=(move.die,), workers=5, **setting)
    play(state, move)
    paid = 5 - me(state).workers
    assert move in moves(position(dice=(move.die,), workers=paid, **setting))
    if paid:
        assert refused(position(dice=(move.die,), workers=paid - 1, **setting), move) == "too_few_workers"
    return paid


@pytest.mark.parametrize(
    ("knows", "by_depot"),
    [
        ((), [0, 1, 2, 3, 2, 1]),
        ((8,), [0, 1, 1, 2, 1, 1]),
        ((12,), [0, 0, 1, 2, 1, 0]),
        ((8, 12), [0, 0, 1, 1, 1, 0]),
        ((9, 10, 11), [0, 1, 2, 3, 2, 1]),
    ],
)
def test_turning_a_1_to_take_from_each_depot(knows, by_depot):
    paid = [costs(take(1, depot, "ship"), depots={depot: "ship"}, knows=knows) for depot in range(1, 7)]
    assert paid == by_depot


@pytest.mark.parametrize("helper", [9, 10, 11, 12])
@pytest.mark.parametrize(
    ("what", "where", "die", "helped_by"),
    [
        ("bank", "e4", 5, 9),
        ("ship", "d3", 4, 10),
        ("cow2", "c2", 6, 10),
        ("castle", "b3", 2, 11),
        ("mine", "e3", 2, 11),
        ("k1", "c4", 5, 11),
    ],
)
def test_tiles_9_to_11_give_one_free_step_to_their_own_kinds(what, where, die, helped_by, helper):
    paid = costs(place(die, what, where), stored=what, placed="c3:church", knows=(helper,))
    assert paid == (1 if helper == helped_by else 2)


def test_no_free_step_helps_a_sale():
    assert costs(SellGoods(6, 1), goods=(1,), knows=(9, 10, 11, 12)) == 1


def test_tile_11_does_not_help_place_itself_nor_work_from_the_storage():
    assert costs(place(2, "k11", "c4"), stored="k11") == 1


def test_workers_from_the_first_action_turn_the_second_die():
    state = position(dice=(1, 2), depots={4: "mine"})
    assert refused(state, take(2, 4, "mine")) == "too_few_workers"
    play(state, TakeWorkers(1), take(2, 4, "mine"))
    assert (me(state).workers, me(state).dice) == (0, ())


def test_an_action_cannot_be_paid_with_what_it_will_earn():
    state = position(dice=(2,), stored="boarding_house")
    assert refused(state, place(2, "boarding_house", "e4")) == "too_few_workers"


@pytest.mark.parametrize(
    ("knows", "gain"), [((), (2, 0)), ((13,), (2, 1)), ((14,), (4, 0)), ((13, 14), (4, 1))]
)
def test_taking_workers(knows, gain):
    state = position(knows=knows)
    play(state, TakeWorkers(2))
    assert (me(state).workers, me(state).silver, me(state).dice) == (*gain, (1,))
