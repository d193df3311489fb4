"""The player's own source as machine code."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from bot.ai.eighty_days import (
    candidates,
    chance,
    choice,
    inputs,
    lookahead,
    pace,
    piles,
    position,
    rivals,
    rounds,
    route,
    search,
    steps,
    turn,
    ways,
)
from bot.ai.eighty_days.route import Route
from bot.ai.eighty_days.search import Judge
from rules.eighty_days.ending import arrivals_to_end
from tuning.compiler import allow

allow(
    candidates,
    chance,
    inputs,
    lookahead,
    pace,
    piles,
    position,
    rivals,
    rounds,
    route,
    search,
    steps,
    turn,
    ways,
)
register_jitable(arrivals_to_end)

_ESTIMATES = _at_a_glance, _over_luck, _surprise = (
    lookahead.at_a_glance,
    lookahead.over_luck,
    lookahead.surprise,
)
#: By the identity of a route, which is kept beside its arrays so that no other can take that identity.
_ARRAYS: dict[int, tuple[Route, Route]] = {}


def as_arrays(tables: Route) -> Route:
    if id(tables) not in _ARRAYS:
        _ARRAYS[id(tables)] = tables, Route(*(np.array(table) for table in tables))
    return _ARRAYS[id(tables)][1]


@njit
def estimate(depth: int, judge: Judge, position: Any) -> tuple[float, int]:
    """All three in one function, so that the search is compiled once."""
    if depth == 0:
        return _at_a_glance(judge, position)
    return _over_luck(judge, position) if depth == 1 else _surprise(judge, position)


def twin(depth: int) -> Callable[[Judge, list[int]], tuple[float, int]]:
    return lambda judge, at: estimate(depth, judge._replace(route=as_arrays(judge.route)), np.array(at))


def compile_player() -> None:
    """From now on the player makes the same moves, many times faster."""
    for depth, plain in enumerate(_ESTIMATES):
        setattr(choice, plain.__name__, twin(depth))
