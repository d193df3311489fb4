"""Influx of Patients: a hospital with four of a colour, and where its patients flee."""

from pathlib import Path

from rules.iberia.events import Overrun, PatientFled
from rules.iberia.moves import Flee
from tests.rules.iberia.positions import IBERIA, offered, play, refusal, seat, told
from tests.rules.iberia.stages import epidemic, infect, move_patients, one_each, outbreaks


def overrun(hospital, *seats, cubes=(), others=(), **details):
    """An infection card brings the hospital its fourth patient."""
    cubes = {hospital: 3, **dict(cubes)}
    return infect(hospital, *seats, cubes=cubes, hospitals=[hospital, *others], patients=True, **details)


def flee(state, *cities):
    return play(state, *map(Flee, cities))


def test_the_rulebooks_example_a_train_from_zaragoza_overruns_cuenca():
    state, _ = move_patients(
        cubes={"cuenca": 3, "zaragoza": 1, "barcelona": 1},
        hospitals=["cuenca"],
        railways=[("zaragoza", "teruel", "cuenca")],
    )
    assert state.position.cubes["yellow"] == {"cuenca": 4, "barcelona": 1}
    assert offered(state, Flee) == set(map(Flee, ("madrid", "teruel", "albacete", "valencia")))
    flee(state, "madrid", "madrid", "teruel")
    assert state.position.outbreaks == 0
    flee(state, "albacete")
    assert state.position.cubes["yellow"] == {"madrid": 2, "teruel": 1, "albacete": 1, "barcelona": 1}
    assert (state.position.outbreaks, state.position.cube_supply["yellow"]) == (1, 19)


def test_an_infection_places_the_fourth_cube_instead_of_breaking_out():
    state, _ = overrun("cuenca")
    assert (state.position.cubes["yellow"], state.position.cube_supply["yellow"]) == ({"cuenca": 4}, 20)
    assert refusal(state, Flee("zaragoza")) == "not_on_offer"


def test_without_the_challenge_a_hospital_breaks_out_like_any_city():
    state, _ = infect("girona", cubes={"girona": 3}, hospitals=["girona"])
    assert state.position.cubes["yellow"] == {"girona": 3, "andorra_la_vella": 1, "barcelona": 1}


def test_an_epidemic_places_no_fifth_or_sixth():
    state, _ = epidemic("cuenca", cubes={"cuenca": 3}, hospitals=["cuenca"], patients=True)
    flee(state, "madrid", "teruel", "albacete", "valencia")
    assert state.position.cubes["yellow"] == one_each("madrid", "teruel", "albacete", "valencia")
    assert state.position.outbreaks == 1


def test_a_token_stops_an_infections_fourth_cube():
    state, events = overrun("cuenca", tokens={14: 1})
    assert (state.position.cubes["yellow"], told(events, Overrun)) == ({"cuenca": 3}, [])


def test_any_colour_overruns_a_hospital_and_only_that_colour_flees():
    cubes = {"madrid": 3, "cuenca": {"red": 3, "yellow": 2}}
    state, events = infect("madrid", cubes=cubes, hospitals=["cuenca"], patients=True)
    assert told(events, Overrun) == [Overrun("cuenca", "red")]
    assert offered(state, Flee) == set(map(Flee, ("madrid", "teruel", "albacete", "valencia")))
    flee(state, "teruel", "teruel", "albacete", "valencia")
    assert (state.position.cubes_in("cuenca"), state.position.outbreaks) == ({"yellow": 2}, 2)


def test_tokens_the_nurse_and_diseases_do_not_touch_those_who_flee():
    state, _ = overrun("cuenca", seat("valencia", role="nurse"), nurse_region=21, tokens={27: 2}, diseases=4)
    flee(state, "valencia", "valencia", "albacete", "albacete")
    assert state.position.cubes["yellow"] == {"valencia": 2, "albacete": 2}
    assert state.position.tokens == {27: 2}


def test_fleeing_into_a_full_city_breaks_it_out_and_the_hospital_takes_no_cube_back():
    state, _ = overrun("cuenca", cubes={"teruel": 3}, tokens={21: 1})
    events = flee(state, "teruel")
    events += flee(state, "madrid", "madrid", "madrid")
    assert outbreaks(events) == ["cuenca", "teruel"]
    assert state.position.cubes["yellow"] == {"madrid": 3, "teruel": 3, "zaragoza": 1}
    assert (state.position.tokens, state.position.cube_supply["yellow"]) == ({}, 17)


def test_all_four_may_flee_to_one_full_city_which_breaks_out_once():
    state, _ = overrun("cuenca", cubes={"teruel": 3})
    events = flee(state, *["teruel"] * 4)
    assert outbreaks(events) == ["cuenca", "teruel"]
    assert state.position.cubes["yellow"] == {"teruel": 3, "tarragona": 1, "zaragoza": 1}
    assert state.position.cube_supply["yellow"] == 19


def test_a_game_saved_under_revision_1_in_the_middle_of_a_flight_goes_on():
    """Cuenca is overrun, and one of its four has fled to Teruel, which had three."""
    state = IBERIA.load(Path(__file__).with_name("revision_1_flight.json").read_bytes())
    events = flee(state, "teruel", "madrid", "madrid")
    assert outbreaks(events) == ["cuenca", "teruel"]
    assert state.position.cubes["yellow"] == {"madrid": 2, "teruel": 3, "tarragona": 1, "zaragoza": 1}


def test_nobody_is_asked_once_every_neighbour_is_in_the_chain():
    state, _ = overrun("girona", cubes={"barcelona": 3, "andorra_la_vella": 2})
    events = flee(state, "barcelona", "andorra_la_vella", "andorra_la_vella")
    assert [patient.turned_away for patient in told(events, PatientFled)] == [True, False, True, True]
    assert outbreaks(events) == ["girona", "barcelona", "andorra_la_vella"]
    assert state.position.cubes["yellow"] == {
        "barcelona": 3,
        "andorra_la_vella": 3,
        **one_each("palma_de_mallorca", "tarragona", "zaragoza", "huesca"),
    }


def test_a_fleeing_patient_can_overrun_the_next_hospital():
    state, _ = overrun("cuenca", cubes={"madrid": {"yellow": 3}}, others=["madrid"])
    flee(state, "madrid", "teruel", "teruel", "teruel")
    assert state.position.cubes["yellow"] == {"madrid": 4, "teruel": 3}
    flee(state, "toledo", "toledo", "zaragoza", "cuenca")
    assert state.position.cubes["yellow"] == {"teruel": 3, "toledo": 2, "zaragoza": 1}
    assert state.position.outbreaks == 2


def test_a_new_fourth_cube_needs_the_supply_but_a_moving_patient_does_not():
    far = {city: {"yellow": 3} for city in ("vigo", "porto", "braga", "lisboa", "leon", "gijon")}
    state, _ = overrun("cuenca", cubes={**far, "teruel": 3})
    assert state.position.ending == "cubes"
    state, _ = move_patients(cubes={**far, "teruel": 3, "cuenca": 3}, hospitals=["cuenca"])
    assert (state.position.ending, state.position.cubes["yellow"]["cuenca"]) == (None, 4)


def test_an_overrun_that_is_the_eighth_outbreak_loses_without_a_question():
    state, _ = overrun("cuenca", outbreaks=7)
    assert (state.position.ending, IBERIA.waiting(state)) == ("outbreaks", [])


def test_a_new_fourth_cube_spreads_yellow_fever_before_the_patients_flee():
    state, _ = overrun("alicante", diseases="yellow fever")
    assert state.position.cubes["yellow"] == {"alicante": 4, "valencia": 1, "cartagena": 1}


def test_an_overrun_has_no_cholera_ring():
    state, _ = overrun("albufeira", diseases="cholera")
    flee(state, "lisboa", "lisboa", "huelva", "huelva")
    assert state.position.cubes["blue"] == {"lisboa": 2, "huelva": 2}


def test_an_outbreak_that_follows_has_its_ring_but_not_into_the_emptied_hospital():
    state, _ = overrun("albufeira", cubes={"huelva": {"blue": 3}, "evora": 3}, diseases="cholera")
    events = flee(state, "huelva", "lisboa", "lisboa", "lisboa")
    assert outbreaks(events) == ["albufeira", "huelva", "evora", "lisboa"]
    assert state.position.cubes["blue"]["cadiz"] == 1
    assert state.position.cubes_in("albufeira") == {}
