"""How tempting each choice is to each level's network, and so how hard a puzzle is."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from spades.bots.kernel.game.position import BEGINNER, CASUAL, NETWORK
from spades.bots.knowledge import Knowledge
from spades.rules import Move, View

Chances = Mapping[Move, float]


class Temptations(NamedTuple):
    """The chance that each level makes each choice. One move stands for its equals."""

    beginner: Chances
    casual: Chances
    strong: Chances

    @property
    def strongs_choice(self) -> Move:
        return max(self.strong, key=self.strong.__getitem__)

    @property
    def certainty(self) -> float:
        """The odds of `strong`'s choice against its next."""
        *_, second, first = sorted(self.strong.values())
        return first / max(second, 1e-30)

    def of(self, move: Move) -> float:
        return self.beginner[move] + 2 * self.casual[move] + 2 * self.strong[move]

    def rating(self, right: Collection[Move], by_luck: float) -> int:
        """From 600, for what anyone would find, to 2,200, for what no level would."""
        beginner, casual, strong = (1 - sum(level[move] for move in right) for level in self)
        missed = 400 * (1 - by_luck) + 300 * beginner + 400 * casual + 500 * strong**0.5
        return int(round(600 + missed, -1))


def temptations(view: View) -> Temptations:
    known = Knowledge(view, 0)

    def chances(style: int) -> Chances:
        known.position["styles"][view.seat] = style
        choices = known.rate()
        odds = np.exp(np.array([*choices.values()]) - max(choices.values()))
        shares = odds / odds.sum() * (1 - 1e-9)
        return dict(zip(map(known.move, choices), map(float, shares), strict=True))

    return Temptations(*map(chances, (BEGINNER, CASUAL, NETWORK)))
