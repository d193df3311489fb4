"""Moving on, the die, and the chips."""

import pytest

from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import GAME, cards, days, play, position, refusal, seat, stop, way


def test_a_turn_has_one_leg():
    state = position(seat("paris", "t3 s5"))
    play(state, way("t3"))
    assert refusal(state, way("s5")) == "already_travelled"


def test_the_card_that_a_balloon_replaces_is_spent():
    state = position(seat("brindisi", "s8"), balloon=True)
    play(state, way("s8:balloon"))
    assert (state.hands[0].cards, state.position.discards) == ((), [*cards("s8")])


def test_an_elephant_takes_six_days_and_a_roll_that_gold_can_repeat():
    state = position(seat("bombay", "elephant", gold=2), dice=(6, 3))
    play(state, way(events="elephant"), m.Reroll(), m.KeepRoll())
    assert (days(state)[0], state.position.player.gold, state.position.event_discards) == (9, 1, ["elephant"])


def test_nothing_is_bought_and_no_turn_ends_between_a_roll_and_its_acceptance():
    state = position(seat("brindisi", "s8", gold=4), balloon=True)
    play(state, way("s8:balloon"))
    assert refusal(state, m.Buy("travel")) == refusal(state, m.EndTurn()) == "roll_first"


def test_a_roll_that_nothing_could_change_is_kept_at_once():
    state = position(seat("brindisi", "s8", gold=0), balloon=True, dice=(4,))
    play(state, way("s8:balloon"))
    assert (state.position.player.stop, days(state)[0]) == (stop("suez"), 4)


@pytest.mark.parametrize("held", ["elephant", "switch"])
def test_a_roll_waits_for_a_player_with_no_gold_whichever_event_card_they_hold(held):
    state = position(seat("brindisi", f"s8 {held}", gold=0), balloon=True)
    play(state, way("s8:balloon"))
    assert refusal(state, m.Reroll()) == "reroll_needs_gold"


def test_an_elephant_can_be_sold_to_pay_for_another_roll():
    state = position(seat("brindisi", "s8 elephant", gold=0), balloon=True, dice=(6, 1))
    play(state, way("s8:balloon"), m.SellElephant(), m.Reroll())
    assert days(state)[0] == 1


@pytest.mark.parametrize(
    ("others", "taken"),
    [
        (("paris", "london"), "red"),
        (("suez", "paris"), None),
        (("suez", "brindisi"), "blue"),
        (("home", "suez"), "blue"),
    ],
)
def test_the_first_to_a_city_gets_its_red_chip_and_the_last_of_all_its_blue(others, taken):
    red = {"brindisi": "gold"} if taken == "red" else {}
    state = position(seat("paris", "t3"), *map(seat, others), red=red, blue={"brindisi": "travel"})
    play(state, way("t3"))
    player = state.position.player
    assert (player.gold, player.cards) == {"red": (2, 0), "blue": (1, 1), None: (1, 0)}[taken]
    assert (state.position.red_chips, bool(state.position.blue_chips)) == ({}, taken != "blue")


def test_an_event_chip_draws_an_event_card():
    state = position(seat("paris", "t3"), red={"brindisi": "event"}, draws="offer")
    play(state, way("t3"))
    assert state.hands[0].events == ("offer",)


def test_a_delay_chip_costs_a_day_to_every_other_player_who_is_not_home():
    state = position(seat("paris", "t3"), seat("suez"), seat("home", days=70), blue={"brindisi": "delay"})
    play(state, way("t3"))
    assert days(state) == [3, 1, 70]


def test_getting_home_ends_the_turn_and_puts_the_cards_but_not_the_gold_under_the_discards():
    state = position(seat("new_york", "s5 s6 t2 t6 switch", gold=3), played="offer")
    play(state, way("s5 s6 t2"))
    player = state.position.players[0]
    assert (player.hand_size, player.gold, state.position.arrivals, GAME.waiting(state)) == (0, 3, [0], [1])
    assert state.position.event_discards == ["switch", "offer"]
