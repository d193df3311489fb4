"""Streets and messages. Market 5b is borough b's centre; 5b + 1 to 4 hold coin, cube, rat, prestige."""

import pytest

from rules.notredame.moves import Decline, Drive, Play
from tests.rules.notredame.positions import offered, play, player, position, prestige, seat


def driving(*others, steps=1, **fields):
    state = position(seat("coach_house", coach_house=steps - 1, **fields), *others, players=4)
    play(state, Play("coach_house"))
    return state


def reach(state):
    return {drive.market for drive in offered(state, Drive)}


def colours(state):
    return {drive.market // 5 for drive in offered(state, Drive) if drive.collect}


@pytest.mark.parametrize(
    ("market", "neighbours"),
    [
        (0, {1, 2, 3, 4, 5, 6, 15, 17}),
        (1, {0, 2, 15, 17}),
        (2, {0, 1, 5, 6}),
        (3, {0, 4, 19}),
        (4, {0, 3, 8}),
    ],
)
def test_one_step_follows_a_street_or_crosses_a_crossroads(market, neighbours):
    assert reach(driving(carriage=market)) == neighbours


def test_a_carriage_goes_as_far_as_its_pieces_or_less():
    assert reach(driving(carriage=3, friend="coach_house")) == {0, 1, 2, 4, 5, 6, 8, 15, 17, 18, 19}


def test_example_a_neighbours_message_is_one_step_away_and_two_more_reach_every_other_colour():
    assert Drive(6, collect=True) in offered(driving(), Drive)
    assert colours(driving(steps=2, carriage=6, messages=[6])) == {0, 2, 3}


@pytest.mark.parametrize(
    ("market", "then"), [(1, (1, 4, 3, 5)), (2, (2, 3, 4, 5)), (3, (3, 3, 3, 4)), (4, (4, 3, 3, 5))]
)
def test_a_message_pays_at_once_and_leaves_the_board(market, then):
    state = driving(rat=5)
    play(state, Drive(market, collect=True))
    driver = player(state)
    assert (prestige(state), driver.coins, driver.cubes, driver.rat) == then
    assert (driver.carriage, driver.colours) == (market, [1, 0, 0, 0])
    assert market not in state.position.messages


def test_the_park_adds_to_a_message():
    state = driving(park=2)
    play(state, Drive(4, collect=True))
    assert prestige(state) == 5


def test_a_message_may_be_left_and_a_market_shared():
    state = driving(seat(carriage=4))
    play(state, Drive(4))
    assert (player(state).carriage, prestige(state), state.position.messages[4]) == (4, 0, "prestige")


def test_a_carriage_may_stay_and_then_collects_nothing():
    state = driving(steps=3, carriage=4)
    assert 4 not in reach(state)
    play(state, Decline())
    assert (player(state).carriage, prestige(state), player(state).sectors["coach_house"]) == (4, 0, 3)


@pytest.mark.parametrize(
    ("held", "wanted"), [([1, 6, 16], {2}), ([1, 6, 16, 11], {0, 1, 2, 3}), ([1, 6, 16, 11, 12], {0, 1, 3})]
)
def test_example_a_set_of_colours_is_finished_before_the_next_is_begun(held, wanted):
    assert colours(driving(steps=5, messages=held)) == wanted


def test_a_colour_that_is_gone_from_the_board_is_not_needed():
    assert colours(driving(seat(messages=[11, 12, 13, 14]), steps=5, messages=[1, 6, 16])) == {0, 1, 3}


def test_two_players_collect_sets_of_all_four_colours():
    state = position(seat("coach_house", coach_house=4, messages=[1, 11]))
    play(state, Play("coach_house"))
    assert colours(state) == {1, 3}
