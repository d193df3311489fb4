"""Ties the inputs of a quantity together, so that what is learned of one level holds for those near it.

The learner sees ramps that rise over a stretch of levels. A level's weights are then the sum of its ramps'.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import block_diag, csr_array

from bot.ai.eighty_days.inputs import SCALES, Scale
from bot.ai.network import SCALE
from tuning.learner import Learner

#: What a case adds is seen fainter than what all cases share, so it is learned more slowly.
_CASE = 0.5
_FIRST_RATE, _FIRST_PASSES = 2e-3, 20


class TiedLearner(Learner):
    """Targets are chances, and the network gives their log-odds."""

    def __init__(self, units: tuple[int, int], first_guess: float) -> None:
        super().__init__(units)
        #: By input, then by ramp.
        self.ties = csr_array(block_diag([csr_array(_columns(scale)) for scale in SCALES]), dtype=np.float32)
        log_odds = np.log(first_guess / (1 - first_guess))
        self.learn(self.ties, np.full(self.ties.shape[0], log_odds), _FIRST_RATE, _FIRST_PASSES)
        # A regressor with this output follows the gradient of cross-entropy. A classifier would take each
        # chance as a win and a loss in different batches, and so bring back the noise that TD takes out.
        self._model.out_activation_ = "logistic"

    def _weights(self) -> list[NDArray[np.int16]]:
        first = np.rint(self.ties @ self._model.coefs_[0] * SCALE).astype(np.int16)
        return [first, *super()._weights()[1:]]


def _columns(scale: Scale) -> NDArray[np.float64]:
    levels, stretch = np.arange(scale.low, scale.high + 1), scale.stretch
    ramps = [np.clip((levels - start) / stretch, 0, 1) for start in range(0, scale.high, stretch)]
    ramps += [-np.clip((-levels - start) / stretch, 0, 1) for start in range(0, -scale.low, stretch)]
    own = np.column_stack(ramps)
    shared = np.column_stack([own, own.sum(axis=1) / 2]) if len(ramps) > 2 else own
    if scale.cases == 1:
        return shared
    cases = np.kron(np.eye(scale.cases), own * (_CASE if scale.high > 1 else 1))
    return np.hstack([np.tile(shared, (scale.cases, 1)), cases])
