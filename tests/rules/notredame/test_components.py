"""The stand-ins, and an operator's corrections to them."""

import re

import pytest

from rules.notredame.moves import Decline, Drive, Play
from rules.notredame.position import Stage
from tests.rules.notredame.positions import BOX, NOTRE_DAME, offered, play, player, position, seat

RATS = {
    0: "monk fool money_lender",
    1: "minstrel night_watchman advocate lady_of_the_court scholar bell_ringer spy trader guard mistress",
    2: "doctor city_guard carpenter manager priest travellers butcher advisor actress",
    3: "hostess bishop guild_master beggar_king mayor procurator coachman benefactor host gravedigger",
    4: "nurse",
}
CORNERS = ["inner_left", "inner_right", "outer_left", "outer_right"]
RING = [["centre", "next_centre"], ["centre", "inner_left"], CORNERS]


def test_each_person_has_its_rats():
    assert BOX.rats == {person: rats for rats, persons in RATS.items() for person in persons.split()}


def test_corrected_rats_are_carried_in_the_state_and_reach_no_other_game():
    table = {"stage": Stage.HIRE, "persons": ["monk", "fool", "bishop"]}
    saved = NOTRE_DAME.dump(position(**table, corrections={"rats": {"monk": 4}}))
    for state, rat in ((position(**table), 3), (NOTRE_DAME.load(saved), 7)):
        play(state, Decline(), Decline())
        assert player(state).rat == rat


def test_corrected_streets_replace_the_plan_in_the_state_and_in_what_is_imagined():
    real = position(seat("coach_house"), players=3, corrections={"streets": RING})
    for state in (NOTRE_DAME.load(NOTRE_DAME.dump(real)), NOTRE_DAME.imagine(NOTRE_DAME.view(real, 0), 0)):
        play(state, Play("coach_house"))
        assert {drive.market for drive in offered(state, Drive)} == {1, 5, 10}


@pytest.mark.parametrize(
    ("corrections", "complaint"),
    [
        ({"cubes": 15}, "cubes: only rats and streets"),
        ({"rats": 3}, "rats: it must be a table"),
        ({"rats": {"jester": 1}}, "rats.jester: there is no such person"),
        *(({"rats": {"monk": n}}, "rats.monk: it must be a whole number") for n in (-1, 10, 1.0, "1", True)),
        ({"streets": "centre"}, "streets: it must be a list"),
        ({"streets": CORNERS}, "streets: it must be a list"),
        ({"streets": [*RING, ["centre", "harbour"]]}, "streets: harbour is not one of"),
        ({"streets": [*RING, ["centre"]]}, "streets: ['centre'] must join two"),
        ({"streets": [*RING, ["centre", "centre"]]}, "streets: ['centre', 'centre'] must join two"),
        ({"streets": RING[1:]}, "streets: some market cannot be reached"),
        ({"streets": RING[:2]}, "streets: some market cannot be reached"),
        ({"streets": []}, "streets: some market cannot be reached"),
    ],
)
def test_a_mistake_is_refused_with_its_key_and_cause(corrections, complaint):
    with pytest.raises(ValueError, match=re.escape(f"notredame.{complaint}")):
        NOTRE_DAME.setup(3, 0, corrections=corrections)
