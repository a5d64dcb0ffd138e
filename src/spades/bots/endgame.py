"""Cards that are proven better than others in the last tricks, whoever holds the unseen cards."""

import math
from collections.abc import Iterable
from itertools import product

import numpy as np

from spades.bots.kernel.endgame import DEPTH, MOST_TRICKS, NODE, dominates
from spades.bots.kernel.game.position import SEATS
from spades.bots.kernel.playouts import BAGS, leads_in_points
from spades.bots.kernel.scratch import new_scratch
from spades.bots.kernel.tuning import REAL_RISK
from spades.bots.knowledge import Knowledge
from spades.bots.odds import UNDECIDED, Floats
from spades.bots.rollouts import WIN_CHANCE_A_POINT, lead_weights, score_endings

_GAME = 10_000
_MOST_UNSEEN = 13 + MOST_TRICKS
"""The other of two players, and its discards."""


class Endgame:
    """An ending is worth its lead in points or, `for_the_game`, its chance of winning.

    Where more deals fit than `most_deals`, only that many are solved: no better card is missed
    for it, but one that is found is not proven.
    """

    def __init__(self, known: Knowledge, for_the_game: bool, most_deals: float = math.inf) -> None:
        self._known, self._most_deals, view = known, float(most_deals), known.view
        self._worth = self._stakes = None
        if view.phase != "playing" or view.tricks_left > MOST_TRICKS:
            return
        if int(known.unseen["cards"]).bit_count() > _MOST_UNSEEN:
            return
        left, players = view.tricks_left, view.rules.players
        shares = np.array([s for s in product(range(left + 1), repeat=SEATS) if sum(s) == left])
        self._shares = shares[shares[:, players:].sum(axis=1) == 0]
        ends, worth = known.copies(len(self._shares)), np.empty(len(self._shares))
        ends["tricks"] += self._shares
        leads_in_points(ends, view.seat, worth)
        endings = score_endings(view, ends)
        if for_the_game:
            worth = endings.win_chances + WIN_CHANCE_A_POINT * worth
        for_bags = view.rules.bag_points * endings.results[..., BAGS]
        stakes = (endings.scores - for_bags) @ lead_weights(view)
        decided = _GAME * (2 * endings.win_chances - 1)
        self._worth = self._by_tricks(worth)
        self._stakes = self._by_tricks(np.where(endings.winners == UNDECIDED, stakes, decided))

    def dominating(self, card: int, rivals: Iterable[int]) -> list[int]:
        """The rivals that are never worse than the card, and sometimes better, with best play."""
        return self._better(card, rivals, self._worth, 0)

    def safer(self, card: int, rivals: Iterable[int]) -> list[int]:
        """The same, counting only what is at stake: contracts, nils, penalties and the game."""
        return self._better(card, rivals, self._stakes, REAL_RISK)

    def _better(
        self, card: int, rivals: Iterable[int], values: Floats | None, least_share: float
    ) -> list[int]:
        if values is None:
            return []
        search = self._known.unseen, self._known.copies(DEPTH), np.zeros(DEPTH, NODE)
        limits = float(least_share), self._most_deals
        return [
            rival
            for rival in rivals
            if rival != card and dominates(*search, rival, card, values, *limits, new_scratch(0))
        ]

    def _by_tricks(self, worth: Floats) -> Floats | None:
        """None if the last tricks can change nothing."""
        values = np.zeros((self._known.view.tricks_left + 1,) * 3)
        values[*self._shares.T[:3]] = worth.round(9)
        return values if np.ptp(worth) > 1e-9 else None
