"""The small network that Notre Dame and 80 Days judge positions by. Each game's tuning fits its own.

Its inputs are on or off, and a position is the list of those that are on. Two layers of rectified units
follow. Every weight is a whole number of 1,024ths, so every sum is exact, and the same on every machine.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SCALE = 1024
#: The first layer before it is rectified. A search keeps those of the inputs that its moves cannot change.
Sums = NDArray[np.float32]


class Network(NamedTuple):
    #: By input, then by unit.
    first: NDArray[np.float32]
    first_bias: Sums
    second: NDArray[np.float64]
    second_bias: NDArray[np.float64]
    last: NDArray[np.float64]
    last_bias: NDArray[np.float64]


def network_of(weights: list[NDArray[np.int16]]) -> Network:
    first, first_bias, *rest = (layer / SCALE for layer in weights)
    return Network(first.astype(np.float32), first_bias.astype(np.float32), *rest)


@cache
def load(package: str, name: str = "weights") -> Network:
    with files(package).joinpath(f"{name}.npz").open("rb") as file, np.load(file) as saved:
        return network_of([saved[layer] for layer in Network._fields])


def add(network: Network, sums: Sums, inputs: list[int]) -> Sums:
    """The sums with these inputs on too. Begin from `network.first_bias`."""
    added: Sums = sums + np.add.reduce(network.first.take(inputs, axis=0))
    return added


def worth(network: Network, sums: Sums, inputs: list[int]) -> float:
    """The output with these inputs on too."""
    second = np.maximum(add(network, sums, inputs), 0).dot(network.second) + network.second_bias
    return float(np.maximum(second, 0).dot(network.last) + network.last_bias[0])
