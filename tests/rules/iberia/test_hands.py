import pytest

from rules.iberia.components import EPIDEMIC
from rules.iberia.events import Discarded, EpidemicStruck, EventPlayed, InfectionDrawn
from rules.iberia.moves import (
    ChooseCard,
    ChoosePlayer,
    Discard,
    EndTurn,
    Give,
    MarkDiscard,
    MarkEvent,
    PlayEvent,
    Take,
)
from rules.iberia.pending import Acting, Discarding
from tests.rules.iberia.positions import IBERIA, cards, offered, play, position, refusal, seat, step, told

SEVEN = cards("black", 7)


def test_seven_cards_may_be_kept():
    state = position(seat("vigo", *SEVEN[:5]))
    play(state, EndTurn())
    assert (len(state.position.players[0].hand), IBERIA.waiting(state)) == (7, [1])


def test_a_hand_of_nine_discards_two_before_the_infection():
    state = position(seat("vigo", *SEVEN), draws=["leon", "soria"])
    assert not told(play(state, EndTurn()), InfectionDrawn)
    assert offered(state, Discard) == set(map(Discard, [*SEVEN, "leon", "soria"]))
    assert not told(play(state, Discard("leon")), InfectionDrawn)
    assert told(play(state, Discard(SEVEN[0])), InfectionDrawn)
    assert state.position.discards == ["leon", SEVEN[0]]


def test_an_epidemic_is_resolved_before_the_discard():
    state = position(seat("vigo", *SEVEN), draws=["leon", EPIDEMIC], bottom=["soria"])
    assert told(play(state, EndTurn()), EpidemicStruck | InfectionDrawn) == [EpidemicStruck("soria", 2)]
    assert (step(state), state.infection_deck[0]) == (Discarding(0), "soria")


def test_a_player_given_an_eighth_card_discards_at_once_out_of_turn():
    state = position(seat("vigo", "vigo"), seat("vigo", *SEVEN))
    play(state, Give(1))
    assert (IBERIA.waiting(state), offered(state, EndTurn | Discard, by=0)) == ([1], set())
    play(state, Discard("vigo"))
    assert (IBERIA.waiting(state), state.position.actions) == ([0], 3)


def test_taking_an_eighth_card_stops_the_turn_for_a_discard():
    state = position(seat("vigo", *SEVEN), seat("vigo", "vigo"))
    play(state, Take(1))
    assert step(state) == Discarding(0)


def test_the_limit_holds_after_the_politicians_gift():
    state = position(seat("vigo", "vigo", role="politician"), seat("leon", *SEVEN))
    play(state, Give(1))
    assert step(state) == Discarding(1)


def test_the_limit_holds_after_a_telegraph_message():
    state = position(seat("vigo", "telegraph_message", "leon", "soria"), seat("leon", *SEVEN), seat("leon"))
    play(state, PlayEvent("telegraph_message"), ChooseCard("leon"), ChooseCard("soria"), ChoosePlayer(1))
    play(state, Discard("leon"), Discard("soria"), by=1)
    assert step(state) == Acting()


def test_a_swap_between_full_hands_costs_no_discard():
    blues = cards("blue", 7)
    state = position(seat("vigo", *blues), seat("leon", *SEVEN), seat("leon", "mail_correspondence"))
    play(state, PlayEvent("mail_correspondence"), ChooseCard(blues[0]), ChooseCard(SEVEN[0]), by=2)
    assert (step(state), state.position.discards) == (Acting(), ["mail_correspondence"])


def test_playing_an_event_serves_instead_of_a_discard():
    state = position(seat("vigo", "vigo"), seat("vigo", *SEVEN[:6], "one_more_day"))
    play(state, Give(1), PlayEvent("one_more_day"))
    assert (step(state), state.position.actions) == (Acting(), 5)


def test_second_chance_at_the_limit_still_leaves_a_card_to_discard():
    state = position(
        seat("vigo", "vigo", role="politician"), seat("leon", *SEVEN[:6], "second_chance"), discards=["leon"]
    )
    play(state, Give(1), PlayEvent("second_chance"), Discard("vigo"))
    assert (step(state), state.position.players[1].hand) == (Acting(), [*SEVEN[:6], "leon"])


def test_a_card_marked_ahead_is_discarded_without_a_wait():
    state = position(seat("vigo", "vigo"), seat("vigo", *SEVEN))
    play(state, MarkDiscard(SEVEN[2]), by=1)
    assert (IBERIA.waiting(state), state.position.actions) == ([0], 4)
    assert Discarded(1, SEVEN[2], marked=True) in play(state, Give(1))
    assert (step(state), state.position.players[1].spare) == (Acting(), None)


def test_a_mark_answers_for_one_discard_only():
    state = position(seat("vigo", *SEVEN, spare=SEVEN[0]))
    play(state, EndTurn())
    assert (step(state), state.position.discards) == (Discarding(0), [SEVEN[0]])


def test_a_mark_can_be_withdrawn():
    state = position(seat("vigo", *SEVEN[:6], spare=SEVEN[0]))
    play(state, MarkDiscard(None), EndTurn())
    assert (step(state), state.position.discards) == (Discarding(0), [])


def test_a_mark_goes_when_its_card_leaves_the_hand():
    state = position(seat("vigo", "vigo", *SEVEN[:4], spare="vigo"), seat("vigo"))
    play(state, Give(1))
    assert [player.spare for player in state.position.players] == [None, None]


@pytest.mark.parametrize(("held", "marks"), [(4, 0), (5, 5), (7, 7)])
def test_marking_a_discard_is_offered_from_five_cards(held, marks):
    assert len(offered(position(seat("vigo", *SEVEN[:held])), MarkDiscard)) == marks


def test_the_team_may_play_an_event_only_while_its_holder_allows_it():
    state = position(seat("vigo"), seat("leon", "one_more_day", "good_season"))
    play(state, MarkEvent("one_more_day", team=True), MarkEvent("good_season", team=True), by=1)
    play(state, MarkEvent("good_season", team=False), by=1)
    assert refusal(state, PlayEvent("good_season")) == "event_not_held"
    assert EventPlayed(0, 1, "one_more_day") in play(state, PlayEvent("one_more_day"))
    holder = state.position.players[1]
    assert (holder.hand, holder.offered) == (["good_season"], ())
