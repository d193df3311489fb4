import pytest

from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import GAME, play, position, seat, way


def ended(*seats, **more):
    """Seat 0 plays the last turn of the round: home in ten days if it holds an Offer, or else it stays."""
    state = position(*seats, players=len(seats), to_play=[], **more)
    play(state, way(events="offer") if "offer" in seats[0].hand else m.EndTurn())
    return GAME.result(state)


def home(days, gold=1):
    return seat("home", days=days, gold=gold)


def arriving(days, gold=1):
    return seat("new_york", "offer", days=days - 10, gold=gold)


@pytest.mark.parametrize(("players", "needed"), [(2, 1), (3, 2), (4, 3), (5, 4), (6, 4)])
def test_the_game_ends_with_the_round_in_which_enough_players_are_home(players, needed):
    def with_home(count):
        return ended(*[seat()] * (players - count), *[home(70)] * count)

    assert with_home(needed - 1) is None
    assert with_home(needed) is not None


def test_the_last_round_is_played_to_its_end():
    state = position(arriving(70), seat(), home(75))
    play(state, way(events="offer"))
    assert GAME.waiting(state) == [1]


def test_the_fewest_days_win_but_not_for_the_one_left_on_the_road():
    outcome = ended(seat("new_york", days=50), home(80), home(78))
    assert (outcome.winners, outcome.ranks, outcome.scores) == ((2,), (3, 2, 1), (50, 80, 78))


def test_the_last_to_arrive_can_win_if_they_arrive_in_the_last_round():
    outcome = ended(arriving(69), home(70), home(71))
    assert (outcome.winners, outcome.reason) == ((0,), "fewest_days")


def test_with_six_players_a_fifth_arrival_in_the_last_round_can_win():
    assert ended(arriving(69), seat(), *[home(70)] * 4).winners == (0,)


def test_a_tie_goes_to_the_earlier_arrival_whatever_the_gold():
    outcome = ended(arriving(70, gold=5), home(70, gold=5), home(70), arrivals=[2, 1])
    assert (outcome.ranks, outcome.reason) == ((3, 2, 1), "earlier_arrival")


def test_eighty_days_exactly_are_in_time():
    outcome = ended(arriving(80), home(81), home(82))
    assert (outcome.winners, outcome.reason) == ((0,), "fewest_days")


def test_if_all_who_got_home_are_late_the_first_to_arrive_wins():
    outcome = ended(seat("new_york", days=60), home(81), home(99), arrivals=[2, 1])
    assert (outcome.winners, outcome.reason) == ((2,), "all_late")


@pytest.mark.parametrize(
    ("first", "second", "winners", "reason"),
    [
        (seat("new_york", days=40), home(95), (1,), "first_home"),
        (arriving(85), home(90, gold=5), (0,), "fewest_days"),
        (arriving(70, gold=2), home(70), (0,), "more_gold"),
        (arriving(70), home(70), (0, 1), "shared"),
    ],
)
def test_with_two_players_arrival_decides_then_true_days_then_gold(first, second, winners, reason):
    outcome = ended(first, second)
    assert (outcome.winners, outcome.reason) == (winners, reason)
