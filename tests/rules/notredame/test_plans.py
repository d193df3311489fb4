"""Planning a round. Market 6 is one step from the centres of boroughs 0 and 1."""

import pytest

from rules.contract import Revealed
from rules.notredame.events import Hired, HiredNobody, PlanRan, PlanStopped, Played
from rules.notredame.moves import Back, ChooseSector, ClearPlan, Decline, Drive, Hire, Pick, Play, TakeBonus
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


def test_later_stages_survive_a_stop_and_a_change_of_mind_in_answering_it():
    state, _ = stopped()
    play(state, Play("coach_house"), Back(), Play("bank"), by=1)
    assert plan(state, 1) == [Play("school"), Hire("monk")]
    assert Played(1, "school") in play(state, Play("bank"), Play("bank"))


def test_the_stages_that_survive_a_stop_can_be_cleared_before_answering_it():
    state, _ = stopped()
    play(state, ClearPlan(), by=1)
    assert plan(state, 1) == []


def test_a_later_stage_stops_in_its_turn_if_the_answer_used_its_card():
    state, _ = stopped()
    events = play(state, Play("school"), Play("bank"), Play("bank"))
    assert told(events, PlanStopped) == [PlanStopped(1, illegal=True, audience=(1,))]
    assert (NOTRE_DAME.waiting(state), plan(state, 1)) == ([1], [Hire("monk")])


def test_a_step_that_no_longer_holds_can_be_mended_before_its_turn():
    state = table()
    play(state, Play("bank"), *FETCH, Hire("monk"), by=1)
    play(state, *FETCH, by=0)
    play(state, Play("school"), by=1)
    assert plan(state, 1) == [Play("school"), Hire("monk")]
    assert not told(play(state, Play("bank"), Play("bank")), PlanStopped)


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
