"""The actions that the search restates for speed, against the engine."""

from random import Random

import pytest

from bot.ai.iberia.actions import Actions
from bot.ai.iberia.bitboard import NUMBER
from bot.ai.iberia.evaluation import Evaluator
from bot.ai.iberia.model import model_of
from bot.ai.iberia.weights import Weights
from rules.iberia.moves import Treat
from tests.rules.iberia.positions import BOX, IBERIA, position, seat


def treatments(state):
    evaluator = Evaluator(state.position, Weights())
    return {
        action.move: model
        for action, model in Actions(evaluator, evaluator.root, 0, ())
        if isinstance(action.move, Treat) and action.city == NUMBER["madrid"]
    }


@pytest.mark.parametrize("diseases", [0, "typhus"])
@pytest.mark.parametrize("role", ["rural_doctor", "sailor"])
def test_every_treatment_is_legal_and_gives_what_the_engine_gives(role, diseases):
    random, tried = Random(0), 0
    for _ in range(40):
        cities = ("madrid", *random.sample(BOX.nearby["madrid"], 2))
        cubes = {city: {"red": random.randrange(4), "blue": random.randrange(2)} for city in cities}
        state = position(
            seat("madrid", role=role), actions=random.randint(1, 2), cubes=cubes, diseases=diseases
        )
        for move, model in treatments(state).items():
            after = IBERIA.copy(state)
            IBERIA.apply(after, 0, move)
            assert model == model_of(after.position)
            tried += 1
    assert tried > 20


def test_the_doctor_weighs_a_free_second_cube_against_one_that_typhus_makes_costly():
    cubes = {"madrid": 1, "valladolid": 3, "salamanca": {"red": 1}}
    state = position(seat("madrid", role="rural_doctor"), cubes=cubes, diseases="typhus")
    left = {move.also: model.actions_left for move, model in treatments(state).items()}
    assert left == {("salamanca", "red"): 3, ("valladolid", "red"): 2}
