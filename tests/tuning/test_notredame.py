import numpy as np
import pytest

from bot.ai.network import network_of, worth
from bot.ai.notredame.inputs import COUNTS, FIRST_CONTEXT_COUNT, MOSTS, inputs_of
from bot.ai.notredame.networks import for_play

pytestmark = pytest.mark.long
COINS, GIVERS_HAND = (list(COUNTS).index(name) for name in ("coins", "giver's hand"))


def test_the_saved_network_has_learned_what_sets_siblings_apart_despite_their_luck():
    from tuning.notredame.fitting import RoundLearner  # noqa: PLC0415 - slow to load
    from tuning.notredame.self_play import GROUP, Groups  # noqa: PLC0415

    random = np.random.default_rng(0)
    counts = random.integers(0, np.array(MOSTS) + 1, (40_000, GROUP, len(MOSTS)), np.uint8)
    counts[:, :, FIRST_CONTEXT_COUNT:] = counts[:, :1, FIRST_CONTEXT_COUNT:]
    groups = Groups(counts[:, :, :FIRST_CONTEXT_COUNT], counts[:, 0, FIRST_CONTEXT_COUNT:])
    true = np.float32(counts[:, :, COINS] * (1 + (counts[:, :, GIVERS_HAND] > 1)))
    targets = true + np.float32(random.normal(0, 3, (len(true), 1)))
    learner = RoundLearner(groups, targets, random)
    for rate in (0.003, 0.001):
        learner.learn(groups, targets, rate, decay=0.1, memory=20)

    network = for_play(network_of(learner.layers()))
    found = np.array(
        [
            [worth(network, network.first_bias, inputs_of(row, 0)) for row in group]
            for group in counts[:20].tolist()
        ]
    )
    assert found == pytest.approx(learner.estimates(groups)[:20], abs=0.15)
    assert found - found[:, :1] == pytest.approx(true[:20] - true[:20, :1], abs=1)
