"""Choices tried on sampled deals: what the expert's search and the coach's analysis share."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.passing import cards_to_pass
from spades.bots.kernel.game.position import POSITION, Positions
from spades.bots.kernel.game.translate import to_bits
from spades.bots.kernel.network.policy import open_choices
from spades.bots.kernel.playouts import (
    GO_BLIND,
    LOOK,
    RESULT_FIELDS,
    THROW_IN,
    TO_THE_END,
    leads_in_points,
    score_hands,
    try_choices,
)
from spades.bots.kernel.solver import by_ending, ways_to_share
from spades.bots.knowledge import Knowledge, bid_number
from spades.bots.odds import Floats, Integers, after_hand, chances, standings_of
from spades.rules import Move, Pass, Rules, View

WIN_CHANCE_A_POINT = 5e-5
"""Too little to outweigh the game, but it keeps play sensible once the game is decided."""
_SPARE_CANDIDATES = 4


class Endings(NamedTuple):
    """Finished hands, by choice and deal, and where they leave the game."""

    results: Integers
    scores: Integers
    winners: Integers
    win_chances: Floats


def all_choices(known: Knowledge, including: Move | None = None) -> list[int]:
    """In the kernel's terms, with one card standing for its equals.

    Passes of three or four cards are too many to try: only the likely ones, and `including`.
    """
    view = known.view
    if view.hand is None:
        return [LOOK, *(bid_number(bid) or GO_BLIND for bid in view.legal_bids)]
    if count := view.must_pass:
        from_nil = not view.received
        pool = cards_to_pass(known.hand, from_nil, count + _SPARE_CANDIDATES)
        cards = [1 << card for card in bits_of(pool if count > 2 else known.hand)]
        passes = [sum(passed) for passed in combinations(cards, count)]
        if isinstance(including, Pass):
            passes.append(to_bits(view.rules.pack, including.cards))
        return list(dict.fromkeys(passes))
    may_throw_in = view.phase == "bidding" and bool(view.misdeal_ground)
    return bits_of(open_choices(known.position)) + [THROW_IN] * may_throw_in


def play_out(
    known: Knowledge, deals: Positions, choices: Integers, depth: int, for_the_game: bool = False
) -> tuple[Positions, Floats]:
    """By choice and deal: where play got to, and the seat's lead in points expected from there."""
    ends = np.empty((len(choices), len(deals)), POSITION)
    leads, view = np.empty(ends.shape), known.view
    solving = depth == TO_THE_END and view.phase == "playing" and view.rules.partnerships
    values = worth_of_endings(known, for_the_game) if solving else np.zeros(0)
    how = view.must_pass > 0, depth, values, known.networks, known.scratch
    try_choices(deals, view.seat, choices, *how, ends, leads)
    return ends, leads


@lru_cache(maxsize=1)
def worth_of_endings(known: Knowledge, for_the_game: bool) -> Floats:
    """For the solver: the seat's lead in points or, `for_the_game`, its chance of winning."""
    ends = every_ending(known)
    leads_in_points(ends, known.view.seat, worth := np.empty(len(ends)))
    if for_the_game:
        worth = score_endings(known.view, ends).win_chances + WIN_CHANCE_A_POINT * worth
    return by_ending(ends, worth.round(9))


def every_ending(known: Knowledge) -> Positions:
    shares = ways_to_share(known.view.tricks_left, known.view.rules.players)
    ends = known.copies(len(shares))
    ends["tricks"] += shares
    return ends


def score_endings(view: View, ends: Positions) -> Endings:
    """Score finished hands, and ask what each does to this seat's chance of winning the game."""
    rules = view.rules
    results = np.empty((ends.size, rules.sides, RESULT_FIELDS), np.int64)
    score_hands(ends.reshape(-1), results)
    # Thousands of playouts end in a few dozen ways.
    rows = results.reshape(ends.size, -1).astype(np.int16)
    keys = rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel()
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    number = view.hand_number
    after = after_hand(rules, standings_of(view), number, results[first])
    odds = chances(rules, after, number and number + 1)[:, rules.side_of(view.seat)]
    which = which.reshape(ends.shape)
    return Endings(results[first][which], after.scores[which], after.winners[which], odds[which])


def in_points(wins: Floats, leads: Floats) -> tuple[Floats, float]:
    """Chances of winning, rescaled to vary as much as points do; and by how much."""
    worth = wins + WIN_CHANCE_A_POINT * leads
    scale = float(max(leads.std(), 20) / max(worth.std(), 20 * WIN_CHANCE_A_POINT))
    return worth * scale, scale


def lead_weights(view: View) -> Floats:
    """By side, what makes a lead of points: ours less the others' mean."""
    ours = np.arange(view.rules.sides) == view.rules.side_of(view.seat)
    return np.where(ours, 1, -1 / (view.rules.sides - 1))


def nils_made(rules: Rules, bids: Integers, tricks: Integers) -> NDArray[np.bool_]:
    """By finished hand and seat, whether a nil is made: the rules' `nil_has_failed`, for arrays."""
    failed = (bids == 0) & (tricks > 0)
    if rules.both_nil == "joint" and rules.partnerships:
        failed |= failed[:, [rules.partner_of(seat) for seat in rules.seats]]
    return np.asarray(~failed)


def gaps_from(values: Floats, weights: Floats, base: int) -> tuple[Floats, Floats]:
    """Each choice's mean less that of choice `base`, and the standard error, paired by deal."""
    shares = weights / weights.sum()
    gaps = values - values[base]
    means = (gaps * shares).sum(axis=1)
    variances = (((gaps - means[:, None]) * shares) ** 2).sum(axis=1)
    return means, np.sqrt(variances / max(1 - (shares**2).sum(), 1e-3))


def bits_of(bits: int) -> list[int]:
    return [bit for bit in range(bits.bit_length()) if bits >> bit & 1]
