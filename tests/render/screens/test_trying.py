"""The screens of tried turns keep within Discord's limits, and lose none of the game's own controls."""

from dataclasses import replace

import pytest

from render.motive import Motive
from render.screen import Verb
from render.screens import play, trying
from render.tried import TriedTurn
from rules import GAMES
from tests.render.scenes import scene_of
from tests.render.test_conformance import LONGEST_NAMES, check_limits, controls, in_turn, samples
from tests.rules.iberia.positions import IBERIA, cards, position, seat


def longest(key, mover):
    steps = [f"{number}" + "*" * 120 for number in range(12)]
    return TriedTurn(key, mover, steps, (), None, author=0, motive=Motive(""), advised=True)


def check(scene):
    mover, turns = scene.viewer, [longest(key, scene.viewer) for key in ("a1", "b2", "c3")]
    plain = {control.act for control in controls(play.hand(scene))}
    check_limits(screen := play.hand(replace(scene, suggestions=turns)))
    verbs = [control.act.verb for control in controls(screen)]
    assert Verb.SUGGESTION in verbs
    assert {act.verb for act in plain} <= set(verbs)
    flags = dict.fromkeys(("may_suggest", "may_leave_ready", "may_ask"), True)
    turn = replace(turns[0], seat=mover)
    page = trying.TryPage(turn, scene, scene, scene.view, True, choices=scene, ahead=False, **flags)
    check_limits(trying.try_page(page))


@pytest.mark.parametrize("key", GAMES)
def test_three_of_the_longest_suggestions_and_the_longest_try_fit(key, monkeypatch):
    monkeypatch.setattr(trying.Page, "danger", lambda _: ((), ()))
    for (game, _, step), say in in_turn(list(samples(key, each=1))[::4]):
        check(scene_of(game, step.before, step.seat, step.events, names=LONGEST_NAMES, say=say))


@pytest.mark.parametrize("text_only", [False, True])
def test_they_fit_beside_the_fullest_action_phase(text_only):
    hand = "madrid", *cards("red", 4, but=["madrid"]), "one_more_day"
    state = position(
        seat("madrid", *hand, role="sailor"), seat("madrid"), cubes={"madrid": 1}, hospitals=["madrid"]
    )
    check(replace(scene_of(IBERIA, state, 0), text_only=text_only))
