"""What the coach says. Plain values: `dataclasses.asdict` makes JSON of any of them.

Reviews are stored as that JSON, so a field may be added (with a default) but never changed.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from spades.rules import BidValue

Kind = Literal["blind", "bid", "pass", "card"]
Verdict = Literal["forced", "equal", "best", "close", "mistake"]
"""`forced`: the only legal move. `equal`: every legal card comes to the same thing.
`close`: not the search's first choice, but not clearly worse. `mistake`: clearly worse."""


@dataclass(frozen=True)
class Choice:
    label: str
    """Such as "Bid 3", "Look at the cards" or "King of spades"."""
    bid: BidValue | None
    cards: tuple[str, ...]
    """Cards that come to the same thing, or those to pass."""
    cost: float
    """Points of lead behind the best choice; never below 0."""
    win_chance: float
    close: bool
    """Not clearly worse than the best."""


@dataclass(frozen=True)
class Advice:
    reason: str
    choices: tuple[Choice, ...]
    """Best first."""
    trick_chances: tuple[float, ...] | None = None
    """For a bid: the chance of taking 0, 1, ... 13 tricks."""
    nil_chance: float | None = None


@dataclass(frozen=True)
class Decision:
    """One move, judged on what its seat could know."""

    move: int
    """Its index in the hand's `moves`."""
    seat: int
    kind: Kind
    trick: int | None
    """From 1, for a card."""
    played: str
    """The move in words, like a `Choice.label`."""
    verdict: Verdict
    reason: str
    """Why `best` is best, said to the player; for a forced or equal move, that it is so."""
    best: str
    cost: float = 0.0
    """Points of lead lost against `best`; 0 unless the verdict is `close` or `mistake`."""
    cost_error: float = 0.0
    win_cost: float = 0.0
    """Chance of winning the game lost against `best`, from 0 to 1."""
    win_chance: float | None = None
    """The side's, after the move, as this seat could judge it; None where nothing was searched."""
    choices: tuple[Choice, ...] = ()
    """Best first; empty where nothing was searched."""


@dataclass(frozen=True)
class SeatReview:
    """One seat's part in one hand."""

    seat: int
    decisions: tuple[Decision, ...]
    points_lost: float
    """The cost of its mistakes."""
    win_before: float
    """The side's chance of winning the game before the deal."""
    win_after: float
    """And once the hand is scored."""

    @property
    def win_curve(self) -> tuple[tuple[int | None, float], ...]:
        """(move, chance): before the deal, after each searched move, and at the end."""
        moves = [(d.move, d.win_chance) for d in self.decisions if d.win_chance is not None]
        return (None, self.win_before), *moves, (None, self.win_after)

    @classmethod
    def from_json(cls, saved: Mapping[str, Any]) -> Self:
        def choice(fields: Mapping[str, Any]) -> Choice:
            return Choice(**{**fields, "cards": tuple(fields["cards"])})

        def decision(fields: Mapping[str, Any]) -> Decision:
            return Decision(**{**fields, "choices": tuple(map(choice, fields["choices"]))})

        return cls(**{**saved, "decisions": tuple(map(decision, saved["decisions"]))})


def costliest(reviews: Iterable[SeatReview], count: int = 3) -> list[tuple[int, Decision]]:
    """The worst mistakes, worst first, each with the index of its review."""
    mistakes = [
        (index, decision)
        for index, review in enumerate(reviews)
        for decision in review.decisions
        if decision.verdict == "mistake"
    ]
    return sorted(mistakes, key=lambda pair: (-pair[1].win_cost, -pair[1].cost))[:count]
