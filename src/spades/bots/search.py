"""What every legal choice is worth, and why: the search at full width, for the coach."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.translate import bit_of
from spades.bots.kernel.playouts import BAGS, MADE, POINTS
from spades.bots.knowledge import STYLE_ODDS, Knowledge, StyleOdds
from spades.bots.proofs import Proof, rule_out
from spades.bots.race import Trials
from spades.bots.rollouts import all_choices, gaps_from, lead_weights, nils_made, score_endings
from spades.rules import Move, Play, View


@dataclass(frozen=True)
class Evaluation:
    """Means over the sampled deals. Each error is that of the gap from the best choice."""

    moves: tuple[Move, ...]
    """More than one for cards that are equals, the natural one first."""
    value: float
    """What choices are ranked by, as a bot ranks them: the chance of winning, a little for points,
    and the network's opinion where the deals leave doubt."""
    win_chance: float
    win_error: float
    points: float
    """Our side's points less the others' mean, with each bag charged its share of a penalty."""
    points_error: float
    score: float
    """The same lead as it would really be scored, with any penalty that falls in this hand."""
    score_error: float
    contracts_made: tuple[float, ...]
    """By side, like `bags` (new ones) and `penalties` (the chance of one)."""
    bags: tuple[float, ...]
    penalties: tuple[float, ...]
    nils_made: tuple[float | None, ...]
    """By seat; None for a seat that is not nil."""
    own_tricks: tuple[float, ...]
    """The chance that this seat ends with each number of tricks."""
    proof: Proof | None = None
    """Why it is certainly not the best choice, where that can be shown."""


@dataclass(frozen=True)
class Analysis:
    choices: tuple[Evaluation, ...]
    """Best first: by the chance of winning, and then by points. A certainty outranks both."""

    @property
    def best(self) -> Evaluation:
        return self.choices[0]

    @property
    def forced(self) -> bool:
        return len(self.choices) == 1

    def of(self, move: Move) -> Evaluation:
        for choice in self.choices:
            if move in choice.moves:
                return choice
        raise ValueError(f"{move} is not legal here.")


def analyse(
    view: View,
    seed: int,
    samples: int = 200,
    *,
    including: Move | None = None,
    weights_file: Path | None = None,
    styles: StyleOdds = STYLE_ODDS,
) -> Analysis:
    """Play every choice of the seat on turn to the end of the hand, on the same `samples` deals."""
    if samples < 2:
        raise ValueError("An analysis needs at least two samples.")
    rules = view.rules
    known = Knowledge(view, seed, weights_file)
    choices = all_choices(known, including)
    trials = Trials(known, choices, in_full=True)
    ends, weights = trials.add(samples, styles), trials.weights
    results, scores, _, wins = score_endings(view, ends)
    shares = weights / weights.sum()

    lead = lead_weights(view)
    points = (results[..., POINTS] - rules.bag_share * results[..., BAGS]) @ lead
    scored = scores - view.scores
    sampled = trials.values @ shares
    worth = (sampled.max() + trials.beliefs(int(sampled.argmax()))[0]) / trials.points_a_game
    order = list(np.argsort(-worth, kind="stable"))
    proofs = rule_out(known, [choices[index] for index in order])
    best = next(index for index in order if choices[index] not in proofs)
    order.sort(key=lambda index: index != best)
    measures = {"win": wins, "points": points, "score": scored @ lead}
    means = {name: (values * shares).sum(axis=1) for name, values in measures.items()}
    errors = {name: gaps_from(values, weights, best)[1] for name, values in measures.items()}

    def describe(index: int) -> Evaluation:
        # What became of these cards is told only by the deals that were not thrown in.
        kept = ends["redealt"][index] == ends["redealt"][index].min()
        shares = weights * kept / weights[kept].sum()

        def by_side(values: NDArray[Any]) -> tuple[float, ...]:
            return tuple(map(float, shares @ values))

        tricks, bids = ends["tricks"][index], ends["bids"][index]
        # A seat that has yet to bid is nil only on some deals.
        nil = (bids[kept] == 0).all(axis=0) & (rules.nil_value is not None)
        made = nils_made(rules, bids, tricks)
        own_tricks = np.bincount(tricks[:, view.seat], shares, rules.tricks_a_hand + 1)
        return Evaluation(
            _equal_moves(known, choices, choices[index]),
            value=float(worth[index]),
            win_chance=float(means["win"][index]),
            win_error=float(errors["win"][index]),
            points=float(means["points"][index]),
            points_error=float(errors["points"][index]),
            score=float(means["score"][index]),
            score_error=float(errors["score"][index]),
            contracts_made=by_side(results[index, ..., MADE]),
            bags=by_side(results[index, ..., BAGS]),
            penalties=by_side(scored[index] < results[index, ..., POINTS]),
            nils_made=tuple(
                float(shares @ made[:, seat]) if nil[seat] else None for seat in rules.seats
            ),
            own_tricks=tuple(map(float, own_tricks)),
            proof=proofs.get(choices[index]),
        )

    return Analysis(tuple(map(describe, order)))


def _equal_moves(known: Knowledge, choices: list[int], choice: int) -> tuple[Move, ...]:
    view, natural = known.view, known.move(choice)
    if view.phase != "playing":
        return (natural,)
    bits = bit_of(view.rules.pack)
    following = min((other for other in choices if other > choice), default=64)
    run = [Play(view.seat, c) for c in view.legal_cards if choice <= bits[c] < following]
    return tuple(sorted(run, key=lambda move: move != natural))
