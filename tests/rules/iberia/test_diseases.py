"""Historical Diseases."""

import pytest

from rules.iberia.components import COLOURS
from rules.iberia.events import CubeAdded, DiseaseSpread
from rules.iberia.moves import ChooseCube, EndTurn, PlayEvent, Treat
from tests.rules.iberia.positions import IBERIA, offered, play, position, refusal, seat, told
from tests.rules.iberia.stages import epidemic, infect, one_each, outbreaks


@pytest.mark.parametrize("count", range(5))
def test_a_number_draws_that_many_at_random(count):
    drawn = {IBERIA.setup(2, seed, diseases=count).position.diseases for seed in range(30)}
    assert {len(set(colours)) for colours in drawn} == {count}
    assert len(drawn) == (1, 4, 6, 4, 1)[count]


@pytest.mark.parametrize(
    ("names", "colours"),
    [
        (["malaria"], {"black"}),
        (["cholera", "cholera"], {"blue"}),
        (["typhus", "yellow_fever"], {"red", "yellow"}),
        ("Yellow Fever, malaria", {"yellow", "black"}),
        ("4", set(COLOURS)),
    ],
)
def test_diseases_can_be_named(names, colours):
    assert sorted(IBERIA.setup(2, 0, diseases=names).position.diseases) == sorted(colours)


@pytest.mark.parametrize("diseases", [-1, 5, "5", "plague", ["malaria", "plague"], True])
def test_any_other_value_is_refused(diseases):
    with pytest.raises(ValueError, match=r"diseases|plague"):
        IBERIA.setup(2, 0, diseases=diseases)


def test_no_effect_applies_during_set_up():
    for seed in range(10):
        cubes = IBERIA.setup(2, seed, diseases=4).position.cubes.values()
        assert sorted(count for cities in cubes for count in cities.values()) == [1, 1, 1, 2, 2, 2, 3, 3, 3]


def test_a_disease_that_is_not_in_play_does_nothing():
    state, _ = infect("huelva", diseases="cholera typhus yellow fever")
    assert state.position.cubes["black"] == {"huelva": 1}
    state, _ = infect("albufeira", cubes={"albufeira": 3}, diseases="malaria typhus yellow fever")
    assert state.position.cubes["blue"] == {"albufeira": 3, "lisboa": 1, "huelva": 1}
    state, _ = infect("alicante", diseases="cholera typhus malaria")
    assert state.position.cubes["yellow"] == {"alicante": 1}
    state = position(seat("madrid"), cubes={"madrid": 2}, diseases="cholera malaria yellow fever")
    play(state, Treat("red"))
    assert state.position.actions == 3


def test_each_disease_keeps_to_its_own_colour():
    state, _ = infect("cadiz", cubes={"cadiz": 3}, diseases=4)
    assert state.position.cubes["black"] == {"cadiz": 3, "gibraltar": 1, "sevilla": 1}
    state, _ = infect("porto", diseases=4)
    assert state.position.cubes["blue"] == {"porto": 1}


# Malaria


@pytest.mark.parametrize(
    ("before", "after"), [({}, 2), ({"blue": 2}, 2), ({"black": 1}, 2), ({"black": 2}, 3)]
)
def test_the_rulebooks_example_huelva_gets_two_black_cubes_if_it_has_none(before, after):
    state, _ = infect("huelva", cubes={"huelva": before}, diseases="malaria")
    assert state.position.cubes["black"] == {"huelva": after}


def test_malaria_does_not_double_an_epidemic():
    state, events = epidemic("huelva", diseases="malaria")
    assert (state.position.cubes["black"], outbreaks(events)) == ({"huelva": 3}, [])


@pytest.mark.parametrize(("tokens", "cubes", "left"), [(1, {"huelva": 1}, {}), (2, {}, {}), (3, {}, {28: 1})])
def test_a_token_stops_one_of_malarias_two_cubes(tokens, cubes, left):
    state, _ = infect("huelva", tokens={28: tokens}, diseases="malaria")
    assert (state.position.cubes["black"], state.position.tokens) == (cubes, left)


def test_the_nurse_stops_both():
    state, _ = infect("huelva", seat("huelva", role="nurse"), tokens={29: 1}, diseases="malaria")
    assert (state.position.cubes["black"], state.position.tokens) == ({}, {29: 1})


def test_good_seasons_one_card_is_doubled_too():
    state = position(seat("vigo", "good_season"), bottom=["huelva"], diseases="malaria")
    play(state, PlayEvent("good_season"), EndTurn())
    assert state.position.cubes["black"] == {"huelva": 2}


# Cholera


def test_the_rulebooks_example_albufeira_reaches_porto_and_evora_but_no_city_with_cubes():
    state, _ = infect("albufeira", cubes={"albufeira": 3, "coimbra": 1, "sevilla": 1}, diseases="cholera")
    reached = one_each("lisboa", "huelva", "porto", "evora")
    assert state.position.cubes["blue"] == {"albufeira": 3, "coimbra": 1, **reached}


def test_each_outbreak_of_a_chain_has_its_second_ring_straight_after_its_first():
    _, events = infect("albufeira", cubes={"albufeira": 3, "huelva": {"blue": 3}}, diseases="cholera")
    assert [cube.city for cube in told(events, CubeAdded)] == [
        *("lisboa", "coimbra", "evora", "porto", "sevilla"),
        *("evora", "sevilla", "badajoz", "cadiz", "cordoba", "malaga"),
    ]


def test_tokens_and_the_nurse_protect_their_own_cities_and_not_those_beyond():
    state, _ = infect(
        "a_coruna",
        seat("gijon", role="nurse"),
        nurse_region=2,
        tokens={5: 1},
        cubes={"a_coruna": 3},
        diseases="cholera",
    )
    assert state.position.cubes["blue"] == {"a_coruna": 3, **one_each("santiago_de_compostela", "ourense")}
    state, _ = infect("albufeira", cubes={"albufeira": 3}, tokens={22: 3}, diseases="cholera")
    assert state.position.cubes["blue"] == {"albufeira": 3, **one_each("huelva", "porto", "sevilla")}


# Typhus


def test_the_rulebooks_example_two_actions_for_madrids_first_cube_and_one_for_its_last():
    state = position(seat("madrid"), cubes={"madrid": 2}, diseases="typhus")
    play(state, Treat("red"))
    assert (state.position.actions, state.position.cubes["red"]) == (2, {"madrid": 1})
    play(state, Treat("red"))
    assert (state.position.actions, state.position.cubes["red"]) == (1, {})


def test_a_last_action_cannot_treat_typhus_but_can_treat_another_colour():
    doctor = seat("madrid", role="nurse")
    state = position(doctor, actions=1, cubes={"madrid": {"red": 3, "blue": 2}}, diseases="typhus")
    assert offered(state, Treat) == {Treat("blue")}
    assert refusal(state, Treat("red")) == "typhus_takes_two"


@pytest.mark.parametrize(
    ("red_here", "move", "cost"),
    [
        (3, Treat("red", ("madrid", "red")), 2),
        (3, Treat("blue", ("madrid", "red")), 2),
        (3, Treat("red", ("madrid", "blue")), 2),
        (3, Treat("red", ("valladolid", "red")), 2),
        (1, Treat("red", ("valladolid", "red")), 2),
        (1, Treat("blue", ("valladolid", "red")), 2),
        (1, Treat("red", ("salamanca", "red")), 1),
        (3, Treat("blue", ("salamanca", "red")), 1),
    ],
)
def test_either_of_the_rural_doctors_cubes_costs_the_extra_action_once(red_here, move, cost):
    cubes = {"madrid": {"red": red_here, "blue": 1}, "valladolid": 2, "salamanca": {"red": 1}}
    state = position(seat("madrid", role="rural_doctor"), cubes=cubes, diseases="typhus")
    play(state, move)
    assert state.position.actions == 4 - cost


def test_a_last_action_cannot_take_typhus_as_its_second_cube():
    cubes = {"madrid": 1, "valladolid": 2, "salamanca": {"red": 1}, "girona": {"red": 2}}
    state = position(seat("madrid", role="rural_doctor"), actions=1, cubes=cubes, diseases="typhus")
    assert offered(state, Treat) == {Treat("red"), Treat("red", ("salamanca", "red"))}
    assert refusal(state, Treat("red", ("valladolid", "red"))) == "typhus_takes_two"
    assert refusal(state, Treat("red", ("girona", "red"))) == "no_second_cube"


def test_an_event_removes_typhus_for_nothing():
    state = position(seat("vigo", "overseas_migration"), cubes={"madrid": 3, "soria": 1}, diseases="typhus")
    play(state, PlayEvent("overseas_migration"), *[ChooseCube("madrid", "red")] * 2)
    assert (state.position.actions, state.position.cubes["red"]["madrid"]) == (4, 1)


# Yellow fever


def fever(city, *seats, **details):
    state, events = infect(city, *seats, diseases="yellow fever", **details)
    return state.position.cubes["yellow"], events


def test_the_rulebooks_example_alicante_infects_valencia_and_cartagena_and_no_further():
    assert fever("alicante")[0] == one_each("alicante", "valencia", "cartagena")


def test_yellow_fever_takes_dashed_routes_and_passes_only_from_port_to_port():
    assert fever("barcelona")[0] == one_each("barcelona", "palma_de_mallorca", "tarragona")
    assert fever("girona")[0] == {"girona": 1}


def test_an_epidemic_spreads_it_once():
    state, _ = epidemic("alicante", diseases="yellow fever")
    assert state.position.cubes["yellow"] == {"alicante": 3, "valencia": 1, "cartagena": 1}


def test_a_cube_that_is_stopped_does_not_spread():
    assert fever("alicante", tokens={27: 1})[0] == {}
    assert fever("barcelona", seat("girona", role="nurse"))[0] == {}


def test_tokens_and_the_nurse_stop_the_extra_cubes():
    assert fever("alicante", seat("almeria", role="nurse"), tokens={26: 1})[0] == {"alicante": 1}


def test_a_port_that_breaks_out_gets_no_cube_so_only_its_outbreaks_cubes_spread():
    cubes, events = fever("alicante", cubes={"alicante": 3})
    assert cubes == {
        "alicante": 3,
        **one_each("valencia", "cartagena", "almeria", "palma_de_mallorca", "tarragona"),
    }
    assert told(events, DiseaseSpread) == [DiseaseSpread("yellow", ("cartagena", "valencia"))]


def test_the_spread_follows_the_whole_ring_and_comes_before_a_waiting_outbreak():
    _, events = fever("girona", cubes={"girona": 3, "andorra_la_vella": 3})
    placed = [cube.city for cube in told(events, CubeAdded)]
    assert placed == ["barcelona", "palma_de_mallorca", "tarragona", "huesca"]


def test_an_extra_cube_can_cause_an_outbreak_whose_own_cubes_spread():
    cubes, events = fever("alicante", cubes={"cartagena": 3})
    assert outbreaks(events) == ["cartagena"]
    assert cubes == {
        "cartagena": 3,
        "alicante": 2,
        "valencia": 2,
        **one_each("albacete", "almeria", "malaga"),
    }
