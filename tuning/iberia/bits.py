"""Sets of bits for Numba, by the processor's own instructions."""

from typing import Any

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
    register_model,
    type_callable,
)

from bot.ai.iberia.model import bitboard

#: By byte of a set of cities and by its value, those cities with their neighbours.
_AROUND = np.array([[bitboard.around(bits << 8 * byte) for bits in range(256)] for byte in range(6)])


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


@overload(bitboard.around, strict=False)
def _around(cities: Any) -> Any:
    def around(cities: Any) -> Any:
        reached = 0
        for byte in range(len(_AROUND)):
            reached |= _AROUND[byte, cities >> 8 * byte & 255]
        return reached

    return around
