import pytest

from rules.iberia.journeys import Journey, journeys, moves_of
from rules.iberia.moves import Carriage, PlaceNurse, Ship, Train, Travel
from tests.rules.iberia.positions import IBERIA, offered, play, position, seat


def ways(state, actions=4):
    return journeys(state.position, 0, actions)


def test_the_cities_in_reach_come_nearest_first():
    found = ways(position(seat("gibraltar")), 2)
    assert set(list(found)[:2]) == {"cadiz", "malaga"}
    assert set(list(found)[2:]) == {"sevilla", "cordoba", "granada", "almeria"}


def test_no_action_reaches_nothing():
    assert ways(position(seat("vigo", "soria")), 0) == {}


def test_a_railway_is_used_where_it_is_quicker():
    state = position(seat("andorra_la_vella"), railways=[("huesca", "zaragoza", "madrid")])
    assert ways(state)["madrid"] == [Journey((Carriage("huesca"), Train("madrid")))]


def test_each_card_is_offered_after_the_free_way_and_only_where_it_saves_an_action():
    found = ways(position(seat("vigo", "braga", "evora")))
    assert found["porto"] == [Journey((Carriage("porto"),))]
    assert found["lisboa"] == [
        Journey((Carriage("porto"), Carriage("lisboa"))),
        Journey((Ship("lisboa", "braga"),), "braga"),
        Journey((Ship("lisboa", "evora"),), "evora"),
    ]


def test_the_sailors_ship_is_a_free_way():
    assert ways(position(seat("vigo", "teruel", role="sailor")))["girona"] == [
        Journey((Ship("barcelona"), Carriage("girona")))
    ]


def test_the_nurse_is_asked_for_her_token_only_where_she_arrives():
    state = position(seat("andorra_la_vella", role="nurse"))
    play(state, *moves_of(state.position, 0, ways(state)["soria"][0]))
    assert (state.position.actions, offered(state, PlaceNurse)) == (1, {PlaceNurse(8), PlaceNurse(13)})


@pytest.mark.parametrize("role", ["nurse", "sailor", "railwayman"])
def test_every_journey_can_be_made_and_costs_what_it_says(role):
    start = position(seat("ourense", "soria", "jaen", role=role), railways=[("leon", "salamanca", "madrid")])
    found = ways(start)
    assert len(found) > 30
    for city, choices in found.items():
        for journey in choices:
            state = IBERIA.copy(start)
            play(state, *moves_of(state.position, 0, journey))
            assert (state.position.players[0].city, state.position.actions) == (city, 4 - len(journey.legs))
            assert state.position.discards == ([journey.card] if journey.card else [])


def test_no_run_of_legal_moves_is_quicker_or_goes_further():
    start = position(seat("ourense", "soria", "jaen"), railways=[("leon", "salamanca", "madrid")])
    quickest, states = {"ourense": 0}, [start]
    for actions in (1, 2, 3):
        reached = {}
        for before in states:
            for move in offered(before, Travel):
                state = IBERIA.copy(before)
                play(state, move)
                reached[move.city, tuple(state.position.discards)] = state
                quickest.setdefault(move.city, actions)
        states = reached.values()
    found = {city: min(len(way.legs) for way in choices) for city, choices in ways(start, 3).items()}
    assert found | {"ourense": 0} == quickest
