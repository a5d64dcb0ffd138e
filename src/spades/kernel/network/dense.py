"""Small dense networks, run one position at a time.

Inputs are a few flags out of hundreds, and most rectified units are zero, so a layer only adds up
the rows of weights that matter. That beats a matrix product several times over, needs no batch,
and gives the same answer whatever else is being computed.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.kernel.intrinsics import BLOCK, add_rows, lowest, positive_bits
from spades.kernel.jit import compiled
from spades.kernel.scratch import WIDEST_LAYER, Scratch

Network: TypeAlias = NDArray[np.int32]
"""A header (how many layers, then the rows and columns of each) and the packed weights."""

_HEADER = 16
_MOST_LAYERS = (_HEADER - 1) // 2
_CACHE_LINE = 16


class BadWeights(ValueError):
    """Weights that this kernel cannot run, or that were trained on other features."""


class Networks(NamedTuple):
    cards: Network
    bids: Network
    critic: Network


def pack(layers: Sequence[NDArray[np.uint16]]) -> Network:
    """Lay out bfloat16 layers of inputs by outputs. After the first, each ends in its bias row."""
    _check_shapes([layer.shape for layer in layers])
    header = np.zeros(_HEADER, np.uint32)
    header[0] = len(layers)
    parts = [header]
    for index, layer in enumerate(layers):
        padded = np.pad(layer, ((0, 0), (0, -layer.shape[1] % BLOCK))).astype(np.uint32)
        header[1 + 2 * index : 3 + 2 * index] = padded.shape
        halves = padded.reshape(len(padded), -1, 2, BLOCK // 2).transpose(2, 1, 0, 3)
        parts.append((halves[0] | halves[1] << 16).ravel())
    size = sum(len(part) for part in parts)
    room = np.empty(size + _CACHE_LINE, np.uint32)
    start = -(room.ctypes.data // 4) % _CACHE_LINE
    return np.concatenate(parts, out=room[start : start + size]).view(np.int32)


def _check_shapes(shapes: Sequence[tuple[int, ...]]) -> None:
    """Compiled code checks no bounds, so a layer that does not fit would corrupt memory."""
    if not 0 < len(shapes) <= _MOST_LAYERS:
        raise BadWeights(f"A network has 1 to {_MOST_LAYERS} layers, not {len(shapes)}.")
    for index, (_, width) in enumerate(shapes):
        if width > WIDEST_LAYER:
            raise BadWeights(f"Layer {index} is {width} wide, and the limit is {WIDEST_LAYER}.")
    for index, ((_, width), (height, _)) in enumerate(pairwise(shapes)):
        if width % BLOCK:
            raise BadWeights(f"Layer {index} is {width} wide, which is no multiple of {BLOCK}.")
        if height != width + 1:
            raise BadWeights(f"Layer {index + 1} has {height} rows, and needs {width + 1}.")


@compiled
def run(network: Network, scratch: Scratch) -> None:
    """From the flags in `scratch.rows`, which it overwrites, to the outputs in `scratch.sums`."""
    rows, scales, sums = scratch.rows, scratch.scales, scratch.sums
    used, start = scratch.used, _HEADER
    for index in range(used):
        scales[index] = 1
    layers = network[0]
    for layer in range(layers):
        height, width = network[1 + 2 * layer], network[2 + 2 * layer]
        for column in range(0, width, BLOCK):
            add_rows(network, start, rows, scales, used, sums, column)
            start += height * (BLOCK // 2)
        if layer + 1 < layers:
            used = _rectify(scratch, width)


@compiled
def _rectify(scratch: Scratch, width: int) -> int:
    """List the units above zero, and the bias, as the next layer's inputs."""
    rows, scales, sums = scratch.rows, scratch.scales, scratch.sums
    used = 0
    for column in range(0, width, 64):
        firing = positive_bits(sums, column)
        while firing:
            unit = column + lowest(firing)
            firing &= firing - 1
            rows[used], scales[used] = unit, sums[unit]
            used += 1
    rows[used], scales[used] = width, 1
    return used + 1
