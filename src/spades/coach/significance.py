"""How far a choice is behind the best, and whether that is more than noise."""

from dataclasses import dataclass
from typing import Literal, Self

from spades.bots import search
from spades.coach.results import LEAST_POINTS, LEAST_WIN_CHANCE
from spades.rules import BLIND, Bid

ERRORS = 3.0
"""Standard errors that a gap must exceed; the best of many choices is always a little lucky."""
ERRORS_TO_EXPLAIN = 2.0
LEAST_POINTS_SHOWN = 0.5
MOST_CHANCE_A_POINT = 0.004
"""Of winning. A point is worth more only where the game hangs on this hand."""

Standing = Literal["same", "close", "unsure", "worse"]
"""`same`: in every deal. `close`: a small gap, within the noise. `unsure`: a large one, within
the noise. `worse`: beyond the noise, though perhaps too little for a mistake."""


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
    proven: bool = False
    """Whether a certainty rules the choice out, whatever the figures."""

    @classmethod
    def between(cls, best: search.Evaluation, other: search.Evaluation, side: int) -> Self:
        points, win_chance = best.points - other.points, best.win_chance - other.win_chance
        cost, error = max(points, 0), other.points_error
        if other.penalties[side] > best.penalties[side] and best.score - other.score > cost:
            cost, error = best.score - other.score, other.score_error
        gamble = any(isinstance(move, Bid) and move.bid == BLIND for move in other.moves)
        figures = points, other.points_error, win_chance, other.win_error, cost, error
        return cls(*figures, gamble, proven=other.proof is not None)

    @property
    def clear(self) -> bool:
        """Points count even in a game that is as good as decided."""
        return self.clear_in_points or self.clear_in_wins

    @property
    def clear_in_points(self) -> bool:
        beyond_noise = self.points > ERRORS * self.points_error
        return beyond_noise and self.cost > LEAST_POINTS and not self.gamble

    @property
    def clear_in_wins(self) -> bool:
        return self.win_chance > max(LEAST_WIN_CHANCE, ERRORS * self.win_error)

    @property
    def standing(self) -> Standing:
        """The one judgement behind both the coach's sentence and its list of choices."""
        if self.nothing:
            return "same"
        if self.proven or self.measured:
            return "worse"
        return "close" if self.size <= 1 and -self.points <= LEAST_POINTS else "unsure"

    @property
    def slight(self) -> bool:
        """Too small to be a mistake, or not much more and within the noise: it gets no story."""
        return self.size <= (1 if self.measured else 2)

    @property
    def modest(self) -> bool:
        """Small enough to be called close, if nothing on the table accounts for it."""
        return self.size <= (2 if self.measured else 4)

    @property
    def closeness(self) -> str:
        return "there is little in it" if self.measured else "it is too close to call"

    def hedged(self, advice: str) -> str:
        return f"Probably {advice[0].lower()}{advice[1:]}" if self.standing == "unsure" else advice

    @property
    def measured(self) -> bool:
        """Whether the figures themselves show a gap beyond the noise."""
        return self._real_in_points or self._real_in_wins

    @property
    def for_the_game(self) -> bool:
        """Whether it is the chance of winning, and not points, that sets the two apart."""
        if self.standing in ("same", "close"):
            return False
        if self._real_in_points:
            return self._real_in_wins and self.win_chance > MOST_CHANCE_A_POINT * self.cost
        if self.proven:
            return self._real_in_wins
        return self._real_in_wins or self.cost <= LEAST_POINTS

    @property
    def _real_in_points(self) -> bool:
        beyond_noise = self.points > ERRORS_TO_EXPLAIN * self.points_error
        return beyond_noise and self.cost > LEAST_POINTS_SHOWN

    @property
    def _real_in_wins(self) -> bool:
        return self.win_chance > max(LEAST_WIN_CHANCE, ERRORS_TO_EXPLAIN * self.win_error)

    @property
    def size(self) -> float:
        """In units of the smallest mistake, whatever its error."""
        return max(self.cost / LEAST_POINTS, self.win_chance / LEAST_WIN_CHANCE)

    @property
    def nothing(self) -> bool:
        """The two came to the same on every deal."""
        figures = self.points, self.points_error, self.win_chance
        return not self.proven and max(map(abs, figures)) < 1e-9
