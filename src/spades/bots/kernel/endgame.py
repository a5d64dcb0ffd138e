"""Two cards compared by the solver, on every deal that fits what a seat knows."""

import math

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.position import Positions, play_card, suit_cards
from spades.bots.kernel.intrinsics import popcount
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.sampling.dealing import Unseen, deal_unseen
from spades.bots.kernel.scratch import Scratch
from spades.bots.kernel.solver import solve

_RANDOM_DEALS = 100
_ALWAYS_SOLVED = 1680
"""Deals of nine unseen cards: the most that the last three tricks can have."""
_EVERYONE = 0b1111
_EPSILON = 1e-10
"""Less than any two values differ by."""


@compiled
def _gain(
    line: Positions, card: int, rival: int, values: NDArray[np.float64], scratch: Scratch
) -> float:
    """On the deal at `line[0]`: above 0 if the rival does better than the card, below if worse."""
    seat, solo = line[0].turn, line[0].solo
    side = 1 << seat if solo else 0b0101 << (seat & 1)
    # Separate opponents may do anything, so the rival's worst must match the card's best.
    helpers = _EVERYONE if solo and line[0].players > 2 else side
    line[1] = line[2] = line[0]
    play_card(line[1], card)
    play_card(line[2], rival)
    value = values[solve(line[1], helpers, values, -math.inf, math.inf, scratch)]
    ending = solve(line[2], side, values, value - _EPSILON, value + _EPSILON, scratch)
    return float(values[ending] - value)


@compiled
def _fits(unseen: Unseen, holder: int, cards: int) -> bool:
    fits = popcount(cards) == unseen.room[holder]
    for suit in range(4 * fits):
        held = popcount(cards & suit_cards(suit))
        fits &= unseen.fewest[holder, suit] <= held <= unseen.most[holder, suit]
    return bool(fits)


@entry_point
def dominates(
    unseen: Unseen,
    line: Positions,
    rival: int,
    card: int,
    values: NDArray[np.float64],
    least_share: float,
    most_deals: float,
    scratch: Scratch,
) -> bool:
    """Whether the rival is as good on every deal that fits, and better on over that share of them.

    `line` is three copies of the position, and `values` is as the solver takes it.
    Where the deals are many, they are all solved only if a random few show the rival to be better.
    Where they are more than `most_deals`, that many at random must do, and True is no proof.
    """
    hands, seats, better = line[0].hands, unseen.seats, 0
    deals, solved = unseen.ways[0, unseen.room[0], unseen.room[1]], 0
    while solved < (most_deals if deals > most_deals else _RANDOM_DEALS):  # Most rivals soon fall.
        deal_unseen(unseen, line[0], scratch)
        gain = _gain(line, card, rival, values, scratch)
        if gain < 0:
            return False
        better += gain > 0
        solved += 1
        if solved == _RANDOM_DEALS and deals > _ALWAYS_SOLVED and better <= least_share * solved:
            return False
    if deals > most_deals:
        return bool(better > least_share * solved)
    first, better = unseen.cards, 0
    for _ in range(1 << popcount(unseen.cards)):  # Every subset, and every subset of the rest.
        rest = unseen.cards & ~first
        second = seconds = rest if unseen.room[1] else 0
        for _ in range(_fits(unseen, 0, first) << popcount(seconds)):
            if _fits(unseen, 1, second) and _fits(unseen, 2, rest & ~second):
                hands[seats[0]] = unseen.placed[seats[0]] | first
                hands[seats[1]] = unseen.placed[seats[1]] | second
                hands[seats[2]] = unseen.placed[seats[2]] | rest & ~second
                gain = _gain(line, card, rival, values, scratch)
                if gain < 0:
                    return False
                better += gain > 0
            second = (second - 1) & seconds
        first = (first - 1) & unseen.cards
    return bool(better > least_share * deals)
