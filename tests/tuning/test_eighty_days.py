import numpy as np
import pytest

from bot.ai import network
from bot.ai.eighty_days import inputs

pytestmark = pytest.mark.long


def test_a_level_never_met_is_learned_from_those_beside_it():
    from tuning.eighty_days.tied_learner import TiedLearner  # noqa: PLC0415 - slow to load
    from tuning.learner import positions  # noqa: PLC0415

    scale = max(inputs.SCALES, key=lambda scale: scale.stretch)
    met = [*range(-40, 41, 8)] * 50
    rows = positions([inputs.at(scale, level, 0) for level in met], range(1, len(met) + 1), inputs.width())
    learner = TiedLearner((16, 8), 0.25)
    for rate in (0.01, 0.001):
        learner.learn(rows @ learner.ties, 1 / (1 + np.exp(-np.array(met) / 20)), rate, passes=150)
    net, unmet = learner.network(), [-27, -3, 13, 35]

    log_odds = [network.worth(net, net.first_bias, [inputs.at(scale, level, 0)]) for level in unmet]

    assert log_odds == pytest.approx([level / 20 for level in unmet], abs=0.15)
