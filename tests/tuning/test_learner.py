from itertools import combinations

import numpy as np
import pytest

from bot.ai import network

pytestmark = pytest.mark.long
PAIRS = [list(pair) for pair in combinations(range(6), 2)]


def learned(target):
    from tuning.learner import Learner, positions  # noqa: PLC0415 - slow to load

    rows = positions(np.ravel(PAIRS * 20), range(2, 40 * len(PAIRS) + 1, 2), 6)
    learner = Learner((32, 16), batch=60)
    for rate in (0.01, 0.001):
        learner.learn(rows, np.array([target(*pair) for pair in PAIRS * 20]), rate, passes=60)
    return learner.network()


def worths(net):
    return [network.worth(net, net.first_bias, pair) for pair in PAIRS]


def test_a_network_learns_what_no_sum_of_its_inputs_gives():
    assert worths(learned(lambda a, b: (a + b) % 2)) == pytest.approx(
        [sum(pair) % 2 for pair in PAIRS], abs=0.1
    )


def test_compiled_code_gives_exactly_what_python_does():
    from numba import njit  # noqa: PLC0415 - slow to load

    import tuning.compiler  # noqa: F401, PLC0415

    @njit
    def compiled(net, a, b):
        return network.worth(net, network.add(net, net.first_bias, [a]), [b])

    net = learned(lambda a, b: a * b / 10)

    assert [compiled(net, *pair) for pair in PAIRS] == worths(net)
