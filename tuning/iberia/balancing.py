"""Scales whole themes of the weights up or down by what wins more games.

A fitted value is right on average, which is not the same as choosing best. Here each deal is played twice,
with opposite changes to every theme, and the themes move towards the side that won.
"""

from collections.abc import Callable
from copy import copy

import numpy as np
from numpy.typing import NDArray

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.lookahead import Effort
from bot.ai.network import network_of
from tuning.iberia.fitting import Estimator, Floats
from tuning.iberia.self_play import Board, Game

_CUBE, _CARD, _PAWN = at.FIRST_CUBE, at.FIRST_CARD, at.FIRST_PAWN
THEMES = {
    "this turn's cards": np.r_[
        _CUBE + at.DRAWN_NOW : _CUBE + at.DRAWN_SOON,
        _CUBE + at.CHAIN,
        _PAWN + at.GUARDED_NOW : _PAWN + at.GUARDED_SOON,
    ],
    "the next cards": np.r_[
        _CUBE + at.DRAWN_SOON : _CUBE + at.DRAWN_LATER, _PAWN + at.GUARDED_SOON : _PAWN + at.COVERED
    ],
    "cubes that stay": np.r_[
        _CUBE + at.CITIES_WITH : _CUBE + at.DRAWN_NOW, _CUBE + at.DRAWN_LATER : _CUBE + at.CHAIN
    ],
    "tokens": np.r_[_CUBE + at.SHIELDED : _CUBE + at.WORSENED, _CUBE + at.TOKENS : _CUBE + at.TOKENS_LOW],
    "cover": np.r_[_PAWN + at.COVERED : _PAWN + at.REMOTE],
    "railways": np.r_[_CARD : _CARD + at.RESEARCHED_ABOVE],
    "researched": np.r_[_CARD + at.RESEARCHED_ABOVE : _CARD + at.HELD_ABOVE],
    "missing cards": np.r_[
        _CARD + at.MISSING : _CARD + at.SLACK_BELOW, _CARD + at.WORK : _CARD + at.TWO_COLOURS
    ],
    "scarce cards": np.r_[_CARD + at.SLACK_BELOW : _CARD + at.HURRY],
    "hospitals": np.r_[_CARD + at.HOSPITAL : _CARD + at.NO_SITE],
    "full hands": np.r_[_CARD + at.TWO_COLOURS : _CARD + at.EVENT_HELD],
    "event cards": np.r_[_CARD + at.EVENT_HELD : _CARD + at.LOOKING],
    "errands": np.r_[_PAWN + at.READY : _PAWN + at.MEETING],
    "meetings": np.r_[_PAWN + at.MEETING : at.INPUTS],
}
#: Each theme is tried this much larger and smaller, as a logarithm.
_TRIED = 0.3


def rescaled(estimator: Estimator, mean: Floats, changes: NDArray[np.float64]) -> Estimator:
    """The mean position keeps its sums, but for the last change, which is to how safe the cubes seem."""
    other = copy(estimator)
    other.weights = weights = estimator.weights.copy()
    for places, change in zip(THEMES.values(), changes[:-1], strict=True):
        weights[:, places] *= np.exp(change)
    weights[:, -1] += (estimator.weights - weights)[:, :-1] @ mean
    weights[0, -1] += 2 * changes[-1]
    return other


def gradient(
    estimator: Estimator, mean: Floats, seeds: range, opening: Callable[[int], Board]
) -> tuple[NDArray[np.float64], float]:
    """How the share of games won changes with each theme, and that share."""
    random, total, wins = np.random.default_rng(seeds[0]), np.zeros(len(THEMES) + 1), 0
    for seed in seeds:
        changes = random.choice([-_TRIED, _TRIED], len(total))
        for sign in (1, -1):
            network = network_of(rescaled(estimator, mean, sign * changes).layers())
            won = Game(network, opening(seed), Effort(1)).won
            total, wins = total + won * sign * changes / _TRIED**2, wins + won
    return total / (2 * len(seeds)), wins / (2 * len(seeds))
