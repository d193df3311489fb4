"""The points that each feature promises. `python -m tuning.burgundy` finds them by self-play."""

from functools import cache
from importlib.resources import files
from itertools import pairwise

import msgspec

#: A feature has a weight at each of these numbers of rounds left, and one more for the size of the table.
KNOTS = (1, 3, 7, 14, 25)
Weights = dict[str, float]


def shares(rounds_left: int, players: int) -> list[float]:
    """How much each of a feature's weights counts: a straight line between knots, and nothing at the end."""
    parts = [0.0] * len(KNOTS)
    for index, (low, high) in enumerate(pairwise(KNOTS)):
        if low <= rounds_left <= high:
            parts[index + 1] = (rounds_left - low) / (high - low)
            parts[index] = 1 - parts[index + 1]
    return [*parts, (players - 3) * min(rounds_left, 8) / 16]


@cache
def _tuned() -> dict[str, list[float]]:
    data = files(__package__).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, list[float]])


@cache
def weights_for(rounds_left: int, players: int) -> Weights:
    parts = shares(rounds_left, players)
    return {name: sum(w * part for w, part in zip(row, parts, strict=True)) for name, row in _tuned().items()}
