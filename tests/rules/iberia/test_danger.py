"""The danger map's sums, each worked out by hand."""

from fractions import Fraction as F  # noqa: N817

import pytest
from msgspec.structs import replace

from benchmarks.danger_calibration import DRAWN, TABLES, calibrate, moments, samples
from rules.iberia.components import EPIDEMIC, EVENT_CARDS
from rules.iberia.danger import danger
from rules.iberia.moves import Continue, EndTurn
from rules.iberia.pending import Pause, Spreading
from rules.iberia.position import Pile
from tests.rules.iberia.positions import BOX, IBERIA, play, position, seat, step

QUIET = {"draws": ["porto", "vigo"], "foreseen": 2}
ONE_EPIDEMIC = {"draws": [EPIDEMIC, "vigo"], "foreseen": 2}
TWO_EPIDEMICS = {"draws": [EPIDEMIC, EPIDEMIC], "foreseen": 2}
#: Which leaves 45 cards in the deck.
DISCARDS = ["madrid", "soria", "toledo"]


def at(*seats, **given):
    return position(*(seats or [seat("lisboa")]), **given)


def threat(state, city):
    return next(threat for threat in danger(state.position).threats if threat.city == city)


def layered(state, *layers):
    rest = set(state.infection_deck).difference(*layers)
    state.position.layers = [*layers, tuple(sorted(rest))]
    return state


@pytest.mark.parametrize(
    ("foreseen", "piles", "chances"),
    [
        ([], [(10, True), (10, True)], (F(8, 10), F(2, 10), 0)),
        ([], [(2, False), (10, True)], (1, 0, 0)),
        ([], [(2, True), (10, True)], (0, 1, 0)),
        ([], [(1, False), (10, True)], (F(9, 10), F(1, 10), 0)),
        ([], [(1, True), (10, True)], (0, F(9, 10), F(1, 10))),
        (["vigo"], [(5, True)], (F(4, 5), F(1, 5), 0)),
        ([EPIDEMIC], [(5, True)], (0, F(4, 5), F(1, 5))),
        (["vigo", "porto", EPIDEMIC], [(5, True)], (1, 0, 0)),
    ],
)
def test_the_chance_of_epidemics_follows_the_piles_and_the_scientists_cards(foreseen, piles, chances):
    known = at().position
    known.foreseen, known.piles = foreseen, [Pile(*pile) for pile in piles]
    assert danger(known).epidemics == chances


def test_without_an_epidemic_the_rate_is_drawn_through_the_layers():
    state = layered(at(epidemics=3, infection_discards=["vigo"], **QUIET), ("madrid",), tuple(BOX.ports[:5]))
    cities = ("madrid", BOX.ports[0], "soria", "vigo")
    assert [threat(state, city).drawn for city in cities] == [1, F(2, 5), 0, 0]


def test_an_epidemic_takes_the_bottom_card_and_puts_the_discards_on_top():
    state = layered(at(infection_discards=DISCARDS, **ONE_EPIDEMIC), ("braga", "burgos"))
    assert threat(state, "madrid").drawn == F(2, 4)
    assert threat(state, "braga").drawn == 0
    vigo = threat(state, "vigo")
    assert (vigo.drawn, vigo.struck) == (F(1, 43), F(1, 43))
    # Its three cubes, and then two draws from four cards to find it again.
    assert vigo.outbreak == F(1, 43) * F(2, 4)


def test_an_epidemic_raises_the_rate_before_the_cities_are_infected():
    assert threat(at(epidemics=2, infection_discards=DISCARDS, **ONE_EPIDEMIC), "madrid").drawn == F(3, 4)


def test_infection_runs_on_past_a_short_pile_of_discards():
    # The epidemic's city is the only discard, so the second card is one of the other 47.
    assert threat(at(**ONE_EPIDEMIC), "vigo").drawn == F(1, 48) + F(47, 48) * F(1, 47)


def test_the_second_epidemics_city_lies_alone_on_top():
    state = at(epidemics=1, infection_discards=DISCARDS, **TWO_EPIDEMICS)
    bottom = ("pamplona", "cadiz", "girona", "lisboa", "vigo")
    state.position.layers = [tuple(sorted(set(state.infection_deck) - set(bottom))), bottom]
    # The rate is now three: that city, and two of the first epidemic's four.
    assert threat(state, "madrid").drawn == F(2, 4)
    vigo = threat(state, "vigo")
    assert (vigo.drawn, vigo.outbreak) == (F(2, 5), F(1, 5) * F(2, 4) + F(1, 5))


def test_the_cases_are_weighed_by_the_chance_of_an_epidemic():
    state = at(infection_discards=DISCARDS, cubes={"madrid": 3})
    state.position.piles = [Pile(10, epidemic=True)]
    assert threat(state, "madrid").drawn == F(1, 5) * F(2, 4)
    # Or the epidemic strikes Valladolid, its one red neighbour, which is drawn again without Madrid.
    assert threat(state, "madrid").outbreak == F(1, 5) * (F(2, 4) + F(1, 45) * F(2, 6))
    assert threat(state, "vigo").drawn == F(4, 5) * F(2, 45) + F(1, 5) * F(1, 45)


@pytest.mark.parametrize(("draw", "bottom"), [(QUIET, F(1, 43)), (ONE_EPIDEMIC, F(2, 43))])
def test_good_season_turns_only_the_bottom_card(draw, bottom):
    state = layered(at(infection_discards=DISCARDS, **draw), ("braga", "burgos"))
    state.position.good_season = True
    assert [threat(state, city).drawn for city in ("vigo", "braga", "madrid")] == [bottom, 0, 0]
    assert threat(state, "vigo").outbreak == 0


@pytest.mark.parametrize(
    ("cubes", "tokens", "effect", "epidemic_breaks", "outbreak"),
    [
        # The epidemic strikes Madrid, and then it is drawn again half the time.
        (0, {}, "cube", False, F(1, 2)),
        (1, {}, "cube", True, 1),
        (3, {}, "outbreak", True, 1),
        (0, {12: 1}, "token", False, 0),
        (1, {12: 1}, "token", False, F(1, 2)),
        (3, {12: 2}, "token", True, 1),
        (3, {12: 2, 18: 1}, "token", False, F(1, 2)),
        (3, {12: 2, 18: 2}, "token", False, 0),
        (3, {1: 4}, "outbreak", True, 1),
        ({"blue": 3}, {}, "cube", False, F(1, 2)),
    ],
)
def test_cubes_and_tokens_decide_what_breaks_out(cubes, tokens, effect, epidemic_breaks, outbreak):
    discards = ["cadiz", "girona", "vigo"]
    state = at(cubes={"madrid": cubes}, tokens=tokens, infection_discards=discards, **ONE_EPIDEMIC)
    state.position.layers = [tuple(sorted(set(state.infection_deck) - {"madrid"})), ("madrid",)]
    madrid = threat(state, "madrid")
    assert (madrid.effect, madrid.epidemic_breaks, madrid.outbreak) == (effect, epidemic_breaks, outbreak)


def test_the_nurse_stops_everything_but_the_card_is_still_drawn():
    state = at(seat("madrid", role="nurse"), nurse_region=12, cubes={"madrid": 3}, **ONE_EPIDEMIC)
    madrid = threat(state, "madrid")
    assert (madrid.drawn, madrid.outbreak, madrid.effect) == (F(2, 48), 0, "nurse")


def test_malaria_doubles_the_card_of_a_clean_black_city_and_a_token_stops_only_one():
    state = at(cubes={"jaen": 2}, tokens={33: 1}, **QUIET)
    assert threat(state, "toledo").effect == "cube"
    state.position.diseases = ("black",)
    cities = ("toledo", "jaen", "cadiz", "vigo")
    assert [threat(state, city).effect for city in cities] == ["two_cubes", "cube", "cube", "cube"]


def test_a_turn_stopped_between_two_epidemics_counts_only_what_is_left():
    holder = seat("lisboa", "one_more_day", "new_rails")
    state = at(holder, draws=[EPIDEMIC, EPIDEMIC], bottom=["vigo", "jaen"], infection_discards=DISCARDS)
    play(state, EndTurn())
    assert step(state) == Pause("epidemic")
    assert (danger(state.position).draw_ahead, danger(state.position).epidemic) == (False, 0)
    assert threat(state, "jaen").outbreak == F(1, 44)
    # Vigo is drawn, or else the second epidemic strikes one of its four neighbours, which then breaks out.
    assert threat(state, "vigo").outbreak == F(1, 4) + F(3, 4) * F(4, 44)
    play(state, Continue())
    assert (threat(state, "jaen").outbreak, threat(state, "vigo").outbreak) == (1, F(1, 4))


def test_a_good_season_played_after_the_first_card_changes_nothing():
    state = at(seat("lisboa", "new_rails"), epidemics=3, cubes={"vigo": 3}, infections=["vigo"])
    play(state, EndTurn())
    assert step(state) == Pause("outbreak")
    layered(state, ("madrid", "soria", "toledo")).position.good_season = True
    assert [threat(state, city).drawn for city in ("madrid", "vigo", "jaen")] == [F(2, 3), 0, 0]


def test_an_epidemic_waiting_for_a_token_still_intensifies_and_its_cubes_count():
    state = at(
        draws=[EPIDEMIC, "porto"],
        bottom=["salamanca"],
        cubes={"salamanca": 3},
        tokens={12: 2, 17: 2},
        infection_discards=DISCARDS,
    )
    play(state, EndTurn())
    assert isinstance(step(state), Spreading)
    assert (threat(state, "salamanca").drawn, threat(state, "salamanca").effect) == (F(2, 4), "token")
    state.position.tokens[17] = 1
    assert threat(state, "salamanca").outbreak == F(2, 4)


@pytest.mark.parametrize(("cards", "turns", "drawn"), [(5, 2, F(4, 48)), (2, 1, F(4, 48)), (1, 0, 0)])
def test_the_last_turn_is_the_one_that_cannot_draw(cards, turns, drawn):
    state = at(cards_left=cards, difficulty="standard")
    assert (danger(state.position).turns_left, threat(state, "vigo").drawn) == (turns, drawn)


def test_the_turns_left_do_not_change_with_the_draw():
    state = at(seat("lisboa"), draws=["new_rails", "vigo"], cards_left=5)
    play(state, EndTurn())
    assert (step(state), danger(state.position).turns_left) == (Pause("event"), 2)


def test_the_cards_left_are_those_in_no_hand_and_not_discarded():
    state = at(seat("lisboa", "vigo", "porto", "new_rails"), discards=["madrid"], draws=["jaen"], foreseen=1)
    sums = danger(state.position)
    assert sums.city_cards == {"blue": 10, "red": 11, "black": 12, "yellow": 12}
    assert (sums.epidemic_cards, sums.event_cards) == (4, 3)


def test_during_set_up_the_chances_are_those_of_the_first_turn():
    state = IBERIA.setup(2, 1, roles="chosen")
    # 44 cards make four piles of 11, each with an epidemic, which would join the nine discards.
    assert threat(state, state.position.infection_discards[0]).drawn == F(2, 12) * F(2, 10)


def test_the_sums_match_the_real_deck_and_not_its_hidden_order():
    for seed in range(1):
        for state in moments(seed):
            view = IBERIA.view(state, None)
            sums, redealt = danger(view.position), IBERIA.imagine(view, seed)
            assert redealt.infection_deck != state.infection_deck
            assert danger(IBERIA.view(redealt, 0).position) == sums
            colours = [BOX.cities[card].colour for card in state.player_deck if card in BOX.cities]
            assert sums.city_cards == {colour: colours.count(colour) for colour in sums.city_cards}
            assert sums.event_cards == sum(card in EVENT_CARDS for card in state.player_deck)


@pytest.fixture(scope="module")
def played():
    return list(samples(range(24)))


@pytest.mark.long
def test_the_chances_are_borne_out_by_real_games(played):
    tally = calibrate(played)
    assert not [table for table in TABLES if tally.misses(table)]
    assert not tally.counts["false warnings"]
    assert all(tally.counts[case] for case in ("after the draw", "with known cards", "in a Good Season"))


@pytest.mark.long
def test_the_calibration_catches_chances_that_are_half_what_they_should_be(played):
    def halved(known):
        sums = danger(known)
        return replace(sums, threats=tuple(replace(each, drawn=each.drawn / 2) for each in sums.threats))

    assert set(calibrate(played, halved).misses(DRAWN)) - {"0", "100%"}
