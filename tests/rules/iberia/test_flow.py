"""Consent: whose agreement a move needs."""

import pytest

from rules.iberia.moves import (
    Agree,
    AskFirst,
    Carriage,
    ChooseCard,
    ChooseCity,
    ChoosePlayer,
    Decline,
    Done,
    EndTurn,
    Give,
    PlayEvent,
    Ship,
    Stay,
    Take,
    Train,
)
from rules.iberia.pending import Acting
from tests.rules.iberia.positions import IBERIA, offered, play, position, seat, step

#: The mover's role and hand, the team-mate's hand, and moves whose last touches the team-mate.
REQUESTS = {
    "give": (None, ["vigo"], [], [Give(1)]),
    "take": (None, [], ["vigo"], [Take(1)]),
    "train": ("railwayman", [], [], [Train("porto", passenger=1)]),
    "ship": ("sailor", [], [], [Ship("cadiz", passenger=1)]),
    "mail": (
        None,
        ["mail_correspondence", "leon"],
        ["soria", "jaen"],
        [PlayEvent("mail_correspondence"), ChooseCard("leon"), ChooseCard("jaen")],
    ),
    "telegraph": (
        None,
        ["telegraph_message"],
        ["soria", "jaen"],
        [PlayEvent("telegraph_message"), ChooseCard("jaen"), ChoosePlayer(0)],
    ),
    "travel": (
        None,
        ["travel_day_and_night"],
        [],
        [PlayEvent("travel_day_and_night"), ChoosePlayer(1), ChooseCity("jaen")],
    ),
}


def requested(name, consent):
    """The state before the moves, and after."""
    role, hand, other_hand, moves = REQUESTS[name]
    seats = seat("vigo", *hand, role=role), seat("vigo", *other_hand)
    before = position(*seats, railways=[("vigo", "porto")], consent=consent)
    state = IBERIA.copy(before)
    play(state, *moves, by=0)
    return before, state


def table(state):
    now = state.position
    return (
        [(player.city, sorted(player.hand)) for player in now.players],
        now.discards,
        now.actions,
        now.pending,
    )


@pytest.mark.parametrize("name", REQUESTS)
def test_assumed_consent_needs_no_answer(name):
    before, state = requested(name, "assumed")
    assert step(state) == Acting()
    assert state.position.players[1] != before.position.players[1]


@pytest.mark.parametrize("name", REQUESTS)
def test_an_asked_move_waits_for_agreement_and_then_does_the_same(name):
    before, state = requested(name, "ask")
    assert (IBERIA.waiting(state), state.position.players[1]) == ([1], before.position.players[1])
    play(state, Agree())
    assert table(state) == table(requested(name, "assumed")[1])


@pytest.mark.parametrize("name", REQUESTS)
def test_a_declined_move_costs_no_action_and_no_card(name):
    before, state = requested(name, "ask")
    play(state, Decline())
    assert table(state) == table(before)


def test_nobody_is_asked_about_the_movers_own_pawn():
    state = position(seat("vigo", "travel_day_and_night"), consent="ask")
    play(state, PlayEvent("travel_day_and_night"), ChoosePlayer(0), ChooseCity("jaen"), by=0)
    assert (state.position.players[0].city, step(state)) == ("jaen", Acting())


@pytest.mark.parametrize(("answer", "hand"), [(Agree(), ["jaen"]), (Decline(), ["soria"])])
def test_a_swap_between_two_others_needs_both_even_when_there_is_one_way_to_make_it(answer, hand):
    state = position(
        seat("vigo", "mail_correspondence"), seat("leon", "soria"), seat("leon", "jaen"), consent="ask"
    )
    play(state, PlayEvent("mail_correspondence"), ChooseCard("soria"), ChooseCard("jaen"), by=0)
    assert IBERIA.waiting(state) == [1, 2]
    play(state, Agree(), by=2)
    play(state, answer, by=1)
    assert (state.position.players[1].hand, step(state)) == (hand, Acting())


def test_an_event_that_has_moved_a_pawn_stays_spent_when_the_next_declines():
    state = position(seat("vigo", "ships_arrive"), consent="ask")
    play(
        state,
        PlayEvent("ships_arrive"),
        ChooseCity("cadiz"),
        ChoosePlayer(0),
        ChoosePlayer(1),
        Decline(),
        Done(),
    )
    assert [player.city for player in state.position.players] == ["cadiz", "gibraltar"]
    assert state.position.discards == ["ships_arrive"]


def test_a_declined_event_is_still_the_teams_to_play():
    card = "travel_day_and_night"
    state = position(seat("vigo"), seat("leon", card, offered=[card]), consent="ask")
    play(state, PlayEvent(card), ChoosePlayer(1), ChooseCity("jaen"), Decline())
    assert offered(state, PlayEvent, by=0) == {PlayEvent(card)}


def test_when_consent_is_asked_each_player_makes_their_own_mobilized_move():
    state = position(seat("vigo", "government_mobilization"), consent="ask")
    play(state, PlayEvent("government_mobilization"), Stay(), by=0)
    assert IBERIA.waiting(state) == [1]
    play(state, Carriage("cadiz"))
    assert (state.position.players[1].city, step(state)) == ("cadiz", Acting())


@pytest.mark.parametrize("name", REQUESTS)
def test_a_promise_to_ask_first_makes_the_move_wait_although_consent_is_assumed(name):
    state, after = requested(name, "assumed")
    play(state, AskFirst(1), *REQUESTS[name][3], by=0)
    assert IBERIA.waiting(state) == [1]
    play(state, Agree())
    assert table(state) == table(after)


def test_a_promise_binds_only_its_maker_and_only_towards_that_seat():
    state = position(seat("vigo"), seat("vigo", "travel_day_and_night"), seat("vigo", "vigo"))
    play(state, AskFirst(1), Take(2), by=0)
    play(state, PlayEvent("travel_day_and_night"), ChoosePlayer(0), ChooseCity("jaen"), by=1)
    assert table(state)[0][0] == ("jaen", ["vigo"])


def test_a_team_mate_who_was_promised_makes_their_own_mobilized_move():
    state = position(seat("vigo", "government_mobilization"), seat("leon"), seat("jaen"))
    play(state, AskFirst(2), PlayEvent("government_mobilization"), Stay(), by=0)
    assert (IBERIA.waiting(state), offered(state, AskFirst, by=0)) == ([0], set())
    play(state, Stay())
    assert IBERIA.waiting(state) == [2]


def test_a_promise_is_offered_once_and_only_where_it_could_matter():
    seats = seat("vigo"), seat("vigo"), seat("leon")
    state = position(*seats)
    assert offered(state, AskFirst, by=0) == {AskFirst(1)}
    play(state, AskFirst(1), by=0)
    assert offered(state, AskFirst, by=0) == set()
    assert offered(position(*seats, consent="ask"), AskFirst, by=0) == set()


def test_promises_and_refusals_are_remembered_until_the_turn_ends():
    state = position(seat("vigo"), seat("vigo", "vigo"))
    play(state, AskFirst(1), Take(1), Decline())
    assert (state.position.asks_first, state.position.refusals) == (((0, 1),), ((0, 1),))
    play(state, EndTurn())
    assert (state.position.asks_first, state.position.refusals) == ((), ())
