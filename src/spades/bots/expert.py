"""The network's opinion, corrected by search, and played to win the game.

The search races the plausible choices on deals that fit the bids and plays so far. What it finds
is weighed against the network's opinion by their errors, so a lucky sample changes nothing.
"""

from dataclasses import dataclass, replace

import numpy as np

from spades.bots.howlers import howlers_open_to
from spades.bots.knowledge import Knowledge
from spades.bots.odds import Floats, Integers
from spades.bots.rollouts import (
    WIN_CHANCE_A_POINT,
    Outlook,
    all_choices,
    as_move,
    gaps_from,
    outlook,
    play_out,
    score_endings,
)
from spades.bots.search import analyse
from spades.kernel.playouts import TO_THE_END
from spades.rules import Card, Look, Move, Play, View, nil_stake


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


_CARDS = _Race((32, 48, 80, 128), doubt=4.0, points_a_logit=0.8, depth=1)
# Late in a hand, playouts are short and exact, and the network is sometimes sure and wrong.
_LAST_CARDS = _Race((24, 32, 56, 80), doubt=8.0, points_a_logit=0.8, depth=TO_THE_END)
_LAST_TRICKS = 6
_BIDS = _Race((48, 80, 128), doubt=7.0, points_a_logit=3.0, depth=2)
_PASSES = _Race((32, 64, 128), doubt=100.0, points_a_logit=0.0, depth=0)
_BLIND = _Race(
    (100, 200, 400), doubt=1000.0, points_a_logit=0.0, depth=TO_THE_END, for_the_game=True
)
# Where the score matters the network, which never sees it, is doubted more.
_FOR_THE_GAME = {
    _BIDS: _Race((64, 96, 192), 60.0, _BIDS.points_a_logit, TO_THE_END, for_the_game=True),
    _CARDS: _Race((24, 32, 56), 7.0, _CARDS.points_a_logit, TO_THE_END, for_the_game=True),
    _LAST_CARDS: replace(_LAST_CARDS, doubt=30.0, for_the_game=True),
}
_DOUBTS_TO_ENTER = 2.5
_ERRORS_TO_DROP_OUT = 1.7
_DEALS_TO_CALL_A_TIE = 56
_SURPRISE = 40
"""Choices that have not differed yet may still: the points that one more deal could show."""
_MODEL_ERROR = 0.5
"""Points by which playouts may be wrong however many there are: the others are not the network."""
_RARE_BID = 7
"""Training meets few hands so strong, and the networks underrate them."""
_BIG_HAND = 160
_BLIND_BELOW = 0.3
_WIN_CHANCE_FOR_A_NIL = 0.05


def choose(view: View, seed: int, effort: float = 1.0) -> Move:
    game = outlook(view)
    if view.hand is None and game.win_chance > _BLIND_BELOW:
        return Look(view.seat)
    known = Knowledge(view, seed, game.bag_costs)
    race = _race_for(view, game)
    choices, opinions = _opinions(known, race)
    if view.phase == "bidding" and choices[opinions.argmax()] >= _RARE_BID:
        race, opinions = replace(race, doubt=40.0, depth=TO_THE_END), opinions / 4
    move = as_move(view, _run(race, known, choices, opinions, effort))
    howlers = howlers_open_to(view)
    if not isinstance(move, Play) or move.card not in howlers:
        return move
    if _worth_the_nil(view, move, howlers, seed):
        return move
    return as_move(view, _run(race, known, *_opinions(known, race, howlers), effort))


def _worth_the_nil(view: View, howler: Play, howlers: tuple[Card, ...], seed: int) -> bool:
    """People stop trusting a partner who gives up a nil, so only the game is reason enough."""
    analysis = analyse(view, seed + 1)
    sinking = analysis.of(howler)
    saving = [analysis.of(Play(view.seat, c)) for c in view.legal_cards if c not in howlers]
    return all(
        sinking.win_chance - other.win_chance
        > _WIN_CHANCE_FOR_A_NIL + 2 * (sinking.win_error + other.win_error)
        for other in saving
    )


def _race_for(view: View, game: Outlook) -> _Race:
    if view.hand is None:
        return _BLIND
    if view.must_pass:
        return _PASSES
    race = _CARDS if view.tricks_left > _LAST_TRICKS else _LAST_CARDS
    if view.phase == "bidding":
        race = _BIDS
    return _FOR_THE_GAME[race] if _points_mislead(view, game) else race


def _points_mislead(view: View, game: Outlook) -> bool:
    """Whether this hand can end the game, or the game is so lopsided that risk has a price."""
    rules = view.rules
    if view.phase == "bidding":
        stakes = [_BIG_HAND] * rules.sides
    else:
        stakes = [_most_at_stake(view, side) for side in range(rules.sides)]
    reach = list(zip(view.scores, stakes, strict=True))
    taken = [view.tricks_taken(side) for side in range(rules.sides)]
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
        return 10 * rules.tricks_a_hand
    nils = sum(nil_stake(rules, view.bids[s]) for s in rules.seats_of(side) if view.is_nil(s))
    bags = rules.tricks_a_hand - contract
    return nils + (200 if rules.ten_for_200 and contract >= 10 else 10 * contract) + bags


def _opinions(
    known: Knowledge, race: _Race, without: tuple[Card, ...] = ()
) -> tuple[Integers, Floats]:
    """Every choice, and how many points the network puts it behind its favourite."""
    if not race.points_a_logit:
        choices = np.array(all_choices(known))
        return choices, np.zeros(len(choices))
    choices, logits = known.rate(without)
    return choices, (logits - logits.max()) * race.points_a_logit


def _run(race: _Race, known: Knowledge, choices: Integers, opinions: Floats, effort: float) -> int:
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
        deals, more_weights = known.sample(max(round(size * effort), 8))
        ends, more_leads = play_out(known, deals, choices, race.depth)
        weights, leads = np.append(weights, more_weights), np.hstack([leads, more_leads])
        values = leads
        if race.for_the_game:
            wins = np.hstack([wins, score_endings(known.view, ends).win_chances])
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
    variances = errors**2 + _MODEL_ERROR**2 + (_SURPRISE / len(weights)) ** 2
    trust = race.doubt**2 / (race.doubt**2 + variances)
    beliefs = trust * gaps + (1 - trust) * (opinions - opinions[leader])
    return beliefs, trust * np.sqrt(variances)
