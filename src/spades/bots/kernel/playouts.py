"""Trying choices on sampled deals."""

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.deal import deal_again, find_leader
from spades.bots.kernel.game.passing import exchange_cards, pass_cards
from spades.bots.kernel.game.position import LONGEST_HAND, Positions, before_play
from spades.bots.kernel.game.scoring import contract_and_tricks, lead_in_points, points_and_bags
from spades.bots.kernel.jit import entry_point
from spades.bots.kernel.network.dense import Networks
from spades.bots.kernel.network.policy import expected_lead, look_ahead, make_choice, play_on
from spades.bots.kernel.scratch import SOLVED_TRICKS, Scratch
from spades.bots.kernel.solver import finish_exactly

TO_THE_END = LONGEST_HAND
LOOK, GO_BLIND, THROW_IN = -1, -2, -3
"""Choices that no network makes. From -6 down, they are blind contracts of so many tricks."""
RESULT_FIELDS = 4
POINTS, BAGS, TRICKS, MADE = range(RESULT_FIELDS)


@entry_point
def try_choices(
    deals: Positions,
    seat: int,
    choices: NDArray[np.int64],
    passing: bool,
    depth: int,
    values: NDArray[np.float64],
    networks: Networks,
    scratch: Scratch,
    ends: Positions,
    leads: NDArray[np.float64],
) -> None:
    """Make every choice on every deal and play `depth` more whole tricks.

    Writes where each got to in `ends[choice, deal]`, and the seat's expected lead in `leads`.
    Given the `values` of the endings, the last tricks are solved wherever all four play well.
    """
    for number in range(len(deals)):
        for index in range(len(choices)):
            ends[index, number] = deals[number]
            position, choice = ends[index, number], choices[index]
            stop = position.tricks_left - depth - (not before_play(position) and not passing)
            if passing:
                pass_cards(position, seat, choice)
                exchange_cards(position, 0b1010 >> (seat & 1))
                find_leader(position)
            elif choice == THROW_IN:
                deal_again(position, scratch)
            elif choice != LOOK:
                position.blind[seat] |= choice == GO_BLIND
                make_choice(position, 0 if choice == GO_BLIND else choice)
            if len(values) and not position.styles.any():
                play_on(position, networks, scratch, SOLVED_TRICKS)
                finish_exactly(position, seat, values, scratch)
            look_ahead(position, networks, scratch, stop)
    # Apart, as the processor's cache holds the critic or the other networks, but not both.
    for number in range(len(deals)):
        for index in range(len(choices)):
            leads[index, number] = expected_lead(ends[index, number], networks, scratch, seat)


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
