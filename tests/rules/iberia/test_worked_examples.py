"""The base game's examples in the Korean and Japanese rulebooks."""

import pytest

from rules.contract import TurnBegan
from rules.iberia.components import EPIDEMIC
from rules.iberia.events import CardsDrawn, InfectionDrawn, NurseProtected, Outbreak
from rules.iberia.moves import (
    BuildRailway,
    Carriage,
    ChooseCity,
    ChoosePlayer,
    Continue,
    EndTurn,
    Give,
    PlaceNurse,
    PlayEvent,
    Purify,
    Research,
    Ship,
    Take,
    Train,
    Treat,
)
from tests.rules.iberia.positions import BOX, IBERIA, cards, offered, play, position, refusal, seat, told

TO_MADRID = [("huesca", "zaragoza", "madrid")]


@pytest.mark.parametrize(("holder", "move"), [(0, Give(1)), (1, Take(1))])
def test_the_cordoba_card_passes_either_way_in_cordoba(holder, move):
    seats = [seat("cordoba"), seat("cordoba")]
    seats[holder].hand.append("cordoba")
    state = position(*seats)
    play(state, move)
    assert state.position.players[holder].hand == []
    assert state.position.players[1 - holder].hand == ["cordoba"]


@pytest.mark.parametrize("card", ["teruel", "soria"])
def test_the_region_north_of_barcelona_takes_a_yellow_card_or_a_red_one_for_huesca(card):
    state = position(seat("barcelona", "teruel", "soria", "vigo", "jaen"))
    assert {move.card for move in offered(state, Purify) if move.region == 10} == {"teruel", "soria"}
    play(state, Purify(10, card))
    assert (state.position.tokens, state.position.discards) == ({10: 2}, [card])


def test_a_researched_black_card_purifies_any_of_the_six_regions_at_zaragoza():
    assert not offered(position(seat("zaragoza", "jaen")), Purify)
    state = position(seat("zaragoza", "jaen"), researched=["black"])
    assert offered(state, Purify) == {Purify(region, "jaen") for region in (8, 9, 10, 13, 14, 15)}


def test_from_andorra_by_carriage_and_train_to_treat_madrid_twice():
    state = position(seat("andorra_la_vella"), railways=TO_MADRID, cubes={"madrid": 3})
    play(state, Carriage("huesca"), Train("madrid"), Treat("red"), Treat("red"))
    assert state.position.cubes_in("madrid") == {"red": 1}
    assert IBERIA.moves(state, 0) == [EndTurn()]


def test_the_railwayman_purifies_sails_and_takes_a_passenger_to_leon_for_its_card():
    reds = cards("red", 4, but=["gijon", "leon"])
    state = position(
        seat("malaga", "valencia", "lisboa", *reds, role="railwayman"),
        seat("vigo", "leon"),
        cubes={"malaga": 3},
        researched=["yellow"],
        railways=[("vigo", "ourense", "leon")],
        hospitals=["gijon"],
    )
    play(state, Purify(31, "valencia"), Ship("vigo", "lisboa"), Train("leon", passenger=1), Take(1))
    now = state.position
    assert (now.tokens, now.discards, now.actions) == ({31: 2}, ["valencia", "lisboa"], 0)
    assert [(player.city, player.hand) for player in now.players] == [("leon", [*reds, "leon"]), ("leon", [])]

    events = play(state, EndTurn())
    assert (len(now.players[0].hand), told(events, TurnBegan)) == (7, [TurnBegan(1, 2)])
    play(state, EndTurn(), Carriage("gijon"), Research(tuple(sorted([*reds, "leon"]))))
    assert now.researched == ["yellow", "red"]


def test_toledo_spends_a_token_valladolid_gains_a_cube_and_cuenca_sets_off_valencia():
    state = position(
        seat("leon"),
        epidemics=3,
        researched=["yellow"],
        tokens={23: 1},
        cubes={"valladolid": 1, "cuenca": 3, "valencia": 3},
        infections=["toledo", "valladolid", "cuenca"],
    )
    events = play(state, EndTurn())
    now = state.position
    assert told(events, Outbreak) == [Outbreak("cuenca", "yellow", 1), Outbreak("valencia", "yellow", 2)]
    assert (now.tokens, now.token_supply, now.cubes["black"]) == ({}, 14, {})
    assert now.cubes["red"] == {"valladolid": 2}
    assert now.cubes["yellow"] == {
        "cuenca": 3,
        "valencia": 3,
        "albacete": 2,
        "madrid": 1,
        "teruel": 1,
        "tarragona": 1,
        "alicante": 1,
        "palma_de_mallorca": 1,
    }
    assert now.infection_discards == ["toledo", "valladolid", "cuenca"]


def test_the_nurse_is_too_late_for_an_outbreak_but_in_time_for_the_next_card():
    state = position(
        seat("vigo", "travel_day_and_night"),
        seat("porto", role="nurse"),
        cubes={"girona": 3, "soria": 3},
        infections=["girona", "soria"],
    )
    events = play(state, EndTurn())
    assert told(events, InfectionDrawn) == [InfectionDrawn("girona")]
    assert state.position.outbreaks == 1
    play(state, PlayEvent("travel_day_and_night"), ChoosePlayer(1), ChooseCity("burgos"))
    assert NurseProtected("soria", "red") in play(state, PlaceNurse(8))
    assert state.position.outbreaks == 1


def test_after_two_epidemics_at_once_the_second_city_is_sure_to_break_out():
    state = position(seat("vigo"), draws=[EPIDEMIC, EPIDEMIC], bottom=["girona", "soria"])
    events = play(state, EndTurn())
    assert told(events, InfectionDrawn) == [InfectionDrawn("soria"), InfectionDrawn("girona")]
    assert told(events, Outbreak)[0] == Outbreak("soria", "red", 1)
    assert (state.position.rate_space, state.position.players[0].hand) == (2, [])


def test_an_event_may_be_played_between_two_epidemics():
    state = position(seat("vigo", "good_season"), draws=[EPIDEMIC, EPIDEMIC], bottom=["girona", "soria"])
    assert told(play(state, EndTurn()), CardsDrawn) == [CardsDrawn(0, (EPIDEMIC, EPIDEMIC))]
    assert (state.position.cubes_in("girona"), state.position.cubes_in("soria")) == ({"yellow": 3}, {})
    assert state.infection_deck[0] == "girona"
    assert offered(state, PlayEvent | Continue) == {PlayEvent("good_season"), Continue()}


def test_a_first_turn_lays_a_railway_from_huesca_and_rides_it_both_ways():
    state = position(seat("andorra_la_vella", "andorra_la_vella"), seat("huesca"))
    play(state, Carriage("huesca"), BuildRailway("zaragoza"), Train("zaragoza"), Train("huesca"))
    mover = state.position.players[0]
    assert (mover.city, mover.hand, state.position.actions) == ("huesca", ["andorra_la_vella"], 0)
    play(state, EndTurn())
    assert offered(state, Train, by=1) == {Train("zaragoza")}


def test_one_ride_to_madrid_and_two_treatments_leave_an_action():
    state = position(seat("huesca"), railways=TO_MADRID, cubes={"madrid": 2})
    play(state, Train("madrid"), Treat("red"), Treat("red"))
    assert (state.position.cubes_in("madrid"), state.position.actions) == ({}, 1)


def test_the_japanese_example_errs_in_joining_soria_to_madrid():
    assert "madrid" not in BOX.neighbours["soria"]
    assert refusal(position(seat("soria")), BuildRailway("madrid")) == "not_adjacent"


def test_two_tokens_leave_one_cube_of_an_epidemic():
    state = position(seat("vigo", "good_season"), draws=[EPIDEMIC], bottom=["girona"], tokens={10: 2})
    play(state, EndTurn())
    assert (state.position.cubes_in("girona"), state.position.tokens) == ({"yellow": 1}, {})


def test_the_fourth_research_wins_at_once_with_cubes_on_the_board():
    reds = cards("red", 5)
    state = position(
        seat("madrid", *reds),
        hospitals=["madrid"],
        researched=["blue", "black", "yellow"],
        cubes={"soria": 3},
    )
    assert not told(play(state, Research(tuple(reds))), CardsDrawn | InfectionDrawn)
    outcome = IBERIA.result(state)
    assert (outcome.winners, outcome.ranks, outcome.reason) == ((0, 1), (1, 1), "researched")
