"""What Numba has no word for, in LLVM's terms: bit counts, and a vector inner loop."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as _untyped_intrinsic

BLOCK = 128
"""Columns that `add_rows` sums at once: few enough to stay in a processor's registers."""

_intrinsic: Callable[[Any], Callable[..., int]] = _untyped_intrinsic
_helpers: Any = cgutils
_types: Any = types
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


@_intrinsic
def popcount(_typing: Any, _cards: Any) -> Any:
    """How many bits are set."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


@_intrinsic
def lowest(_typing: Any, _cards: Any) -> Any:
    """The lowest set bit, or 64."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], _ZERO_IS_DEFINED)

    return types.int64(types.int64), emit


@_intrinsic
def highest(_typing: Any, _cards: Any) -> Any:
    """The highest set bit, or -1."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], _ZERO_IS_DEFINED)
        return builder.sub(ir.Constant(zeros.type, 63), zeros)

    return types.int64(types.int64), emit


@_intrinsic
def nth_lowest(_typing: Any, _cards: Any, _skipped: Any) -> Any:
    """The lowest set bit, once so many have been skipped."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        cards, skipped = arguments
        one = cards.type(1)
        if "+bmi2" in context.codegen().magic_tuple()[2]:  # One instruction, on most x86.
            kind = ir.FunctionType(cards.type, [cards.type] * 2)
            deposit = _helpers.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
            rest = builder.call(deposit, [builder.shl(one, skipped), cards])
        else:
            left = _helpers.alloca_once_value(builder, cards)
            with _helpers.for_range(builder, skipped):
                bits = builder.load(left)
                builder.store(builder.and_(bits, builder.sub(bits, one)), left)
            rest = builder.load(left)
        return builder.cttz(rest, _ZERO_IS_DEFINED)

    return types.int64(types.int64, types.int64), emit


@_intrinsic
def add_rows(_typing: Any, *_arguments: Any) -> Any:
    """`add_rows(weights, start, rows, scales, used, sums, column)`: one block of a layer.

    Sets `sums[column:column + BLOCK]` to the sum, over the first `used` rows named, of each row
    times its scale. A row is BLOCK / 2 words from `weights[start]` on, and a word is two bfloat16
    weights: column i in its low half and column i + BLOCK / 2 in its high half.
    """
    lanes = BLOCK // 2
    int32, int64 = ir.IntType(32), ir.IntType(64)
    words, floats = ir.VectorType(int32, lanes), ir.VectorType(ir.FloatType(), lanes)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = _helpers.unpack_tuple(builder, arguments[0])
        weights, rows, scales, sums = (
            context.make_array(signature.args[0][i])(context, builder, values[i]).data
            for i in (0, 2, 3, 5)
        )
        start, used, column = values[1], values[4], values[6]
        totals = [_helpers.alloca_once_value(builder, ir.Constant(floats, None)) for _ in range(2)]
        with _helpers.for_range(builder, used) as loop:
            row = builder.sext(builder.load(builder.gep(rows, [loop.index])), int64)
            at = builder.add(start, builder.mul(row, int64(lanes)))
            pairs = builder.load(
                builder.bitcast(builder.gep(weights, [at]), words.as_pointer()), align=4
            )
            scale = builder.load(builder.gep(scales, [loop.index]))
            scale = builder.insert_element(ir.Constant(floats, None), scale, int32(0))
            scale = builder.shuffle_vector(scale, scale, ir.Constant(words, None))
            halves = (
                builder.shl(pairs, ir.Constant(words, [16] * lanes)),
                builder.and_(pairs, ir.Constant(words, [-65536] * lanes)),
            )
            for total, half in zip(totals, halves, strict=True):
                product = builder.fmul(builder.bitcast(half, floats), scale, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for index, total in enumerate(totals):
            target = builder.gep(sums, [builder.add(column, int64(index * lanes))])
            builder.store(builder.load(total), builder.bitcast(target, floats.as_pointer()), 4)
        return used

    plain = [_types.unliteral(argument) for argument in _arguments]
    return types.int64(_types.StarArgTuple.from_types(plain)), emit


@_intrinsic
def positive_bits(_typing: Any, numbers: Any, _start: Any) -> Any:
    """Which of the 64 float32 numbers from `numbers[start]` on are above zero."""
    floats = ir.VectorType(ir.FloatType(), 64)

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array = context.make_array(numbers)(context, builder, arguments[0])
        at = builder.bitcast(builder.gep(array.data, [arguments[1]]), floats.as_pointer())
        positive = builder.fcmp_ordered(">", builder.load(at, align=4), ir.Constant(floats, None))
        return builder.bitcast(positive, ir.IntType(64))

    return types.int64(numbers, types.int64), emit
