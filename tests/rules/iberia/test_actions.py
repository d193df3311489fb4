from itertools import combinations

import pytest

from rules.contract import Revealed
from rules.iberia.components import EPIDEMIC
from rules.iberia.events import CardsDrawn, Reordered
from rules.iberia.moves import (
    BuildHospital,
    BuildRailway,
    EndTurn,
    Exchange,
    Give,
    Irrigate,
    Look,
    Purify,
    Reorder,
    Research,
    Take,
    Treat,
)
from rules.iberia.pending import Acting
from tests.rules.iberia.positions import BOX, IBERIA, cards, offered, play, position, seat, step, told

REDS = cards("red", 5)


def test_a_railway_goes_on_a_free_solid_route_and_the_pawn_stays():
    state = position(seat("huesca"), railways=[("huesca", "pamplona")])
    assert offered(state, BuildRailway) == {BuildRailway("zaragoza")}
    play(state, BuildRailway("zaragoza"))
    now = state.position
    assert now.railways == [("huesca", "pamplona"), ("huesca", "zaragoza")]
    assert (now.players[0].city, now.railway_supply, now.actions) == ("huesca", 18, 3)


def test_there_is_no_twenty_first_railway():
    state = position(seat("huesca", role="railwayman"), railways=BOX.solid[:19])
    assert offered(state, BuildRailway) == {BuildRailway("pamplona"), BuildRailway("zaragoza")}
    play(state, BuildRailway("pamplona"))
    assert not offered(state, BuildRailway)


def test_the_railwaymans_two_railways_run_on_over_free_solid_routes():
    state = position(seat("girona", role="railwayman"), railways=[("barcelona", "tarragona")])
    assert offered(state, BuildRailway) == {BuildRailway("barcelona"), BuildRailway("barcelona", "zaragoza")}
    play(state, BuildRailway("barcelona", "zaragoza"))
    assert state.position.railways[1:] == [("barcelona", "girona"), ("barcelona", "zaragoza")]
    assert state.position.actions == 3


def test_the_railwayman_lays_two_once_in_each_of_his_turns():
    state = position(seat("madrid", role="railwayman"))
    play(state, BuildRailway("cuenca"), BuildRailway("zaragoza", "soria"))
    assert {move.then for move in offered(state, BuildRailway)} == {None}
    play(state, EndTurn(), EndTurn())
    assert BuildRailway("toledo", "caceres") in offered(state, BuildRailway)


def test_a_hospital_costs_the_card_of_its_own_city_and_removes_no_cube():
    assert not offered(position(seat("madrid", "soria")), BuildHospital)
    state = position(seat("madrid", "madrid"), cubes={"madrid": 2})
    play(state, BuildHospital())
    now = state.position
    assert (now.hospitals, now.discards, now.actions) == ({"red": "madrid"}, ["madrid"], 3)
    assert now.cubes_in("madrid") == {"red": 2}


def test_building_again_moves_the_hospital_of_that_colour():
    state = position(seat("madrid", "madrid"), hospitals=["gijon", "vigo"])
    play(state, BuildHospital())
    assert state.position.hospitals == {"red": "madrid", "blue": "vigo"}


def test_a_hospital_is_not_built_where_it_stands():
    assert not offered(position(seat("madrid", "madrid"), hospitals=["madrid"]), BuildHospital)


@pytest.mark.parametrize("researched", [[], ["blue"]])
def test_treating_returns_one_cube_of_any_colour_here_researched_or_not(researched):
    cubes = {"madrid": {"red": 1, "blue": 3}, "toledo": 2}
    state = position(seat("madrid", role="sailor"), cubes=cubes, researched=researched)
    assert offered(state, Treat) == {Treat("red"), Treat("blue")}
    play(state, Treat("blue"))
    now = state.position
    assert (now.cubes_in("madrid"), now.cube_supply["blue"], now.actions) == ({"red": 1, "blue": 2}, 22, 3)


def test_the_rural_doctor_may_take_a_second_cube_from_any_city_of_an_adjacent_region():
    state = position(seat("girona", role="rural_doctor"), cubes={"girona": 1, "huesca": 2, "tarragona": 1})
    assert offered(state, Treat) == {Treat("yellow"), Treat("yellow", ("huesca", "red"))}
    play(state, Treat("yellow", ("huesca", "red")))
    now = state.position
    assert (now.cubes_in("girona"), now.cubes_in("huesca"), now.actions) == ({}, {"red": 1}, 3)


@pytest.mark.parametrize(("cubes", "second"), [({"yellow": 2}, "yellow"), ({"yellow": 1, "red": 1}, "red")])
def test_the_rural_doctor_may_take_both_cubes_from_his_own_city(cubes, second):
    state = position(seat("girona", role="rural_doctor"), cubes={"girona": cubes})
    play(state, Treat("yellow", ("girona", second)))
    assert state.position.cubes_in("girona") == {}


def test_the_rural_doctor_treats_nothing_from_a_healthy_city():
    assert not offered(position(seat("girona", role="rural_doctor"), cubes={"huesca": 2}), Treat)


def test_only_the_card_of_the_city_is_shared_and_only_with_someone_in_it():
    giving = position(seat("madrid", "madrid"), seat("madrid", "soria"), seat("toledo"))
    assert offered(giving, Give | Take) == {Give(1)}
    play(giving, Give(1))
    assert (offered(giving, Give | Take), giving.position.actions) == ({Take(1)}, 3)
    apart = position(seat("madrid", "soria"), seat("madrid", "leon"), seat("toledo", "madrid"))
    assert not offered(apart, Give | Take)


def test_the_politician_gives_the_card_of_her_city_at_any_distance():
    state = position(seat("madrid", "madrid", role="politician"), seat("vigo"), seat("cadiz"))
    assert offered(state, Give) == {Give(1), Give(2)}
    play(state, Give(2))
    assert state.position.players[2].hand == ["madrid"]
    assert not offered(state, Take)


def test_the_politician_swaps_city_cards_with_the_discards_if_one_is_her_city():
    politician = seat("madrid", "madrid", "soria", "new_rails", role="politician")
    state = position(politician, discards=["vigo", "good_season"])
    assert offered(state, Exchange) == {Exchange("madrid", "vigo")}
    play(state, Exchange("madrid", "vigo"))
    assert state.position.players[0].hand == ["soria", "new_rails", "vigo"]
    assert (state.position.discards, state.position.actions) == (["good_season", "madrid"], 3)
    assert offered(state, Exchange) == {Exchange("soria", "madrid"), Exchange("vigo", "madrid")}
    assert not offered(position(seat("leon", "soria", role="politician"), discards=["vigo"]), Exchange)


def test_research_spends_any_five_cards_of_the_hospitals_colour_and_leaves_the_cubes():
    six = cards("red", 6)
    state = position(seat("madrid", *six, "vigo"), hospitals=["madrid"], cubes={"soria": 2})
    assert offered(state, Research) == set(map(Research, combinations(six, 5)))
    play(state, Research(tuple(six[1:])))
    now = state.position
    assert (now.researched, now.players[0].hand, now.discards) == (["red"], [six[0], "vigo"], six[1:])
    assert (now.cubes["red"], now.actions, IBERIA.result(state)) == ({"soria": 2}, 3, None)


@pytest.mark.parametrize(
    "state",
    [
        pytest.param(position(seat("madrid", *REDS), hospitals=["soria"]), id="hospital elsewhere"),
        pytest.param(position(seat("vigo", *REDS), hospitals=["vigo", "soria"]), id="other colour"),
        pytest.param(position(seat("soria", *REDS[:4], "new_rails"), hospitals=["soria"]), id="an event"),
        pytest.param(
            position(seat("soria", *REDS[:4]), seat("soria", "leon"), hospitals=["soria"]), id="pooled"
        ),
        pytest.param(position(seat("soria", *REDS), hospitals=["soria"], researched=["red"]), id="twice"),
    ],
)
def test_there_is_no_research_without_its_hospital_and_five_cards_in_one_hand(state):
    assert not offered(state, Research)


def test_purifying_costs_a_card_of_a_colour_in_that_region():
    state = position(seat("huesca", "soria", "vigo", "new_rails"), tokens={9: 5})
    assert offered(state, Purify) == {Purify(9, "soria"), Purify(10, "soria")}
    play(state, Purify(9, "soria"))
    assert (state.position.tokens, state.position.token_supply, state.position.actions) == ({9: 7}, 7, 3)


def test_a_short_supply_places_what_is_left_and_an_empty_one_forbids_purifying():
    state = position(seat("girona", "soria", "leon", role="agronomist"), tokens={1: 13})
    play(state, Purify(10, "soria"))
    assert (state.position.tokens[10], state.position.token_supply) == (1, 0)
    assert not offered(state, Purify | Irrigate)


def test_the_agronomist_places_one_token_for_no_card():
    state = position(seat("soria", role="agronomist"))
    assert offered(state, Irrigate) == {Irrigate(8), Irrigate(13)}
    play(state, Irrigate(8))
    assert (state.position.tokens, state.position.actions) == ({8: 1}, 3)


@pytest.mark.parametrize(("extra", "tokens"), [(True, 3), (False, 2)])
def test_the_agronomist_may_purify_with_a_third_token(extra, tokens):
    state = position(seat("girona", "soria", role="agronomist"))
    play(state, Purify(10, "soria", extra))
    assert state.position.tokens == {10: tokens}


def test_the_scientist_purifies_with_any_city_card():
    state = position(seat("girona", "vigo", "new_rails", role="scientist"))
    assert offered(state, Purify) == {Purify(10, "vigo")}


def test_the_scientist_alone_sees_three_cards_and_the_team_learns_the_order_she_leaves():
    state = position(seat("vigo", role="scientist"), draws=[EPIDEMIC, "soria", "leon", "jaen"])
    assert Revealed("look") in play(state, Look())
    assert [IBERIA.view(state, who).looking_at for who in (0, 1, None)] == [
        (EPIDEMIC, "soria", "leon"),
        (),
        (),
    ]
    assert len(offered(state, Reorder)) == 6
    order = ("leon", "soria", EPIDEMIC)
    assert Reordered(0, order) in play(state, Reorder(order))
    assert (IBERIA.view(state, 1).position.foreseen, state.position.actions) == (list(order), 3)
    assert told(play(state, EndTurn()), CardsDrawn) == [CardsDrawn(0, ("leon", "soria"))]
    assert (state.player_deck[:2], state.position.foreseen) == ([EPIDEMIC, "jaen"], [EPIDEMIC])


def test_the_scientist_looks_at_fewer_cards_when_fewer_are_left():
    def looking(cards_left):
        return position(
            seat("vigo", role="scientist"), draws=["soria", "leon"][:cards_left], cards_left=cards_left
        )

    two, one = looking(2), looking(1)
    play(two, Look())
    assert offered(two, Reorder) == {Reorder(("soria", "leon")), Reorder(("leon", "soria"))}
    play(one, Look())
    assert (step(one), one.position.foreseen) == (Acting(), ["soria"])
    assert not offered(looking(0), Look)


@pytest.mark.parametrize("role", ["nurse", "railwayman", "rural_doctor", "sailor"])
def test_other_roles_lack_the_powers_of_the_agronomist_politician_and_scientist(role):
    state = position(seat("girona", "girona", "vigo", role=role), discards=["soria"])
    assert offered(state, Irrigate | Exchange | Look | Give | Purify) == {Purify(10, "girona")}
