"""Gradient descent by Autograd's Adam, with weight decay and a moving average of the weights."""

from collections.abc import Callable

import numpy as np
from autograd.misc.optimizers import adam
from numpy.typing import NDArray

Layers = list[NDArray[np.float32]]


class Descent:
    def __init__(self, layers: Layers) -> None:
        self._layers = layers
        #: This is what plays, since it is far steadier.
        self.average = layers

    def run(
        self, gradient: Callable[[Layers], Layers], steps: int, rate: float, decay: float, memory: float
    ) -> None:
        """A step takes `rate * decay` of each weight off, and the average is over about `memory` steps."""

        def step(layers: Layers, _: int) -> Layers:
            self.average = [old + (new - old) / memory for old, new in zip(self.average, layers, strict=True)]
            return gradient([layer.astype(np.float32) for layer in layers])

        layers = adam(step, self._layers, num_iters=steps, step_size=rate)
        self._layers = [layer * (1 - decay * rate * steps) for layer in layers]
