import pytest

from rules.iberia.components import EPIDEMIC
from rules.iberia.events import ActionsEnded, CubeRemoved, Discarded, GameEnded
from rules.iberia.game import Preview
from rules.iberia.moves import Discard, EndTurn, Give, Look, Research, Treat
from tests.rules.conformance.playthroughs import played, varied
from tests.rules.iberia.positions import IBERIA, cards, play, position, seat


def preview(state, move, by=0):
    return IBERIA.preview(IBERIA.view(state, by), move)


@pytest.mark.parametrize("by", [0, None])
def test_a_preview_tells_what_an_action_does(by):
    state = position(seat("soria"), cubes={"soria": 1})
    assert preview(state, Treat("red"), by) == Preview((CubeRemoved(0, "soria", "red"),), (0,))


@pytest.mark.parametrize(("spare", "waiting"), [(None, (1,)), ("almeria", (0,))])
def test_a_preview_says_when_a_move_will_wait_for_a_discard(spare, waiting):
    state = position(seat("vigo", "vigo"), seat("vigo", *cards("black", 7), spare=spare))
    assert preview(state, Give(1)).waiting == waiting


def test_a_spectator_previews_the_move_of_the_seat_waited_for():
    state = position(seat("vigo", "vigo"), seat("vigo", *cards("black", 7)))
    play(state, Give(1))
    assert preview(state, Discard("vigo"), None) == Preview((Discarded(1, "vigo"),), (0,))


def test_a_preview_stops_at_the_first_face_down_card():
    state = position(seat("vigo", role="scientist"), draws=[EPIDEMIC])
    assert preview(state, EndTurn()) == Preview((ActionsEnded(0, 4),), None)
    assert preview(state, Look()) == Preview((), None)


def test_a_preview_shows_a_certain_ending():
    reds = cards("red", 5)
    state = position(
        seat("soria", *reds), hospitals=["soria"], researched=["blue", "black", "yellow"], cards_left=1
    )
    assert preview(state, Research(tuple(reds))).events[-1] == GameEnded("researched")
    assert preview(state, EndTurn()) == Preview((ActionsEnded(0, 4), GameEnded("cards")), ())


def test_the_quick_check_of_a_move_agrees_with_the_list():
    steps = [step for one in played("iberia", 3)[:6] for step in one.steps]
    made = list(dict.fromkeys(step.move for step in varied(steps, 1)))
    for step in steps[::25]:
        for mover in (-1, step.seat, (step.seat + 1) % 3):
            legal = IBERIA.moves(step.before, mover)
            for move in (*made, *IBERIA.moves(step.before, step.seat)):
                assert IBERIA._is_legal(step.before, mover, move) == (move in legal)
