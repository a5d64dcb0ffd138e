"""Weighing deals by how well they explain the bids and plays so far."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.bidding import make_bid
from spades.bots.kernel.game.deal import deal_hands, draw, shuffle, turn_card
from spades.bots.kernel.game.position import (
    DECK,
    NETWORK,
    POSITION,
    Position,
    Positions,
    below,
    equal_cards,
    natural_card,
    play_card,
)
from spades.bots.kernel.intrinsics import highest, popcount
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.network.dense import Networks
from spades.bots.kernel.network.policy import first_choice, open_choices, rate_choices, softmax
from spades.bots.kernel.sampling.dealing import Unseen, deal_unseen, draw_styles
from spades.bots.kernel.scratch import Scratch, random_fraction
from spades.bots.kernel.tuning import (
    ANY_EQUAL,
    BID_NOISE,
    BID_SHARPNESS,
    IMITATOR_SHARPNESS,
    PLAY_NOISE,
    PLAY_SHARPNESS,
    TRUST_IN_PLAYS,
)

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

_ILLEGAL = 1e-9
_CULL_BELOW = 0.4
_OPINIONS_A_DEAL = 100


@entry_point
def replay(
    start: Positions, seats: NDArray[np.int64], moves: NDArray[np.int64], observations: NDArray[Any]
) -> None:
    """Make the public bids and plays on `start[0]`, noting each and the position before it."""
    position = start[0]
    for index in range(len(moves)):
        position.turn = seats[index]  # A first lead can depend on hidden cards.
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
def likelihood(before: Position, choice: int, networks: Networks, scratch: Scratch) -> float:
    """That the seat on turn, with the hand and style that it has there, makes this choice."""
    choices, move, among_equals = open_choices(before), choice, 1.0
    if not before.bids_due:
        choice = highest(choices & below(move + 1))  # The lowest of its run stands for a card.
    elif move > 0 and move > before.leans[before.turn]:
        meant = move - before.leans[before.turn]
        choice = meant if choices >> meant & 1 else move
    if choice < 0 or not choices >> choice & 1:
        return _ILLEGAL
    if not before.bids_due:
        among_equals = ANY_EQUAL / popcount(equal_cards(before, choice))
        among_equals += (1 - ANY_EQUAL) * (move == natural_card(before, choice))
    if choices & (choices - 1) == 0:
        return among_equals
    rate_choices(before, networks, scratch, choices)
    sharpness = BID_SHARPNESS if before.bids_due else PLAY_SHARPNESS
    softmax(scratch, sharpness if before.styles[before.turn] == NETWORK else IMITATOR_SHARPNESS)
    noise = BID_NOISE if before.bids_due else PLAY_NOISE
    index = 0
    while scratch.choices[index] != choice:
        index += 1
    chance: float = (1 - noise) * scratch.chances[index] + noise / scratch.choice_count
    return chance * among_equals


@compiled
def likelihood_on(
    deal: Position, observation: Any, before: Position, networks: Networks, scratch: Scratch
) -> float:
    """That of an earlier move, had its seat held the cards and habits that the deal gives it."""
    seat = before.turn
    before.styles[seat], before.leans[seat] = deal.styles[seat], deal.leans[seat]
    if deal.players == 2:
        before.hands[seat ^ 2] = deal.hands[seat ^ 2]
    before.hands[seat] = deal.hands[seat] | observation.played_since
    return likelihood(before, observation.choice, networks, scratch)


@compiled
def _draw_again(unseen: Unseen, deal: Position, networks: Networks, scratch: Scratch) -> None:
    """The other of two players takes its turns so far again, as it keeps the better cards."""
    seat, draws_left, offered = deal.turn, deal.draws_left, deal.offered
    for holder in range(4):
        deal.hands[holder] = unseen.placed[holder]
    shuffle(deal, unseen.cards, scratch)
    for _ in range(unseen.room[0]):
        deal.turn, deal.draws_left, deal.offered = seat ^ 1, 1, turn_card(deal)
        draw(deal, first_choice(deal, networks, scratch))
    deal.turn, deal.draws_left, deal.offered = seat, draws_left, offered
    if draws_left == 0:  # A record can give the hands alone, with the seat's discards unknown.
        deal.hands[seat ^ 2] |= deal.stock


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
        if deal.players == 2 and popcount(deal.live) == DECK:
            _draw_again(unseen, deal, networks, scratch)
        elif unseen.placed.any():
            deal_unseen(unseen, deal, scratch)
        else:  # The seat's own cards are face down too.
            deal_hands(deal, scratch)
        draw_styles(unseen, deal, scratch)
        for index in range(len(observations)):
            observation, before = observations[index], befores[index]
            chance = likelihood_on(deal, observation, before, networks, scratch)
            weight *= chance if before.bids_due else chance**TRUST_IN_PLAYS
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
