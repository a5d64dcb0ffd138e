"""How far a choice is behind the best, and whether that is more than noise."""

from dataclasses import dataclass
from typing import Self

from spades.bots import search
from spades.rules import BLIND, Bid

ERRORS = 3.0
"""Standard errors that a gap must exceed; the best of many choices is always a little lucky."""
ERRORS_TO_EXPLAIN = 2.0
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
    gamble: bool = False
    """Blind nil loses points on average. It is bid for the game, and judged by that alone."""

    @classmethod
    def between(cls, best: search.Evaluation, other: search.Evaluation, side: int) -> Self:
        points, win_chance = best.points - other.points, best.win_chance - other.win_chance
        cost, error = max(points, 0), other.points_error
        if other.penalties[side] > best.penalties[side] and best.score - other.score > cost:
            cost, error = best.score - other.score, other.score_error
        gamble = any(isinstance(move, Bid) and move.bid == BLIND for move in other.moves)
        return cls(points, other.points_error, win_chance, other.win_error, cost, error, gamble)

    @property
    def clear(self) -> bool:
        """Points count even in a game that is as good as decided."""
        in_points = self.points > ERRORS * self.points_error and self.cost > LEAST_POINTS
        return (in_points and not self.gamble) or self.clear_in_wins

    @property
    def clear_in_wins(self) -> bool:
        return self.win_chance > max(LEAST_WIN_CHANCE, ERRORS * self.win_error)

    @property
    def real(self) -> bool:
        """Beyond the noise, however small: worth explaining, though perhaps no mistake."""
        return self.clear or self.points > max(ERRORS_TO_EXPLAIN * self.points_error, 0.1)

    @property
    def size(self) -> float:
        """In units of the smallest mistake, whatever its error."""
        return max(self.cost / LEAST_POINTS, self.win_chance / LEAST_WIN_CHANCE)

    @property
    def nothing(self) -> bool:
        """The two came to the same on every deal."""
        return max(map(abs, (self.points, self.points_error, self.win_chance))) < 1e-9
