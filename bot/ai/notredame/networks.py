"""A network for the end of each round but the last, which `python -m tuning.notredame` fits."""

from functools import cache

import numpy as np

from bot.ai.network import Network, Sums, load, worth
from bot.ai.notredame.inputs import MOSTS, inputs_of
from rules.notredame.components import ROUNDS

UNITS = (128, 16)


def for_play(fitted: Network) -> Network:
    """With one input for each value of a count, in place of one for each threshold."""
    steps = np.split(fitted.first, np.cumsum(MOSTS)[:-1])
    sums = [np.pad(weights, ((1, 0), (0, 0))).cumsum(axis=0) for weights in steps]
    return fitted._replace(first=np.concatenate(sums))


@cache
def tuned(number: int) -> Network:
    """Nothing is left to earn after the last round, so the network given for it is never asked."""
    return for_play(load(f"{__package__}.weights", f"round_{min(number, ROUNDS - 1)}"))


def still_to_earn(network: Network, sums: Sums, counts: tuple[int, ...]) -> float:
    """From a borough's counts, and the sums of all the others."""
    return worth(network, sums, inputs_of(counts, 0))
