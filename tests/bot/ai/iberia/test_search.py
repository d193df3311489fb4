"""Positions with one right answer."""

import pytest

from bot.ai import LEVELS, choose
from rules.iberia import moves as m
from rules.iberia.components import EPIDEMIC
from rules.iberia.pending import Pause
from tests.rules.iberia.positions import BOX, IBERIA, cards, play, position, seat, step
from tests.rules.iberia.stages import infect

RED = cards("red", 5, but=["madrid"])
OTHERS = ("blue", "black", "yellow")


def advice(state, who=0, budget=300, **brief):
    return choose("iberia", IBERIA.view(state, who), 0, budget=budget, **brief)


def turn(state, budget=300):
    """The computers' moves until the actions of this turn end, which they do not."""
    made = []
    while waiting := IBERIA.waiting(state):
        move = advice(state, waiting[0], budget).move
        if move == m.EndTurn():
            break
        made.append(move)
        IBERIA.apply(state, waiting[0], move)
    return made


def hot(state, *cities):
    """As if an epidemic had put these back on top of the infection deck."""
    [layer] = state.position.layers
    state.position.layers = [tuple(sorted(cities)), tuple(city for city in layer if city not in cities)]
    return state


@pytest.mark.parametrize("budget", [1, 3000])
def test_it_walks_three_cities_to_research_the_last_disease(budget):
    state = position(seat("vigo", *RED), hospitals=["madrid"], researched=OTHERS)
    assert advice(state, budget=budget).reason == "Heading to Madrid to research typhus."
    turn(state, budget)
    assert state.position.ending == "researched"


def test_it_builds_the_hospital_with_a_sixth_card():
    state = position(seat("toledo", "madrid", *RED), researched=OTHERS)
    turn(state)
    assert state.position.ending == "researched"


def test_it_fetches_the_fifth_card_on_the_way():
    state = position(
        seat("toledo", *RED[:4]), seat("madrid", "madrid"), hospitals=["valladolid"], researched=OTHERS
    )
    assert turn(state)[:3] == [m.Carriage("madrid"), m.Take(1), m.Carriage("valladolid")]
    assert state.position.ending == "researched"


def test_it_pays_for_a_ship_when_only_that_wins():
    state = position(seat("cadiz", "soria", *RED), hospitals=["gijon"], researched=OTHERS, actions=2)
    turn(state)
    assert state.position.ending == "researched"


@pytest.mark.parametrize("card", ["one_more_day", "travel_day_and_night", "hospital_founding"])
def test_it_plays_an_event_card_that_wins(card):
    state = position(seat("evora", card, *RED), hospitals=["burgos"], researched=OTHERS)
    assert m.PlayEvent(card) in turn(state)
    assert state.position.ending == "researched"


def test_it_gathers_a_colour_by_telegraph():
    state = position(
        seat("madrid", "telegraph_message", *RED[:3]),
        seat("cadiz", "jaen", *RED[3:]),
        hospitals=["madrid"],
        researched=OTHERS,
    )
    turn(state)
    assert state.position.ending == "researched"


def test_it_keeps_an_event_card_that_would_do_little():
    state = position(seat("madrid", "overseas_migration"), cubes={"cadiz": 1, "vigo": 1})
    assert m.PlayEvent("overseas_migration") not in turn(state)


def test_it_treats_the_city_that_is_about_to_be_drawn_rather_than_one_that_was():
    state = position(
        seat("madrid", role="sailor"),
        cubes={"toledo": 3, "cuenca": 3},
        infections=["cuenca", "vigo"],
        infection_discards=["toledo"],
        actions=2,
        outbreaks=6,
    )
    assert turn(hot(state, "cuenca", "vigo")) == [m.Carriage("cuenca"), m.Treat("yellow")]


def test_the_casual_level_does_not_know_which_cities_an_epidemic_put_back_on_top():
    moves = {level: set() for level in LEVELS}
    for first in ("cuenca", "toledo"):
        state = position(seat("madrid", role="sailor"), cubes={"toledo": 3, "cuenca": 3}, actions=2)
        state.position.railways = list(BOX.solid[: BOX.railways])
        for level in LEVELS:
            moves[level].add(advice(hot(IBERIA.copy(state), first, "vigo"), level=level).reason)
    assert (len(moves["casual"]), len(moves["strong"])) == (1, 2)


def test_typhus_is_not_planned_for_with_one_action():
    state = position(seat("madrid"), cubes={"madrid": 3}, actions=1, diseases="typhus")
    assert not any(isinstance(move, m.Treat) for move in turn(state))


def test_the_nurse_guards_the_cities_in_danger():
    state = position(seat("toledo", role="nurse"), cubes={"cuenca": 3, "teruel": 3}, actions=1)
    play(hot(state, "cuenca", "teruel"), m.Carriage("madrid"))
    assert advice(state).move == m.PlaceNurse(14)


def test_it_discards_a_card_of_a_researched_colour():
    state = position(
        seat("madrid", *RED[:4], "jaen", "cadiz", "vigo"), seat("madrid", "madrid"), researched=["blue"]
    )
    play(state, m.Take(1))
    assert advice(state).move == m.Discard("vigo")


def test_the_scientist_puts_off_an_epidemic_that_would_lose_and_her_reason_names_no_card():
    """Of its three cards, the two that are turned again would include Cádiz or Sevilla."""
    full = ("cadiz", "sevilla")
    state = position(
        seat("girona", role="scientist"),
        seat("cadiz", role="rural_doctor"),
        cubes=dict.fromkeys(full, 3),
        infection_discards=full,
        draws=[EPIDEMIC, "soria", "vigo"],
        outbreaks=6,
        actions=1,
    )
    play(state, m.Look())
    told = advice(state)
    assert told.move.cards[2] == EPIDEMIC
    assert not any(name in told.reason.lower() for name in ("epidemic", "soria", "vigo"))


def test_fleeing_patients_are_not_sent_into_an_outbreak():
    state = position(
        seat("vigo"),
        cubes={"madrid": 3, "valladolid": 3, "toledo": {"red": 3}},
        hospitals=["madrid"],
        patients=True,
    )
    play(state, m.EndTurn())
    while state.position.turn == 1:
        play(state, advice(state).move)
    assert state.position.outbreaks == 1


def test_out_of_turn_it_defuses_the_city_of_an_epidemic():
    state = position(
        seat("vigo"), seat("vigo", "overseas_migration"), draws=[EPIDEMIC], bottom=["zaragoza"], outbreaks=6
    )
    play(state, m.EndTurn())
    assert step(state) == Pause("epidemic")
    assert advice(state, 1).reason == "Playing Overseas Migration to protect Zaragoza."
    assert advice(state, 1).move == m.PlayEvent("overseas_migration")


@pytest.mark.parametrize(("begun", "move"), [(False, m.PlayEvent("good_season")), (True, None)])
def test_good_season_is_played_only_while_it_can_stop_this_infection(begun, move):
    full = ("cuenca", "teruel", "valencia")
    seats = seat("vigo"), seat("vigo", "good_season")
    state = position(
        *seats, cubes=dict.fromkeys(full, 3), infections=full, draws=["porto", "braga"], pauses="always"
    )
    play(hot(state, *full), m.EndTurn(), *[m.Continue()] * (1 + begun))
    assert step(state) == Pause("outbreak" if begun else "draw")
    assert advice(state, 1).move == move


def test_fleeing_patients_are_spread_so_that_no_neighbour_breaks_out():
    state, _ = infect("cuenca", cubes={"cuenca": 3, "albacete": 2}, hospitals=["cuenca"], patients=True)
    for _ in range(4):
        play(state, advice(state).move)
    assert state.position.outbreaks == 1
