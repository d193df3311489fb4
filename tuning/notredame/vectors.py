"""The network's arithmetic with each layer as one LLVM vector.

It is the largest cost of self-play, and several times as quick as Numba's loops. Every sum is exact, so
it gives what `still_to_earn` gives in Python.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from bot.ai.notredame.inputs import FIRST_INPUTS, MOSTS
from bot.ai.notredame.networks import UNITS, still_to_earn

_INDEX = ir.IntType(64)
_FIRST, _SECOND = ir.VectorType(ir.FloatType(), UNITS[0]), ir.VectorType(ir.DoubleType(), UNITS[1])
_FUSED = ("contract",)


@overload(still_to_earn)
def _still_to_earn(network: Any, sums: Any, counts: Any) -> Any:
    def compiled(network: Any, sums: Any, counts: Any) -> Any:
        first, _, second, second_bias, last, last_bias = network
        return _output(counts, sums, first, second, second_bias, last) + last_bias[0]

    return compiled


@intrinsic
def _output(_: Any, counts: Any, sums: Any, first: Any, second: Any, second_bias: Any, last: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sums, first, second, second_bias, last = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[1:], values[1:], strict=True)
        )

        def row(array: Any, index: Any, vector: Any) -> Any:
            start = builder.gep(array, [builder.mul(index, _INDEX(vector.count))])
            return builder.load(builder.bitcast(start, vector.as_pointer()), align=4)

        def rectified(units: Any) -> Any:
            return builder.select(builder.fcmp_ordered(">", units, units.type(None)), units, units.type(None))

        units = row(sums, _INDEX(0), _FIRST)
        for index in range(len(counts)):
            count, most = builder.extract_value(values[0], index), _INDEX(MOSTS[index])
            count = builder.select(builder.icmp_signed("<", count, most), count, most)
            units = builder.fadd(units, row(first, builder.add(count, _INDEX(FIRST_INPUTS[index])), _FIRST))
        levels = builder.fpext(rectified(units), ir.VectorType(ir.DoubleType(), _FIRST.count))
        # Two running sums, so that an addition need not wait for the one before it.
        halves = [row(second_bias, _INDEX(0), _SECOND), _SECOND(None)]
        for unit in range(_FIRST.count):
            repeated = ir.VectorType(ir.IntType(32), _SECOND.count)([unit] * _SECOND.count)
            level = builder.shuffle_vector(levels, levels, repeated)
            term = builder.fmul(level, row(second, _INDEX(unit), _SECOND), flags=_FUSED)
            halves[unit % 2] = builder.fadd(halves[unit % 2], term, flags=_FUSED)
        units = builder.fadd(*halves)
        terms, total = builder.fmul(rectified(units), row(last, _INDEX(0), _SECOND)), ir.DoubleType()(0)
        for unit in range(_SECOND.count):
            total = builder.fadd(total, builder.extract_element(terms, _INDEX(unit)))
        return total

    return types.float64(counts, sums, first, second, second_bias, last), generate
