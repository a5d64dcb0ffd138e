"""Runs the search on a budget, and lists its choices for a player."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from spades.bots import search
from spades.coach.move_names import label
from spades.coach.reasons import explain
from spades.coach.results import CHOICES_SHOWN, LEAST_WIN_CHANCE, Choice
from spades.coach.significance import LEAST_POINTS_SHOWN, Gap
from spades.rules import Bid, Move, Pass, Play, View

DEAL_COST = 3
"""Sampling a deal takes about as long as playing out this many whole hands."""
MOST_CHOICES_TRIED = 105
MOST_PASSES_LISTED = 8
LEAST_CHANCE_SHOWN = 0.001


def evaluate(
    view: View, seed: object, budget: int, choices: int | None = None, played: Move | None = None
) -> search.Analysis:
    return search.analyse(view, *sampling(view, seed, budget, choices), including=played)


def sampling(view: View, seed: object, budget: int, choices: int | None = None) -> tuple[int, int]:
    """The search's own seed, and how many deals it can afford.

    `budget` is in whole hands played out: counted, not timed, so the answer never varies.
    `choices` is how many differ, where that is known: cards that are equals are tried as one.
    """
    choices = choices or min(len(view.legal_moves), MOST_CHOICES_TRIED)
    hands = choices * view.tricks_left / view.rules.tricks_a_hand
    return Random(str(seed)).getrandbits(63), max(round(budget / (DEAL_COST + hands)), 2)


def gap_of(view: View, analysis: search.Analysis, choice: search.Evaluation) -> Gap:
    return Gap.between(analysis.best, choice, view.rules.side_of(view.seat))


def list_choices(
    view: View, analysis: search.Analysis, played: search.Evaluation
) -> tuple[Choice, ...]:
    """For a review, which shows the chance of winning beside each, and ranks them by it."""
    choices = analysis.choices
    if view.must_pass:
        choices = tuple(c for i, c in enumerate(choices) if i < MOST_PASSES_LISTED or c is played)
    by_chance = _by_chance(view, analysis, (*choices[1:CHOICES_SHOWN], played))
    may_be_retried = gap_of(view, analysis, played).clear and not view.must_pass

    def row(choice: search.Evaluation) -> Choice:
        wanted = may_be_retried and choice is not analysis.best
        reason = explain(view, analysis, choice.moves[0]) if wanted else ""
        return _for_a_player(view, analysis, choice, by_chance, reason)

    return tuple(map(row, choices))


def short_list(
    view: View, analysis: search.Analysis, others: Sequence[search.Evaluation]
) -> tuple[Choice, ...]:
    """The best and then `others`, in the order of the one figure shown for each."""
    by_chance = _by_chance(view, analysis, others)

    def rank(choice: search.Evaluation) -> tuple[float, ...]:
        gap = gap_of(view, analysis, choice)
        chance = gap.win_chance if by_chance and gap.win_chance >= LEAST_CHANCE_SHOWN else 0
        return gap.standing != "same", gap.standing != "close", chance, gap.cost

    ranked = (analysis.best, *sorted(others, key=rank))
    return tuple(_for_a_player(view, analysis, choice, by_chance) for choice in ranked)


def _by_chance(view: View, analysis: search.Analysis, shown: Sequence[search.Evaluation]) -> bool:
    """A list has one unit: points, unless at this score points would mislead."""
    gaps = [gap_of(view, analysis, choice) for choice in shown]
    return any(gap.for_the_game for gap in gaps) or any(
        cheaper.win_chance - dearer.win_chance > 2 * LEAST_WIN_CHANCE
        for cheaper, dearer in combinations(sorted(gaps, key=lambda gap: gap.cost), 2)
    )


def _for_a_player(
    view: View, analysis: search.Analysis, choice: search.Evaluation, by_chance: bool, why: str = ""
) -> Choice:
    gap, move = gap_of(view, analysis, choice), choice.moves[0]
    return Choice(
        label=label(view, move),
        bid=move.bid if isinstance(move, Bid) else None,
        cards=tuple(str(card) for equal in choice.moves for card in _cards(equal)),
        cost=round(gap.cost, 1),
        win_chance=round(choice.win_chance, 4),
        close=gap.standing in ("same", "close"),
        remark="best" if choice is analysis.best else _remark(gap, by_chance),
        reason=why,
    )


def _remark(gap: Gap, by_chance: bool) -> str:
    if gap.standing in ("same", "close"):
        return "the same" if gap.standing == "same" else "close call"
    if gap.proven and not gap.measured:
        return "ruled out"
    maybe = "maybe " * (gap.standing == "unsure")
    if by_chance:
        shows = gap.win_chance >= LEAST_CHANCE_SHOWN
        return f"{maybe}−{gap.win_chance:.1%} to win" if shows else "as likely to win"
    if gap.cost <= LEAST_POINTS_SHOWN:
        return "less likely to win"
    return f"{maybe}−{gap.cost:.0f} pt{'s' * (round(gap.cost) > 1)}"


def _cards(move: Move) -> tuple[str, ...]:
    if isinstance(move, Pass):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()
