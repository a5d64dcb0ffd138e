"""Whether a position has an answer that is beyond doubt."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from statistics import fmean

import numpy as np

from spades.bots.kernel.playouts import TO_THE_END
from spades.bots.kernel.scratch import SOLVED_TRICKS
from spades.bots.knowledge import STYLE_ODDS, Knowledge, StyleOdds
from spades.bots.rollouts import all_choices, play_out
from spades.bots.search import Analysis, Evaluation, analyse
from spades.coach.results import LEAST_POINTS
from spades.rules import Move, View

LEAD = 15
ERRORS = 5
CASUAL: StyleOdds = (0.0, 1.0, 0.0)
"""Every other seat plays like `casual`."""
PROVEN_LEAD = 8
"""A proof shows that a card is better, but not that it matters."""
GLANCE, LOOK = 24, 96
FEWEST_DEALS, MOST_DEALS = 300, 800


@dataclass(frozen=True)
class Answer:
    right: tuple[Move, ...]
    """One move of each right choice."""
    analysis: Analysis
    """On deals that had no part in picking the answer."""
    proven: bool


def look(view: View, seed: str, deals: int, styles: StyleOdds = STYLE_ODDS) -> Analysis:
    return analyse(view, Random(seed).getrandbits(63), deals, styles=styles)


def stands_out(view: View, seed: str) -> bool:
    """At a glance: on a few deals, and without the proofs, which cost far more."""
    known = Knowledge(view, Random(seed).getrandbits(63))
    deals, weights = known.sample(GLANCE)
    _, leads = play_out(known, deals, np.array(all_choices(known)), TO_THE_END)
    points = leads @ weights / weights.sum()
    near = points >= points.max() - LEAST_POINTS
    provable = view.tricks_left <= SOLVED_TRICKS and near.sum() == 1
    least = PROVEN_LEAD if provable else LEAD
    return bool(not near.all() and points[near].min() - points[~near].max() >= least)


def likely_answer(analysis: Analysis) -> tuple[Move, ...]:
    """The choices near the best, if they may well lead the rest by enough; else nothing."""
    if is_proven(analysis):
        right, least = [analysis.best], PROVEN_LEAD
    else:
        near = analysis.best.points - LEAST_POINTS
        right, least = (
            [c for c in analysis.choices if c.points + c.points_error / 2 >= near],
            LEAD + 2,
        )
    moves = tuple(choice.moves[0] for choice in right)
    return moves if len(right) < len(analysis.choices) and lead(analysis, moves) >= least else ()


def confirmed(view: View, seed: str, right: tuple[Move, ...], first: Analysis) -> Answer | None:
    """`first` is the look, of `LOOK` deals, that suggested the answer."""
    if is_proven(first):
        again = look(view, f"{seed} figures", FEWEST_DEALS)
        holds = is_proven(again) and again.best.moves[0] in right
        return Answer(right, again, True) if holds and lead(again, right) >= PROVEN_LEAD else None
    # Enough deals for a lead as large as the first look's to pass with a little to spare.
    doubt = max(c.points_error / (first.best.points - c.points) for c in _wrong(first, right))
    deals = max(ceil(LOOK * (1.4 * ERRORS * doubt) ** 2), FEWEST_DEALS)
    if deals > MOST_DEALS:
        return None
    trials = []
    for number, styles in enumerate([CASUAL, STYLE_ODDS, STYLE_ODDS]):
        trials.append(look(view, f"{seed} trial {number}", deals, styles))
        if not leads_clearly(trials[-1], right):
            return None
    means = [fmean(trial.of(move).points for trial in trials) for move in right]
    return Answer(right, trials[-1], False) if max(means) - min(means) <= LEAST_POINTS else None


def is_proven(analysis: Analysis) -> bool:
    """Whether the exact endgame shows one choice to be better than each of the others."""
    proofs = [choice.proof for choice in analysis.choices[1:]]
    return all(proof and proof.by_the_best and proof.kind == "better" for proof in proofs)


def leads_clearly(analysis: Analysis, right: Sequence[Move]) -> bool:
    best = analysis.best
    return (
        any(move in best.moves for move in right)
        and not any(analysis.of(move).proof for move in right)
        and lead(analysis, right) >= LEAD
        and all(best.points - c.points >= ERRORS * c.points_error for c in _wrong(analysis, right))
    )


def lead(analysis: Analysis, right: Sequence[Move]) -> float:
    """In points, of the least of the right choices over the best of the wrong ones."""
    least = min(analysis.of(move).points for move in right)
    return least - max(choice.points for choice in _wrong(analysis, right))


def _wrong(analysis: Analysis, right: Sequence[Move]) -> list[Evaluation]:
    return [choice for choice in analysis.choices if not set(choice.moves).intersection(right)]
