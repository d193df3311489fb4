"""The end of a turn and of a round."""

import pytest

from rules.eighty_days import hands
from rules.eighty_days import moves as m
from tests.rules.eighty_days.positions import (
    GAME,
    GOLD,
    cards,
    days,
    finish_round,
    play,
    position,
    refusal,
    seat,
    way,
)


@pytest.mark.parametrize(
    ("city", "moves", "total"), [("brindisi", [], 2), ("paris", [way("t3")], 5), ("brindisi", [way("s5")], 5)]
)
def test_the_detective_costs_two_days_where_a_turn_ends_whether_or_not_one_moved(city, moves, total):
    state = position(seat(city, "t3 s5"), seat("brindisi"))
    play(state, *moves, m.EndTurn())
    assert days(state) == [total, 0, 0]


def test_a_hand_is_cut_to_six_event_cards_included_and_by_then_none_can_be_played():
    state = position(seat("london", "t2 t3 t4 t5 t6 t6 elephant offer", gold=2))
    play(state, m.EndTurn())
    assert refusal(state, m.SellElephant()) == refusal(state, m.Buy("event")) == "discard_first"
    play(state, m.DiscardEvent("offer"))
    assert GAME.waiting(state) == [0]
    play(state, m.Discard(*cards("t6")))
    assert (GAME.waiting(state), state.position.players[0].hand_size) == ([1], 6)
    assert state.position.event_discards == ["offer"]


def test_cards_left_in_the_row_are_discarded_and_a_marker_that_nobody_took_passes_left():
    state = position(row="t2 t3 t4 s8", to_play=[])
    play(state, m.Take(GOLD), m.EndTurn())
    assert state.position.discards == [*cards("t3 t4 s8")]
    assert (state.position.current, state.position.to_play) == (1, [2, 0])


def test_the_marker_and_the_turns_skip_those_who_are_home():
    state = position(seat(), seat("home"), players=4, to_play=[])
    play(state, m.EndTurn())
    assert (state.position.marker, state.position.current, state.position.to_play) == (2, 2, [3, 0])


def test_a_marker_taken_by_someone_who_then_gets_home_passes_left():
    state = position(seat("new_york", "offer"), players=4, to_play=[], marker_taken=True)
    play(state, way(events="offer"))
    assert state.position.current == 1


@pytest.mark.parametrize(("players", "home", "row"), [(6, 1, 6), (6, 2, 5), (6, 3, 4), (5, 3, 3), (3, 1, 3)])
def test_the_row_shrinks_as_players_get_home(players, home, row):
    state = position(seat(), *[seat("home")] * home, players=players, to_play=[])
    play(state, m.EndTurn())
    assert len(state.position.row) == row


def test_the_late_lose_a_day_at_the_end_of_each_round_after_the_one_in_which_someone_got_home():
    state = position(seat("new_york", "offer", days=60), to_play=[])
    play(state, way(events="offer"))
    assert days(state) == [70, 0, 0]
    for lost in (1, 2):
        state.event_deck.sort(key=lambda card: card not in ("storm", "delay"))
        finish_round(state)
        assert days(state) == [70, lost, lost]


def test_an_empty_travel_deck_is_made_anew_from_the_discards_face_down_ones_included():
    state = position(seat("london", gold=2), seat("london", "s8"))
    hands.discard(state, 1, cards("s8"), [])
    state.position.discards, state.travel_deck = state.travel_deck, []
    play(state, m.Buy("travel"))
    assert (len(state.travel_deck), state.position.discards, state.hands[1].discarded) == (59, [], ())


def test_with_both_travel_piles_empty_nothing_is_drawn_or_sold():
    state = position(seat("bombay", gold=2), red={"calcutta": "travel"})
    hands.add_cards(state, 1, state.travel_deck)
    state.travel_deck = []
    assert refusal(state, m.Buy("travel")) == "no_cards_left"
    play(state, way())
    assert state.hands[0].cards == ()


def test_a_turn_with_no_card_left_to_take_goes_straight_to_travel():
    state = position(to_play=[])
    hands.add_cards(state, 2, state.travel_deck)
    state.travel_deck = []
    play(state, m.EndTurn())
    assert GAME.moves(state, 1) == [m.EndTurn()]
