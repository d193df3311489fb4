"""Previews and reason codes."""

import pytest

from rules.notredame.game import if_done_now
from rules.notredame.moves import Back, ChangePick, Decline, Drive, Hire, Pay, Pick, Play, TakeBonus
from rules.notredame.position import Stage, Takings
from tests.rules.notredame.positions import BOX, NOTRE_DAME, play, position, refusal, seat

DRAFT, HIRING = {"drafting": True}, {"stage": Stage.HIRE}


def preview(state, move, by=0):
    return NOTRE_DAME.preview(NOTRE_DAME.view(state, by), move)


@pytest.mark.parametrize(
    ("given", "table", "move", "gives"),
    [
        (seat("bank", bank=2), {}, Play("bank"), Takings(coins=3)),
        (seat("bank", bank=2), DRAFT, Pick("bank"), Takings(coins=3)),
        (seat("school", school=4, supply=2), {}, Play("school"), Takings(cubes=2)),
        (seat("park"), {}, Play("park"), Takings()),
        (seat("park", rat=1), {}, Play("park"), Takings(rats=1)),
        (seat(bank=3, park=3), {**HIRING, "persons": ["mayor"]}, Hire("mayor"), Takings(prestige=6, park=1)),
        (seat(prestige=9), {**HIRING, "persons": ["manager"]}, Hire("manager"), Takings(prestige=9)),
        (seat(), HIRING, Decline(), Takings()),
    ],
)
def test_a_preview_is_what_the_move_would_give_this_player_now(given, table, move, gives):
    shown = preview(position(given, **table), move)
    assert (shown.gives, shown.topic) == (gives, None)


@pytest.mark.parametrize(
    ("person", "rats", "lasting"),
    [("doctor", 1, True), ("doctor", 0, False), ("priest", 0, True), ("mayor", 1, False)],
)
def test_a_preview_says_whether_something_that_gives_nothing_now_pays_later(person, rats, lasting):
    state = position(**HIRING, persons=[person], rats=rats)
    shown = preview(state, Hire(person))
    assert (shown.gives, shown.topic, shown.lasting) == (Takings(), None, lasting)


@pytest.mark.parametrize("person", [*BOX.rats])
def test_any_person_can_be_previewed_in_the_draft_by_a_player_with_no_coin(person):
    state = position(seat(coins=0, bank=2, rat=3), drafting=True, persons=[person])
    paid = position(seat(coins=1, bank=2, rat=3), **HIRING, persons=[person])
    shown = if_done_now(NOTRE_DAME.view(state, 0), Hire(person))
    if person == "scholar":
        # His card is not known yet.
        assert (shown.gives, shown.topic) == (Takings(), None)
    else:
        assert shown == preview(paid, Hire(person))


def test_a_preview_counts_the_choices_so_far_and_names_the_next_question():
    state = position(seat("hotel", hotel=3))
    shown = preview(state, Play("hotel"))
    assert (shown.topic, shown.count) == ("bonus", 2)
    play(state, Play("hotel"), TakeBonus("coin"))
    shown = preview(state, TakeBonus("cube"))
    assert (shown.gives, shown.topic, shown.lasting) == (Takings(coins=1, cubes=1), None, True)


def test_a_preview_builds_on_the_plan():
    state = position(seat(), seat("park", "residence", park=1))
    assert preview(state, Play("residence"), by=1).gives == Takings(prestige=1)
    play(state, Play("park"), by=1)
    assert preview(state, Play("residence"), by=1).gives == Takings(prestige=1, park=1)


@pytest.mark.parametrize(
    ("table", "before", "move", "reason"),
    [
        (DRAFT, [], Pick("park"), "not_in_pack"),
        (DRAFT, [Pick("bank")], ChangePick("park"), "not_in_pack"),
        (DRAFT, [], ChangePick("bank"), "not_on_offer"),
        (DRAFT, [Pick("bank")], Pick("school"), "not_on_offer"),
        (DRAFT, [Pick("bank")], Play("bank"), "still_drafting"),
        ({}, [], Pick("bank"), "pick_is_final"),
        ({}, [], Play("park"), "not_in_hand"),
        ({}, [Play("bank")], Play("bank"), "not_in_hand"),
        ({}, [], Hire("monk"), "cards_first"),
        ({}, [], Back(), "not_on_offer"),
        ({}, [Play("hotel")], Play("bank"), "choice_pending"),
        ({}, [Play("hotel")], Drive(1), "not_on_offer"),
        ({}, [Play("hotel")], Pay(1), "not_on_offer"),
        ({}, [Play("bank"), Play("school")], Play("hotel"), "cards_played"),
        ({}, [Play("bank"), Play("school")], Hire("mayor"), "not_on_offer"),
        ({}, [Play("bank"), Play("school"), Decline()], Hire("monk"), "no_hire_left"),
    ],
)
def test_a_refusal_names_the_rule(table, before, move, reason):
    state = position(seat("bank", "school", "hotel"), **table)
    play(state, *before, by=0)
    assert refusal(state, move, by=0) == reason


def test_a_finished_game_refuses_every_move():
    state = position(round=9, **HIRING)
    play(state, Decline(), Decline())
    assert refusal(state, Decline(), by=0) == "game_over"


def test_a_preview_leaves_the_view_as_it_was():
    state = position(seat("coach_house", "bank", coins=0))
    play(state, Play("coach_house"))
    view = NOTRE_DAME.view(state, 0)
    assert NOTRE_DAME.preview(view, Drive(4, collect=True)).gives == Takings(prestige=4)
    assert if_done_now(view, Hire("monk")).gives == Takings(prestige=1, cubes=2)
    assert view == NOTRE_DAME.view(state, 0)
