"""What the score means for this hand: the chance of winning, a bag's price, and what can end it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from spades.bots.kernel import tuning
from spades.bots.kernel.network.features import BAG_COSTS
from spades.bots.kernel.playouts import BAGS, MADE, POINTS, RESULT_FIELDS
from spades.bots.odds import UNDECIDED, after_hand, chances, standings_of
from spades.rules import Game, Position, is_blind_contract, nil_stake

_BAG_COST_STEPS = (1.5, 4.5, 18)
"""The prices at which each of the networks' bag costs gives way to the next."""


class Outlook(NamedTuple):
    """The game as it stands before this hand."""

    win_chance: float
    bag_costs: tuple[int, ...]
    """By side: the networks' nearest price to what its next bags cost in chance of winning."""


def outlook(position: Position, side: int) -> Outlook:
    return _outlook(Game.at(position), side)


@lru_cache(maxsize=64)
def _outlook(before: Position, side: int) -> Outlook:
    rules, sides = before.rules, before.rules.sides
    # For each side in turn: 20 points more, and two bags more.
    results = np.zeros((1 + 2 * sides, sides, RESULT_FIELDS), np.int64)
    results[1 : 1 + sides, :, POINTS] = 20 * np.eye(sides)
    results[1 + sides :, :, BAGS] = 2 * np.eye(sides)
    results[..., MADE] = 1
    after = after_hand(rules, standings_of(before), 0, results)
    odds = chances(
        rules, after._replace(winners=np.full(len(results), UNDECIDED)), before.hand_number
    )
    now, usual = float(odds[0, side]), 0 if before.bids_itself else rules.bag_share
    if usual != BAG_COSTS[0]:
        return Outlook(now, (usual,) * sides)
    ratings = np.log(odds + 1e-12) - np.log(1 - odds + 1e-12)
    gain, loss = (np.diagonal(ratings[at : at + sides]) - ratings[0] for at in (1, 1 + sides))
    costs = [
        sorted(BAG_COSTS)[np.searchsorted(_BAG_COST_STEPS, price)] if slope > 0 else usual
        for price, slope in zip(-10 * loss / np.maximum(gain, 1e-9), gain, strict=True)
    ]
    return Outlook(now, tuple(costs) if rules.partnerships else (costs[side],) * sides)


def points_mislead(position: Position, side: int) -> bool:
    """Whether the hand can end the game, or bids are due where a big lead gives risk a price."""
    if position.phase == "bidding":
        lopsided = abs(outlook(position, side).win_chance - 0.5) > tuning.LOPSIDED
        return lopsided or _can_end(position, [tuning.BIG_HAND] * position.rules.sides)
    if position.phase != "playing":
        return False
    sides = range(position.rules.sides)
    taken = [position.tricks_taken(side) for side in sides]
    sweeping = position.rules.boston and max(taken) == sum(taken) >= 5
    return sweeping or _can_end(position, [_most_at_stake(position, side) for side in sides])


def _can_end(position: Position, stakes: list[int]) -> bool:
    rules, reach = position.rules, list(zip(position.scores, stakes, strict=True))
    return (
        (rules.target is not None and any(now + stake >= rules.target for now, stake in reach))
        or (rules.floor is not None and any(now - stake <= rules.floor for now, stake in reach))
        or position.at_hand_limit
        or rules.sets_to_lose is not None
        or rules.sets_running_to_lose is not None
        or (rules.first_hand_minimum is not None and position.hand_number == 1)
    )


def _most_at_stake(position: Position, side: int) -> int:
    rules, contract = position.rules, position.contract(side)
    if position.bids_itself:
        return 10 * rules.tricks_a_hand
    bids = {seat: position.bids[seat] for seat in rules.seats_of(side)}
    nils = sum(nil_stake(rules, bid) for seat, bid in bids.items() if position.is_nil(seat))
    blind = any(map(is_blind_contract, bids.values()))
    ten = rules.ten_value * (rules.ten_for_200 and contract >= 10)
    return nils + max((20 if blind else 10) * contract, ten) + rules.tricks_a_hand - contract
