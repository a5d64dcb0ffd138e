"""The search: choices are played out on the same sampled deals, and weighed against the network.

Each counts by its error, so that a lucky sample changes nothing. A bot races its choices for as
long as more deals are worth their time, and the coach tries them all on as many as it can afford.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel import tuning
from spades.bots.kernel.game.position import SEATS, Positions
from spades.bots.kernel.playouts import THROW_IN, TO_THE_END
from spades.bots.kernel.scratch import SOLVED_TRICKS
from spades.bots.knowledge import STYLE_ODDS, Knowledge, StyleOdds
from spades.bots.leans import rate_beside_partner
from spades.bots.odds import Floats
from spades.bots.rollouts import gaps_from, in_points, play_out, score_endings

_NO_OPINION = 100.0
"""Points of doubt, where the network has none: a pass, or a bid with the cards face down."""
_DRAW_DOUBT = 0.4
"""Most of a draw's spread is the luck of later cards, so less of it counts against the network."""


class Trials:
    """Values are in points. Where the game is played for, they stand for chances of winning."""

    def __init__(self, known: Knowledge, choices: list[int], *, in_full: bool = False) -> None:
        """`in_full`, every playout is finished, and counts for the game whatever the score."""
        view, self._known = known.view, known
        self.choices, (self.opinions, familiar) = np.array(choices), _opinions(known, choices)
        self.for_the_game = in_full or known.for_the_game
        late = view.phase == "playing" and view.tricks_left <= tuning.LAST_TRICKS
        self.depth = tuning.DEPTHS.get(view.phase, 0)
        if self.for_the_game or late or (view.phase == "bidding" and not familiar):
            self.depth = TO_THE_END
        self._doubt = tuning.DOUBT_TO_THE_END if self.depth == TO_THE_END else tuning.DOUBT
        self._doubt = self._doubt if self.opinions.any() else _NO_OPINION
        self._in_spreads = tuning.DOUBT_IN_SPREADS * (_DRAW_DOUBT if view.offered else 1)
        self.values = self._leads = self._wins = np.zeros((len(choices), 0))
        self.weights, self.points_a_game = np.zeros(0), 0.0

    def add(self, how_many: int, styles: StyleOdds = STYLE_ODDS) -> Positions:
        """Try the choices on more deals. Returns where play got to, by choice and deal."""
        deals, weights = self._known.sample(how_many, styles)
        ends, leads = play_out(self._known, deals, self.choices, self.depth, self.for_the_game)
        self.weights = np.append(self.weights, weights)
        self.values = self._leads = np.hstack([self._leads, leads])
        if self.for_the_game:
            wins = score_endings(self._known.view, ends).win_chances
            self._wins = np.hstack([self._wins, wins])
            self.values, self.points_a_game = in_points(self._wins, self._leads)
        return ends

    def keep(self, kept: NDArray[Any]) -> None:
        self.choices, self.opinions = self.choices[kept], self.opinions[kept]
        self.values, self._leads = self.values[kept], self._leads[kept]
        self._wins = self._wins[kept]

    def beliefs(self, base: int) -> tuple[Floats, Floats]:
        """Each choice's gap from one of them, by network and playouts together, and its error."""
        gaps, errors = gaps_from(self.values, self.weights, base)
        variances = errors**2 + (tuning.SURPRISE / len(self.weights)) ** 2
        doubts = self._doubt**2 + self._in_spreads**2 * errors**2 * len(self.weights)
        if self.for_the_game:  # The further the game parts from points, the less networks know.
            doubts = doubts + (gaps - gaps_from(self._leads, self.weights, base)[0]) ** 2
        trust = doubts / (doubts + variances + tuning.MODEL_ERROR**2)
        beliefs = trust * gaps + (1 - trust) * (self.opinions - self.opinions[base])
        return beliefs, np.sqrt(trust * variances)


def race(known: Knowledge, handicaps: dict[int, tuple[float, float]]) -> list[int]:
    """The choices, best first. Each comes with the points and the chance that it must gain."""
    trials = Trials(known, [*handicaps])
    costs = np.array([*handicaps.values()])
    standing = trials.opinions - costs[:, 0]
    further = 1 if trials.depth < TO_THE_END else 2 if known.view.phase == "playing" else 5
    reach = further * tuning.REACH * _points_a_logit(known)
    racing = np.flatnonzero(standing > standing.max() - reach)
    standing -= standing.max()
    trials.keep(racing)
    left = known.view.tricks_left  # A playout of the draw takes as long as one of a hand.
    length = left if known.view.offered else min(trials.depth + 1, max(left - SOLVED_TRICKS + 1, 1))
    tricks = length * known.view.rules.players / SEATS  # A trick of fewer cards costs less.
    size, dealt, spent = tuning.FIRST_DEALS, 0, 0.0
    leader = int(standing[racing].argmax())
    while len(racing) > 1 and spent < tuning.BUDGET and known.limit.allows(known.scaled(size)):
        trials.add(known.scaled(size))
        spent, dealt = spent + size * tricks * len(racing), dealt + size
        handicap = costs[racing] @ (1, trials.points_a_game)
        beliefs, errors = trials.beliefs(leader)
        if (best := int((beliefs - handicap).argmax())) != leader:
            leader, (beliefs, errors) = best, trials.beliefs(best)
        standing[racing] = gaps = np.minimum(beliefs - handicap + handicap[leader], 0)
        if dealt > size and (trials.values == trials.values[0]).all():
            break
        size, worth = dealt, np.array([*map(_worth_of_knowing, gaps, errors)])
        staying = worth > tuning.PRICE * size * tricks / 1000
        staying[leader] = True
        trials.keep(staying)
        racing, leader = racing[staying], int(staying[:leader].sum())
    standing[racing[leader]] = math.inf
    return [[*handicaps][index] for index in np.argsort(-standing, kind="stable")]


def _opinions(known: Knowledge, choices: list[int]) -> tuple[Floats, bool]:
    """The network's, in points, and whether it was trained on such choices."""
    view = known.view
    if view.hand is None or view.must_pass:
        return np.zeros(len(choices)), False
    logits = rate_beside_partner(known)
    first = max(logits, key=logits.__getitem__)
    freak = view.phase == "bidding" and view.rules.players == SEATS and first >= tuning.RARE_BID
    unmet = [c for c in choices if c == THROW_IN or (freak and c > first)]
    opinions = [logits[first if choice in unmet else choice] for choice in choices]
    return _points_a_logit(known) * np.array(opinions), not unmet


def _points_a_logit(known: Knowledge) -> float:
    playing = known.view.phase == "playing"
    return tuning.POINTS_A_CARD_LOGIT if playing else tuning.POINTS_A_BID_LOGIT


def _worth_of_knowing(gap: float, error: float) -> float:
    """The mean gain from learning a choice's true gap from the leader, and switching if need be."""
    z = gap / error
    return error * math.exp(-z * z / 2) / math.sqrt(math.tau) + gap * math.erfc(-z / 2**0.5) / 2
