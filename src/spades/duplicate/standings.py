"""Matchpoints: on each board, one for every player you outscore and a half for every tie."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import zip_longest
from operator import getitem
from typing import Any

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
    """The ranked entries of a set. `scores` has a list for each of `players`, in board order."""

    def __init__(self, players: Sequence[str], scores: Sequence[Sequence[int]]) -> None:
        self.players = players
        self._scores = scores
        # The first row gives every board a column, played or not.
        columns = zip_longest([None] * BOARDS, *scores)
        self._counts: list[Counter[Any]] = [Counter(column) for column in columns]
        for counts in self._counts:
            del counts[None]

    def scores_of(self, player: str) -> Sequence[int]:
        return self._scores[self.players.index(player)] if player in self.players else ()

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
        return len(self._finished)

    def place(self, percent: float) -> int:
        """Among those who have finished."""
        better = percent + _CLOSE
        return 1 + sum(other > better for other in self._finished.values())

    def leaders(self, most: int) -> list[Standing]:
        found: list[Standing] = []
        for player in nlargest(most, self._finished, key=self._finished.__getitem__):
            percent = self._finished[player]
            tied = bool(found) and found[-1].percent - percent < _CLOSE
            found.append(Standing(player, found[-1].place if tied else len(found) + 1, percent))
        return found

    def standing(self, player: str) -> Standing | None:
        percent = self._finished.get(player)
        return None if percent is None else Standing(player, self.place(percent), percent)

    @cached_property
    def _finished(self) -> dict[str, float]:
        """Each finisher's percentage. Thousands of players share a few dozen scores."""
        percents = [
            {score: self.compare(number, score).percent for score in counts}
            for number, counts in enumerate(self._counts, 1)
        ]
        return {
            player: sum(map(getitem, percents, scores)) / BOARDS
            for player, scores in zip(self.players, self._scores, strict=True)
            if len(scores) == BOARDS
        }
