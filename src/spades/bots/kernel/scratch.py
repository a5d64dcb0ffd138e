"""The working memory of one thread of compiled code, and its random numbers."""

from typing import Any, TypeAlias

import numpy as np

from spades.bots.kernel.intrinsics import nth_lowest, popcount
from spades.bots.kernel.jit import compiled

WIDEST_LAYER = 512
MOST_CHOICES = 18
OUTPUTS_A_CHOICE = 3
MEMORY = 32
RECALLED_BITS = 12
SOLVED_TRICKS = 4

_OF_PLAY = ("live", "turn", "in_trick", "left", "led", "top", "taker", "broken", "ending")
_OF_SEARCH = ("untried", "result", "worst", "best")
NODE = np.dtype([*((name, "i8") for name in _OF_PLAY + _OF_SEARCH), ("low", "f8"), ("high", "f8")])
"""The solver's state at one depth."""

SCRATCH = np.dtype(
    [
        ("sums", "f4", WIDEST_LAYER),  # What the last network to run put out.
        ("units", "i2", (2, WIDEST_LAYER)),  # A layer's inputs and its sums, by turns.
        ("rows", "i2", WIDEST_LAYER + 16),  # The inputs of the next layer that are not zero,
        ("used", "i8"),  # and how many there are.
        ("suits", "i8", 4),  # The suits in the order that the networks see them.
        ("choice_count", "i8"),
        ("choices", "i8", MOST_CHOICES),  # Cards or bids.
        ("outputs", "i8", MOST_CHOICES * OUTPUTS_A_CHOICE),  # Which add up to each one's logit.
        ("logits", "f8", MOST_CHOICES),
        ("chances", "f8", MOST_CHOICES),
        ("memory", "f4", MEMORY),  # The guesser's.
        ("recalled", "i8", 1 << RECALLED_BITS),  # See `policy._playout_choice`.
        ("nodes", NODE, 4 * SOLVED_TRICKS),
        ("random", "u8"),
    ],
    align=True,
)
Scratch: TypeAlias = Any
"""One record of SCRATCH."""


def new_scratch(seed: int) -> Scratch:
    scratch = np.zeros(1, SCRATCH)[0]
    scratch["random"] = seed % 2**64
    return scratch


@compiled
def random_bits(scratch: Scratch) -> int:
    """32 bits from SplitMix64, which gives the same numbers on every machine."""
    scratch.random += np.uint64(0x9E3779B97F4A7C15)
    mixed = scratch.random
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32))  # type: ignore[return-value]


@compiled
def random_below(scratch: Scratch, limit: int) -> int:
    return random_bits(scratch) * limit >> 32


@compiled
def random_fraction(scratch: Scratch) -> float:
    return (random_bits(scratch) + 0.5) / 2**32


@compiled
def random_card(scratch: Scratch, cards: int) -> int:
    return nth_lowest(cards, random_below(scratch, popcount(cards)))


@compiled
def random_cards(scratch: Scratch, cards: int, how_many: int) -> int:
    drawn = 0
    for _ in range(how_many):
        drawn |= 1 << random_card(scratch, cards & ~drawn)
    return drawn
