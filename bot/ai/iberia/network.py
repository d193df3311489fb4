"""The network that gives the log-odds of winning. `python -m tuning.iberia` fits it.

One layer reads each disease and another each player, so what is learned of one holds for all. Their units are
added up and join the team's own inputs for two more layers.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.ai.iberia.inputs.places import FIRST_DISEASE, FIRST_PLAYER
from bot.ai.iberia.model.bitboard import COLOUR_COUNT
from bot.ai.iberia.model.board import MOST_PLAYERS
from bot.ai.iberia.model.buffers import Amounts
from bot.ai.network import SCALE

UNITS, LAST_UNITS = 64, 32
#: A layer's inputs are rounded to so many parts, so that every sum is exact, and the same on every machine.
PARTS = 256
Weights = NDArray[np.float32]


class Network(NamedTuple):
    """Each layer is by input, then by unit."""

    disease: Weights
    player: Weights
    team: Weights
    #: From the diseases' units, and then the players'.
    pooled: Weights
    second: Weights
    second_bias: Weights
    #: With the bias last.
    last: NDArray[np.float64]


def network_of(layers: list[NDArray[np.int16]]) -> Network:
    disease, player, team, pooled, second, second_bias = (np.float32(1 / SCALE) * one for one in layers[:-1])
    return Network(disease, player, team, pooled, second, second_bias, layers[-1] / SCALE)


@cache
def trained() -> Network:
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as saved:
        return network_of([saved[layer] for layer in Network._fields])


def log_odds(network: Network, amounts: Amounts) -> float:
    """Everything is counted in parts until the last layer."""
    row = np.rint(np.frombuffer(amounts, np.float32) * PARTS)
    diseases = row[FIRST_DISEASE:FIRST_PLAYER].reshape(COLOUR_COUNT, -1).dot(network.disease)
    players = row[FIRST_PLAYER:].reshape(MOST_PLAYERS, -1).dot(network.player)
    pooled = _POOLS.dot(np.maximum(np.concatenate((diseases, players)), 0))
    team = row[:FIRST_DISEASE].dot(network.team) + np.rint(pooled).ravel().dot(network.pooled)
    second = np.rint(np.maximum(team, 0)).dot(network.second) + network.second_bias * PARTS
    return float(np.maximum(second, 0).dot(network.last[:-1]) / PARTS + network.last[-1])


#: Adds up the diseases' rows, and the players'.
_POOLS = np.repeat(np.eye(2, dtype=np.float32), (COLOUR_COUNT, MOST_PLAYERS), axis=1)
