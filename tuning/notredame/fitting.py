"""Fits each round's network to the next round's gain plus the next network's estimate after it."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bot.ai.network import SCALE, Network, network_of
from bot.ai.notredame.inputs import COUNTS, FITTED
from bot.ai.notredame.networks import UNITS
from tuning.learner import Learner

#: Siblings share their luck, so the error that they have in common counts for only this much.
COMMON_ERROR = 0.3
#: Targets are fitted in units of this much prestige.
_UNIT = 4
_BATCH = 256
_COUNT, _LEAST = np.array(FITTED).T
#: So many seats' rows fit in a processor's cache.
_CHUNK = 256

Counts = NDArray[np.uint8]
Values = NDArray[np.float32]


def _rows(counts: Counts) -> Values:
    on = counts.reshape(-1, len(COUNTS)).take(_COUNT, axis=1) >= _LEAST.astype(np.uint8)
    return on.astype(np.float32)


class RoundLearner:
    """It fits rows and targets less their means in its first samples, which takes far fewer steps."""

    def __init__(self, before: Counts, targets: Values, rate: float, passes: int, seed: int) -> None:
        self._learner = Learner(UNITS, batch=_BATCH, seed=seed)
        self._centre, self._mean = _rows(before).mean(axis=0), float(targets.mean())
        self._fit(before, targets, rate, passes)

    def learn(self, before: Counts, targets: Values, rate: float, passes: int) -> float:
        """Returns the mean square of the errors between siblings, before the fit."""
        errors = targets - self.estimates(before)
        common = errors.mean(axis=1, keepdims=True)
        self._fit(before, targets - (1 - COMMON_ERROR) * common, rate, passes)
        return float(np.mean((errors - common) ** 2))

    def estimates(self, counts: Counts) -> Values:
        first, first_bias, second, second_bias, last, last_bias = map(np.float32, self.network())
        found = []
        for start in range(0, len(counts), _CHUNK):
            units = np.maximum(_rows(counts[start : start + _CHUNK]) @ first + first_bias, 0)
            found.append(np.maximum(units @ second + second_bias, 0) @ last + last_bias)
        return np.concatenate(found).reshape(counts.shape[:-1])

    def network(self) -> Network:
        return network_of(self._weights())

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **dict(zip(Network._fields, self._weights(), strict=True)))

    def _fit(self, before: Counts, targets: Values, rate: float, passes: int) -> None:
        rows = _rows(before)
        rows -= self._centre
        self._learner.learn(rows, (targets.ravel() - self._mean) / _UNIT, rate, passes)

    def _weights(self) -> list[NDArray[np.int16]]:
        fitted = self._learner.network()
        network = fitted._replace(
            first_bias=fitted.first_bias - self._centre @ fitted.first,
            last=_UNIT * fitted.last,
            last_bias=_UNIT * fitted.last_bias + self._mean,
        )
        assert all(np.abs(layer).max() * SCALE < np.iinfo(np.int16).max for layer in network)
        return [np.rint(layer * SCALE).astype(np.int16) for layer in network]
