"""Ratings, by OpenSkill's Bradley-Terry model.

The scale is the familiar one: a side whose average is 400 higher wins ten standard games to 500
for each that it loses.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log, sqrt

from spades.levels import Level

START = 1500
LEVEL_RATINGS: dict[Level, int] = {"beginner": 1180, "casual": 1500, "strong": 1944, "expert": 2033}
"""From `scripts/fit_level_ratings.py`."""
ODDS_SCALE = 2 * 400 / log(10)
"""The gap between two sides' sums that multiplies the odds by e."""
TARGET = 500
_START_DOUBT = 350
_PROVISIONAL_ABOVE = 200
_DRIFT = 7
"""Added to the doubt before each game, as people improve."""


@dataclass(frozen=True)
class Rating:
    mu: float = START
    sigma: float = _START_DOUBT
    games: int = 0

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.sigma > _PROVISIONAL_ABOVE


def level_rating(level: Level) -> Rating:
    return Rating(LEVEL_RATINGS[level], 0)


def after_game(ratings: Sequence[Rating], seat: int, won: bool, target: int = TARGET) -> Rating:
    """That seat's new rating. `ratings` are all four, by seat."""
    from openskill.models import BradleyTerryFull  # Only when needed: a start should be quick.

    # Skill adds up with the hands played and luck with their root, so a short game tells less.
    luck = ODDS_SCALE * sqrt(TARGET / target)
    # The default gamma slows the fall of the doubt, for games of many sides. Ours have two.
    model = BradleyTerryFull(beta=luck / sqrt(2), tau=float(_DRIFT), gamma=lambda *_: 1.0)
    around = [ratings[(seat + step) % 4] for step in range(4)]
    sides = [[model.rating(float(r.mu), float(r.sigma)) for r in around[s::2]] for s in (0, 1)]
    new = model.rate(sides, ranks=[0.0, 1.0] if won else [1.0, 0.0])[0][0]
    return Rating(new.mu, min(new.sigma, _START_DOUBT), ratings[seat].games + 1)
