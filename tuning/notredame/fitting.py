"""Fits a round's network to groups of siblings, with Autograd's gradients."""

import autograd.numpy as anp
import numpy as np
from autograd import make_vjp
from autograd.extend import defvjp, primitive
from numpy.typing import NDArray

from bot.ai.network import SCALE
from bot.ai.notredame.inputs import FIRST_CONTEXT_COUNT, FITTED
from bot.ai.notredame.networks import UNITS
from tuning.descent import Descent, Layers
from tuning.notredame.self_play import Groups

#: Siblings share their luck, so the error that they have in common counts for only this much.
_COMMON_ERROR = 0.08
#: The last layer's output is in units of this much prestige.
_UNIT = 4
#: In groups.
BATCH = 128
_COUNT, _LEAST = np.array(FITTED).T
_OWN = int(np.sum(_COUNT < FIRST_CONTEXT_COUNT))
#: Each layer's shape and the spread of its first weights. The siblings share the context's sums.
_LAYERS = (
    ((_OWN, UNITS[0]), 0.03),
    ((len(FITTED) - _OWN, UNITS[0]), 0.015),
    (UNITS[0], 0),
    (UNITS, 0.12),
    (UNITS[1], 0),
    (UNITS[1], 0.2),
    (1, 0),
)

Values = NDArray[np.float32]
#: The inputs of each sibling, and those of each group's context.
Rows = tuple[Values, Values]


@primitive
def _rectified(sums: Values) -> Values:
    """Autograd's own gradient of this is slow."""
    return np.maximum(sums, 0)


defvjp(_rectified, lambda units, _: lambda slopes: (units > 0) * slopes)


def _rows(groups: Groups, first: int, last: int) -> Rows:
    own = groups.own[first:last].reshape(-1, FIRST_CONTEXT_COUNT).take(_COUNT[:_OWN], axis=1)
    context = groups.context[first:last].take(_COUNT[_OWN:] - FIRST_CONTEXT_COUNT, axis=1)
    least = _LEAST.astype(np.uint8)
    return (own >= least[:_OWN]).astype(np.float32), (context >= least[_OWN:]).astype(np.float32)


class RoundLearner:
    """It fits inputs less their means in its first samples, which takes far fewer steps."""

    def __init__(self, groups: Groups, targets: Values, random: np.random.Generator) -> None:
        self._descent = Descent([np.float32(random.normal(0, spread, shape)) for shape, spread in _LAYERS])
        self._means = [rows.mean(axis=0) for rows in _rows(groups, 0, len(targets))]
        self._usual = float(targets.mean())

    def learn(self, groups: Groups, targets: Values, rate: float, decay: float, memory: float) -> float:
        """One pass. It returns the mean square error between siblings."""
        squares: list[float] = []

        def gradient(layers: Layers) -> Layers:
            first = BATCH * len(squares)
            backward, found = make_vjp(self._output)(layers, _rows(groups, first, first + BATCH))
            errors = found - targets[first : first + BATCH]
            common = errors.mean(axis=1, keepdims=True)
            squares.append(np.mean((errors - common) ** 2))
            slopes: Layers = backward(errors - (1 - _COMMON_ERROR) * common)
            return slopes

        self._descent.run(gradient, len(targets) // BATCH, rate, decay, memory)
        return float(np.mean(squares))

    def estimates(self, groups: Groups) -> Values:
        layers, firsts = [*map(np.float32, self._descent.average)], range(0, len(groups.own), BATCH)
        return np.concatenate([self._output(layers, _rows(groups, at, at + BATCH)) for at in firsts])

    def layers(self) -> list[NDArray[np.int16]]:
        """As `network_of` takes them."""
        own, context, _, second, second_bias, last, last_bias = average = self._descent.average
        first = np.concatenate([own, context]), self._first_bias(average)
        layers = *first, second, second_bias, _UNIT * last, _UNIT * last_bias + self._usual
        assert all(np.abs(layer).max() * SCALE < np.iinfo(np.int16).max for layer in layers)
        return [np.rint(layer * SCALE).astype(np.int16) for layer in layers]

    def _first_bias(self, layers: Layers) -> Values:
        """For the inputs as they are."""
        own, context, bias = layers[:3]
        shifted: Values = bias - anp.dot(self._means[0], own) - anp.dot(self._means[1], context)
        return shifted

    def _output(self, layers: Layers, rows: Rows) -> Values:
        own, context, _, second, second_bias, last, last_bias = layers
        shared = anp.dot(rows[1], context) + self._first_bias(layers)
        sums = anp.dot(rows[0], own).reshape(len(shared), -1, UNITS[0]) + shared.reshape(-1, 1, UNITS[0])
        units = _rectified(anp.dot(_rectified(sums).reshape(-1, UNITS[0]), second) + second_bias)
        found: Values = _UNIT * (anp.dot(units, last) + last_bias) + self._usual
        return found.reshape(len(shared), -1)
