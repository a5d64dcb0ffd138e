"""What the coach says. These are plain values, and need no Numba.

Reviews are stored as JSON, so a field may be added (with a default) but never changed.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from spades.rules import BidValue

Kind = Literal["draw", "blind", "bid", "pass", "card"]
Verdict = Literal["forced", "equal", "best", "close", "mistake", "claimed"]
"""`forced`: the only legal move. `equal`: every legal card comes to the same thing.
`close`: not the search's first choice, but not clearly worse. `mistake`: clearly worse.
`claimed`: a claim played the card, so nobody chose it."""
Theme = Literal[
    "bid-realistically",
    "read-the-bids",
    "make-a-nil",
    "cover-a-nil",
    "break-a-nil",
    "count-spades",
    "save-high-spades",
    "play-to-your-bid",
    "set-a-contract",
    "dodge-bags",
    "last-hand",
]
"""A kind of mistake or of puzzle. These are in addresses, which people keep."""
CLAIMED = "The rest of the tricks were claimed, so nobody chose this card."

LEAST_POINTS = 5.0
LEAST_WIN_CHANCE = 0.015
"""Smaller gaps may be real among the playouts' players, and still not among people."""
CHOICES_SHOWN = 4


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
    """The best, or too near it to tell them apart."""
    remark: str = ""
    """How it stands beside the best: "best", "close call", "−9 pts", "maybe −3.0% to win".
    "ruled out": by a certainty, although the figures do not show it."""
    reason: str = ""
    """Why the best beats it. Kept only beside a mistake, which may come back as a puzzle."""


@dataclass(frozen=True)
class Count:
    """Which cards are a bid's tricks."""

    sentence: str
    chances: dict[str, float]
    """That each card held wins a trick, to a whole percent."""
    nil: bool = False
    """The bid is nil, and each chance is that of being the card that breaks it."""


@dataclass(frozen=True)
class Advice:
    reason: str
    choices: tuple[Choice, ...]
    """The few to show, best first. Each that `reason` names is among them."""
    trick_chances: tuple[float, ...] | None = None
    """After the best bid: the chance of taking each number of tricks, from 0."""
    nil_chance: float | None = None
    count: Count | None = None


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
    theme: Theme | None = None
    """The kind of mistake, where it has one."""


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


def costliest(reviews: Iterable[SeatReview], count: int = 3) -> list[tuple[int, Decision]]:
    """The worst mistakes, worst first, each with the index of its review."""
    mistakes = [
        (index, decision)
        for index, review in enumerate(reviews)
        for decision in review.decisions
        if decision.verdict == "mistake"
    ]
    return sorted(mistakes, key=lambda pair: (-pair[1].win_cost, -pair[1].cost))[:count]


def better_choices(decision: Decision) -> list[Choice]:
    """Those that would have been no mistake. Empty unless one bid or card would have done."""
    if decision.verdict != "mistake" or decision.kind not in ("bid", "card"):
        return []
    best = next(iter(decision.choices), None)
    if best is None or (best.bid is None and not best.cards):
        return []
    return [
        choice
        for choice in decision.choices
        if choice.cost < LEAST_POINTS
        and best.win_chance - choice.win_chance < LEAST_WIN_CHANCE
        and choice.remark != "ruled out"
    ]
