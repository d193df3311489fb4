from array import array

import numpy as np
import pytest

from bot.ai.iberia.boards import board_of
from bot.ai.iberia.inputs.surveying import survey_of
from bot.ai.iberia.network import PARTS, log_odds, network_of, trained
from tests.bot.ai.iberia.real_positions import with_an_action

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def rows():
    states = with_an_action()[::4][:200]
    return np.array([survey_of(board_of(state.position)).amounts for state in states], np.float32)


def chances(network, rows):
    return 1 / (1 + np.exp([-log_odds(network, array("f", row)) for row in rows]))


def test_compiled_code_gives_exactly_what_python_does_whatever_it_saw_before(rows):
    from numba import njit  # noqa: PLC0415 - slow to load

    from tuning.iberia.incremental import running  # noqa: PLC0415

    compiled, network = njit(lambda network, row: log_odds(network, row)), running(trained())  # noqa: PLW0108

    assert [compiled(network, row) for row in rows] == [log_odds(trained(), array("f", row)) for row in rows]


def test_the_saved_network_has_learned_what_it_was_shown(rows):
    from tuning.iberia.fitting import Learner  # noqa: PLC0415 - slow to load
    from tuning.iberia.self_play import FORKS, Samples  # noqa: PLC0415

    inputs = np.rint(rows * PARTS).astype(np.int16).reshape(-1, FORKS, rows.shape[1])
    targets = chances(trained(), rows)
    samples, learner = Samples(inputs, targets.reshape(-1, FORKS)), Learner(np.random.default_rng(0))
    learner.centre(samples)
    for rate in (0.003, 0.001):
        learner.learn(lambda: samples, 200, rate, decay=0, memory=10)

    assert targets.std() > 0.1
    assert chances(network_of(learner.layers()), rows) == pytest.approx(targets, abs=0.03)
