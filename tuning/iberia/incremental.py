"""The network as compiled code runs it: each layer keeps its sums, and adds only the inputs that changed.

A search's boards differ in few inputs. Every sum is exact, so this gives what `log_odds` gives in Python.
"""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.places import disease, player, team
from bot.ai.iberia.model.bitboard import COLOUR_COUNT
from bot.ai.iberia.model.board import MOST_PLAYERS
from bot.ai.iberia.model.layout import Layout
from bot.ai.iberia.network import LAST_UNITS, PARTS, UNITS, Network, Weights, log_odds

_INDEX, _FLOAT, _LANE = ir.IntType(64), ir.FloatType(), ir.IntType(32)
#: The inputs that are compared at once.
_CHUNK = 64
#: The values in a cache line.
_LINE = 16
#: The memory has the inputs as they were last seen, and then these.
_memory = Layout()
_memory.add(at.INPUTS + -at.INPUTS % _LINE)
_POOLED, _POOLED_SEEN = _memory.add(2 * UNITS), _memory.add(2 * UNITS)
_HIDDEN, _HIDDEN_SEEN = _memory.add(UNITS), _memory.add(UNITS)
_DISEASE_SUMS, _PLAYER_SUMS = _memory.add(COLOUR_COUNT * UNITS), _memory.add(MOST_PLAYERS * UNITS)
_TEAM_SUMS, _SECOND_SUMS = _memory.add(UNITS), _memory.add(LAST_UNITS)

#: Where each layer begins among all the weights.
_weights = Layout()
_DISEASE, _PLAYER, _TEAM = (_weights.add(block.INPUTS * UNITS) for block in (disease, player, team))
_POOLS, _SECOND = _weights.add(2 * UNITS * UNITS), _weights.add(UNITS * LAST_UNITS)
_BIAS, _LAST = _weights.add(LAST_UNITS), _weights.add(LAST_UNITS + 1)


class Running(NamedTuple):
    """A network with a memory, for one thread."""

    weights: Weights
    memory: Weights


def running(network: Network) -> Running:
    weights = np.concatenate([layer.ravel() for layer in network], dtype=np.float32)
    return Running(_aligned(weights), _aligned(np.zeros(_memory.size, np.float32)))


def _aligned(values: Weights) -> Weights:
    """To a cache line, so that no vector straddles two."""
    room = np.empty(len(values) + _LINE, np.float32)
    first = -(room.ctypes.data // room.itemsize) % _LINE
    room[first : first + len(values)] = values
    return room[first : first + len(values)]


def _updater(inputs: int, units: int, scale: int) -> Any:
    """For a layer of this shape, whose inputs are multiplied by `scale` and rounded."""
    vector = ir.VectorType(_FLOAT, units)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        memory, amounts, weights = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:3], values[:3], strict=True)
        )
        sums, seen, first, layer = values[3:]
        rint = builder.module.declare_intrinsic("llvm.rint", [_FLOAT], ir.FunctionType(_FLOAT, [_FLOAT]))

        def place(array: Any, offset: Any, more: Any, kind: Any = _FLOAT) -> Any:
            return builder.bitcast(builder.gep(array, [builder.add(offset, more)]), kind.as_pointer())

        total = cgutils.alloca_once(builder, vector)
        left = cgutils.alloca_once(builder, _INDEX)
        builder.store(builder.load(place(memory, sums, _INDEX(0), vector), align=4), total)
        for start in range(0, inputs, _CHUNK):
            chunk = ir.VectorType(_FLOAT, min(_CHUNK, inputs - start))
            new = builder.load(place(amounts, first, _INDEX(start), chunk), align=4)
            old = builder.load(place(memory, seen, _INDEX(start), chunk), align=4)
            changed = builder.bitcast(builder.fcmp_unordered("!=", new, old), ir.IntType(chunk.count))
            builder.store(builder.zext(changed, _INDEX), left)
            test, body, done = (builder.append_basic_block() for _ in range(3))
            builder.branch(test)
            builder.position_at_end(test)
            bits = builder.load(left)
            builder.cbranch(builder.icmp_unsigned("!=", bits, _INDEX(0)), body, done)
            builder.position_at_end(body)
            builder.store(builder.and_(bits, builder.sub(bits, _INDEX(1))), left)
            index = builder.add(builder.cttz(bits, cgutils.true_bit), _INDEX(start))
            now, was = builder.load(place(amounts, first, index)), builder.load(place(memory, seen, index))
            builder.store(now, place(memory, seen, index))
            step = builder.fsub(*(builder.call(rint, [builder.fmul(x, _FLOAT(scale))]) for x in (now, was)))
            lanes = builder.insert_element(vector(None), step, _LANE(0))
            steps = builder.shuffle_vector(lanes, lanes, ir.VectorType(_LANE, units)(None))
            row = builder.load(place(weights, layer, builder.mul(index, _INDEX(units)), vector), align=4)
            term = builder.fmul(steps, row, flags=("contract",))
            builder.store(builder.fadd(builder.load(total), term, flags=("contract",)), total)
            builder.branch(test)
            builder.position_at_end(done)
        builder.store(builder.load(total), place(memory, sums, _INDEX(0), vector), align=4)
        return context.get_dummy_value()

    @intrinsic
    def update(
        _: Any, memory: Any, amounts: Any, weights: Any, sums: Any, seen: Any, first: Any, layer: Any
    ) -> Any:
        return types.none(memory, amounts, weights, *[types.int64] * 4), generate

    return update


_update_disease = _updater(disease.INPUTS, UNITS, PARTS)
_update_player = _updater(player.INPUTS, UNITS, PARTS)
_update_team = _updater(team.INPUTS, UNITS, PARTS)
_update_pooled = _updater(2 * UNITS, UNITS, 1)
_update_second = _updater(UNITS, LAST_UNITS, 1)
_NOTHING = np.float32(0)


@overload(log_odds, strict=False, jit_options={"fastmath": True, "error_model": "numpy"})
def _log_odds(network: Any, amounts: Any) -> Any:
    def log_odds(network: Any, amounts: Any) -> Any:
        weights, memory = network
        for colour in range(COLOUR_COUNT):
            block = at.FIRST_DISEASE + colour * disease.INPUTS
            _update_disease(memory, amounts, weights, _DISEASE_SUMS + colour * UNITS, block, block, _DISEASE)
        for seat in range(MOST_PLAYERS):
            block = at.FIRST_PLAYER + seat * player.INPUTS
            _update_player(memory, amounts, weights, _PLAYER_SUMS + seat * UNITS, block, block, _PLAYER)
        _update_team(memory, amounts, weights, _TEAM_SUMS, 0, 0, _TEAM)
        for unit in range(UNITS):
            diseases = players = _NOTHING
            for colour in range(COLOUR_COUNT):
                diseases += max(memory[_DISEASE_SUMS + colour * UNITS + unit], _NOTHING)
            for seat in range(MOST_PLAYERS):
                players += max(memory[_PLAYER_SUMS + seat * UNITS + unit], _NOTHING)
            memory[_POOLED + unit], memory[_POOLED + UNITS + unit] = np.rint(diseases), np.rint(players)
        _update_pooled(memory, memory, weights, _TEAM_SUMS, _POOLED_SEEN, _POOLED, _POOLS)
        for unit in range(UNITS):
            memory[_HIDDEN + unit] = np.rint(max(memory[_TEAM_SUMS + unit], _NOTHING))
        _update_second(memory, memory, weights, _SECOND_SUMS, _HIDDEN_SEEN, _HIDDEN, _SECOND)
        total = 0.0
        for unit in range(LAST_UNITS):
            level = memory[_SECOND_SUMS + unit] + np.float32(PARTS) * weights[_BIAS + unit]
            total += np.float64(max(level, _NOTHING)) * weights[_LAST + unit]
        return total / PARTS + weights[_LAST + LAST_UNITS]

    return log_odds
