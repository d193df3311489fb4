"""Taking a card, the six actions, and buying."""

import pytest

from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import (
    BALLOON,
    DETECTIVE,
    EVENT,
    EXCHANGE,
    FIRST,
    GAME,
    GOLD,
    cards,
    finish_round,
    fixed_days,
    offered,
    play,
    position,
    refusal,
    seat,
    stop,
    way,
)

ROW = "t2 t3 t4 s4 s5 s6"


def five(*seats, **more):
    return position(*seats, players=5, row=ROW, **more)


def test_a_turn_begins_with_exactly_one_card_from_the_row():
    state = five(seat("paris", "t5"))
    assert refusal(state, m.EndTurn()) == refusal(state, way("t5")) == "take_first"
    assert refusal(state, m.Take(GOLD), by=1) == "not_your_turn"
    play(state, m.Take(GOLD))
    assert state.hands[0].cards == cards("t2 t5")
    assert refusal(state, m.Take(BALLOON)) == "already_taken"
    play(state, m.EndTurn())
    assert refusal(state, m.Take(GOLD)) == "no_card_there"


@pytest.mark.parametrize(("others", "gold"), [(22, 2), (23, 1)])
def test_the_gold_action_gives_a_coin_while_any_of_the_24_is_left(others, gold):
    state = position(seat(), seat(gold=others), players=2, row="t2 t3 t4")
    play(state, m.Take(GOLD))
    assert state.position.player.gold == gold


def test_the_balloon_action_lasts_for_this_turn_only():
    state = five(seat("paris"), seat("paris"))
    play(state, m.Take(BALLOON))
    assert offered(state, m.Travel) == [way("t3"), way("t3:balloon")]
    play(state, m.EndTurn(), m.Take(GOLD))
    assert offered(state, m.Travel) == [way("t2")]


def test_the_event_action_draws_the_top_event_card():
    state = five(draws="offer")
    play(state, m.Take(EVENT))
    assert state.hands[0].events == ("offer",)


@pytest.mark.parametrize("space", [GOLD, EVENT, FIRST])
def test_an_action_may_be_passed_up(space):
    state = five(marker=4)
    play(state, m.Take(space, action=False))
    player = state.position.player
    assert (player.cards, player.gold, player.events, state.position.marker) == (1, 1, 0, 4)


def test_the_detective_action_moves_him_anywhere_but_london_or_not_at_all():
    state = five()
    play(state, m.Take(DETECTIVE))
    assert [move.stop for move in offered(state, m.MoveDetective)] == [1, 3, 4, 5, 6, 7, 8, 9]
    assert refusal(state, m.MoveDetective(0)) == "detective_must_move"
    assert refusal(state, m.EndTurn()) == "action_first"
    left = GAME.copy(state)
    play(left, m.Decline())
    play(state, m.MoveDetective(stop("suez")))
    assert (left.position.detective, state.position.detective) == (stop("brindisi"), stop("suez"))


def test_whoever_takes_the_marker_starts_the_next_round():
    state = five(marker=3, to_play=[1, 2])
    play(state, m.Take(FIRST))
    finish_round(state)
    assert (state.position.current, state.position.to_play) == (0, [1, 2, 3, 4])


def test_the_holder_of_the_marker_may_not_take_the_card_on_its_space():
    assert refusal(five(), m.Take(FIRST)) == refusal(five(), m.Take(FIRST, action=False)) == "marker_holder"


def test_one_to_three_travel_cards_are_exchanged_for_as_many():
    state = five(seat("london", "s8 s8 t6 offer"), draws="t2 t3 s4")
    play(state, m.Take(EXCHANGE))
    assert sorted(len(move.cards) for move in offered(state, m.Exchange)) == [1, 1, 1, 2, 2, 2, 2, 3, 3, 3]
    play(state, m.Exchange(cards("s8 s8 t6")))
    assert state.hands[0].cards == cards("s4 s6 t2 t3")


def test_with_six_players_any_seat_may_draw_blind_for_no_action_even_when_some_are_home():
    state = position(seat(), seat("home"), players=6, row=ROW, draws="s8")
    play(state, m.DrawBlind())
    assert (state.hands[0].cards, state.position.row, state.position.phase) == (
        cards("s8"),
        [*cards(ROW)],
        "travel",
    )
    assert refusal(five(), m.DrawBlind()) == "blind_needs_six"


def test_two_gold_buy_the_top_card_of_either_deck_before_or_after_taking_for_use_at_once():
    state = five(seat("london", gold=5), draws="s8 submarine")
    play(state, m.Buy("travel"), m.Take(GOLD), m.Buy("event"))
    assert (state.position.player.gold, fixed_days(state)) == (2, [5, 10])
    play(state, way("s8 t2"), m.Buy("travel"))
    assert refusal(state, m.Buy("travel")) == "buy_needs_gold"
