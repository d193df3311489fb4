"""The event cards that are no part of a fare, and the Princess. The others are in test_fares."""

from collections import Counter

import pytest

from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import (
    EVENT,
    GAME,
    GOLD,
    cards,
    days,
    offered,
    play,
    position,
    refusal,
    seat,
    stop,
    way,
)

ROW = "t2 t3 s4 s5"


def test_distraction_saves_the_detectives_two_days_and_ends_the_turn():
    state = position(seat("paris", "t3 distraction"))
    assert refusal(state, m.Distract()) == "no_detective_here"
    play(state, way("t3"), m.Distract())
    assert (days(state)[0], GAME.waiting(state), state.position.event_discards) == (3, [1], ["distraction"])


def test_the_detective_card_moves_him_anywhere_but_london():
    state = position(seat("brindisi", "detective"))
    assert refusal(state, m.SendDetective(0)) == refusal(state, m.SendDetective(10)) == "detective_must_move"
    play(state, m.SendDetective(stop("new_york")), m.EndTurn())
    assert (state.position.detective, days(state)[0]) == (stop("new_york"), 0)


def test_an_elephant_sells_for_one_gold_while_there_is_any():
    state = position(seat("london", "elephant elephant"), seat(gold=21))
    play(state, m.SellElephant())
    assert state.position.player.gold == 2
    assert refusal(state, m.SellElephant()) == "no_gold_left"


def test_switch_swaps_two_cards_of_the_row_before_one_is_taken():
    state = position(seat("london", "switch"), row=ROW)
    late = GAME.copy(state)
    play(state, m.Switch(0, 3), m.Take(GOLD))
    assert (state.hands[0].cards, state.position.player.gold) == (cards("s5"), 2)
    assert state.position.row[3:] == [*cards("t2")]
    play(late, m.Take(GOLD))
    assert refusal(late, m.Switch(1, 2)) == "switch_too_late"


def test_switch_cannot_move_a_card_to_an_empty_space():
    state = position(seat(), seat("london", "switch"), row=ROW)
    play(state, m.Take(GOLD), m.EndTurn())
    assert offered(state, m.Switch) == [m.Switch(1, 2), m.Switch(1, 3), m.Switch(2, 3)]


@pytest.mark.parametrize("moves", [(m.Connect(), way("t3")), (way("t3"), m.Connect())])
def test_a_connection_takes_both_cities_chips_and_passes_the_detective(moves):
    state = position(seat("paris", "t3 s5 connection"), red={"brindisi": "gold", "suez": "gold"})
    play(state, *moves, way("s5"), m.EndTurn())
    player = state.position.players[0]
    assert (player.stop, player.days, player.gold) == (stop("suez"), 8, 3)


@pytest.mark.parametrize(
    ("city", "legs"), [("suez", 0), ("bombay", 0), ("bombay", 1), ("calcutta", 1), ("new_york", 0)]
)
def test_a_connection_needs_two_legs_and_neither_may_be_overland(city, legs):
    assert refusal(position(seat(city, "connection"), legs=legs), m.Connect()) == "no_connection"


def test_the_balloon_action_serves_either_leg_of_a_connection_but_not_both():
    state = position(seat("paris", "t6 s8 connection"), balloon=True)
    second = GAME.copy(state)
    play(state, m.Connect(), way("t6:balloon"), m.KeepRoll())
    play(second, m.Connect(), way("t6"))
    assert offered(state, m.Travel) == [way("s8")]
    assert way("s8:balloon") in offered(second, m.Travel)


def test_not_even_the_princess_makes_a_third_leg():
    state = position(seat("london", "s5 t2 t3 s6 connection princess"))
    play(state, way("s5 t2"), m.Connect(), way("t3"))
    assert refusal(state, m.Connect(princess=True)) == "no_connection"
    assert refusal(state, way("s6")) == "already_travelled"


@pytest.mark.parametrize(
    ("copied", "city", "move"),
    [
        ("balloon", "brindisi", way("s8:balloon", "princess:balloon")),
        ("submarine", "brindisi", way("s8:submarine", "princess:submarine")),
        ("propeller_train", "paris", way("t6:propeller_train", "princess:propeller_train")),
        ("opportunity", "london", way("s8:opportunity t6:opportunity", "princess:opportunity")),
        ("offer", "suez", way(events="princess:offer")),
        ("elephant", "bombay", way(events="princess:elephant")),
        ("elephant", "suez", m.SellElephant(princess=True)),
        ("detective", "suez", m.SendDetective(5, princess=True)),
        ("distraction", "brindisi", m.Distract(princess=True)),
        ("connection", "london", m.Connect(princess=True)),
        ("switch", "london", m.Switch(0, 1, princess=True)),
    ],
)
def test_the_princess_copies_the_top_discard_and_no_other(copied, city, move):
    def holding_her(played):
        return position(seat(city, "s8 t6 princess"), played=played, row=ROW if copied == "switch" else None)

    other = "offer" if copied == "switch" else "switch"
    assert move not in GAME.moves(holding_her(f"{copied} {other}"), 0)
    assert move not in GAME.moves(holding_her(""), 0)
    state = holding_her(f"{other} {copied}")
    play(state, move)
    assert (state.hands[0].events, state.position.event_discards[-1]) == ((), "princess")


def test_the_princess_keeps_the_limits_of_the_card_she_copies():
    assert offered(position(seat("bombay", "princess"), played="offer"), m.Travel) == [way()]


def test_the_princess_can_copy_a_card_played_on_the_same_leg():
    state = position(seat("suez", "s8 s7 submarine princess"))
    play(state, way("s8:submarine s7:submarine", "submarine princess:submarine"))
    assert (days(state)[0], state.position.event_discards) == (6, ["submarine", "princess"])


def test_event_cards_are_played_only_in_ones_own_turn_and_only_if_held():
    state = position(seat(), seat("london", "elephant"))
    assert refusal(state, m.SellElephant(), by=1) == "not_your_turn"
    assert refusal(state, m.SellElephant()) == "event_not_held"


@pytest.mark.parametrize(("grey", "lost"), [("storm", 2), ("delay", 1)])
def test_a_grey_card_delays_all_who_are_not_home_and_gathers_every_event_card(grey, lost):
    seats = seat("paris", "offer"), seat("suez", "submarine s5"), seat("home", days=70)
    state = position(*seats, row=ROW, played="switch", draws=grey)
    play(state, m.Take(EVENT))
    assert days(state) == [lost, lost, 70]
    assert [hand.events for hand in state.hands] == [(), (), ()]
    assert (len(state.event_deck), state.position.event_discards, state.hands[1].cards) == (
        15,
        [],
        cards("s5"),
    )


def test_a_grey_card_brings_no_connection_into_a_game_for_two():
    state = position(players=2, row="t2 t3 s4", draws="storm")
    play(state, m.Take(EVENT))
    deck = Counter(state.event_deck)
    assert (deck.total(), deck["connection"]) == (14, 0)
