"""Who is ahead: by wins, then the opponents' wins, then the difference in points, then by lot."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, get_args

from spades.features.tournaments.tournament import Tournament

TieBreak = Literal["opponents_wins", "difference", "lot"]


@dataclass(frozen=True)
class Standing:
    entry: int
    wins: int
    losses: int
    opponents_wins: int
    difference: int
    lot: int

    @property
    def figures(self) -> tuple[int, ...]:
        return self.wins, self.opponents_wins, self.difference, self.lot


def standings(t: Tournament) -> list[Standing]:
    """Of the first stage, best first."""
    wins = Counter({entry.id: entry.granted for entry in t.entries.values()})
    losses, difference = Counter[int](), Counter[int]()
    opponents: dict[int, list[int]] = {entry: [] for entry in t.entries}
    for game in t.games_of(*t.rounds_of(0)):
        for entry in game.entries:
            side = game.side_of(entry)
            wins[entry] += game.won_by(entry)
            if game.result:
                losses[entry] += not game.won_by(entry)
                opponents[entry] += game.sides[1 - side]
                if (scores := game.result.scores) and entry not in game.missed:
                    difference[entry] += scores[side] - scores[1 - side]
    rows = (
        Standing(n, wins[n], losses[n], sum(wins[it] for it in opponents[n]), difference[n], e.lot)
        for n, e in t.entries.items()
    )
    return sorted(rows, key=lambda row: row.figures, reverse=True)


def tie_break(row: Standing, *neighbors: Standing) -> TieBreak | None:
    """The last figure that it takes to tell it from those beside it."""
    tied = (each for each in neighbors if each.wins == row.wins)
    shared = (next((n for n in (1, 2) if row.figures[n] != it.figures[n]), 3) for it in tied)
    depth = max(shared, default=0)
    names: tuple[TieBreak, ...] = get_args(TieBreak)
    return names[depth - 1] if depth else None
