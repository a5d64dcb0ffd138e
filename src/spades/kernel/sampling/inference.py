"""Weighing deals by how well they explain the bids and plays so far."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.kernel.game.position import (
    NETWORK,
    POSITION,
    Position,
    Positions,
    below,
    make_bid,
    play_card,
)
from spades.kernel.intrinsics import highest
from spades.kernel.jit import compiled, entry_point
from spades.kernel.network.dense import Networks
from spades.kernel.network.policy import open_choices, rate_choices, softmax
from spades.kernel.sampling.dealing import Unseen, deal_unseen, draw_styles
from spades.kernel.scratch import Scratch, random_cards, random_fraction

OBSERVATION = np.dtype(
    [
        ("before", POSITION),  # Public, but for the hand that is filled in to test a deal.
        ("choice", "i8"),
        ("played_since", "i8"),  # By the same seat, this card included.
        ("weights", "f8"),  # The sum, and the sum of squares, over the deals that got this far.
        ("squares", "f8"),
    ],
    align=True,
)

# Other players are not this network. It is asked with its opinions softened, and any legal choice
# keeps some chance, so that no play can leave the search without deals.
_BID_SHARPNESS, _PLAY_SHARPNESS, _IMITATOR_SHARPNESS = 0.4, 0.5, 0.6
_BID_NOISE, _PLAY_NOISE = 0.01, 0.06
_ILLEGAL = 1e-9
_CULL_BELOW = 0.4
_OPINIONS_A_DEAL = 100


@entry_point
def replay(start: Positions, moves: NDArray[np.int64], observations: NDArray[Any]) -> None:
    """Make the public bids and plays on `start[0]`, noting each and the position before it."""
    position = start[0]
    for index in range(len(moves)):
        observations[index].choice = moves[index]
        observations["before"][index] = position
        if position.bids_due:
            make_bid(position, moves[index])
            continue
        for earlier in range(index + 1):
            if observations["before"][earlier].turn == position.turn:
                observations[earlier].played_since |= 1 << moves[index]
        play_card(position, moves[index])


@compiled
def _likelihood(before: Position, choice: int, networks: Networks, scratch: Scratch) -> float:
    choices = open_choices(before)
    if not before.bids_due:
        choice = highest(choices & below(choice + 1))  # The lowest of its run stands for a card.
    if choice < 0 or not choices >> choice & 1:
        return _ILLEGAL
    if choices & (choices - 1) == 0:
        return 1.0
    rate_choices(before, networks, scratch, choices)
    sharpness = _BID_SHARPNESS if before.bids_due else _PLAY_SHARPNESS
    softmax(scratch, sharpness if before.styles[before.turn] == NETWORK else _IMITATOR_SHARPNESS)
    noise = _BID_NOISE if before.bids_due else _PLAY_NOISE
    index = 0
    while scratch.choices[index] != choice:
        index += 1
    return float((1 - noise) * scratch.chances[index] + noise / scratch.choice_count)


@entry_point
def sample_deals(
    unseen: Unseen,
    observations: NDArray[Any],
    networks: Networks,
    scratch: Scratch,
    deals: Positions,
    weights: NDArray[np.float64],
) -> None:
    """Fill in the hands and styles of `deals`, which hold the present position, and weigh each.

    A deal that has fallen well behind the others is dropped at random, or else has its
    weight raised to match (rejection control). That stays unbiased, and spends the playouts on
    deals that matter. Past a fixed amount of work nothing more is dropped, which bounds the time.
    """
    kept = opinions = 0
    befores = observations["before"]
    while kept < len(deals):
        deal, weight = deals[kept], 1.0
        if unseen.placed.any():
            deal_unseen(unseen, deal, scratch)
        else:  # The seat's own cards are face down too.
            undealt = deal.live
            for seat in range(4):
                deal.hands[seat] = random_cards(scratch, undealt, 13)
                undealt &= ~deal.hands[seat]
        draw_styles(unseen, deal, scratch)
        for index in range(len(observations)):
            observation, before = observations[index], befores[index]
            before.styles[before.turn] = deal.styles[before.turn]
            before.hands[before.turn] = deal.hands[before.turn] | observation.played_since
            weight *= _likelihood(before, observation.choice, networks, scratch)
            opinions += 1
            observation.weights += weight
            observation.squares += weight * weight
            bar = _CULL_BELOW * observation.squares / observation.weights
            if weight < bar and opinions < _OPINIONS_A_DEAL * len(deals):
                weight = bar if random_fraction(scratch) * bar < weight else 0.0
                if not weight:
                    break
        if weight:
            weights[kept] = weight
            kept += 1
