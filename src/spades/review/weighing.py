"""Runs the search on a budget, and lists its choices for a player."""

from random import Random

from spades.bots import search
from spades.review.gaps import Gap
from spades.review.results import Choice
from spades.review.words import label
from spades.rules import TRICKS_A_HAND, Bid, Move, Pass, Play, View

DEAL_COST = 3
"""Sampling a deal takes about as long as playing out this many whole hands."""
MOST_PASSES_LISTED = 8


def weigh(view: View, seed: object, budget: int) -> search.Analysis:
    """`budget` is in whole hands played out: counted, not timed, so the answer never varies."""
    cost = DEAL_COST + len(view.legal_moves) * view.tricks_left / TRICKS_A_HAND
    return search.analyse(view, Random(str(seed)).getrandbits(63), max(round(budget / cost), 2))


def list_choices(
    view: View, analysis: search.Analysis, played: search.Choice | None = None
) -> tuple[Choice, ...]:
    choices = analysis.choices
    if view.must_pass:
        choices = tuple(c for i, c in enumerate(choices) if i < MOST_PASSES_LISTED or c is played)
    return tuple(_for_a_player(view, analysis.best, choice) for choice in choices)


def _for_a_player(view: View, best: search.Choice, choice: search.Choice) -> Choice:
    gap = Gap.between(best, choice, view.rules.side_of(view.seat))
    move = choice.moves[0]
    return Choice(
        label=label(view, move),
        bid=move.bid if isinstance(move, Bid) else None,
        cards=tuple(str(card) for equal in choice.moves for card in _cards(equal)),
        cost=round(gap.cost, 1),
        win_chance=round(choice.win_chance, 4),
        close=not gap.clear,
    )


def _cards(move: Move) -> tuple[str, ...]:
    if isinstance(move, Pass):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()
