"""A knockout, worked out afresh from its seeds and results, so that any can be corrected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from spades.features.tournaments.tournament import Game, Tournament

BYE, UNKNOWN = 0, -1
"""In place of an entry."""
Part = Literal["winners", "losers", "final"]
_NAMES = {1: "Final", 2: "Semifinal", 4: "Quarterfinal"}


@dataclass(frozen=True)
class Match:
    key: str
    sides: tuple[int, int]
    game: Game | None

    @property
    def ready(self) -> bool:
        return self.game is None and min(self.sides) > BYE

    @property
    def winner(self) -> int:
        if BYE in self.sides:
            return self.sides[self.sides[0] == BYE]
        result = self.game and self.game.result
        return self.sides[result.winner or 0] if result else UNKNOWN

    @property
    def loser(self) -> int:
        if BYE in self.sides:
            return BYE
        return UNKNOWN if self.winner == UNKNOWN else self.sides[self.sides[0] == self.winner]


@dataclass(frozen=True)
class Column:
    part: Part
    name: str
    matches: tuple[Match, ...]

    @property
    def winners(self) -> list[int]:
        return [match.winner for match in self.matches]

    @property
    def losers(self) -> list[int]:
        return [match.loser for match in self.matches]


class Bracket:
    def __init__(self, t: Tournament) -> None:
        self._games = {game.match: game for game in t.games_of(*t.rounds) if game.match}
        self.columns: list[Column] = []
        self.double = t.stages[-1].format == "double_knockout"
        if not t.seeds:
            return
        left = [t.seeds[n] if n < len(t.seeds) else BYE for n in _seed_order(len(t.seeds))]
        while len(left) > 1:
            name = _NAMES.get(len(left) // 2, f"Round of {len(left)}")
            left = self._add("winners", left, "" if self.double else name).winners
        if self.double:
            finalists = [*left, self._add_losers()]
            if self._add("final", finalists, "Final").winners == finalists[1:] != [UNKNOWN]:
                self._add("final", finalists, "Final, second game")

    @property
    def champion(self) -> int | None:
        winner = self.columns[-1].matches[0].winner if self.columns else UNKNOWN
        return None if winner == UNKNOWN else winner

    def matches(self) -> Iterator[Match]:
        return (match for column in self.columns for match in column.matches)

    def column_of(self, key: str) -> Column:
        first = f"{key.partition('.')[0]}.0"
        return next(column for column in self.columns if column.matches[0].key == first)

    def is_final(self, key: str) -> bool:
        column = self.column_of(key)
        return column.part == "final" or column is self.columns[-1]

    def stale(self) -> list[Game]:
        """Games between sides that, as things now stand, should not have met there."""
        sound = {match.game.id for match in self.matches() if match.game}
        return [game for game in self._games.values() if game.id not in sound]

    def knocked_out(self) -> dict[int, int]:
        """By entry: the number of the column where it went out."""
        last = len(self.columns) - 1
        return {
            loser: number
            for number, column in enumerate(self.columns)
            if not self.double or column.part == "losers" or number == last
            for loser in column.losers
            if loser > BYE
        }

    def _add_losers(self) -> int:
        left, *drops = (column.losers for column in self.columns)
        for number, dropped in enumerate(drops):
            left = self._add("losers", left).winners
            # Turned round each time, so that those who have met do not soon meet again.
            arrivals = dropped if number % 2 else dropped[::-1]
            sides = [each for pair in zip(arrivals, left, strict=True) for each in pair]
            left = self._add("losers", sides).winners
        return left[0]

    def _add(self, part: Part, entries: Sequence[int], name: str = "") -> Column:
        number = 1 + sum(column.part == part for column in self.columns)
        matches = []
        for index, (one, other) in enumerate(zip(entries[::2], entries[1::2], strict=True)):
            game = self._games.get(key := f"{part} {number}.{index}")
            sound = game and game.sides == ((one,), (other,))
            matches.append(Match(key, (one, other), game if sound else None))
        self.columns.append(Column(part, name or f"{part.title()}’ round {number}", tuple(matches)))
        return self.columns[-1]


def _seed_order(entries: int) -> list[int]:
    """From the top of the bracket to the bottom, so that the best meet last."""
    order = [0]
    while len(order) < entries:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order
