"""At a table with people. Seat 0 is a computer and seat 1 a person, unless a test says otherwise."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.ai import PLAYERS, choose
from bot.ai.player import Brief
from rules.iberia import moves as m
from rules.iberia.components import EPIDEMIC
from tests.rules.iberia.positions import IBERIA, cards, play, position, seat

RED = cards("red", 5, but=["madrid"])
OTHERS = ("blue", "black", "yellow")


def advice(state, who=0, humans=(1,)):
    return choose("iberia", IBERIA.view(state, who), 0, budget=300, humans=humans)


def until_it_waits(state, humans=(1,)):
    """Or until it would end its turn."""
    while IBERIA.waiting(state) == [0] and (move := advice(state, 0, humans).move) != m.EndTurn():
        play(state, move, by=0)


def one_card_short(how, **options):
    """Seat 0 wins this turn with the card that seat 1 holds."""
    hand = RED[:4] if how == "take" else [how, "jaen", *RED[:4]]
    there = "madrid" if how == "take" else "cadiz"
    seats = seat("madrid", *hand), seat(there, "madrid")
    return position(*seats, hospitals=["valladolid"], researched=OTHERS, **options)


WAYS = pytest.mark.parametrize("how", ["take", "telegraph_message", "mail_correspondence"])


@WAYS
@pytest.mark.parametrize("consent", ["assumed", "ask"])
def test_it_asks_before_taking_a_persons_card(how, consent):
    state = one_card_short(how, consent=consent)
    until_it_waits(state)
    assert (IBERIA.waiting(state), state.position.players[1].hand) == ([1], ["madrid"])
    play(state, m.Agree())
    until_it_waits(state)
    assert state.position.ending == "researched"


@WAYS
def test_after_a_refusal_it_does_not_ask_again(how):
    state = one_card_short(how)
    until_it_waits(state)
    play(state, m.Decline())
    until_it_waits(state)
    assert (IBERIA.waiting(state), state.position.players[1].hand) == ([0], ["madrid"])


@WAYS
def test_it_does_not_ask_another_computer(how):
    state = one_card_short(how)
    until_it_waits(state, humans=())
    assert state.position.ending == "researched"


def test_it_asks_before_moving_a_persons_pawn():
    seats = seat("cadiz", "travel_day_and_night"), seat("cadiz", *RED)
    state = position(*seats, hospitals=["pamplona"], researched=OTHERS, cards_left=4)
    until_it_waits(state)
    assert (IBERIA.waiting(state), state.position.players[1].city) == ([1], "cadiz")


def test_a_hint_to_a_person_is_the_move_itself():
    assert advice(one_card_short("take"), humans=(0, 1)).move == m.Take(1)


@pytest.mark.parametrize(("offered", "move"), [((), m.Ask(1)), (["new_rails"], m.Continue())])
def test_it_leaves_a_person_their_pause_unless_the_card_is_the_teams(offered, move):
    state = position(seat("vigo"), seat("leon", "new_rails", offered=offered), draws=[EPIDEMIC])
    play(state, m.EndTurn())
    assert advice(state).move == move


def test_it_lets_the_team_play_its_event_cards_but_gives_a_person_no_such_hint():
    state = position(seat("vigo", "ships_arrive"))
    assert advice(state).move == m.MarkEvent("ships_arrive", team=True)
    assert not advice(state, humans=(0,)).move.aside


def test_it_grants_a_persons_request():
    state = position(seat("madrid", "madrid", *RED[:3]), seat("madrid"), current=1, consent="ask")
    play(state, m.Take(0))
    assert advice(state).move == m.Agree()


def test_it_objects_once_to_breaking_up_five_cards():
    state = position(seat("madrid", "madrid", *RED[:4]), seat("madrid"), current=1, consent="ask")
    play(state, m.Take(0))
    told = advice(state)
    assert (told.move, told.reason) == (
        m.Decline(),
        "Keeping together the five cards that can research typhus.",
    )
    play(state, m.Decline(), m.Take(0))
    assert advice(state).move == m.Agree()


@pytest.mark.parametrize(("card", "worth_asking"), [("purify_water", True), ("new_rails", False)])
def test_it_is_worth_asking_out_of_turn_only_at_a_pause_and_with_a_defence(card, worth_asking):
    state = position(seat("vigo", card), seat("leon"), current=1, draws=[EPIDEMIC])
    assert not PLAYERS["iberia"].may_interject(IBERIA.view(state, 0))
    assert advice(state).move is None
    play(state, m.EndTurn())
    assert PLAYERS["iberia"].may_interject(IBERIA.view(state, 0)) == worth_asking


def test_asked_by_a_person_it_plays_a_card_that_it_would_otherwise_keep():
    card = "overseas_migration"
    seats = seat("vigo", card, offered=[card]), seat("leon")
    state = position(*seats, current=1, cubes={"cadiz": 3}, pauses="always")
    play(state, m.EndTurn())
    assert advice(state).move is None
    play(state, m.Ask(0))
    assert advice(state).move == m.PlayEvent(card)


def test_a_mobilization_leaves_the_pawn_of_a_person_who_was_not_asked():
    seats = seat("toledo", "government_mobilization"), seat("cordoba", *RED)
    state = position(*seats, hospitals=["gijon"], researched=OTHERS, actions=0, cards_left=2)
    play(state, m.PlayEvent("government_mobilization"))
    until_it_waits(state)
    assert state.position.players[1].city == "cordoba"


def test_it_asks_each_person_whose_card_would_stop_the_outbreak_and_no_other():
    holders = seat("leon", "overseas_migration"), seat("soria", "new_rails"), seat("jaen", "science_triumph")
    state = position(seat("vigo"), *holders, draws=[EPIDEMIC], bottom=["cadiz"], outbreaks=7)
    play(state, m.EndTurn())
    assert advice(state, humans=(1, 2, 3)).move == m.Ask(1, (3,))


def test_it_leaves_a_person_the_research_only_when_that_costs_next_to_nothing():
    """Both collect red, and it holds the card of the city where they stand."""
    player, given, left = PLAYERS["iberia"], Counter(), 0
    for own, theirs, hospital, cubes in product((1, 2, 3), (2, 3), ("valladolid", "gijon"), range(4)):
        red = cards("red", 6, but=["madrid"])
        seats = seat("madrid", "madrid", *red[:own]), seat("madrid", *red[own:][:theirs])
        state = position(*seats, hospitals=[hospital], cubes={"madrid": cubes}, actions=1)
        view = IBERIA.view(state, 0)
        alone, told = (choose("iberia", view, 0, budget=150, humans=humans) for humans in ((), (1,)))
        given.update(kind for kind, one in (("computer", alone), ("person", told)) if one.move == m.Give(1))
        if told.motive.code == "leave_research":
            assert told.move == m.Give(1) != alone.move
            assert told.reason == "Leaving Player 2 to research typhus, since it costs nothing."
            left += 1
        if own > theirs:
            assert told.move != m.Give(1)
        best, chosen = player.weigh(view, [alone.move, told.move], Brief("strong", 1, Random(0)))
        assert best - chosen <= player.tolerance
    assert given["person"] == given["computer"] + left > given["computer"]


def test_it_does_not_put_off_a_win_to_leave_it_to_a_person():
    seats = seat("madrid", *RED), seat("madrid", *cards("red", 5, but=RED))
    state = position(*seats, hospitals=["madrid"], researched=OTHERS)
    assert isinstance(advice(state).move, m.Research)
