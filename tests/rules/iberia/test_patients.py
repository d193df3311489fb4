"""Influx of Patients: the held-back tokens, building, and who moves where."""

import pytest

from rules.iberia.events import CardsDrawn, PatientMoved
from rules.iberia.moves import BuildHospital, ChooseCity, EndTurn, Flee, MovePatient, PlayEvent, Purify
from rules.iberia.pending import Pause
from tests.rules.iberia.positions import IBERIA, offered, play, position, refusal, seat, step, told
from tests.rules.iberia.stages import move_patients, one_each, outbreaks


def yellow(origin, city):
    return MovePatient("yellow", origin, city)


@pytest.mark.parametrize(("patients", "tokens"), [(True, 6), (False, 14)])
def test_only_six_tokens_begin_in_the_supply(patients, tokens):
    assert IBERIA.setup(2, 0, patients=patients).position.token_supply == tokens


def test_held_back_tokens_cannot_be_placed():
    state = position(seat("madrid", "soria"), tokens={1: 6}, patients=True)
    assert refusal(state, Purify(12, "soria")) == "no_tokens_left"


def test_building_frees_two_tokens_and_clears_its_own_colour():
    state = position(seat("madrid", "madrid"), cubes={"madrid": {"red": 3, "blue": 2}}, patients=True)
    play(state, BuildHospital())
    assert state.position.cubes_in("madrid") == {"blue": 2}
    assert (state.position.token_supply, state.position.cube_supply["red"]) == (8, 24)


def test_without_the_challenge_building_gives_nothing_and_no_patient_moves():
    state = position(seat("madrid", "madrid"), cubes={"madrid": 2, "soria": 1})
    play(state, BuildHospital(), EndTurn())
    assert (state.position.cubes["red"], state.position.token_supply) == ({"madrid": 2, "soria": 1}, 14)


@pytest.mark.parametrize(("built", "tokens"), [([], 8), (["soria"], 8), (["porto"], 10)])
@pytest.mark.parametrize("moves", [[BuildHospital()], [PlayEvent("hospital_founding"), ChooseCity("madrid")]])
def test_a_hospital_clears_each_new_city_but_frees_its_tokens_once(moves, built, tokens):
    builder = seat("madrid", "madrid", "hospital_founding")
    state = position(builder, cubes={"madrid": 2, "soria": 1}, hospitals=built, patients=True)
    play(state, *moves)
    assert (state.position.cubes["red"], state.position.token_supply) == ({"soria": 1}, tokens)


def test_patients_move_after_the_actions_and_before_the_draw():
    state = position(seat("vigo"), cubes={"teruel": 1}, hospitals=["cuenca"], patients=True)
    events = told(play(state, EndTurn()), PatientMoved | CardsDrawn)
    assert [type(event) for event in events] == [PatientMoved, CardsDrawn]


def test_one_cube_of_the_hospitals_colour_moves_and_those_already_there_do_not_count():
    cubes = {"cuenca": 2, "madrid": 3, "alicante": 2, "girona": 1}
    state, _ = move_patients(cubes=cubes, hospitals=["cuenca"])
    assert state.position.cubes["yellow"] == {"cuenca": 2, "valencia": 1, "alicante": 1, "girona": 1}
    assert (state.position.cubes["red"], state.position.cube_supply["yellow"]) == ({"madrid": 3}, 19)


def test_each_hospital_draws_one_and_nobody_is_asked_the_order():
    cubes = one_each("teruel", "burgos", "vigo", "jaen")
    state, _ = move_patients(cubes=cubes, hospitals=["cuenca", "soria", "porto", "granada"])
    assert [*state.position.cubes.values()] == [{"porto": 1}, {"soria": 1}, {"granada": 1}, {"cuenca": 1}]


def test_railways_do_not_make_a_patient_nearer():
    line = ("barcelona", "zaragoza", "madrid", "cuenca")
    state, _ = move_patients(cubes=one_each("barcelona", "alicante"), hospitals=["cuenca"], railways=[line])
    assert state.position.cubes["yellow"] == one_each("barcelona", "valencia")


def test_a_whole_train_ride_is_one_move_even_the_long_way_round():
    line = ("alicante", "cartagena", "albacete", "ciudad_real", "madrid", "cuenca")
    _, events = move_patients(cubes={"alicante": 1}, hospitals=["cuenca"], railways=[line])
    assert told(events, PatientMoved) == [PatientMoved("yellow", "alicante", "cuenca", by_train=True)]


def test_a_patient_walks_to_a_station_if_that_is_quickest():
    line = ("huesca", "zaragoza", "madrid", "cuenca")
    state, _ = move_patients(cubes={"andorra_la_vella": 1}, hospitals=["cuenca"], railways=[line])
    assert state.position.cubes["yellow"] == {"huesca": 1}


def test_a_patient_takes_no_ship_but_may_take_a_dashed_route():
    state, _ = move_patients(cubes={"palma_de_mallorca": 1}, hospitals=["alicante"])
    assert state.position.cubes["yellow"] == {"valencia": 1}


def test_the_current_player_breaks_a_tie_between_patients():
    cubes = one_each("teruel", "albacete", "alicante")
    state, _ = move_patients(seat("vigo"), current=1, cubes=cubes, hospitals=["cuenca"])
    assert IBERIA.waiting(state) == [1]
    assert offered(state, MovePatient) == {yellow("teruel", "cuenca"), yellow("albacete", "cuenca")}
    play(state, yellow("teruel", "cuenca"))
    assert state.position.cubes["yellow"] == one_each("cuenca", "albacete", "alicante")
    assert step(state) == Pause("patients")


def test_the_players_choose_between_equally_quick_ways():
    state, _ = move_patients(cubes={"zaragoza": 1}, hospitals=["cuenca"])
    assert offered(state, MovePatient) == {yellow("zaragoza", "madrid"), yellow("zaragoza", "teruel")}


def test_tokens_and_the_nurse_do_not_stop_a_patient():
    state, _ = move_patients(
        seat("cuenca", role="nurse"), cubes={"teruel": 1}, hospitals=["cuenca"], tokens={20: 1}
    )
    assert (state.position.cubes["yellow"], state.position.tokens) == ({"cuenca": 1}, {20: 1})


def test_no_disease_adds_to_a_moving_patient():
    state, _ = move_patients(
        cubes=one_each("alicante", "jaen"), hospitals=["valencia", "granada"], diseases=4
    )
    assert (state.position.cubes["yellow"], state.position.cubes["black"]) == (
        {"valencia": 1},
        {"granada": 1},
    )


#: Two neighbouring hospitals, each about to get a fourth patient.
TWO_OVERRUNS = {
    "cubes": {"madrid": 3, "valladolid": 1, "toledo": 3, "ciudad_real": 1},
    "hospitals": ["madrid", "toledo"],
}


def test_the_player_orders_two_hospitals_whose_outbreaks_could_want_one_token():
    state, events = move_patients(tokens={17: 1}, **TWO_OVERRUNS)
    first = MovePatient("black", "ciudad_real", "toledo")
    assert not told(events, PatientMoved)
    assert offered(state, MovePatient) == {MovePatient("red", "valladolid", "madrid"), first}
    play(state, first)
    assert (state.position.cubes["black"], state.position.cubes["red"]["madrid"]) == ({"toledo": 4}, 3)


@pytest.mark.parametrize("tokens", [{}, {34: 1}])
def test_the_order_is_not_asked_when_no_token_is_within_reach(tokens):
    state, events = move_patients(tokens=tokens, **TWO_OVERRUNS)
    assert told(events, PatientMoved)
    assert not offered(state, MovePatient)


@pytest.mark.parametrize(
    ("first", "ourense"),
    [(MovePatient("red", "ourense", "leon"), {"blue": 1}), (MovePatient("blue", "vigo", "porto"), {})],
)
def test_the_order_decides_whether_cholera_finds_a_city_clean(first, ourense):
    cubes = {"porto": 3, "vigo": 1, "ourense": {"red": 1}}
    state, _ = move_patients(cubes=cubes, hospitals=["porto", "leon"], diseases="cholera")
    # The fourth to flee to Braga makes it break out, two routes from Ourense.
    play(state, first, *[Flee("braga")] * 4)
    assert state.position.cubes_in("ourense") == ourense


def test_the_order_is_not_asked_when_the_other_patient_is_beyond_cholera():
    cubes = {"porto": 3, "vigo": 1, "girona": 1}
    state, events = move_patients(cubes=cubes, hospitals=["porto", "barcelona"], diseases="cholera")
    assert told(events, PatientMoved)
    assert not offered(state, MovePatient)


#: The quickest way from Cartagena is to walk to Almería, which is full, and take the train from there.
DETOUR = {
    "cubes": {"cartagena": {"red": 1}, "almeria": {"red": 3}},
    "hospitals": ["valladolid"],
    "railways": [("almeria", "granada", "jaen", "cordoba", "ciudad_real", "madrid", "valladolid")],
}


def test_a_patient_who_enters_a_full_city_causes_an_ordinary_outbreak_and_leaves_the_board():
    state, events = move_patients(**DETOUR)
    assert outbreaks(events) == ["almeria"]
    assert state.position.cubes["red"] == {"almeria": 3, "cartagena": 1, "granada": 1, "malaga": 1}
    assert state.position.cube_supply["red"] == 18


def test_that_outbreak_obeys_tokens_and_the_nurse_though_the_patient_did_not():
    state, events = move_patients(seat("malaga", role="nurse"), nurse_region=34, tokens={27: 1}, **DETOUR)
    assert outbreaks(events) == ["almeria"]
    assert (state.position.cubes["red"], state.position.tokens) == ({"almeria": 3}, {})


def test_smart_pauses_stop_after_the_patients_only_if_they_caused_an_outbreak():
    holder = seat("vigo", "good_season")
    quiet = position(holder, cubes={"teruel": 1}, hospitals=["cuenca"], patients=True)
    grave = position(holder, patients=True, **DETOUR)
    for state in (quiet, grave):
        play(state, EndTurn())
    assert (quiet.position.current, step(grave)) == (1, Pause("overrun"))
