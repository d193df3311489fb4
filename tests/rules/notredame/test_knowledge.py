"""What a seat remembers, and that the secrecy checks reach each of this game's secrets."""

import pytest
from msgspec.structs import replace

from rules.notredame.game import NotreDame
from rules.notredame.moves import Decline, Hire, Pick, Play
from rules.notredame.position import Stage
from tests.rules.conformance.playthroughs import Step
from tests.rules.conformance.secrecy import check_reveals, check_secrecy
from tests.rules.notredame.positions import NOTRE_DAME, play, position, seat


def check(state, observe):
    for seed in range(6):
        check_secrecy(NOTRE_DAME, state, len(state.secrets), observe, seed=seed)


@pytest.mark.parametrize(
    ("table", "leak"),
    [
        pytest.param({"drafting": True}, lambda state: sorted(state.decks[1][:3]), id="a pack"),
        pytest.param({}, lambda state: state.decks[1][0], id="a hand"),
        pytest.param({"stage": Stage.HIRE}, lambda state: state.decks[2][2], id="a third card"),
        pytest.param({}, lambda state: state.decks[0][3:], id="undrawn cards"),
        pytest.param({}, lambda state: state.secrets[1].total, id="prestige"),
        pytest.param({}, lambda state: state.secrets[1].messages, id="the faces of messages"),
        pytest.param({}, lambda state: bool(state.secrets[1].plan), id="that there is a plan"),
        pytest.param({}, lambda state: state.brown[0], id="the brown deck"),
        pytest.param({}, lambda state: state.grey[-1], id="the grey deck"),
    ],
)
def test_the_scramble_reaches_each_secret(table, leak):
    state = position(seat(), seat(messages=["coin"]), players=3, **table)
    with pytest.raises(AssertionError, match="What is observed leaks"):
        check(state, lambda game, state, seat: seat is None and leak(state))


def test_the_grey_deck_is_no_secret_from_the_spys_hirer_but_the_brown_deck_is():
    state = position(stage=Stage.HIRE, persons=["spy"])
    play(state, Hire("spy"))
    check(state, lambda game, state, seat: seat == 0 and state.grey)
    for leak in (lambda _, s, seat: seat == 1 and s.grey, lambda _, s, seat: seat == 0 and s.brown):
        with pytest.raises(AssertionError, match="What is observed leaks"):
            check(state, leak)


class TellsTheNextPerson(NotreDame):
    def _perform_if_legal(self, state, seat, move):
        hired, *rest = super()._perform_if_legal(state, seat, move)
        return [replace(hired, person=state.brown[0]), *rest]


def test_sparing_the_mover_still_catches_a_leak_that_could_be_undone():
    game, before = TellsTheNextPerson(), position(players=3, stage=Stage.HIRE)
    after = game.copy(before)
    with pytest.raises(AssertionError, match="can be undone"):
        check_reveals(game, Step(before, 0, Hire("monk"), game.apply(after, 0, Hire("monk")), after), 3)


def test_the_move_that_shows_the_final_scores_cannot_be_undone():
    state = position(stage=Stage.HIRE, round=9)
    assert play(state, Decline(), Decline())[-1].cause == "look"


def test_an_imagined_game_remembers_the_cards_passed_on_and_played():
    state = position(seat("bank", "park", "school"), players=4, drafting=True)
    play(state, Pick("park"), by=0)
    shown = position(seat(), seat("hospital"), players=4, start=1)
    play(shown, Play("hospital"))
    for seed in range(5):
        deck = NOTRE_DAME.imagine(NOTRE_DAME.view(state, 0), seed).decks[0]
        assert (deck[0], set(deck[1:3])) == ("park", {"bank", "school"})
        assert NOTRE_DAME.imagine(NOTRE_DAME.view(shown, None), seed).decks[1][0] == "hospital"
