"""The last tricks of one deal, solved with open hands by alpha-beta.

An ending is a number made of the tricks of seats 0, 1 and 2, and `values` has the worth of each.
A stack of small nodes stands in for recursion, which Numba caches badly.
"""

import math
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.position import (
    LONGEST_HAND,
    SEATS,
    TRUMPS,
    Position,
    Positions,
    cards_to_lead,
    lowest_of_each_run,
    suit_cards,
    suit_of,
    within,
)
from spades.bots.kernel.intrinsics import lowest
from spades.bots.kernel.jit import compiled
from spades.bots.kernel.scratch import SOLVED_TRICKS, Scratch

_BASE = LONGEST_HAND + 1
_A_TRICK = np.array([1, _BASE, _BASE**2, 0])
"""By seat: what its trick adds to the number of an ending."""


@cache
def ways_to_share(tricks: int, players: int = SEATS) -> NDArray[np.int64]:
    """By way and seat."""
    takers = combinations_with_replacement(range(players), tricks)
    return np.array([[way.count(seat) for seat in range(SEATS)] for way in takers], np.int64)


def by_ending(ends: Positions, worth: NDArray[np.float64]) -> NDArray[np.float64]:
    values = np.zeros(_BASE**3)
    values[ends["tricks"] @ _A_TRICK] = worth
    return values


_WAYS = [ways_to_share(tricks) @ _A_TRICK for tricks in range(SOLVED_TRICKS + 1)]
_TO_COME, _FIRST_WAY = np.concatenate(_WAYS), np.cumsum([0, *map(len, _WAYS)])


@compiled
def finish_exactly(position: Position, seat: int, values: NDArray[Any], scratch: Scratch) -> None:
    """Share out the tricks that are left as two sides' best play would."""
    ending = solve(position, 0b0101 << (seat & 1), values, -math.inf, math.inf, scratch)
    tricks, total = position.tricks, position.tricks_left + position.tricks.sum()
    tricks[0], tricks[1], tricks[2] = ending % _BASE, ending // _BASE % _BASE, ending // _BASE**2
    tricks[3] += total - tricks.sum()
    position.tricks_left = position.in_trick = 0


@compiled
def solve(
    position: Position, allies: int, values: NDArray[Any], low: float, high: float, scratch: Scratch
) -> int:
    """The ending, if the seats in `allies` raise its value and the others lower it.

    Outside `low` and `high`, it is only on the right side of them.
    """
    hands, players, nodes, depth = position.hands, position.players, scratch.nodes, 0
    node = nodes[0]
    node.live = node.ending = 0
    for seat in range(players):
        node.live |= hands[seat]
        node.ending += _A_TRICK[seat] * position.tricks[seat]
    node.turn, node.in_trick, node.left = position.turn, position.in_trick, position.tricks_left
    node.led, node.top = suit_cards(position.led), position.winning_card
    node.taker, node.broken = position.winning_seat, position.broken | position.lead_anytime
    _find_bounds(node, values)
    _open(node, hands, allies, values, low, high)
    while True:
        if node.untried and node.low < node.high:
            child, card = nodes[depth + 1], lowest(node.untried)
            node.untried &= node.untried - 1
            _play(node, child, card, players)
            if child.left > 1:
                child.worst, child.best = node.worst, node.best
                if child.in_trick == 0:
                    _find_bounds(child, values)
                _open(child, hands, allies, values, node.low, node.high)
                node, depth = child, depth + 1
                continue
            while child.left:
                _play(child, child, lowest(hands[child.turn] & child.live), players)
            result = child.ending
        elif depth:
            result, node, depth = node.result, nodes[depth - 1], depth - 1
        else:
            return int(node.result)
        if allies >> node.turn & 1:
            if values[result] > node.low:
                node.result, node.low = result, values[result]
        elif values[result] < node.high:
            node.result, node.high = result, values[result]


@compiled
def _find_bounds(node: Any, values: NDArray[Any]) -> None:
    """The worst and the best ending, however the tricks fall. Most lines are cut off by these."""
    worst = best = node.ending + node.left
    least = most = values[best]
    for way in range(_FIRST_WAY[node.left], _FIRST_WAY[node.left + 1]):
        ending = node.ending + _TO_COME[way]
        worst, least = (ending, values[ending]) if values[ending] < least else (worst, least)
        best, most = (ending, values[ending]) if values[ending] > most else (best, most)
    node.worst, node.best = worst, best


@compiled
def _open(
    node: Any, hands: NDArray[Any], allies: int, values: NDArray[Any], low: float, high: float
) -> None:
    wanted = node.led if node.in_trick else cards_to_lead(node.broken)
    contenders = node.live | 1 << node.top if node.in_trick else node.live
    node.untried = lowest_of_each_run(within(hands[node.turn] & node.live, wanted), contenders)
    node.low, node.high = max(low, values[node.worst]), min(high, values[node.best])
    node.result = node.worst if allies >> node.turn & 1 else node.best


@compiled
def _play(node: Any, after: Any, card: int, players: int) -> None:
    """`play_card`, for the little of a position that matters here."""
    seat, bit, leads = node.turn, 1 << card, node.in_trick == 0
    led = suit_cards(suit_of(card)) if leads else node.led
    wins = leads | (card > node.top) & (bit & (led | TRUMPS) != 0)
    taker, ends = seat if wins else node.taker, node.in_trick + 1 == players
    after.live, after.led, after.taker = node.live & ~bit, led, taker
    after.top, after.broken = card if wins else node.top, node.broken | (bit & TRUMPS != 0)
    after.ending, after.left = node.ending + ends * _A_TRICK[taker], node.left - ends
    after.in_trick = (node.in_trick + 1) * (not ends)
    after.turn = taker if ends else (seat + 1) * (seat + 1 < players)
