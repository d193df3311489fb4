"""What Numba needs to compile Iberia's player: its functions, and arrays in place of Python's containers."""

import os
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from tempfile import gettempdir
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.extending import overload

from bot.ai import iberia
from bot.ai.iberia import action_choices, evaluation, event_choices, network, search, shortlist
from bot.ai.iberia.inputs import (
    cover,
    cubes,
    errands,
    forecast,
    places,
    research,
    survey,
    surveying,
    table,
    transport,
)
from bot.ai.iberia.model import (
    actions,
    bitboard,
    board,
    buffers,
    decks,
    hands,
    infection,
    layout,
    travel,
    turns,
)
from rules.iberia.components import ACTIONS
from tuning.iberia import bits, incremental

_SEARCH = (action_choices, evaluation, event_choices, shortlist, search)
_MODULES = (
    *(actions, bitboard, board, decks, hands, infection, layout, travel, turns),
    *(cover, cubes, errands, forecast, places, research, surveying, table, transport),
    *_SEARCH,
)
_REPLACED = (board.alike, travel.measure, travel.no_distances)
_LARGE = (surveying.revise, surveying.survey_of, infection.infect, infection.move_patients, actions.after)
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}
#: Once a function is inlined, most of its counting of references cancels out.
_INLINED = {**_OPTIONS, "forceinline": True}
_DRAWS = np.dtype([(name, np.float64) for name in forecast.Draws._fields])


def _keep_cache_by_source() -> None:
    """Numba notices a change only to the file that it caches, so each version of the core has a folder."""
    others = (iberia, buffers, survey, network, places.disease, places.player, places.team, bits, incremental)
    files = [*(module.__file__ for module in (*_MODULES, *others)), __file__]
    source = b"".join(Path(file).read_bytes() for file in files)
    name = f"parlour-iberia-{os.getuid()}-{sha256(source).hexdigest()[:16]}"
    numba.config.CACHE_DIR = str(Path(gettempdir(), name))


@overload(buffers.no_amounts, strict=False, jit_options=_OPTIONS)
def _no_amounts(size: Any) -> Any:
    return lambda size: np.zeros(size, np.float32)


@overload(buffers.clear, strict=False, jit_options=_INLINED)
def _clear(amounts: Any, first: Any, end: Any) -> Any:
    def clear(amounts: Any, first: Any, end: Any) -> Any:
        for place in range(end - first):
            amounts[np.uint64(first + place)] = 0

    return clear


@overload(buffers.packed, strict=False, jit_options=_OPTIONS)
def _packed(items: Any) -> Any:
    def records(items: Any) -> Any:
        packed = np.empty(len(items), _DRAWS)
        for place, (now, soon, later, struck) in enumerate(items):
            record = packed[place]
            record.now, record.soon, record.later, record.struck = now, soon, later, struck
        return packed

    return records if isinstance(items.dtype, types.BaseNamedTuple) else lambda items: np.array(items)  # noqa: PLW0108


@overload(buffers.overwrite, strict=False, jit_options=_INLINED)
def _overwrite(target: Any, source: Any) -> Any:
    def overwrite(target: Any, source: Any) -> Any:
        for place in range(len(source)):
            target[place] = source[place]

    return overwrite


@overload(travel.no_distances, strict=False, jit_options=_OPTIONS)
def _no_distances(rows: Any) -> Any:
    return lambda rows: np.zeros((rows, travel.WITHIN + ACTIONS), np.int64)


@overload(travel.measure, strict=False, jit_options=_INLINED)
def _measure(rows: Any, row: Any, board: Any, city: Any, sailor: Any) -> Any:
    return lambda rows, row, board, city, sailor: travel.count_distances(rows[row], board, city, sailor)


@overload(board.alike, strict=False, jit_options=_INLINED)
def _alike(one: Any, other: Any, first: Any, last: Any) -> Any:
    def alike(one: Any, other: Any, first: Any, last: Any) -> Any:
        differences = 0
        for place in range(first, last + 1):
            differences |= one[place] ^ other[place]
        return differences == 0

    return alike


def _with_arrays(function: Any) -> Any:
    """The same code, reading its tables from arrays. Numba searches a tuple index by index."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if type(values := names.get(name)) is tuple and isinstance(values[0], int | float):
            names[name] = np.array(values)
    return FunctionType(function.__code__, names, function.__name__)


def _allow() -> None:
    for module in _MODULES:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__ and function not in _REPLACED:
                inlined = module not in _SEARCH and function not in _LARGE
                options = _INLINED if inlined else _OPTIONS
                overload(function, strict=False, jit_options=options)(_always(_with_arrays(function)))


def _always(implementation: Any) -> Any:
    return lambda *_: implementation


_keep_cache_by_source()
_allow()
