import pytest

from rules.iberia.components import EVENT_CARDS
from rules.iberia.events import InfectionDrawn
from rules.iberia.moves import (
    Carriage,
    ChooseCard,
    ChooseCity,
    ChooseCube,
    ChoosePlayer,
    ChooseRegion,
    ChooseRoute,
    Done,
    EndTurn,
    PlaceNurse,
    PlayEvent,
    Ship,
    Stay,
    Train,
)
from rules.iberia.pending import Acting
from tests.rules.iberia.positions import BOX, IBERIA, offered, play, position, refusal, seat, step, told

COAST = [ends for ends in BOX.solid if set(ends) <= set(BOX.ports)]


def played(card, *others, hand=(), **details):
    """The player in Vigo has just played the card."""
    state = position(seat("vigo", card, *hand), *others, **details)
    play(state, PlayEvent(card))
    return state


def hands(state):
    return [player.hand for player in state.position.players]


def cities(state):
    return [player.city for player in state.position.players]


@pytest.mark.parametrize("card", EVENT_CARDS)
def test_every_event_is_played_and_steered_by_its_holder_out_of_turn_for_no_action(card):
    repeatable = "new_rails" if card == "when_the_plans_were_good" else "jaen"
    state = position(
        seat("vigo", "soria"),
        seat("leon", card, "porto"),
        actions=0,
        cubes={"madrid": 3},
        discards=["leon", repeatable],
    )
    assert not offered(state, PlayEvent, by=0)
    play(state, PlayEvent(card), by=1)
    while step(state) != Acting():
        assert IBERIA.waiting(state) == [1]
        play(state, IBERIA.moves(state, 1)[0])
    assert state.position.actions == (2 if card == "one_more_day" else 0)
    assert state.position.discards.count(card) == 1
    assert card not in hands(state)[1]


@pytest.mark.parametrize(
    ("card", "details"),
    [
        ("mail_correspondence", {}),
        ("new_rails", {"railways": BOX.solid[:20]}),
        ("overseas_migration", {}),
        ("purify_water", {"tokens": {1: 14}}),
        ("ring_railroads", {"railways": COAST}),
        ("science_triumph", {}),
        ("second_chance", {"discards": ["gibraltar"]}),
        ("telegraph_message", {}),
        ("when_the_plans_were_good", {"discards": ["vigo"]}),
        ("when_the_plans_were_good", {"discards": ["overseas_migration"]}),
    ],
)
def test_an_event_that_could_do_nothing_is_not_offered(card, details):
    assert refusal(position(seat("vigo", card), **details), PlayEvent(card)) == "event_does_nothing"


def test_good_season_turns_one_card_from_the_bottom_for_one_phase():
    state = played("good_season", epidemics=3, bottom=["soria"])
    assert told(play(state, EndTurn()), InfectionDrawn) == [InfectionDrawn("soria", good_season=True)]
    assert state.position.cubes_in("soria") == {"red": 1}
    assert len(told(play(state, EndTurn()), InfectionDrawn)) == 3


def test_good_season_after_the_first_card_waits_for_the_next_phase():
    state = position(
        seat("vigo", "good_season"), cubes={"girona": 3}, infections=["girona", "leon"], bottom=["soria"]
    )
    play(state, EndTurn())
    assert told(play(state, PlayEvent("good_season")), InfectionDrawn) == [InfectionDrawn("leon")]
    assert told(play(state, EndTurn()), InfectionDrawn) == [InfectionDrawn("soria", good_season=True)]


def test_good_season_is_not_repeated_while_one_is_waiting():
    assert not offered(played("good_season", hand=["when_the_plans_were_good"]), PlayEvent)


def test_government_mobilization_gives_each_pawn_one_move_clockwise_from_its_player():
    seats = seat("huesca"), seat("leon", "government_mobilization"), seat("cadiz", "soria"), seat("jaen")
    state = position(*seats, railways=[("huesca", "zaragoza", "madrid")])
    moves = Carriage("gijon"), Ship("santander", "soria"), Stay(), Train("madrid")
    play(state, PlayEvent("government_mobilization"), *moves, by=1)
    assert (cities(state), step(state)) == (["madrid", "gijon", "santander", "jaen"], Acting())
    assert state.position.discards == ["government_mobilization", "soria"]


def test_a_mobilized_sailor_pays_no_card_and_takes_no_passenger():
    state = played("government_mobilization", seat("vigo", role="sailor"))
    assert not offered(state, Ship)
    play(state, Stay())
    assert offered(state, Ship) == {Ship(port) for port in BOX.ports if port != "vigo"}


@pytest.mark.parametrize("hospitals", [[], ["gijon"]])
def test_hospital_founding_places_a_hospital_built_or_not(hospitals):
    state = played("hospital_founding", hospitals=hospitals)
    assert {move.city for move in offered(state, ChooseCity)} == set(BOX.cities) - set(hospitals)
    play(state, ChooseCity("soria"))
    assert state.position.hospitals == {"red": "soria"}


def test_mail_correspondence_swaps_a_card_of_any_kind_between_any_two_players():
    state = played(
        "mail_correspondence", seat("leon", "soria", "jaen"), seat("cadiz", "new_rails"), hand=["porto"]
    )
    play(state, ChooseCard("soria"))
    assert offered(state, ChooseCard) == {ChooseCard("porto"), ChooseCard("new_rails")}
    play(state, ChooseCard("new_rails"))
    assert hands(state) == [["porto"], ["jaen", "new_rails"], ["soria"]]


def test_new_rails_lays_two_railways_on_any_free_solid_routes():
    state = played("new_rails", railways=[("porto", "vigo")])
    assert {move.route for move in offered(state, ChooseRoute)} == set(BOX.solid) - {("porto", "vigo")}
    play(state, ChooseRoute(("madrid", "toledo")))
    assert not offered(state, Done)
    play(state, ChooseRoute(("cadiz", "sevilla")))
    assert (state.position.railways[1:], step(state)) == (
        [("madrid", "toledo"), ("cadiz", "sevilla")],
        Acting(),
    )


def test_new_rails_lays_one_when_one_is_left():
    state = played("new_rails", railways=BOX.solid[:19])
    play(state, ChooseRoute(("madrid", "toledo")))
    assert (state.position.railway_supply, step(state)) == (0, Acting())


def test_ring_railroads_lays_three_of_the_twelve_routes_between_ports():
    state = played("ring_railroads")
    assert offered(state, ChooseRoute) == set(map(ChooseRoute, COAST))
    assert len(COAST) == 12
    play(state, *map(ChooseRoute, COAST[::4]))
    assert (state.position.railways, step(state)) == (COAST[::4], Acting())


def test_ring_railroads_lays_fewer_when_the_routes_run_out():
    state = played("ring_railroads", railways=COAST[1:])
    assert (sorted(state.position.railways), step(state)) == (sorted(COAST), Acting())


def test_one_more_day_adds_two_actions_to_this_turn_only():
    state = played("one_more_day")
    assert state.position.actions == 6
    play(state, EndTurn())
    assert state.position.actions == 4


def test_one_more_day_is_too_late_once_the_turn_is_ended():
    state = position(seat("vigo", "one_more_day", "good_season"), pauses="always")
    play(state, EndTurn())
    assert refusal(state, PlayEvent("one_more_day")) == "event_not_now"


@pytest.mark.parametrize(
    ("second", "left"),
    [(ChooseCube("soria", "red"), (1, 1)), (ChooseCube("jaen", "black"), (2, 0)), (Done(), (2, 1))],
)
def test_overseas_migration_removes_up_to_two_cubes_from_anywhere(second, left):
    state = played("overseas_migration", cubes={"soria": 3, "jaen": 1})
    play(state, ChooseCube("soria", "red"), second)
    supply = state.position.cube_supply
    assert ((24 - supply["red"], 24 - supply["black"]), step(state)) == (left, Acting())


@pytest.mark.parametrize(
    ("second", "tokens"), [(ChooseRegion(30), {30: 2}), (ChooseRegion(9), {30: 1, 9: 1}), (Done(), {30: 1})]
)
def test_purify_water_places_up_to_two_tokens_together_or_apart(second, tokens):
    state = played("purify_water")
    play(state, ChooseRegion(30), second)
    assert (state.position.tokens, step(state)) == (tokens, Acting())


def test_purify_water_stops_at_the_last_token():
    state = played("purify_water", tokens={1: 13})
    play(state, ChooseRegion(30))
    assert (state.position.token_supply, step(state)) == (0, Acting())


def test_science_triumph_takes_at_most_one_cube_from_each_city_of_one_region():
    cubes = {"madrid": {"red": 2, "blue": 1}, "toledo": 2, "ciudad_real": 1, "soria": 1}
    state = played("science_triumph", cubes=cubes)
    play(state, ChooseRegion(18), ChooseCube("madrid", "blue"))
    assert IBERIA.moves(state, 0) == [
        ChooseCube("ciudad_real", "black"),
        ChooseCube("toledo", "black"),
        Done(),
    ]
    play(state, ChooseCube("toledo", "black"), Done())
    assert [state.position.cubes_in(city) for city in cubes] == [
        {"red": 2},
        {"black": 1},
        {"black": 1},
        {"red": 1},
    ]


def test_second_chance_recovers_the_card_of_its_players_city():
    state = position(seat("vigo"), seat("leon", "second_chance"), discards=["vigo", "leon"])
    play(state, PlayEvent("second_chance"), by=1)
    assert (hands(state), state.position.discards) == ([[], ["leon"]], ["vigo", "second_chance"])


def test_second_chance_played_by_the_team_serves_its_holder():
    state = position(
        seat("vigo"), seat("leon", "second_chance", offered=["second_chance"]), discards=["vigo", "leon"]
    )
    play(state, PlayEvent("second_chance"))
    assert hands(state) == [[], ["leon"]]


def test_ships_arrive_brings_one_or_more_pawns_to_one_port():
    state = played("ships_arrive", seat("madrid"), seat("soria"))
    assert offered(state, ChooseCity) == set(map(ChooseCity, BOX.ports))
    play(state, ChooseCity("cadiz"))
    assert not offered(state, Done)
    play(state, ChoosePlayer(2), ChoosePlayer(0), Done())
    assert cities(state) == ["cadiz", "madrid", "cadiz"]


def test_ships_arrive_does_not_offer_the_port_where_everyone_is():
    assert ChooseCity("vigo") not in offered(played("ships_arrive", seat("vigo")), ChooseCity)


@pytest.mark.parametrize("sent", [["soria"], ["soria", "jaen"]])
def test_telegraph_message_sends_one_or_two_city_cards_of_one_player_to_another(sent):
    giver = seat("leon", "soria", "jaen", "teruel", "new_rails")
    state = played("telegraph_message", giver, seat("cadiz"), hand=["porto"])
    assert {move.card for move in offered(state, ChooseCard)} == {"porto", "soria", "jaen", "teruel"}
    play(state, *map(ChooseCard, sent))
    assert {move.card for move in offered(state, ChooseCard)} == (
        {"jaen", "teruel"} if len(sent) == 1 else set()
    )
    assert offered(state, ChoosePlayer) == {ChoosePlayer(0), ChoosePlayer(2)}
    play(state, ChoosePlayer(2))
    assert hands(state) == [["porto"], giver.hand[len(sent) :], sent]


def test_travel_day_and_night_sends_one_pawn_anywhere_and_its_player_places_the_nurses_token():
    state = played("travel_day_and_night", seat("leon", role="nurse"))
    play(state, ChoosePlayer(1))
    assert len(offered(state, ChooseCity)) == 47
    play(state, ChooseCity("soria"), PlaceNurse(13), by=0)
    assert (cities(state), state.position.nurse_region, step(state)) == (["vigo", "soria"], 13, Acting())


def test_when_the_plans_were_good_repeats_another_event_which_stays_in_the_discards():
    state = played("when_the_plans_were_good", discards=["one_more_day", "soria", "hospital_founding"])
    assert offered(state, ChooseCard) == {ChooseCard("one_more_day"), ChooseCard("hospital_founding")}
    play(state, ChooseCard("hospital_founding"), ChooseCity("jaen"))
    assert state.position.hospitals == {"black": "jaen"}
    assert state.position.discards == [
        "one_more_day",
        "soria",
        "hospital_founding",
        "when_the_plans_were_good",
    ]


def test_when_the_plans_were_good_repeats_an_event_with_no_choices():
    state = played("when_the_plans_were_good", discards=["one_more_day"])
    assert (state.position.actions, step(state)) == (6, Acting())
