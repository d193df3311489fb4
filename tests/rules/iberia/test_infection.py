import pytest

from rules.iberia.components import EPIDEMIC
from rules.iberia.events import CubeAdded, Intensified, NurseProtected, Outbreak, TokenSpent
from rules.iberia.moves import EndTurn, PlayEvent, SpendToken
from tests.rules.iberia.positions import IBERIA, cards, offered, play, position, seat, told

BYSTANDER = seat("vigo")
NURSE = seat("girona", role="nurse")


def infect(city, *seats, **details):
    """End a turn whose first infection card is this city; the second is far away in Albufeira."""
    state = position(*seats or [BYSTANDER], infections=[city, "albufeira"], **details)
    return state, play(state, EndTurn())


def epidemic(city, *seats, **details):
    """End a turn with an epidemic there; a held event then stops the game before the infection phase."""
    state = position(seat("vigo", "good_season"), *seats, draws=[EPIDEMIC], bottom=[city], **details)
    return state, play(state, EndTurn())


def outbreaks(events):
    return [event.city for event in told(events, Outbreak)]


def test_a_card_adds_one_cube_of_its_colour_whatever_else_is_there():
    state, events = infect("madrid", cubes={"madrid": {"red": 2, "blue": 3}}, researched=["red"])
    assert (state.position.cubes_in("madrid"), outbreaks(events)) == ({"red": 3, "blue": 3}, [])


def test_an_outbreak_sends_its_own_colour_down_every_route_dashed_too():
    state, _ = infect("huesca", cubes={"huesca": 3, "zaragoza": 3})
    assert state.position.cubes["red"] == {"huesca": 3, "andorra_la_vella": 1, "pamplona": 1, "zaragoza": 1}
    assert (state.position.outbreaks, state.position.cube_supply["red"]) == (1, 18)


def test_each_city_of_a_chain_breaks_out_once():
    state, events = infect("braga", cubes={"braga": 3, "porto": 3, "vigo": 3})
    assert sorted(outbreaks(events)) == ["braga", "porto", "vigo"]
    assert [state.position.cubes["blue"][city] for city in ("braga", "porto", "vigo")] == [3, 3, 3]


def test_a_chain_runs_first_in_first_out():
    full = {"yellow": 3}
    _, events = infect("girona", cubes={"girona": 3, "andorra_la_vella": 3, "barcelona": 3, "huesca": full})
    assert outbreaks(events) == ["girona", "andorra_la_vella", "barcelona", "huesca"]


def test_a_city_filled_by_one_outbreak_of_a_chain_breaks_out_at_the_next():
    _, events = infect("cuenca", cubes={"cuenca": 3, "valencia": 3, "albacete": 2})
    assert outbreaks(events) == ["cuenca", "valencia", "albacete"]


def test_the_next_card_starts_a_new_chain():
    state = position(
        BYSTANDER, cubes={"girona": 3, "andorra_la_vella": 3}, infections=["girona", "andorra_la_vella"]
    )
    assert outbreaks(play(state, EndTurn())) == ["girona", "andorra_la_vella", "andorra_la_vella", "girona"]


@pytest.mark.parametrize("cubes", [1, 3])
def test_a_token_must_stop_a_cube_even_a_fourth(cubes):
    state, events = infect("girona", cubes={"girona": cubes}, tokens={10: 2})
    now = state.position
    assert (now.cubes["yellow"], now.tokens, now.token_supply) == ({"girona": cubes}, {10: 1}, 13)
    assert (outbreaks(events), now.current) == ([], 1)


def test_a_token_guards_only_the_cities_of_its_region():
    state, _ = infect("girona", tokens={15: 1})
    assert (state.position.cubes["yellow"], state.position.tokens) == ({"girona": 1}, {15: 1})


def test_a_token_stops_a_cube_from_an_outbreak():
    state, _ = infect("girona", cubes={"girona": 3}, tokens={15: 1})
    assert (state.position.cubes["yellow"], state.position.tokens) == (
        {"girona": 3, "andorra_la_vella": 1},
        {},
    )


def test_the_current_player_chooses_between_regions_and_no_event_may_come_first():
    state, _ = infect("soria", seat("vigo", "purify_water"), seat("vigo"), current=1, tokens={8: 1, 13: 1})
    assert IBERIA.waiting(state) == [1]
    assert IBERIA.moves(state, 1) == [SpendToken("soria", 8), SpendToken("soria", 13)]
    assert not offered(state, PlayEvent, by=0)
    play(state, SpendToken("soria", 13))
    assert (state.position.tokens, state.position.cubes["red"]) == ({8: 1}, {})


@pytest.mark.parametrize(("saved", "hit"), [("malaga", "granada"), ("granada", "malaga")])
def test_the_current_player_chooses_which_of_two_cities_one_token_guards(saved, hit):
    state, _ = infect("almeria", cubes={"almeria": 3}, tokens={31: 1})
    assert offered(state, SpendToken) == {SpendToken("malaga", 31), SpendToken("granada", 31)}
    play(state, SpendToken(saved, 31))
    assert state.position.cubes["black"] == {"almeria": 3, "cartagena": 1, hit: 1}


def test_nobody_is_asked_when_there_are_tokens_for_both_cities():
    state, _ = infect("almeria", cubes={"almeria": 3}, tokens={31: 2})
    assert (state.position.cubes["black"], state.position.current) == ({"almeria": 3, "cartagena": 1}, 1)


def test_nobody_is_asked_when_every_order_spends_the_same_tokens():
    state, _ = epidemic("soria", tokens={8: 1, 13: 1})
    assert (state.position.cubes["red"], state.position.tokens) == ({"soria": 1}, {})


def test_an_epidemic_asks_when_a_token_will_be_left_over():
    state, _ = epidemic("soria", tokens={8: 2, 13: 2})
    play(state, SpendToken("soria", 8), SpendToken("soria", 8))
    assert (state.position.cubes["red"], state.position.tokens) == ({}, {13: 1})


@pytest.mark.parametrize(
    ("before", "tokens", "after", "broke"),
    [
        (0, 0, 3, 0),
        (1, 0, 3, 1),
        (3, 0, 3, 1),
        (1, 1, 3, 0),
        (2, 1, 3, 1),
        (3, 2, 3, 1),
        (3, 3, 3, 0),
        (0, 3, 0, 0),
    ],
)
def test_an_epidemics_cubes_arrive_one_by_one_and_cause_one_outbreak_at_most(before, tokens, after, broke):
    state, _ = epidemic("girona", cubes={"girona": before}, tokens={10: tokens} if tokens else {})
    now = state.position
    assert (now.cubes["yellow"].get("girona", 0), now.outbreaks, now.tokens) == (after, broke, {})


def test_an_epidemic_raises_the_rate_and_puts_only_the_discards_back_on_top():
    discards = ["soria", "leon", "jaen"]
    state = position(
        seat("vigo", "good_season"),
        draws=[EPIDEMIC],
        bottom=["girona"],
        infection_discards=discards,
        epidemics=2,
    )
    rest = state.infection_deck[:-1]
    assert Intensified(4) in play(state, EndTurn())
    assert (sorted(state.infection_deck[:4]), state.infection_deck[4:]) == (
        sorted([*discards, "girona"]),
        rest,
    )
    assert (state.position.rate, state.position.infection_discards) == (3, [])
    assert (len(state.position.players[0].hand), state.position.discards) == (2, [])


def test_the_nurse_stops_a_card_before_any_token_is_spent():
    state, events = infect("huesca", NURSE, cubes={"huesca": 3}, tokens={9: 1})
    assert told(events, NurseProtected | TokenSpent | Outbreak) == [NurseProtected("huesca", "red")]
    assert (state.position.tokens, state.position.nurse_region) == ({9: 1}, 10)


def test_the_nurse_stops_a_whole_epidemic():
    state, events = epidemic("zaragoza", NURSE)
    assert (told(events, CubeAdded), state.position.rate_space) == ([], 1)


def test_the_nurse_stops_cubes_from_an_outbreak_outside_her_region():
    state, _ = infect("soria", NURSE, cubes={"soria": 3})
    assert state.position.cubes["red"] == {"soria": 3, "burgos": 1}


@pytest.mark.parametrize(("before", "ending"), [(6, None), (7, "outbreaks")])
def test_the_eighth_outbreak_loses(before, ending):
    state, _ = infect("girona", cubes={"girona": 3}, outbreaks=before)
    assert state.position.ending == ending


def test_a_chain_stops_at_the_eighth_outbreak_and_nobody_wins():
    state, _ = infect("braga", cubes={"braga": 3, "porto": 3, "vigo": 3}, outbreaks=6)
    outcome = IBERIA.result(state)
    assert (state.position.outbreaks, outcome.winners, outcome.reason) == (8, (), "outbreaks")


def reds_on_the_board(count):
    cities = cards("red", 8, but=["soria"])
    return {**dict.fromkeys(cities[:7], 3), cities[7]: count - 21}


@pytest.mark.parametrize(("cubes", "ending"), [(23, None), (24, "cubes")])
def test_the_last_cube_may_be_placed_but_needing_another_loses(cubes, ending):
    state, _ = infect("soria", cubes=reds_on_the_board(cubes))
    assert (state.position.ending, state.position.cube_supply["red"]) == (ending, 0)


def test_an_epidemic_short_of_cubes_loses():
    state, _ = epidemic("soria", cubes=reds_on_the_board(22))
    assert IBERIA.result(state).reason == "cubes"


def test_a_cube_that_is_stopped_needs_no_supply():
    state, _ = infect("soria", cubes=reds_on_the_board(24), tokens={8: 1})
    assert (state.position.ending, state.position.tokens) == (None, {})
