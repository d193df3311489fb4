"""Fits the network to samples, with Autograd's gradients and its Adam."""

from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from autograd import make_vjp
from autograd.extend import defvjp, primitive
from numpy.typing import NDArray
from scipy.special import expit

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.network import LAST_UNITS, PARTS, UNITS, Weights
from bot.ai.network import SCALE
from tuning.descent import Descent
from tuning.iberia.self_play import FORKS, NO_SAMPLE, Samples

#: The forks of a turn share their luck, so the error that they have in common counts for only this much.
_COMMON_ERROR = 0.15
_SHAPES = (
    (disease.INPUTS, UNITS),
    (player.INPUTS, UNITS),
    (team.INPUTS, UNITS),
    (2 * UNITS, UNITS),
    (UNITS, LAST_UNITS),
    (LAST_UNITS,),
    (LAST_UNITS + 1,),
)
#: The spread of each layer's first weights. What is left of them is noise, so those on the inputs are small.
_SPREADS = (0.014, 0.02, 0.01, 0.05, 0.15, 0, 0.05)
Blocks = tuple[Weights, Weights, Weights]


@primitive
def _pooled(sums: Weights, rows: int) -> Weights:
    """Rectified, and added up over each sample's rows. Autograd's own gradient of this is slow."""
    return np.maximum(sums, 0).reshape(rows, -1, sums.shape[1]).sum(axis=0)


defvjp(
    _pooled,
    lambda _, sums, rows: (
        lambda slopes: ((sums > 0).reshape(rows, *slopes.shape) * slopes).reshape(sums.shape)
    ),
)


def _blocks(inputs: NDArray[np.int16]) -> Blocks:
    """The rows of the diseases, the players and the team. All the samples' first diseases come first."""
    rows = inputs.reshape(-1, at.INPUTS)
    parts = np.split(rows, [at.FIRST_DISEASE, at.FIRST_PLAYER], axis=1)
    diseases, players, teams = (
        parts[part].reshape(len(rows), -1, size).transpose(1, 0, 2).astype(np.float32, "C").reshape(-1, size)
        for part, size in ((1, disease.INPUTS), (2, player.INPUTS), (0, team.INPUTS))
    )
    return diseases, players, teams


class Learner:
    """It fits inputs less their means, which takes far fewer steps."""

    def __init__(self, random: np.random.Generator) -> None:
        self._descent = Descent(
            [random.normal(0, spread, shape) for spread, shape in zip(_SPREADS, _SHAPES, strict=True)]
        )
        self._means = [np.zeros(shape[0], np.float32) for shape in _SHAPES[:3]]

    def centre(self, samples: Samples) -> None:
        blocks = _blocks(samples.inputs[samples.targets != NO_SAMPLE])
        self._means = [rows[rows[:, 0] > 0].mean(axis=0) / PARTS for rows in blocks]
        for means in self._means:
            means[0] = 0

    def learn(
        self, batch: Callable[[], Samples], steps: int, rate: float, decay: float, memory: float
    ) -> float:
        """It returns the root mean square error between forks."""
        squares = []

        def gradient(weights: list[Weights]) -> list[Weights]:
            inputs, targets = batch()
            blocks, sampled = _blocks(inputs), targets != NO_SAMPLE
            backward, odds = make_vjp(self._log_odds)(weights, blocks)
            errors = (expit(odds).reshape(-1, FORKS) - targets) * sampled
            common = errors.sum(axis=1, keepdims=True) / sampled.sum(axis=1, keepdims=True) * sampled
            squares.append(np.mean((errors - common) ** 2))
            return backward((errors - (1 - _COMMON_ERROR) * common).astype(np.float32).ravel())

        self._descent.run(gradient, steps, rate, decay, memory)
        return float(np.sqrt(np.mean(squares)))

    def layers(self) -> list[NDArray[np.int16]]:
        """As `network_of` takes them."""
        layers = [*self._first_layers(self._descent.average), *self._descent.average[3:]]
        return [np.rint(layer * SCALE).astype(np.int16) for layer in layers]

    def _first_layers(self, weights: list[Weights]) -> list[Weights]:
        """For the inputs as they are. The first is always 1, so its weights take up the means."""
        return [
            anp.concatenate([layer[:1] - anp.dot(means[None], layer), layer[1:]])
            for layer, means in zip(weights, self._means, strict=False)
        ]

    def _log_odds(self, weights: list[Weights], blocks: Blocks) -> Weights:
        diseases, players, teams = (
            anp.dot(rows, layer / np.float32(PARTS))
            for rows, layer in zip(blocks, self._first_layers(weights), strict=True)
        )
        pooled, second, second_bias, last = (weights[layer] for layer in range(3, len(_SHAPES)))
        units = anp.concatenate(
            [_pooled(sums, len(sums) // len(teams)) for sums in (diseases, players)], axis=1
        )
        hidden = _pooled(teams + anp.dot(units, pooled), 1)
        return anp.dot(_pooled(anp.dot(hidden, second) + second_bias, 1), last[:-1]) + last[-1]
