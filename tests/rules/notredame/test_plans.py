"""Planning a round. Market 6 is one step from the centres of boroughs 0 and 1."""

import json

import pytest

from rules.contract import Revealed
from rules.notredame.events import Hired, HiredNobody, PlanRan, PlanStopped, Played
from rules.notredame.moves import (
    Back,
    ChooseSector,
    ClearPlan,
    ConfirmPlan,
    Decline,
    Drive,
    Hire,
    Pick,
    PlanRound,
    Play,
    TakeBonus,
)
from rules.notredame.position import Stage
from tests.rules.conformance.playthroughs import playthrough
from tests.rules.notredame.positions import NOTRE_DAME, offered, play, player, position, prestige, seat, told

ROUND = (Play("bank"), Play("school"), Hire("monk"))
FETCH = (Play("coach_house"), Drive(6, collect=True))


def table(**given):
    return position(*[seat("bank", "school", "coach_house")] * 3, **given)


def plan(state, index):
    return [choice for intent in state.secrets[index].plan for choice in intent.choices]


def seen(events, index):
    return [event for event in events if event.seen_by(index)]


def stopped():
    state = table()
    play(state, *FETCH, *ROUND[1:], by=1)
    return state, play(state, *FETCH, by=0)


def preview(state, move, by=1):
    return NOTRE_DAME.preview(NOTRE_DAME.view(state, by), move)


def test_plans_run_in_seat_order_whatever_order_they_were_made_in():
    state = table(start=1)
    assert play(state, *ROUND, by=0) + play(state, *ROUND, by=2) == []
    events = play(state, *ROUND, by=1)
    cards = [Played(n, card) for card in ("bank", "school") for n in (1, 2, 0)]
    assert told(events, Played | Hired) == [*cards, *(Hired(n, "monk") for n in (1, 2, 0))]
    assert told(events, PlanRan) == [PlanRan(n, audience=(n,)) for n in (2, 0)] * 3
    assert (state.position.round, plan(state, 0)) == (2, [])


def test_a_plan_is_made_from_what_its_earlier_steps_will_give():
    state = position(seat(), seat("bank", "school", "park", coins=0))
    play(state, Play("school"), Play("park"), by=1)
    assert not offered(state, Hire, by=1)
    play(state, Back(), Play("bank"), by=1)
    assert Hire("monk") in offered(state, Hire, by=1)


def test_a_plan_made_during_the_draft_waits_for_its_end():
    state = position(*[seat("bank", "school", "park")] * 3, drafting=True, start=1)
    for by, card in ((0, "park"), (1, "park"), (2, "park"), (0, "bank"), (1, "bank")):
        play(state, Pick(card), by=by)
    assert play(state, Play("bank"), by=1) == []
    assert told(play(state, Pick("bank"), by=2), Played) == [Played(1, "bank")]


def test_a_card_half_planned_waits_unshown_for_the_rest():
    state = table()
    play(state, Play("coach_house"), by=1)
    assert told(play(state, Play("bank")), Played | PlanStopped) == [Played(0, "bank")]
    assert told(play(state, FETCH[1], by=1), Played) == [Played(1, "coach_house")]


def test_a_step_that_became_illegal_stops_before_anything_of_it_is_shown():
    state, events = stopped()
    assert told(events, PlanStopped) == [PlanStopped(1, illegal=True, audience=(1,))]
    assert NOTRE_DAME.waiting(state) == [1]
    assert offered(state, Play) == {Play("bank"), Play("school"), Play("coach_house")}
    unplanned = table()
    assert seen(events, 2) == seen(play(unplanned, *FETCH), 2)
    assert NOTRE_DAME.view(state, 2) == NOTRE_DAME.view(unplanned, 2)


def test_a_step_that_would_give_something_else_stops_without_barring_an_undo():
    seats = seat(bank=1), seat()
    state, unplanned = (
        position(*seats, players=3, stage=Stage.HIRE, persons=["trader", "fool"]) for _ in "ab"
    )
    play(state, Hire("trader"), by=1)
    moves = Hire("fool"), ChooseSector("coach_house"), FETCH[1]
    events = play(state, *moves)
    assert told(events, PlanStopped) == [PlanStopped(1, illegal=False, audience=(1,))]
    assert seen(events, 0) == play(unplanned, *moves)
    play(state, Hire("trader"), by=1)
    assert player(state, 1).coins == 3 - 1 + 2


def test_a_plan_that_still_gives_the_same_runs_though_the_board_has_changed():
    state = table()
    play(state, Play("coach_house"), Drive(9, collect=True), by=1)
    assert not told(play(state, *FETCH), PlanStopped)
    assert prestige(state, 1) == 4


def test_a_plan_that_has_run_bars_undo():
    state = position(players=3, stage=Stage.HIRE)
    play(state, Decline(), by=1)
    events = play(state, Decline())
    assert len(told(events, HiredNobody)) == 2
    assert told(events, Revealed)


def test_a_stopped_step_stays_in_the_plan_and_stops_only_once():
    state, _ = stopped()
    assert plan(state, 1) == [*FETCH, *ROUND[1:]]
    assert play(state, *ROUND, by=2) + play(state, *ROUND[1:], by=0) == []


def test_later_steps_survive_a_stop_but_nothing_is_played_until_they_are_confirmed():
    state, _ = stopped()
    assert play(state, Play("coach_house"), Back(), Play("bank"), by=1) == []
    assert (NOTRE_DAME.waiting(state), plan(state, 1)) == ([1], [*ROUND])
    assert told(play(state, ConfirmPlan(), by=1), Played) == [Played(1, "bank")]
    assert Played(1, "school") in play(state, Play("bank"), Play("bank"))


def test_a_stopped_step_with_none_after_it_is_played_as_soon_as_it_is_chosen_again():
    state = table()
    play(state, *FETCH, by=1)
    play(state, *FETCH, by=0)
    assert told(play(state, Play("bank"), by=1), Played) == [Played(1, "bank")]


def test_a_plan_that_stopped_under_the_first_revision_goes_on_only_once_confirmed():
    """That revision deleted the stopped step, and had no `paused`."""
    saved = json.loads(NOTRE_DAME.dump(stopped()[0]))
    del saved["data"]["secrets"][1]["plan"][0]
    for secrets in saved["data"]["secrets"]:
        del secrets["paused"]
    state = NOTRE_DAME.load(json.dumps(saved).encode())
    assert play(state, Play("bank"), by=1) == []
    assert told(play(state, ConfirmPlan(), by=1), Played) == [Played(1, "bank")]
    assert plan(state, 1) == [*ROUND[1:]]


def test_the_stages_that_survive_a_stop_can_be_cleared_before_answering_it():
    state, _ = stopped()
    play(state, ClearPlan(), by=1)
    assert plan(state, 1) == []


def test_a_later_step_is_open_again_if_the_new_choice_uses_its_card():
    state, _ = stopped()
    play(state, Play("school"), by=1)
    assert offered(state, Play, by=1) == {Play("bank"), Play("coach_house")}
    play(state, Play("bank"), ConfirmPlan(), by=1)
    assert plan(state, 1) == [Play("bank"), Hire("monk")]


def test_a_hire_that_the_new_choice_leaves_no_coin_for_is_dropped_on_confirming():
    state = position(
        seat("coach_house", "bank", "park"), seat("coach_house", "school", "park", coins=0), players=3
    )
    play(state, *FETCH, Play("school"), Hire("monk"), by=1)
    play(state, *FETCH, by=0)
    play(state, Play("park"), ConfirmPlan(), by=1)
    assert plan(state, 1) == [Play("school")]


def test_a_step_that_no_longer_holds_can_be_mended_before_its_turn():
    state = table()
    play(state, Play("bank"), *FETCH, Hire("monk"), by=1)
    play(state, *FETCH, by=0)
    play(state, Play("school"), ConfirmPlan(), by=1)
    assert plan(state, 1) == [Play("school"), Hire("monk")]
    assert not told(play(state, Play("bank"), Play("bank")), PlanStopped)


def test_a_whole_round_can_be_set_on_ones_own_turn_before_any_of_it_is_played():
    state = table()
    assert play(state, PlanRound(), *ROUND, by=0) == []
    assert (NOTRE_DAME.waiting(state), state.position) == ([0], table().position)
    assert told(play(state, ConfirmPlan(), by=0), Played) == [Played(0, "bank")]
    assert Hired(0, "monk") in play(state, *ROUND, by=1) + play(state, *ROUND, by=2)


def test_planning_the_round_is_offered_only_where_a_card_would_be_played_at_once():
    assert [bool(offered(table(), PlanRound, by=n)) for n in range(3)] == [True, False, False]
    assert not offered(position(stage=Stage.HIRE), PlanRound)


def test_a_paused_plan_can_be_confirmed_once_its_first_step_is_whole():
    state = table()
    play(state, PlanRound(), FETCH[0], by=0)
    assert not offered(state, ConfirmPlan)
    assert told(play(state, FETCH[1], ConfirmPlan(), by=0), Played) == [Played(0, "coach_house")]


def test_starting_again_keeps_the_plan_paused_and_back_then_ends_the_pause():
    state = table()
    assert play(state, PlanRound(), *ROUND, ClearPlan(), Play("bank"), Back(), Back(), by=0) == []
    assert state == table()


@pytest.mark.parametrize("move", [Play("bank"), Play("coach_house")])
def test_a_cards_preview_is_the_same_once_its_turn_has_come_and_a_message_has_gone(move):
    state = table()
    shown = preview(state, move)
    play(state, *FETCH, by=0)
    assert preview(state, move) == shown


def test_the_second_cards_preview_is_the_same_once_the_first_has_been_played():
    state = table()
    play(state, Play("bank"), by=1)
    shown = preview(state, Play("school"))
    play(state, Play("bank"), by=0)
    assert preview(state, Play("school")) == shown


def test_a_control_for_the_second_card_does_not_pass_for_one_for_a_stopped_first():
    state = table()
    play(state, *FETCH, by=1)
    shown = preview(state, Play("school"))
    play(state, *FETCH, by=0)
    assert preview(state, Play("school")).gives == shown.gives
    assert preview(state, Play("school")) != shown


def test_back_previews_the_step_that_it_would_take_off_and_clearing_all_of_them():
    state = table()
    play(state, Play("bank"), *FETCH, by=1)
    back, clear = preview(state, Back()), preview(state, ClearPlan())
    play(state, Play("bank"), by=0)
    assert preview(state, Back()) == back
    assert preview(state, ClearPlan()) != clear


def test_back_is_another_move_once_the_step_that_it_would_have_taken_off_has_stopped():
    state = position(*[seat("bank", "school", "coach_house")] * 4, start=1)
    play(state, Play("bank"), *FETCH, by=0)
    shown = preview(state, Back(), by=0)
    play(state, *FETCH, by=1)
    assert preview(state, Back(), by=0) != shown


def test_back_takes_off_one_choice_at_a_time():
    state, choices = table(), [Play("bank"), *FETCH, Decline()]
    play(state, *choices, by=1)
    while choices:
        choices.pop()
        play(state, Back(), by=1)
        assert plan(state, 1) == choices
    assert state == table()
    assert not offered(state, Back | ClearPlan, by=1)


def test_back_on_ones_own_turn_puts_the_card_back_unseen():
    state = position(seat("hotel", hotel=3))
    assert play(state, Play("hotel"), TakeBonus("coin"), Back(), Back()) == []
    assert state == position(seat("hotel", hotel=3))


def test_clearing_drops_the_whole_plan_but_nothing_already_played():
    state = table()
    play(state, *ROUND, ClearPlan(), by=0)
    assert (plan(state, 0), player(state).coins, player(state).stage) == ([], 4, Stage.SECOND_CARD)


def test_the_cube_lost_to_the_plague_can_be_planned():
    state = position(seat(rat=9, bank=1, park=1), stage=Stage.HIRE, rats=1)
    play(state, Decline(), ChooseSector("park"), by=0)
    play(state, Decline())
    assert (state.position.round, player(state).sectors["park"]) == (2, 0)


@pytest.mark.parametrize("players", [2, 3])
def test_a_choice_that_carries_nothing_out_changes_nothing_for_anyone_else(players):
    steps = playthrough(NOTRE_DAME, players, 0, {"new_persons": True})
    quiet = [step for step in steps if step.before.position.players == step.after.position.players]
    assert len(quiet) > 20
    for step in quiet:
        for other in {*range(players), None} - {step.seat}:
            assert seen(step.events, other) == []
            assert NOTRE_DAME.view(step.after, other) == NOTRE_DAME.view(step.before, other)
