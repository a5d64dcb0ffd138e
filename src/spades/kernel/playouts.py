"""Trying choices on sampled deals."""

import numpy as np
from numpy.typing import NDArray

from spades.kernel.game.position import Position, Positions, cards_to_pass, exchange_cards
from spades.kernel.game.scoring import contract_and_tricks, lead_in_points, points_and_bags
from spades.kernel.jit import compiled, entry_point
from spades.kernel.network.dense import Networks
from spades.kernel.network.policy import look_ahead, make_choice
from spades.kernel.scratch import Scratch

TO_THE_END = 13
LOOK, GO_BLIND = -1, -2
"""The two choices of a seat whose cards are face down."""
RESULT_FIELDS = 4
POINTS, BAGS, TRICKS, MADE = range(RESULT_FIELDS)


@compiled
def _pass_cards(position: Position, seat: int, cards: int) -> None:
    """Pass `cards`, then make whatever else is left of the exchanges by rule of thumb."""
    hands = position.hands
    hands[seat] ^= cards
    hands[seat ^ 2] ^= cards
    if position.blind[seat]:
        back = cards_to_pass(hands[seat ^ 2], position.blind[seat ^ 2] > 0)
        hands[seat] ^= back
        hands[seat ^ 2] ^= back
    exchange_cards(position, 0b1010 >> (seat & 1))


@entry_point
def try_choices(
    deals: Positions,
    seat: int,
    choices: NDArray[np.int64],
    passing: bool,
    depth: int,
    networks: Networks,
    scratch: Scratch,
    ends: Positions,
    leads: NDArray[np.float64],
) -> None:
    """Make every choice on every deal and play `depth` more whole tricks.

    Writes where each got to in `ends[choice, deal]`, and the seat's expected lead in `leads`.
    """
    for index in range(len(choices)):
        for number in range(len(deals)):
            ends[index, number] = deals[number]
            position, choice = ends[index, number], choices[index]
            stop = position.tricks_left - depth - (position.bids_due == 0 and not passing)
            if passing:
                _pass_cards(position, seat, choice)
            elif choice != LOOK:
                position.blind[seat] |= choice == GO_BLIND
                make_choice(position, max(choice, 0))
            leads[index, number] = look_ahead(position, networks, scratch, seat, stop)


@entry_point
def score_hands(hands: Positions, results: NDArray[np.int64]) -> None:
    """`results[hand, side]`: POINTS before any penalty, new BAGS, all TRICKS, and if it MADE."""
    for index in range(len(hands)):
        position = hands[index]
        for side in range(results.shape[1]):
            result = results[index, side]
            result[POINTS], result[BAGS] = points_and_bags(position, side)
            contract, tricks = contract_and_tricks(position, side)
            result[MADE] = tricks >= contract
            result[TRICKS] = position.tricks[side] + (not position.solo) * position.tricks[side ^ 2]


@entry_point
def leads_in_points(hands: Positions, seat: int, leads: NDArray[np.float64]) -> None:
    for index in range(len(hands)):
        leads[index] = lead_in_points(hands[index], seat)
