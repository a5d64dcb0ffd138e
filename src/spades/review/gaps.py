"""How far a choice is behind the best, and whether that is more than noise."""

from dataclasses import dataclass
from typing import Self

from spades.bots import search

ERRORS = 3.0
"""Standard errors that a gap must exceed; the best of many choices is always a little lucky."""
LEAST_POINTS = 5.0
LEAST_WIN_CHANCE = 0.015
"""Smaller gaps may be real among the playouts' players, and still not among people."""


@dataclass(frozen=True)
class Gap:
    points: float
    points_error: float
    win_chance: float
    win_error: float
    cost: float
    """The points to show: `points`, or the real loss where a bag penalty makes it more."""
    cost_error: float

    @classmethod
    def between(cls, best: search.Choice, other: search.Choice, side: int) -> Self:
        points, win_chance = best.points - other.points, best.win_chance - other.win_chance
        cost, error = max(points, 0), other.points_error
        if other.penalties[side] > best.penalties[side] and best.score - other.score > cost:
            cost, error = best.score - other.score, other.score_error
        return cls(points, other.points_error, win_chance, other.win_error, cost, error)

    @property
    def clear(self) -> bool:
        """Points count even in a game that is as good as decided."""
        return self.points > max(LEAST_POINTS, ERRORS * self.points_error) or self.clear_in_wins

    @property
    def clear_in_wins(self) -> bool:
        return self.win_chance > max(LEAST_WIN_CHANCE, ERRORS * self.win_error)

    @property
    def may_be_clear(self) -> bool:
        """Whether more deals could well show it to be."""
        return (
            self.points + self.points_error > LEAST_POINTS
            or self.win_chance + self.win_error > LEAST_WIN_CHANCE
        )

    @property
    def nothing(self) -> bool:
        """The two came to the same on every deal."""
        return max(map(abs, (self.points, self.points_error, self.win_chance))) < 1e-9
