import pytest

from rules.contract import TurnBegan
from rules.iberia.events import CardsDrawn, InfectionDrawn
from rules.iberia.moves import Carriage, EndTurn
from tests.rules.iberia.positions import IBERIA, play, position, seat, told


def test_a_turn_has_four_actions_and_lasts_until_it_is_ended():
    state = position(seat("vigo"))
    play(state, *[Carriage("porto"), Carriage("vigo")] * 2)
    assert IBERIA.moves(state, 0) == [EndTurn()]


def test_two_cards_are_drawn_then_cities_are_infected_then_the_next_seat_has_four_actions():
    state = position(
        seat("vigo"),
        seat("vigo"),
        seat("vigo"),
        current=2,
        draws=["leon", "jaen"],
        infections=["soria", "cadiz"],
    )
    assert told(play(state, EndTurn()), CardsDrawn | InfectionDrawn | TurnBegan) == [
        CardsDrawn(2, ("leon", "jaen")),
        InfectionDrawn("soria"),
        InfectionDrawn("cadiz"),
        TurnBegan(0, 2),
    ]
    assert (state.position.players[2].hand, state.position.actions) == (["leon", "jaen"], 4)


@pytest.mark.parametrize(("epidemics", "rate"), list(enumerate((2, 2, 2, 3, 3, 4, 4))))
def test_the_infection_rate_follows_the_epidemics(epidemics, rate):
    state = position(seat("vigo"), epidemics=epidemics, difficulty="heroic")
    assert len(told(play(state, EndTurn()), InfectionDrawn)) == rate


@pytest.mark.parametrize("cards_left", [0, 1])
def test_a_deck_short_of_two_cards_loses_before_any_infection(cards_left):
    state = position(seat("vigo"), cards_left=cards_left)
    assert not told(play(state, EndTurn()), CardsDrawn | InfectionDrawn)
    assert (IBERIA.result(state).winners, IBERIA.result(state).reason) == ((), "cards")


def test_drawing_the_last_two_cards_leaves_the_next_player_a_turn():
    state = position(seat("vigo"), cards_left=2)
    play(state, EndTurn())
    assert (state.player_deck, IBERIA.waiting(state)) == ([], [1])
