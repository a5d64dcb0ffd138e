"""Whole hands at the kernel's own speed: networks against networks, or cards at random."""

import numpy as np
from numpy.typing import NDArray

from spades.kernel.game.position import (
    Position,
    Positions,
    legal_bids,
    legal_cards,
    make_bid,
    play_card,
)
from spades.kernel.game.scoring import lead_in_points
from spades.kernel.jit import compiled, entry_point
from spades.kernel.network.dense import Networks
from spades.kernel.network.policy import first_choice, make_choice
from spades.kernel.scratch import Scratch, random_card, random_cards


@compiled
def deal(position: Position, scratch: Scratch) -> None:
    undealt = position.live
    for seat in range(3):
        position.hands[seat] = random_cards(scratch, undealt, 13)
        undealt &= ~position.hands[seat]
    position.hands[3] = undealt
    while position.bids_due and position.blind[position.turn]:
        make_bid(position, 0)


@entry_point
def play_hands(hands: Positions, even: Networks, odd: Networks, scratch: Scratch) -> None:
    """Deal and finish each hand, with seats 0 and 2 following `even` and the others `odd`."""
    for position in hands:
        deal(position, scratch)
        while position.tricks_left:
            networks = odd if position.turn & 1 else even
            make_choice(position, first_choice(position, networks, scratch))


@entry_point
def leads_in_points(hands: Positions, seat: int, leads: NDArray[np.float64]) -> None:
    for index in range(len(hands)):
        leads[index] = lead_in_points(hands[index], seat)


@entry_point
def random_playouts(start: Positions, table: Positions, scratch: Scratch, how_many: int) -> float:
    """Deal once, then bid and play at random, again and again. Returns seat 0's total lead.

    This times `legal_cards` and `play_card`, with which the search plays every card.
    """
    deal(start[0], scratch)
    total = 0.0
    for _ in range(how_many):
        table[0] = start[0]
        position = table[0]
        while position.bids_due:
            make_bid(position, random_card(scratch, legal_bids(position)))
        while position.tricks_left:
            play_card(position, random_card(scratch, legal_cards(position)))
        total += lead_in_points(position, 0)
    return total
