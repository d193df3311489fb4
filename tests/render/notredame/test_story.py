from render import PRESENTERS
from render.notredame import effects, names
from render.notredame.questions import QUESTIONS
from render.notredame.refusals import REFUSALS
from render.refusals import SHARED
from rules.notredame.components import ACTIONS, components
from rules.notredame.game import Reason
from rules.notredame.moves import Hire, Lift, Pay, Play
from rules.notredame.position import Stage
from rules.notredame.turn import Topic
from tests.render.scenes import scene_of
from tests.rules.notredame.positions import NOTRE_DAME, play, position, seat


def story(state, events, viewer=None):
    scene = scene_of(NOTRE_DAME, state, viewer, events)
    return [
        line.replace("\N{NO-BREAK SPACE}", " ") for line in PRESENTERS["notredame"].story(scene, scene.recap)
    ]


def test_a_card_is_one_line_with_all_that_it_did():
    state = position(seat("notre_dame", cubes=0, hospital=1, park=4))
    assert story(state, play(state, Play("notre_dame"), Pay(2), Lift("hospital"))) == [
        (
            "Ana played ⛪ Notre Dame. Ana moved 1 cube from Hospital to Notre Dame. Ana paid 2 coins. Ana "
            "got 3 prestige + 2 park."
        )
    ]


def test_the_managers_amount_is_told_to_his_hirer_alone():
    state = position(seat(prestige=17), stage=Stage.HIRE, persons=["manager"])
    events = play(state, Hire("manager"))
    assert story(state, events, 0) == ["Ana hired the **Manager**. Ana got 17 prestige."]
    assert story(state, events, 1) == story(state, events) == ["Ana hired the **Manager**."]


def test_every_card_person_question_and_refusal_has_words():
    assert set(names.ACTIONS) == set(effects.ACTIONS) == set(ACTIONS)
    assert set(names.PERSONS) == set(components().rats)
    assert set(QUESTIONS) == set(Topic.__args__)
    assert {*REFUSALS, *SHARED} >= set(Reason.__args__)
