"""What Numba needs to compile Iberia's player: sets of bits, and loops in place of NumPy's calls."""

import os
from dis import get_instructions
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from tempfile import gettempdir
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
    type_callable,
)

from bot.ai import iberia
from bot.ai.iberia import action_choices, evaluation, event_choices, search, shortlist
from bot.ai.iberia.evaluation import PARTS
from bot.ai.iberia.inputs import cubes, forecast, research, transport
from bot.ai.iberia.model import actions, bitboard, board, decks, hands, infection, layout, travel

_MODULES = (
    *(actions, bitboard, board, decks, hands, infection, layout, travel),
    *(cubes, forecast, research, transport),
    *(action_choices, evaluation, event_choices, shortlist, search),
)
_REPLACED = (board.alike, travel.distances, evaluation.sums_for, evaluation.output)
_PLAIN = (None, bool, int, float, actions.Action, research.Collector)
#: Counting references takes a quarter of the time, and a function that only has a board can do without.
_COUNTED = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": True}
_UNCOUNTED = {**_COUNTED, "_nrt": False}


def _keep_cache_by_source() -> None:
    """Numba notices a change only to the file that it caches, so each version of the core has a folder."""
    folder = Path(iberia.__file__).parent
    files = [*(module.__file__ for module in _MODULES), folder / "inputs" / "places.py", __file__]
    source = b"".join(Path(file).read_bytes() for file in files) + repr(iberia.ACTION).encode()
    name = f"parlour-iberia-{os.getuid()}-{sha256(source).hexdigest()[:16]}"
    numba.config.CACHE_DIR = str(Path(gettempdir(), name))


@intrinsic
def _ones(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def _leading_zeros(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctlz(values[0], cgutils.false_bit)


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(bits: Any) -> Any:
    return lambda bits: _ones(bits)  # noqa: PLW0108 - an overload must be a Python function


@overload_method(types.Integer, "bit_length", strict=False)
def _bit_length(bits: Any) -> Any:
    return lambda bits: 64 - _leading_zeros(bits)


class Members(types.SimpleIteratorType):
    """Goes through a set's bits without making a list of them."""

    def __init__(self) -> None:
        super().__init__("Members", types.int64)


@register_model(Members)
class _MembersModel(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, [("left", types.EphemeralPointer(types.int64))])


@lower_builtin("iternext", Members)
@iternext_impl(RefType.UNTRACKED)
def _next_member(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    left = builder.extract_value(values[0], 0)
    bits = builder.load(left)
    result.set_valid(builder.icmp_unsigned("!=", bits, bits.type(0)))
    result.yield_(builder.cttz(bits, cgutils.false_bit))
    builder.store(builder.and_(bits, builder.sub(bits, bits.type(1))), left)


@type_callable(bitboard.members)
def _type_members(_: Any) -> Any:
    return lambda bits: Members()


@lower_builtin(bitboard.members, types.Integer)
def _members(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.make_anonymous_struct(builder, [cgutils.alloca_once_value(builder, values[0])])


@overload(bitboard.around, strict=False, jit_options=_UNCOUNTED)
def _around(cities: Any) -> Any:
    return _with_arrays(bitboard.around.__wrapped__)


@overload(travel.distances, strict=False, jit_options=_COUNTED)
def _distances(board: Any, city: Any, sailor: Any) -> Any:
    return travel.count_distances


@overload(board.alike, strict=False, jit_options=_UNCOUNTED)
def _alike(one: Any, other: Any, first: Any, last: Any) -> Any:
    def alike(one: Any, other: Any, first: Any, last: Any) -> Any:
        differences = 0
        for place in range(first, last + 1):
            differences |= one[place] ^ other[place]
        return differences == 0

    return alike


@register_jitable(**_COUNTED, fastmath={"contract"})
def _add_rows(sums: Any, weights: Any, first: int, amounts: Any) -> None:
    for number, amount in enumerate(amounts):
        if amount:
            row, rounded = weights[first + number], np.float32(np.rint(np.float32(amount) * PARTS) / PARTS)
            for unit in range(len(sums)):
                sums[unit] += rounded * row[unit]


@overload(evaluation.sums_for, strict=False, jit_options=_COUNTED)
def _sums_for(network: Any, first: Any, amounts: Any) -> Any:
    def sums_for(network: Any, first: Any, amounts: Any) -> Any:
        sums = np.zeros(len(network.first_bias), np.float32)
        _add_rows(sums, network.first, first, amounts)
        return sums

    return sums_for


@overload(evaluation.output, strict=False, jit_options={**_UNCOUNTED, "fastmath": True})
def _output(network: Any, survey: Any, pawns: Any) -> Any:
    def output(network: Any, survey: Any, pawns: Any) -> Any:
        """It works in `pawns`, which nothing else holds, so as to allocate nothing."""
        for index in range(len(pawns)):
            level = (
                network.first_bias[index] + survey.table[index] + survey.cubes[index] + survey.cards[index]
            )
            pawns[index] = max(pawns[index] + level, np.float32(0))
        total = network.last_bias[0]
        for unit in range(len(network.last)):
            level = network.second_bias[unit]
            for index in range(len(pawns)):
                level += np.float64(pawns[index]) * network.second[index, unit]
            total += max(level, 0.0) * network.last[unit]
        return total

    return output


def _counting(functions: list[Any]) -> set[str]:
    """The names of those that take, make or return more than a board and numbers, or call one which does."""
    names = {"copy", "distances"}
    for function in functions:
        builds = any(step.opname == "BUILD_LIST" for step in get_instructions(function))
        if builds or any(
            kind not in _PLAIN for name, kind in function.__annotations__.items() if name != "board"
        ):
            names.add(function.__name__)
    while callers := {f.__name__ for f in functions if names & set(f.__code__.co_names)} - names:
        names |= callers
    return names


def _with_arrays(function: Any) -> Any:
    """The same code, reading its tables from arrays. Numba searches a tuple index by index."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if type(table := names.get(name)) is tuple and isinstance(table[0], int | float):
            names[name] = np.array(table)
    return FunctionType(function.__code__, names, function.__name__)


def _allow() -> None:
    found = [
        function
        for module in _MODULES
        for _, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and function not in _REPLACED
    ]
    counting = _counting(found)
    for function in found:
        options = _COUNTED if function.__name__ in counting else _UNCOUNTED
        overload(function, strict=False, jit_options=options)(_always(_with_arrays(function)))


def _always(implementation: Any) -> Any:
    return lambda *_: implementation


_keep_cache_by_source()
_allow()
