import pytest

from rules.iberia.components import EPIDEMIC
from rules.iberia.events import InfectionDrawn
from rules.iberia.moves import Ask, Carriage, ChooseCity, Continue, EndTurn, Look, PlayEvent
from rules.iberia.pending import Pause
from tests.rules.iberia.positions import IBERIA, offered, play, position, refusal, seat, step, told

HOLDER = seat("leon", "hospital_founding")
OUTBREAK_FIRST = {"cubes": {"girona": 3}, "infections": ["girona", "soria"]}
OUTBREAK_LAST = {"cubes": {"girona": 3}, "infections": ["soria", "girona"]}


def stops(state):
    """Why the end of the turn stopped, each time."""
    causes = []
    play(state, EndTurn())
    while isinstance(step(state), Pause):
        causes.append(step(state).cause)
        play(state, Continue())
    assert state.position.turn == 2
    return causes


@pytest.mark.parametrize(
    ("details", "smart", "always"),
    [
        ({}, [], ["actions", "draw", "infection"]),
        ({"epidemics": 3}, [], ["actions", "draw", "infection", "infection"]),
        ({"draws": ["new_rails"]}, ["event"], ["actions", "event", "infection"]),
        (OUTBREAK_FIRST, ["outbreak"], ["actions", "draw", "outbreak"]),
        (OUTBREAK_LAST, [], ["actions", "draw", "infection"]),
        ({"draws": [EPIDEMIC]}, ["epidemic", "outbreak"], ["actions", "epidemic", "outbreak"]),
        (
            {"draws": [EPIDEMIC, EPIDEMIC]},
            ["epidemic", "epidemic", "outbreak"],
            ["actions", "epidemic", "epidemic", "outbreak"],
        ),
    ],
)
def test_the_option_decides_where_the_end_of_a_turn_stops(details, smart, always):
    assert stops(position(seat("vigo"), HOLDER, **details)) == smart
    assert stops(position(seat("vigo"), HOLDER, pauses="always", **details)) == always


@pytest.mark.parametrize("hand", [[], ["one_more_day"], ["second_chance"]])
def test_nothing_stops_while_nobody_holds_a_playable_event(hand):
    assert stops(position(seat("vigo"), seat("leon", *hand), pauses="always", draws=[EPIDEMIC])) == []


def paused(*others):
    state = position(seat("vigo"), *others, **OUTBREAK_FIRST)
    play(state, EndTurn())
    return state


def test_a_stop_offers_the_current_player_to_continue_or_ask_a_holder():
    state = paused(seat("leon", "one_more_day"), HOLDER)
    assert (IBERIA.waiting(state), IBERIA.moves(state, 0)) == ([0], [Continue(), Ask(2)])


def test_a_holder_who_is_asked_and_passes_resumes_play():
    state = paused(HOLDER, seat("jaen", "new_rails"))
    play(state, Ask(1))
    assert (IBERIA.waiting(state), offered(state, Continue | Ask)) == ([1], {Continue()})
    assert told(play(state, Continue()), InfectionDrawn) == [InfectionDrawn("soria")]


@pytest.mark.parametrize("asking", [[], [Ask(1)]])
def test_playing_the_last_event_resumes_play_asked_or_not(asking):
    state = paused(HOLDER)
    play(state, *asking)
    events = play(state, PlayEvent("hospital_founding"), ChooseCity("jaen"), by=1)
    assert told(events, InfectionDrawn) == [InfectionDrawn("soria")]


def test_a_stop_lasts_while_another_event_could_be_played():
    state = paused(HOLDER, seat("jaen", "new_rails"))
    play(state, PlayEvent("hospital_founding"), ChooseCity("jaen"), by=1)
    assert IBERIA.moves(state, 0) == [Continue(), Ask(2)]


@pytest.mark.parametrize(
    ("role", "move"),
    [("scientist", Look()), ("nurse", Carriage("porto")), ("sailor", PlayEvent("new_rails"))],
)
def test_no_event_interrupts_an_unfinished_effect(role, move):
    state = position(seat("vigo", "new_rails", role=role), HOLDER)
    play(state, move)
    assert refusal(state, PlayEvent("hospital_founding"), by=1) == "event_not_now"


def test_several_holders_are_asked_at_once_and_the_last_answer_resumes_play():
    seats = seat("vigo"), seat("leon", "new_rails"), seat("cadiz", "good_season")
    state = position(*seats, draws=[EPIDEMIC])
    play(state, EndTurn(), Ask(1, (2,)))
    assert IBERIA.waiting(state) == [1, 2]
    promised = IBERIA.preview(IBERIA.view(state, 1), Continue())
    play(state, Continue(), by=2)
    assert (IBERIA.waiting(state), state.position.current) == ([1], 0)
    assert IBERIA.preview(IBERIA.view(state, 1), Continue()) == promised
    play(state, Continue(), by=1)
    assert state.position.infection_discards
