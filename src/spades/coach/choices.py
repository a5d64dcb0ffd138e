"""Runs the search on a budget, and lists its choices for a player."""

from random import Random

from spades.bots import search
from spades.coach.move_names import label
from spades.coach.results import Choice
from spades.coach.significance import Gap
from spades.rules import Bid, Move, Pass, Play, View

DEAL_COST = 3
"""Sampling a deal takes about as long as playing out this many whole hands."""
MOST_PASSES_LISTED = 8


def evaluate(view: View, seed: object, budget: int) -> search.Analysis:
    """`budget` is in whole hands played out: counted, not timed, so the answer never varies."""
    cost = DEAL_COST + len(view.legal_moves) * view.tricks_left / view.rules.tricks_a_hand
    return search.analyse(view, Random(str(seed)).getrandbits(63), max(round(budget / cost), 2))


def list_choices(
    view: View, analysis: search.Analysis, played: search.Evaluation | None = None
) -> tuple[Choice, ...]:
    choices = analysis.choices
    if view.must_pass:
        choices = tuple(c for i, c in enumerate(choices) if i < MOST_PASSES_LISTED or c is played)
    return tuple(_for_a_player(view, analysis.best, choice) for choice in choices)


def _for_a_player(view: View, best: search.Evaluation, choice: search.Evaluation) -> Choice:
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
