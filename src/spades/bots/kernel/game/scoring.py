"""What a hand is worth to a side."""

from spades.bots.kernel.game.position import (
    AS_BAGS,
    HELPS,
    JOINT,
    PER_BID,
    PER_SHORT,
    Position,
    is_nil,
)
from spades.bots.kernel.jit import compiled


@compiled
def contract_and_tricks(position: Position, seat: int) -> tuple[int, int]:
    """The contract of this seat's side, and the tricks that count towards it."""
    contract = tricks = 0
    for player in range(4):
        if player == seat or (player == seat ^ 2 and not position.solo):
            contract += max(position.bids[player], 0)
            if not is_nil(position, player) or position.failed_nil == HELPS:
                tricks += position.tricks[player]
    return contract, tricks


@compiled
def points_and_bags(position: Position, seat: int) -> tuple[int, int]:
    """The points of this seat's side before any bag penalty, and its new bags."""
    contract, tricks = contract_and_tricks(position, seat)
    if position.no_bids:
        return 10 * tricks, 0
    points, bags = 0, max(tricks - contract, 0)
    if tricks >= contract:
        points = position.ten_value if position.ten_for_200 and contract >= 10 else 10 * contract
        if position.blind_contract >> seat & 1:
            points = 20 * contract
    elif position.blind_set_doubled and position.blind_contract >> seat & 1:
        points = -20 * contract
    elif position.ten_costs_200 and contract >= 10:
        points = -position.ten_value
    elif position.set_penalty == PER_BID:
        points = -10 * contract
    elif position.set_penalty == PER_SHORT:
        points = -10 * (contract - tricks)
    for player in range(4):
        ours = player == seat or (player == seat ^ 2 and not position.solo)
        if ours and is_nil(position, player):
            failed = position.tricks[player] > 0
            if position.both_nil == JOINT and not position.solo and is_nil(position, player ^ 2):
                failed |= position.tricks[player ^ 2] > 0
            stake = position.nil_value * (1 + position.blind[player])
            points += -stake if failed else stake
            if position.failed_nil == AS_BAGS:
                bags += position.tricks[player]
    return points + bags * position.bag_points, bags


@compiled
def lead_in_points(position: Position, seat: int) -> float:
    """This side's points less the others' mean, each bag charged at its side's `bag_cost`."""
    lead = 0.0
    rivals = position.players - 1 if position.solo else 1
    for step in range(1 + rivals):
        player = (seat + step) % position.players
        points, bags = points_and_bags(position, player)
        worth = points - bags * position.bag_cost[player]
        lead += worth if step == 0 else -worth / rivals
    return lead
