"""Matchpoints: on each board, one for every player you outscore and a half for every tie."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from math import inf

from spades.duplicate.boards import BOARDS, Entry

_CLOSE = 1e-9
"""Sums of fractions that differ by less than this are equal."""


@dataclass(frozen=True)
class Comparison:
    """One score against all the others on its board."""

    beat: int
    tied: int
    others: int

    @property
    def percent(self) -> float:
        """Of the matchpoints on offer. With nobody to compare with, it is par."""
        return 100 * (self.beat + self.tied / 2) / self.others if self.others else 50


@dataclass(frozen=True)
class Standing:
    player: str
    place: int
    """Those who tie share the higher one."""
    percent: float


class Field:
    """The ranked entries of a set. `scores` has each player's `padded` scores, end to end."""

    def __init__(self, players: Sequence[str], scores: Sequence[int | None]) -> None:
        self.players = players
        self._boards = [scores[n::BOARDS] for n in range(BOARDS)]
        self._counts = [
            Counter({score: n for score, n in Counter(board).items() if score is not None})
            for board in self._boards
        ]

    def scores_of(self, player: str) -> Sequence[int]:
        index = self._index(player)
        scores = () if index is None else (board[index] for board in self._boards)
        return [score for score in scores if score is not None]

    def compare(self, number: int, score: int, ranked: bool = True) -> Comparison:
        """A ranked score is in the field, and is not compared with itself."""
        counts = self._counts[number - 1]
        beat = sum(count for other, count in counts.items() if other < score)
        return Comparison(beat, counts[score] - ranked, counts.total() - ranked)

    def percent(self, entry: Entry) -> float:
        """The mean over the boards that it has played."""
        boards = [self.compare(n, score, entry.ranked) for n, score in enumerate(entry.scores, 1)]
        return sum(board.percent for board in boards) / len(boards)

    @property
    def finishers(self) -> int:
        return self._counts[-1].total()

    def place(self, percent: float) -> int:
        """Among those who have finished."""
        return 1 + len(self.players) - bisect(self._ascending, BOARDS * percent + _CLOSE)

    def leaders(self, most: int) -> list[Standing]:
        indexes = range(len(self.players))
        best = nlargest(min(most, self.finishers), indexes, key=self._totals.__getitem__)
        return list(map(self._standing_at, best))

    def standing(self, player: str) -> Standing | None:
        index = self._index(player)
        return None if index is None or self._totals[index] < 0 else self._standing_at(index)

    def _standing_at(self, index: int) -> Standing:
        percent = self._totals[index] / BOARDS
        return Standing(self.players[index], self.place(percent), percent)

    def _index(self, player: str) -> int | None:
        try:
            return self.players.index(player)
        except ValueError:
            return None

    @cached_property
    def _totals(self) -> list[float]:
        """Each player's percentages added up, or minus infinity until they have finished."""
        columns = []
        for number, board in enumerate(self._boards, 1):
            # Thousands of players share a few dozen scores.
            percents: dict[int | None, float] = {
                score: self.compare(number, score).percent for score in self._counts[number - 1]
            }
            columns.append(map((percents | {None: -inf}).__getitem__, board))
        return list(map(sum, zip(*columns, strict=True)))

    @cached_property
    def _ascending(self) -> list[float]:
        return sorted(self._totals)


def padded(scores: Sequence[int]) -> list[int | None]:
    """With None for each board that is still to play."""
    return [*scores, *[None] * (BOARDS - len(scores))]
