"""Which of a bidder's cards win its tricks, in the playouts of a search."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from spades.bots.kernel.game.position import LONGEST_HAND, TRUMP, Positions
from spades.bots.kernel.game.translate import bit_of
from spades.bots.kernel.network.policy import open_choices, rate_choices
from spades.bots.kernel.playouts import LOOK
from spades.bots.knowledge import Knowledge
from spades.bots.rollouts import play_out
from spades.rules import SPADES, Card, View, is_nil

_PLAYED_TO_THE_END = (2, 3)
"""With so many tricks left, a playout from a lead does not stop after one trick."""


class Winners(NamedTuple):
    """Shares of the sampled deals. After a nil, only the trick that breaks it is counted."""

    chances: dict[Card, float]
    """That each card wins a trick."""
    cuts: dict[Card, float]
    """The part of that which is by cutting."""
    received: float
    """Tricks won by cards that a partner has yet to pass."""


def winners(view: View, bid: int, seed: int, samples: int) -> Winners:
    """On the deals, and with the play, of `search.analyse` for the same seed and samples."""
    deck, known = view.rules.pack, Knowledge(view, seed)
    deals, weights = known.sample(samples)
    won, cut = np.zeros((2, samples, 64), bool)
    hands = play_out(known, deals, np.array([bid]), 0)[0][0]
    weights = weights * (hands["redealt"] == hands["redealt"].min())  # Those hold other cards.
    for after in _trick_by_trick(known, hands):
        ours = after["winning_seat"] == view.seat
        if is_nil(view.rules, bid):
            ours &= after["tricks"][:, view.seat] == 1
        where = ours, after["winning_card"][ours]
        won[where], cut[where] = True, after["led"][ours] != TRUMP

    shares, bits = weights / weights.sum(), bit_of(deck)
    chances, cuts = dict[Card, float](), dict[Card, float]()
    for run in _runs(view):
        # Which of a king and queen is played first is arbitrary, so the higher gets the credit.
        columns = [bits[card] for card in run]
        wins = won[:, columns].sum(axis=1)
        by_cutting = cut[:, columns].sum(axis=1) * (deck.suit_of(run[0]) == SPADES)
        for place, card in enumerate(run):
            chances[card] = float(shares @ (wins > place))
            cuts[card] = float(shares @ ((wins > place) & (wins - by_cutting <= place)))
    return Winners(chances, cuts, max(float(shares @ won.sum(axis=1)) - sum(chances.values()), 0))


def _runs(view: View) -> Iterator[list[Card]]:
    """The hand's cards that touch, each run from its highest."""
    for suit in view.rules.pack.suits.values():
        runs = groupby(reversed(suit), lambda card: card in (view.hand or ()))
        yield from (list(run) for held, run in runs if held)


def _trick_by_trick(known: Knowledge, hands: Positions) -> Iterator[Positions]:
    for left in range(known.view.rules.tricks_a_hand, 0, -1):
        if left in _PLAYED_TO_THE_END:
            # Given its lead, and no depth to look ahead, a playout only finishes the trick.
            leads = np.array([_lead(known, hands, index) for index in range(len(hands))])
            for lead in set(leads.tolist()):  # np.unique needs numpy.ma, which the site omits.
                alike = leads == lead
                hands[alike] = play_out(known, hands[alike], np.array([lead]), -LONGEST_HAND)[0][0]
        else:
            hands = play_out(known, hands, np.array([LOOK]), 0)[0][0]
        yield hands


def _lead(known: Knowledge, hands: Positions, index: int) -> int:
    position, scratch = hands[index], known.scratch
    best = rate_choices(position, known.networks, scratch, open_choices(position))
    return int(scratch["choices"][best])
