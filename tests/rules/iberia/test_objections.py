from typing import get_args

import pytest

from rules.iberia import moves as m
from rules.iberia.objections import Reason
from tests.rules.iberia.positions import BOX, cards, play, position, refusal, seat

REDS = tuple(cards("red", 5))
TO_PORTO = [("vigo", "porto")]


def at(city, *hand, role="rural_doctor", **details):
    return position(seat(city, *hand, role=role), **details)


def after(state, move):
    play(state, move)
    return state


#: The reason, and a position in which seat 0 is given it for the move.
CASES = [
    ("game_over", after(at("vigo", cards_left=0), m.EndTurn()), m.EndTurn()),
    ("not_your_turn", at("vigo", current=1), m.Carriage("porto")),
    ("decision_pending", after(at("vigo", role="scientist"), m.Look()), m.EndTurn()),
    ("no_actions_left", at("vigo", actions=0), m.Carriage("porto")),
    ("not_adjacent", at("vigo"), m.Carriage("madrid")),
    ("not_adjacent", at("vigo"), m.Carriage("atlantis")),
    ("not_adjacent", at("vigo"), m.BuildRailway("madrid")),
    ("no_railway_there", at("vigo"), m.Train("porto")),
    ("no_railway_there", at("gibraltar", role="railwayman"), m.Train("cadiz", passenger=1)),
    ("not_between_ports", at("madrid", "vigo"), m.Ship("vigo", "vigo")),
    ("not_between_ports", at("gibraltar", role="sailor"), m.Ship("madrid", passenger=1)),
    ("ship_needs_card", at("vigo", "soria"), m.Ship("cadiz", "soria")),
    ("no_passenger", at("vigo", role="railwayman", railways=TO_PORTO), m.Train("porto", passenger=1)),
    ("no_passenger", at("gibraltar", "vigo"), m.Ship("vigo", "vigo", passenger=1)),
    ("no_railways_left", at("vigo", railways=BOX.solid[:20]), m.BuildRailway("porto")),
    ("route_dashed", at("cadiz"), m.BuildRailway("gibraltar")),
    ("route_has_railway", at("vigo", railways=TO_PORTO), m.BuildRailway("porto")),
    ("no_double_railway", at("vigo"), m.BuildRailway("porto", "lisboa")),
    ("hospital_already_here", at("vigo", "vigo", hospitals=["vigo"]), m.BuildHospital()),
    ("hospital_needs_card", at("vigo", "porto"), m.BuildHospital()),
    ("no_such_cube", at("vigo", cubes={"vigo": 1}), m.Treat("red")),
    ("no_second_cube", at("vigo", cubes={"vigo": 1}), m.Treat("blue", ("vigo", "blue"))),
    ("typhus_takes_two", at("soria", cubes={"soria": 2}, actions=1, diseases=["typhus"]), m.Treat("red")),
    ("share_needs_meeting", at("vigo", "vigo"), m.Give(1)),
    ("research_needs_hospital", at("soria", *REDS), m.Research(REDS)),
    ("already_researched", at("soria", *REDS, hospitals=["soria"], researched=["red"]), m.Research(REDS)),
    ("research_needs_cards", at("soria", *REDS[:4], hospitals=["soria"]), m.Research(REDS)),
    ("no_tokens_left", at("vigo", "vigo", tokens={1: 14}), m.Purify(5, "vigo")),
    (
        "no_tokens_left",
        at("vigo", "vigo", role="agronomist", tokens={1: 12}),
        m.Purify(5, "vigo", extra=True),
    ),
    ("region_not_adjacent", at("vigo", "vigo"), m.Purify(16, "vigo")),
    ("region_not_adjacent", at("vigo", role="agronomist"), m.Irrigate(99)),
    ("purify_needs_card", at("vigo", "jaen"), m.Purify(5, "jaen")),
    ("other_role", at("vigo"), m.Irrigate(5)),
    ("other_role", at("vigo"), m.Look()),
    ("other_role", at("vigo", "vigo"), m.Purify(5, "vigo", extra=True)),
    ("other_role", at("vigo", "vigo", discards=["jaen"]), m.Exchange("vigo", "jaen")),
    (
        "exchange_needs_city",
        at("vigo", "leon", role="politician", discards=["jaen"]),
        m.Exchange("leon", "jaen"),
    ),
    ("deck_empty", at("vigo", role="scientist", cards_left=0), m.Look()),
    ("event_not_held", at("vigo"), m.PlayEvent("new_rails")),
    ("event_not_held", at("vigo", "vigo"), m.PlayEvent("vigo")),
    ("event_not_now", after(at("vigo", "new_rails", role="scientist"), m.Look()), m.PlayEvent("new_rails")),
    ("event_does_nothing", at("vigo", "science_triumph"), m.PlayEvent("science_triumph")),
    ("not_on_offer", at("vigo", "vigo"), m.Discard("vigo")),
    ("not_on_offer", at("vigo", current=1), m.MarkDiscard("vigo")),
    ("not_on_offer", at("vigo", "jaen", role="sailor"), m.Ship("cadiz", "jaen")),
]


@pytest.mark.parametrize(("reason", "state", "move"), CASES, ids=[case[0] for case in CASES])
def test_a_refusal_names_the_rule_that_is_broken(reason, state, move):
    assert refusal(state, move, by=0) == reason


def test_every_reason_has_a_case():
    assert {case[0] for case in CASES} == set(get_args(Reason))
