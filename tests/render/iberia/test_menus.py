"""What the action phase offers, and in how many presses."""

from dataclasses import replace

import pytest

from render.controls import controls_to
from render.menu import TOP, Spot
from render.screen import Select, Verb
from render.screens import play
from render.text.language import language
from rules.iberia import moves as m
from tests.render.scenes import scene_of
from tests.render.test_conformance import check_limits, controls
from tests.rules.iberia.positions import BOX, IBERIA, cards, position, seat


def screen(state, spot=TOP, code="en", **changes):
    return play.hand(replace(scene_of(IBERIA, state, 0, say=language(code)), **changes), spot)


def one_press(state):
    """The moves of each control on the first screen, by its label."""
    top = play.menu_of(scene_of(IBERIA, state, 0))
    return {
        c.label: top.pick(c.act.argument).moves for c in controls(screen(state)) if c.act.verb is Verb.MOVE
    }


def sailor(**more):
    """Nearly every city is in reach."""
    return position(seat("lisboa", role="sailor"), **more)


def test_a_railway_a_purification_and_a_repeated_treatment_are_one_press_each():
    state = position(seat("madrid", "soria", role="sailor"), cubes={"madrid": 3}, actions=2)
    offered = one_press(state)
    assert offered["Railway to Toledo"] == (m.BuildRailway("toledo"),)
    assert offered["Treat"] == (m.Treat("red"),)
    assert offered["Remove 2 red cubes: 2 actions"] == (m.Treat("red"),) * 2
    assert "Remove 3 red cubes: 3 actions" not in offered
    purifications = {move for move in IBERIA.moves(state, 0) if isinstance(move, m.Purify)}
    assert purifications
    assert {
        moves[0] for label, moves in offered.items() if label.startswith("Spend Soria to purify")
    } == purifications


def test_typhus_is_not_offered_at_an_action_a_cube():
    state = position(seat("madrid", role="sailor"), cubes={"madrid": 3}, diseases=4)
    assert not [label for label in one_press(state) if label.startswith("Remove")]


@pytest.mark.parametrize("text_only", [False, True])
def test_the_fullest_turn_fits_and_what_is_left_out_of_the_list_is_a_press_away(text_only):
    hand = ["madrid", *cards("red", 3), *cards("yellow", 2), "one_more_day"]
    state = position(seat("madrid", *hand, role="agronomist"), seat("madrid"), cubes={"madrid": 1})
    shown = screen(state, text_only=text_only)
    check_limits(shown)
    assert "Purify…" in [control.label for control in controls(shown)]


def test_cities_that_find_no_room_are_behind_the_lists_last_option():
    hand = ["lisboa", "one_more_day"]
    state = position(seat("lisboa", *hand, role="sailor"), seat("lisboa"), cubes={"lisboa": 1})
    last = screen(state).rows[0].options[-1]
    assert last.label == "Show all 47 choices…"
    assert len(controls(screen(state, Spot.parse(last.act.argument)))) == len(["Back"]) + 47


@pytest.mark.parametrize("city", ["girona", "soria", "teruel"])
def test_a_city_in_reach_with_three_cubes_is_in_the_first_list(city):
    lists = [row for row in screen(sailor(cubes={city: 3})).rows if isinstance(row, Select)]
    assert lists[1].placeholder == "Go to… (more)"
    assert any(option.label.lower().startswith(city) for option in lists[0].options)


@pytest.mark.parametrize("code", ["en", "ko"])
def test_lists_labelled_from_one_name_to_another_are_in_alphabetical_order(code):
    lists = [row for row in screen(sailor(), Spot(("move",)), code).rows if isinstance(row, Select)]
    names = [option.label.split(":")[0].lower() for row in lists for option in row.options]
    plain = [name.translate(str.maketrans("áéíóúñã", "aeiouna")) for name in names]
    assert 25 < len(names) < len(BOX.cities)
    assert plain == sorted(plain)
    assert names[0] in lists[0].placeholder.lower()
    assert names[25] in lists[1].placeholder.lower()


@pytest.mark.parametrize(
    ("move", "labels"),
    [
        (m.Treat("red"), ["Treat"]),
        (m.Carriage("toledo"), ["Go to…", "Toledo: 1 action, by carriage"]),
        (m.BuildRailway("toledo"), ["Railway to Toledo"]),
        (m.EndTurn(), ["End turn", "Yes, end my turn"]),
    ],
)
def test_a_hint_names_only_controls_that_are_seen(move, labels):
    top = play.menu_of(scene_of(IBERIA, position(seat("madrid", role="sailor"), cubes={"madrid": 1}), 0))
    pick = next(pick for pick in top.picks() if pick.moves == (move,))
    assert [entry.label for entry in controls_to(top, pick)] == labels
