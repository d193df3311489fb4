"""The secrecy checks must catch each way that a game could leak."""

import pytest
from msgspec.structs import replace

from rules.chance import Chance
from rules.contract import Revealed
from rules.iberia.components import EPIDEMIC
from rules.iberia.game import Iberia
from rules.iberia.moves import EndTurn, Look
from tests.rules.conformance.playthroughs import Step, playthrough
from tests.rules.conformance.secrecy import check_reveals, check_secrecy
from tests.rules.iberia.positions import play, position, seat
from tests.toy.rules import Pick, Toy


class ShowsPicks(Toy):
    def view(self, state, seat):
        return replace(super().view(state, seat), picked=tuple(state.picks))


class ShowsSpectatorsAHand(Toy):
    def view(self, state, seat):
        return super().view(state, seat or 0)


class ShowsTheGenerator(Toy):
    def view(self, state, seat):
        return super().view(state, seat), state.chance.copy().roll()


class WaitsInOrderOfHands(Toy):
    def waiting(self, state):
        return sorted(super().waiting(state), key=lambda seat: state.hands[seat])


class OrdersMovesByTheBox(Toy):
    def moves(self, state, seat):
        moves = super().moves(state, seat)
        return (
            moves[::-1]
            if isinstance(next(iter(moves), None), Pick) and state.box[0] < state.box[1]
            else moves
        )


class SaysWhereACardIs(Toy):
    def _objection(self, state, seat, move):
        return "in_the_box" if isinstance(move, Pick) and move.card in state.box else "held"


class TellsEveryoneThePick(Toy):
    def _perform(self, state, seat, move):
        return [replace(event, audience=None) for event in super()._perform(state, seat, move)]


class RollsUnnoticed(Toy):
    def _perform(self, state, seat, move):
        chance = state.chance
        state.chance = Chance(chance.seed, chance.uses)
        events = super()._perform(state, seat, move)
        state.chance = chance
        return events


class NeverBarsUndo(Iberia):
    def apply(self, state, seat, move):
        return [event for event in super().apply(state, seat, move) if not isinstance(event, Revealed)]


def check_whole_games(game, observe=None):
    for seed in range(3):
        for step in playthrough(game, 3, seed):
            check_secrecy(game, step.before, 3, observe, seed=seed)
            check_reveals(game, step, 3, seed=seed)


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (ShowsPicks(), "leaks to . and can be undone|The view leaks"),
        (ShowsSpectatorsAHand(), "The view leaks to None"),
        (ShowsTheGenerator(), "The view leaks"),
        (WaitsInOrderOfHands(), "Who is waited for leaks"),
        (OrdersMovesByTheBox(), "The list of moves leaks"),
        (SaysWhereACardIs(), "A refusal leaks"),
        (TellsEveryoneThePick(), r"Pick\(.* can be undone"),
        (RollsUnnoticed(), r"Roll\(.* can be undone"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_leak_in_the_rules_is_caught(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_whole_games(game)


def test_a_move_that_should_be_marked_secret_is_caught(monkeypatch):
    monkeypatch.setattr(Pick, "secret", False)
    with pytest.raises(AssertionError, match="not marked secret"):
        check_whole_games(Toy())


def test_a_leak_in_what_is_observed_is_caught_and_a_seats_own_secret_is_not():
    check_whole_games(Toy(), lambda game, state, seat: seat is not None and state.hands[seat])
    with pytest.raises(AssertionError, match="What is observed leaks to 1"):
        check_whole_games(Toy(), lambda game, state, seat: state.hands[0])


@pytest.mark.parametrize(
    "leak",
    [
        pytest.param(lambda state: state.player_deck[:3], id="the Scientist's cards"),
        pytest.param(lambda state: state.player_deck[-3:], id="the bottom player cards"),
        pytest.param(lambda state: sorted(state.player_deck), id="which events are in the game"),
        pytest.param(lambda state: state.player_deck.index(EPIDEMIC), id="the next epidemic"),
        pytest.param(lambda state: state.infection_deck[0], id="the next infection"),
    ],
)
def test_iberias_scramble_reaches_each_of_its_secrets(leak):
    state = position(seat("vigo", role="scientist"))
    play(state, Look())
    with pytest.raises(AssertionError, match="What is observed leaks"):
        check_secrecy(Iberia(), state, 2, lambda game, state, seat: leak(state))


@pytest.mark.parametrize("move", [Look(), EndTurn()])
def test_a_look_or_a_draw_that_could_be_undone_is_caught(move):
    game, before = NeverBarsUndo(), position(seat("vigo", role="scientist"))
    after = game.copy(before)
    with pytest.raises(AssertionError, match="can be undone"):
        check_reveals(game, Step(before, 0, move, game.apply(after, 0, move), after), 2)
