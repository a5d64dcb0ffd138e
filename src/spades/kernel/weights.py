"""The networks as a file: an `.npz` of bfloat16 layers, named `cards_0`, `cards_1` and so on."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.kernel.guessing import Guesser
from spades.kernel.network import Networks, pack


def save_networks(path: Path, layers: Mapping[str, Sequence[NDArray[np.uint16]]]) -> None:
    arrays: dict[str, Any] = {
        f"{name}_{index}": layer for name in layers for index, layer in enumerate(layers[name])
    }
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(path)


def load_layers(path: Path) -> dict[str, list[NDArray[np.uint16]]]:
    with np.load(path) as file:
        return {
            name: [file[key] for key in sorted(file) if key.startswith(f"{name}_")]
            for name in Networks._fields
        }


def load_networks(path: Path) -> Networks:
    return Networks(**{name: pack(layers) for name, layers in load_layers(path).items()})


def save_guesser(
    path: Path,
    layers: Sequence[NDArray[np.uint16]],
    writes: NDArray[np.float32],
    reads: NDArray[np.float32],
) -> None:
    arrays: dict[str, Any] = {f"layer_{index}": layer for index, layer in enumerate(layers)}
    np.savez_compressed(path, writes=writes, reads=reads, **arrays)


def load_guesser(path: Path) -> Guesser:
    with np.load(path) as file:
        layers = [file[key] for key in sorted(file) if key.startswith("layer_")]
        return Guesser(pack(layers), file["writes"], file["reads"])
