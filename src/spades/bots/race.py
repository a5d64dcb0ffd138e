"""Racing choices on the same sampled deals, and dropping those that fall behind.

What the playouts find is weighed against the network's opinion, each by its error, so that a lucky
sample changes nothing.
"""

from dataclasses import dataclass

import numpy as np

from spades.bots.knowledge import Knowledge
from spades.bots.odds import Floats, Integers
from spades.bots.rollouts import WIN_CHANCE_A_POINT, gaps_from, play_out, score_endings

_DOUBTS_TO_ENTER = 2.5
_ERRORS_TO_DROP_OUT = 1.7
_DEALS_TO_CALL_A_TIE = 56
_SURPRISE = 40
"""Choices that have not differed yet may still: the points that one more deal could show."""
_MODEL_ERROR = 0.5
"""Points by which playouts may be wrong however many there are: the others are not the network."""


@dataclass(frozen=True)
class Race:
    stages: tuple[int, ...]
    """How many more deals each stage tries."""
    doubt: float
    """By how many points the network may misjudge the gap between two choices."""
    points_a_logit: float
    depth: int
    """Whole tricks played out before the critic is asked."""
    for_the_game: bool = False
    """Whether an ending is worth its chance of winning the game, rather than its points."""


def run_race(
    race: Race, known: Knowledge, choices: Integers, opinions: Floats, effort: float
) -> int:
    """The best choice. `opinions` are the network's, in points."""
    opinions = opinions - opinions.max()
    order = np.argsort(-opinions, kind="stable")
    order = order[opinions[order] > -_DOUBTS_TO_ENTER * race.doubt]
    choices, opinions = choices[order], opinions[order]
    leads = wins = np.zeros((len(choices), 0))
    weights = np.zeros(0)
    leader = 0
    for size in race.stages:
        if len(choices) == 1 or (
            len(weights) >= _DEALS_TO_CALL_A_TIE and (leads == leads[0]).all()
        ):
            break
        deals, more_weights = known.sample(scaled(size, effort))
        ends, more_leads = play_out(known, deals, choices, race.depth)
        weights, leads = np.append(weights, more_weights), np.hstack([leads, more_leads])
        values = leads
        if race.for_the_game:
            wins = np.hstack([wins, score_endings(known.view, ends).win_chances])
            values = in_points(wins, leads)
        beliefs, errors = _weigh(race, opinions, values, weights, leader)
        if beliefs.argmax() != leader:
            leader = int(beliefs.argmax())
            beliefs, errors = _weigh(race, opinions, values, weights, leader)
        racing = beliefs + _ERRORS_TO_DROP_OUT * errors >= 0
        leader = int(racing[:leader].sum())
        choices, opinions = choices[racing], opinions[racing]
        leads, wins = leads[racing], wins[racing]
    return int(choices[leader])


def scaled(deals: int, effort: float) -> int:
    return max(round(deals * effort), 8)


def in_points(wins: Floats, leads: Floats) -> Floats:
    """Chances of winning, rescaled to vary as much as points do, so that doubts apply to both."""
    worth = wins + WIN_CHANCE_A_POINT * leads
    return worth * float(max(leads.std(), 20) / max(worth.std(), 20 * WIN_CHANCE_A_POINT))


def _weigh(
    race: Race, opinions: Floats, values: Floats, weights: Floats, leader: int
) -> tuple[Floats, Floats]:
    """Each choice's gap from the leader, by network and playouts together, and its error."""
    gaps, errors = gaps_from(values, weights, leader)
    variances = errors**2 + _MODEL_ERROR**2 + (_SURPRISE / len(weights)) ** 2
    trust = race.doubt**2 / (race.doubt**2 + variances)
    beliefs = trust * gaps + (1 - trust) * (opinions - opinions[leader])
    return beliefs, trust * np.sqrt(variances)
