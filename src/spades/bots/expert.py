"""The network's opinion, corrected by search, and played to win the game.

The search races the plausible choices on deals that fit the bids and plays so far. What it finds
is weighed against the network's opinion by their errors, so a lucky sample changes nothing.
"""

from dataclasses import dataclass, replace

import numpy as np

from spades.bots.knowledge import Knowledge
from spades.bots.odds import Floats, Integers
from spades.bots.trials import (
    WIN_CHANCE_A_POINT,
    Outlook,
    all_choices,
    as_move,
    gaps_from,
    outlook,
    play_out,
    settle,
)
from spades.kernel.playouts import TO_THE_END
from spades.kernel.policy import open_choices, rate_choices
from spades.rules import Look, Move, View, nil_stake


@dataclass(frozen=True)
class _Race:
    stages: tuple[int, ...]
    """How many more deals each stage tries."""
    doubt: float
    """By how many points the network may misjudge the gap between two choices."""
    points_a_logit: float
    depth: int
    """Whole tricks played out before the critic is asked."""
    for_the_game: bool = False
    """Whether an ending is worth its chance of winning the game, rather than its points."""


_CARDS = _Race((24, 40, 64, 128), doubt=2.5, points_a_logit=0.8, depth=1)
_BIDS = _Race((32, 64, 128), doubt=4.0, points_a_logit=3.0, depth=1)
_PASSES = _Race((32, 64, 128), doubt=100.0, points_a_logit=0.0, depth=0)
_BLIND = _Race(
    (100, 200, 400), doubt=1000.0, points_a_logit=0.0, depth=TO_THE_END, for_the_game=True
)
_DOUBT_OF_THE_SCORE = 4
_ERRORS_TO_DROP_OUT = 1.7
_MODEL_ERROR = 0.5
"""Points by which playouts may be wrong however many there are: the others are not the network."""
_BIG_HAND = 160
_BLIND_BELOW = 0.3


def choose(view: View, seed: int, effort: float = 1.0) -> Move:
    game = outlook(view)
    if view.hand is None and game.win_chance > _BLIND_BELOW:
        return Look(view.seat)
    known = Knowledge(view, seed, game.bag_costs)
    race = _race_for(view, game)
    choices, opinions = _opinions(known, race)
    return as_move(view, _run(race, known, choices, opinions, effort))


def _race_for(view: View, game: Outlook) -> _Race:
    if view.hand is None:
        return _BLIND
    if view.must_pass:
        return _PASSES
    race = _BIDS if view.phase == "bidding" else _CARDS
    if _points_mislead(view, game):
        doubt = race.doubt * _DOUBT_OF_THE_SCORE
        return replace(race, doubt=doubt, depth=TO_THE_END, for_the_game=True)
    return replace(race, depth=TO_THE_END) if view.tricks_left <= 6 else race


def _points_mislead(view: View, game: Outlook) -> bool:
    """Whether this hand can end the game, or the game is so lopsided that risk has a price."""
    rules = view.rules
    if view.phase == "bidding":
        stakes = [_BIG_HAND] * rules.sides
    else:
        stakes = [_most_at_stake(view, side) for side in range(rules.sides)]
    reach = list(zip(view.scores, stakes, strict=True))
    taken = [sum(view.tricks_won[s] for s in rules.seats_of(side)) for side in range(rules.sides)]
    return (
        (rules.target is not None and any(now + stake >= rules.target for now, stake in reach))
        or (rules.floor is not None and any(now - stake <= rules.floor for now, stake in reach))
        or (rules.hands is not None and view.hand_number >= rules.hands)
        or (rules.boston and max(taken) == sum(taken) >= 5)
        or (view.phase == "bidding" and abs(game.win_chance - 0.5) > 0.35)
    )


def _most_at_stake(view: View, side: int) -> int:
    rules, contract = view.rules, view.contract(side)
    if view.bids_itself:
        return 130
    nils = sum(nil_stake(rules, view.bids[s]) for s in rules.seats_of(side) if view.is_nil(s))
    return nils + (200 if rules.ten_for_200 and contract >= 10 else 10 * contract) + 13 - contract


def _opinions(known: Knowledge, race: _Race) -> tuple[Integers, Floats]:
    """Every choice, and how many points the network puts it behind its favourite."""
    if not race.points_a_logit:
        choices = np.array(all_choices(known))
        return choices, np.zeros(len(choices))
    scratch = known.scratch
    rate_choices(known.position, known.networks, scratch, open_choices(known.position))
    logits = scratch["logits"][: scratch["choice_count"]]
    return scratch["choices"][: len(logits)].copy(), (logits - logits.max()) * race.points_a_logit


def _run(race: _Race, known: Knowledge, choices: Integers, opinions: Floats, effort: float) -> int:
    order = np.argsort(-opinions, kind="stable")
    order = order[opinions[order] > -_ERRORS_TO_DROP_OUT * 1.5 * race.doubt]
    choices, opinions = choices[order], opinions[order]
    leads = wins = np.zeros((len(choices), 0))
    weights = np.zeros(0)
    leader = 0
    for size in race.stages:
        if len(choices) == 1:
            break
        deals, more_weights = known.sample(max(round(size * effort), 8))
        ends, more_leads = play_out(known, deals, choices, race.depth)
        weights, leads = np.append(weights, more_weights), np.hstack([leads, more_leads])
        values = leads
        if race.for_the_game:
            wins = np.hstack([wins, settle(known.view, ends).win_chances])
            values = _in_points(wins, leads)
        beliefs, errors = _weigh(race, opinions, values, weights, leader)
        if beliefs.argmax() != leader:
            leader = int(beliefs.argmax())
            beliefs, errors = _weigh(race, opinions, values, weights, leader)
        racing = beliefs + _ERRORS_TO_DROP_OUT * errors >= 0
        leader = int(racing[:leader].sum())
        choices, opinions = choices[racing], opinions[racing]
        leads, wins = leads[racing], wins[racing]
    return int(choices[leader])


def _in_points(wins: Floats, leads: Floats) -> Floats:
    """Chances of winning, rescaled to vary as much as points do, so that doubts apply to both."""
    worth = wins + WIN_CHANCE_A_POINT * leads
    return worth * float(max(leads.std(), 20) / max(worth.std(), 20 * WIN_CHANCE_A_POINT))


def _weigh(
    race: _Race, opinions: Floats, values: Floats, weights: Floats, leader: int
) -> tuple[Floats, Floats]:
    """Each choice's gap from the leader, by network and playouts together, and its error."""
    gaps, errors = gaps_from(values, weights, leader)
    # Choices that have not differed yet may still: allow for one deal's worth of surprise.
    variances = errors**2 + _MODEL_ERROR**2 + (40 / len(weights)) ** 2
    trust = race.doubt**2 / (race.doubt**2 + variances)
    beliefs = trust * gaps + (1 - trust) * (opinions - opinions[leader])
    return beliefs, np.sqrt(trust * variances) * trust**0.5
