"""Fits a `bot.ai.network.Network` to positions and what came of them, with scikit-learn's Adam."""

from collections.abc import Sequence
from pathlib import Path
from warnings import catch_warnings, simplefilter

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from bot.ai.network import SCALE, Network, network_of


def positions(inputs: Sequence[int], ends: Sequence[int], width: int) -> csr_array:
    """A row for each position. `inputs` has all their inputs in a row, and `ends` where each one's end."""
    starts = np.concatenate([[0], ends]).astype(np.int32)
    ones = np.ones(len(inputs), np.float32)
    return csr_array((ones, np.asarray(inputs, np.int32), starts), shape=(len(ends), width))


class Learner:
    def __init__(self, units: tuple[int, int], *, batch: int = 512, seed: int = 0) -> None:
        random = np.random.RandomState(seed)
        self._model = MLPRegressor(hidden_layer_sizes=units, batch_size=batch, random_state=random)

    def learn(self, rows: csr_array, targets: NDArray[np.float32], rate: float, passes: int = 1) -> float:
        """Goes on from the present weights, and returns the last pass's loss."""
        model = self._model
        # A warm fit keeps the weights and starts Adam afresh, which is the only way to change its rate.
        model.set_params(warm_start=True, learning_rate_init=rate, max_iter=passes, n_iter_no_change=np.inf)
        with catch_warnings():
            simplefilter("ignore", ConvergenceWarning)
            model.fit(rows, targets.astype(np.float32))
        return float(model.loss_)

    def network(self) -> Network:
        return network_of(self._weights())

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **dict(zip(Network._fields, self._weights(), strict=True)))

    def _weights(self) -> list[NDArray[np.int16]]:
        (first, second, last), (first_bias, second_bias, last_bias) = (
            self._model.coefs_,
            self._model.intercepts_,
        )
        layers = first, first_bias, second, second_bias, last[:, 0], last_bias
        return [np.rint(layer * SCALE).astype(np.int16) for layer in layers]
