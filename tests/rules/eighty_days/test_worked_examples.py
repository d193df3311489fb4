"""Each example in the rulebook, with its numbers."""

from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import days, fixed_days, play, position, refusal, seat, stop, way


def test_london_to_paris_takes_a_ship_and_a_train():
    assert fixed_days(position(seat("london", "s7 s6"))) == []
    assert fixed_days(position(seat("london", "t3 t4"))) == []


def test_new_york_to_london_takes_a_train_and_two_ships():
    assert fixed_days(position(seat("new_york", "s7 t3 t4"))) == []
    assert fixed_days(position(seat("new_york", "s7 s6 t3"))) == [16]


def test_a_ship_7_and_a_train_3_take_ten_days():
    state = position(seat("london", "s7 t3"))
    play(state, way("s7 t3"))
    assert (state.position.player.stop, days(state)[0], state.hands[0].cards) == (stop("paris"), 10, ())


def test_two_ships_5_take_five_days():
    state = position(seat("yokohama", "s5 s5"))
    play(state, way("s5 s5"))
    assert days(state)[0] == 5


def test_a_train_5_and_a_ship_5_are_no_pair():
    assert fixed_days(position(seat("london", "s5 t5"))) == [10]


def test_a_balloon_from_hong_kong_rolls_5_then_6_then_2_for_six_days_and_two_gold():
    state = position(seat("hong_kong", "s7 t4", gold=3), balloon=True, dice=(5, 6, 2))
    assert fixed_days(position(seat("hong_kong", "s7 t4"))) == [11]
    play(state, way("s7:balloon t4"))
    assert state.position.roll.pips == 5
    play(state, m.Reroll(), m.Reroll(), m.KeepRoll())
    player = state.position.player
    assert (player.stop, player.days, player.gold) == (stop("yokohama"), 6, 1)


def test_a_balloon_that_rolls_5_beside_a_ship_5_takes_ten_days():
    state = position(seat("yokohama", "s8 s5"), balloon=True, dice=(5,))
    play(state, way("s8:balloon s5"), m.KeepRoll())
    assert days(state)[0] == 10


def test_bombay_to_calcutta_takes_twelve_days_and_allows_no_balloon_offer_or_connection():
    state = position(seat("bombay", "s5 t3 balloon offer connection"), balloon=True)
    assert fixed_days(state) == [12]
    assert refusal(state, way(events="offer")) == "overland"
    assert refusal(state, m.Connect()) == "no_connection"
    play(state, way())
    assert (state.position.player.stop, days(state)[0]) == (stop("calcutta"), 12)
