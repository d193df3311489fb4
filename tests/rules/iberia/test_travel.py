from rules.iberia.moves import Carriage, EndTurn, PlaceNurse, Ship, Train
from rules.iberia.pending import Acting
from tests.rules.iberia.positions import BOX, IBERIA, offered, play, position, seat, step

LINE = [("huesca", "zaragoza", "madrid", "toledo"), ("zaragoza", "soria")]


def cities(state):
    return [player.city for player in state.position.players]


def test_a_carriage_follows_one_route_solid_or_dashed():
    state = position(seat("huesca"))
    assert offered(state, Carriage) == set(map(Carriage, ("andorra_la_vella", "pamplona", "zaragoza")))
    play(state, Carriage("andorra_la_vella"))
    assert (cities(state)[0], state.position.actions) == ("andorra_la_vella", 3)


def test_a_train_reaches_every_city_of_an_unbroken_railway_for_one_action():
    state = position(seat("huesca"), railways=[*LINE, ("caceres", "coimbra")])
    assert offered(state, Train) == set(map(Train, ("zaragoza", "madrid", "toledo", "soria")))
    play(state, Train("toledo"))
    assert (cities(state)[0], state.position.actions) == ("toledo", 3)


def test_a_ring_of_railways_does_not_lead_back_to_the_start():
    state = position(seat("porto"), railways=[("porto", "braga", "vigo", "porto")])
    assert offered(state, Train) == {Train("braga"), Train("vigo")}


def test_a_ship_costs_a_city_card_of_the_colour_of_its_destination():
    state = position(seat("cadiz", "madrid", "new_rails"))
    red_ports = ("gijon", "santander", "san_sebastian_donostia")
    assert offered(state, Ship) == {Ship(port, "madrid") for port in red_ports}
    play(state, Ship("gijon", "madrid"))
    assert (cities(state)[0], state.position.discards, state.position.actions) == ("gijon", ["madrid"], 3)


def test_no_ship_leaves_an_inland_city():
    assert not offered(position(seat("madrid", "vigo")), Ship)
    assert not offered(position(seat("madrid", role="sailor")), Ship)


def test_the_sailor_sails_to_any_other_port_for_no_card():
    state = position(seat("cadiz", "madrid", role="sailor"))
    assert offered(state, Ship) == {Ship(port) for port in BOX.ports if port != "cadiz"}
    play(state, Ship("gijon"))
    assert state.position.players[0].hand == ["madrid"]


def test_the_sailor_may_take_one_pawn_from_his_port():
    state = position(seat("cadiz", role="sailor"), seat("cadiz"), seat("cadiz"), seat("vigo"))
    assert {move.passenger for move in offered(state, Ship)} == {None, 1, 2}
    play(state, Ship("gijon", passenger=2))
    assert cities(state) == ["gijon", "cadiz", "gijon", "vigo"]


def test_the_railwayman_may_take_one_pawn_from_his_station_and_none_on_the_way():
    state = position(seat("huesca", role="railwayman"), seat("huesca"), seat("zaragoza"), railways=LINE)
    assert {move.passenger for move in offered(state, Train)} == {None, 1}
    play(state, Train("madrid", passenger=1))
    assert cities(state) == ["madrid", "madrid", "zaragoza"]


def test_the_sailor_takes_nobody_by_train_nor_the_railwayman_by_ship():
    for role, kind in (("sailor", Train), ("railwayman", Ship)):
        state = position(seat("vigo", "madrid", role=role), seat("vigo"), railways=[("vigo", "porto")])
        assert {move.passenger for move in offered(state, kind)} == {None}


def test_the_nurse_places_her_token_beside_her_before_anything_else():
    state = position(seat("zaragoza", role="nurse"))
    play(state, Carriage("soria"))
    assert IBERIA.moves(state, 0) == [PlaceNurse(8), PlaceNurse(13)]
    play(state, PlaceNurse(13))
    assert (state.position.nurse_region, state.position.actions) == (13, 3)


def test_a_city_with_one_region_takes_the_nurses_token_unasked():
    state = position(seat("barcelona", role="nurse"), nurse_region=15)
    play(state, Carriage("girona"))
    assert (state.position.nurse_region, step(state)) == (10, Acting())


def test_whoever_carries_the_nurse_places_her_token():
    state = position(seat("huesca", role="railwayman"), seat("huesca", role="nurse"), railways=LINE)
    play(state, Train("soria", passenger=1))
    assert IBERIA.waiting(state) == [0]
    assert offered(state, PlaceNurse | EndTurn) == {PlaceNurse(8), PlaceNurse(13)}
