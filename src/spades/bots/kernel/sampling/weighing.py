"""Correcting the guesser's deals by how well each seat's hand explains that seat's moves.

A seat's moves depend on its own hand alone, so each hand is judged once and remembered. Late in a
hand there are few to judge.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.position import STYLES, Positions
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.network.dense import Networks
from spades.bots.kernel.sampling.dealing import Unseen
from spades.bots.kernel.sampling.inference import likelihood
from spades.bots.kernel.scratch import Scratch, random_fraction

JUDGED = np.dtype([("hand", "i8"), ("odds", "f8", STYLES)])
"""A hand, and for each style the chance of that style and of the seat's moves with that hand."""
_SLOT_BITS = 11
_NEGLIGIBLE = 0.015
"""A style is given up once its share has fallen to this."""


def nothing_judged() -> NDArray[Any]:
    """By holder, and a hash of the hand."""
    judged = np.zeros((3, 1 << _SLOT_BITS), JUDGED)
    judged["hand"] = -1
    return judged


@compiled
def _judge(
    unseen: Unseen,
    holder: int,
    observations: NDArray[Any],
    networks: Networks,
    scratch: Scratch,
    entry: Any,
) -> None:
    seat, befores, odds = unseen.seats[holder], observations["before"], entry.odds
    for style in range(STYLES):
        odds[style] = unseen.styles[holder, style]
    for index in range(len(observations)):
        observation, before = observations[index], befores[index]
        if before.turn == seat:
            before.hands[seat] = entry.hand | observation.played_since
            least = _NEGLIGIBLE * odds.sum()
            for style in range(STYLES):
                before.styles[seat] = style
                if odds[style] > least:
                    odds[style] *= likelihood(before, observation.choice, networks, scratch)
                else:
                    odds[style] = 0


@entry_point
def weigh_deals(
    unseen: Unseen,
    observations: NDArray[Any],
    networks: Networks,
    scratch: Scratch,
    judged: NDArray[Any],
    deals: Positions,
    weights: NDArray[np.float64],
) -> None:
    """Multiply each weight by the chance of the others' moves, and draw styles that suit them."""
    for number in range(len(deals)):
        deal = deals[number]
        for holder in range(3):
            seat = unseen.seats[holder]
            hand = deal.hands[seat]
            entry = judged[holder, hand * 0x1E3779B97F4A7C15 >> 52 & (1 << _SLOT_BITS) - 1]
            if entry.hand != hand:
                entry.hand = hand
                _judge(unseen, holder, observations, networks, scratch, entry)
            total = 0.0
            for style in range(STYLES):
                total += entry.odds[style]
                if random_fraction(scratch) * total < entry.odds[style]:
                    deal.styles[seat] = style
            weights[number] *= total
