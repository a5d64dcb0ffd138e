"""Whole hands at the kernel's own speed: networks against networks, or cards at random."""

import numpy as np
from numpy.typing import NDArray

from spades.kernel.jit import compiled, entry_point
from spades.kernel.network import Networks
from spades.kernel.policy import first_choice, make_choice
from spades.kernel.position import (
    TRUMPS,
    Position,
    Positions,
    cards_to_lead,
    legal_bids,
    make_bid,
    suit_cards,
    suit_of,
    within,
)
from spades.kernel.scoring import lead_in_points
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


@compiled
def play_at_random(position: Position, scratch: Scratch) -> None:
    """From between tricks to the end, keeping only the hands and the tricks taken.

    A trick at a time, with no branch that depends on a card, is much quicker than `play_card`.
    """
    leader, trumps_too = position.turn, position.broken | position.lead_anytime
    for _ in range(position.tricks_left):
        wanted, played, best = cards_to_lead(trumps_too), 0, 0
        for step in range(4):
            seat = (leader + step) & 3
            card = random_card(scratch, within(position.hands[seat], wanted))
            position.hands[seat] &= ~(1 << card)
            played |= 1 << card
            if step == 0:
                wanted = suit_cards(suit_of(card))
            best = max(best, (card << 2 | seat) * ((wanted | TRUMPS) >> card & 1))
        leader = best & 3
        trumps_too |= played & TRUMPS != 0
        position.tricks[leader] += 1
    position.tricks_left = 0


@entry_point
def random_playouts(start: Positions, table: Positions, scratch: Scratch, how_many: int) -> float:
    """Deal once, then bid and play at random, again and again. Returns seat 0's total lead."""
    deal(start[0], scratch)
    total = 0.0
    for _ in range(how_many):
        table[0] = start[0]
        position = table[0]
        while position.bids_due:
            make_bid(position, random_card(scratch, legal_bids(position)))
        play_at_random(position, scratch)
        total += lead_in_points(position, 0)
    return total
