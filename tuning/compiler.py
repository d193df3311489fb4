"""Runs a computer's own source as machine code, since tuning takes many thousands of games.

Tables run the same functions as plain Python, so an operator needs neither Numba nor its memory.
"""

from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable

from bot.ai import network

_ALLOWED: set[ModuleType] = set()


def allow(*modules: ModuleType) -> None:
    """Let code under `numba.njit` call the functions of these modules. Python's calls stay as they are."""
    for module in set(modules) - _ALLOWED:
        _ALLOWED.add(module)
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)


# NumPy's whole-array calls are the quickest in Python, and loops are the quickest compiled.
@overload(network.add)
def _add(network: Any, sums: Any, inputs: Any) -> Any:
    def add(network: Any, sums: Any, inputs: Any) -> Any:
        added = sums.copy()
        for index in inputs:
            row = network.first[index]
            for unit in range(len(added)):
                added[unit] += row[unit]
        return added

    return add


_add_to = network.add


@overload(network.worth, jit_options={"fastmath": True})
def _worth(network: Any, sums: Any, inputs: Any) -> Any:
    def worth(network: Any, sums: Any, inputs: Any) -> Any:
        first, second = _add_to(network, sums, inputs), network.second_bias.copy()
        for index in range(len(first)):
            if first[index] > 0:
                row, level = network.second[index], np.float64(first[index])
                for unit in range(len(second)):
                    second[unit] += level * row[unit]
        total = network.last_bias[0]
        for unit in range(len(second)):
            total += max(second[unit], 0.0) * network.last[unit]
        return total

    return worth
