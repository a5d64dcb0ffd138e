"""Cards that are proven better than others in the last tricks, whoever holds the unseen cards."""

import math
from functools import cached_property

import numpy as np

from spades.bots.kernel.endgame import dominates
from spades.bots.kernel.playouts import BAGS
from spades.bots.kernel.scratch import SOLVED_TRICKS, new_scratch
from spades.bots.kernel.solver import by_ending
from spades.bots.kernel.tuning import REAL_RISK
from spades.bots.knowledge import Knowledge
from spades.bots.odds import UNDECIDED, Floats
from spades.bots.rollouts import every_ending, lead_weights, score_endings, worth_of_endings

_GAME = 10_000
_MOST_UNSEEN = 13 + SOLVED_TRICKS
"""The other of two players, and its discards."""


class Endgame:
    """Where more deals fit than `most_deals`, only that many are solved: no better card is missed
    for it, but one that is found is not proven.
    """

    def __init__(self, known: Knowledge, for_the_game: bool, most_deals: float = math.inf) -> None:
        self._known, self._for_the_game, self._most_deals = known, for_the_game, float(most_deals)
        late = known.view.phase == "playing" and known.view.tricks_left <= SOLVED_TRICKS
        self._solvable = late and int(known.unseen["cards"]).bit_count() <= _MOST_UNSEEN

    def dominates(self, rival: int, card: int) -> bool:
        """Whether the rival is never worse than the card, and sometimes better, with best play."""
        return self._solvable and self._better(
            rival, card, worth_of_endings(self._known, self._for_the_game), 0.0
        )

    def is_safer(self, rival: int, card: int) -> bool:
        """The same, counting only what is at stake: contracts, nils, penalties and the game."""
        stakes = self._stakes if self._solvable else None
        return stakes is not None and self._better(rival, card, stakes, REAL_RISK)

    def _better(self, rival: int, card: int, values: Floats, least_share: float) -> bool:
        deals, limits = (self._known.unseen, self._known.copies(3)), (least_share, self._most_deals)
        return dominates(*deals, rival, card, values, *limits, new_scratch(0))

    @cached_property
    def _stakes(self) -> Floats | None:
        """None if the last tricks can change none of them."""
        view, ends = self._known.view, every_ending(self._known)
        results, scores, winners, chances = score_endings(view, ends)
        stakes = (scores - view.rules.bag_points * results[..., BAGS]) @ lead_weights(view)
        stakes = np.where(winners == UNDECIDED, stakes, _GAME * (2 * chances - 1))
        return by_ending(ends, stakes) if np.ptp(stakes) else None
