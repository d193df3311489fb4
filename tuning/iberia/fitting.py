"""The network that is fitted: two weighted sums of the inputs, and a soft minimum of the two.

A team must both hold the diseases back and research them in time, and whichever is in more doubt counts for
more. So small a network needs few games, and has no accidents for the search to seek out.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.linear_model import Ridge

from bot.ai.iberia.inputs import places as at
from bot.ai.network import SCALE
from tuning.iberia.guesses import GROUPS, guessed_weights

Floats = NDArray[np.float32]

#: By group of inputs, the share of its guesses with which each sum begins: survival's, then research's.
_SHARES = {"cubes": (0.9, 0.2), "research": (0.2, 0.9), "railways": (0.55, 0.55), "events": (0.55, 0.55)}
_STARTS = (4.8, 5.8)
#: What the end of the game takes from each, since the inputs for research have grown by then.
_BY_THE_END = (-1.0, -5.5)
#: How far a weight is expected to stray: in any case, and in proportion to its guess.
_LEEWAY, _LEEWAY_SHARE = 0.015, 0.3
#: The same for the scale of a whole group, and for an input that no action changes.
_GROUP_LEEWAY, _TABLE_LEEWAY = 0.25, 0.5
#: Keeps the sums' units above zero.
_LIFT = 20.0
#: Where the soft minimum bends, by the difference between the sums.
_BENDS = np.arange(-4.0, 5.0)


def _prior() -> tuple[Floats, Floats]:
    """The first weights of both sums, each with its constant last, and the ways that they may move."""
    guessed, width = np.append(guessed_weights(), 0), at.INPUTS + 1
    weights, directions = np.zeros((2, width)), []
    for head in range(2):
        leeway = np.full(width, _TABLE_LEEWAY)
        for name, places in GROUPS.items():
            weights[head, places] = _SHARES[name][head] * guessed[places]
            leeway[places] = _LEEWAY + _LEEWAY_SHARE * np.abs(weights[head, places])
            scale = np.zeros((2, width))
            scale[head, places] = _GROUP_LEEWAY * guessed[places]
            directions.append(scale.reshape(1, -1))
        weights[head, [at.TURNS_BELOW + len(at.TURN_MARKS) - 1, -1]] = _BY_THE_END[head], _STARTS[head]
        leeway[-1] = 10
        directions.append(np.eye(width, 2 * width, head * width) * leeway[:, None])
    return weights.astype(np.float32), np.vstack(directions).T.astype(np.float32)


class Estimator:
    def __init__(self) -> None:
        self._first, self._directions = _prior()
        self.weights = self._first.copy()

    def _sums(self, rows: Floats) -> Floats:
        return (rows @ self.weights[:, :-1].T + self.weights[:, -1]).T

    def odds(self, rows: Floats) -> Floats:
        survival, research = self._sums(rows)
        return -np.logaddexp(-survival, -research)

    def slopes(self, rows: Floats) -> Floats:
        """How each position's log-odds change with each weight."""
        survival, research = self._sums(rows)
        share = expit(research - survival)[:, None]
        return np.hstack([rows * share, share, rows * (1 - share), 1 - share])

    def improve(self, slopes: Floats, errors: Floats, step: float) -> None:
        """This share of a Gauss-Newton step. Both are in units of each error's own noise."""
        moved = slopes @ (self.weights - self._first).ravel()
        fitted = Ridge(1, fit_intercept=False, copy_X=False).fit(slopes @ self._directions, errors + moved)
        self.weights += step * (self._first + (self._directions @ fitted.coef_).reshape(2, -1) - self.weights)

    def layers(self) -> list[NDArray[np.int16]]:
        """As `bot.ai.network` takes them. The minimum is research's sum, less a curve of the difference."""
        second = np.array([[0] + [-1] * len(_BENDS), [1] * (1 + len(_BENDS))])
        bends = np.diff([0, *np.rint(expit(_BENDS[:-1] + 0.5) * SCALE) / SCALE, 1])
        first, first_bias = self.weights[:, :-1].T, self.weights[:, -1] + _LIFT
        layers = first, first_bias, second, np.append(0, -_BENDS), np.append(1, -bends), np.array([-_LIFT])
        return [np.ascontiguousarray(np.rint(layer * SCALE), np.int16) for layer in layers]
