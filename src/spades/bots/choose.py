"""The one way to ask any level for a move."""

from pathlib import Path

from spades.bots import beginner, casual
from spades.bots.decision import Decision
from spades.bots.minimum import stretched
from spades.bots.time_limit import TimeLimit
from spades.levels import LEVELS
from spades.rules import IllegalMove, Move, ThrowIn, View


def choose(
    level: str, view: View, seed: int, effort: float = 1.0, weights_file: Path | None = None
) -> Move:
    """The level's move for the seat on turn. The same arguments give the same move.

    With the cards face down it is a `Look`, or a blind bid. `effort` scales any search, and
    `weights_file` replaces the networks of `strong` and `expert`.
    """
    return decide(level, view, seed, effort, weights_file).move


def decide(
    level: str,
    view: View,
    seed: int,
    effort: float = 1.0,
    weights_file: Path | None = None,
    limit: TimeLimit | None = None,
) -> Decision:
    """The move of `choose`, with any remark on it. A search cut short by `limit` says so."""
    if level not in LEVELS:
        raise ValueError(f"Unknown level {level!r:.40}. The levels: {', '.join(LEVELS)}.")
    if not view.on_turn:
        raise IllegalMove("It is not this seat's turn.")
    if view.phase == "playing" and view.misdeal_ground:
        return Decision(ThrowIn(view.seat))  # With no bid to make, a poor hand only loses tricks.
    if level == "beginner":
        return Decision(stretched(view, beginner.choose(view, seed)))
    if level == "casual":
        return Decision(casual.choose(view))
    # Imported here, as Numba takes a second to load and the levels above do without it.
    from spades.bots import expert, strong

    if level == "strong":
        return strong.decide(view, seed, weights_file, limit)
    return expert.decide(view, seed, effort, weights_file, limit=limit)
