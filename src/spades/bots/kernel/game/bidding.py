"""The bids."""

from spades.bots.kernel.game.position import (
    BARRED,
    MIRROR,
    NONE,
    SUICIDE,
    TRUMPS,
    WHIZ,
    Position,
    below,
)
from spades.bots.kernel.intrinsics import popcount
from spades.bots.kernel.jit import compiled


@compiled
def legal_bids(position: Position) -> int:
    """The bids open to the seat on turn once it has looked, with bit 0 for nil."""
    partner = NONE if position.solo else position.bids[position.turn ^ 2]
    spades = popcount(position.hands[position.turn] & TRUMPS)
    bids = below(position.tricks_left + 1)
    if position.bidding == MIRROR:
        bids = 1 << spades
    elif position.bidding == WHIZ:
        bids = 1 | 1 << spades
    elif position.bidding == SUICIDE:
        four_up = bids & ~below(4)
        bids = 1 | four_up if partner == NONE else four_up if partner == 0 else 1
    if partner == 0 and position.both_nil == BARRED and position.nil_value > 0:
        bids &= ~1
    if partner != NONE and partner < position.min_team_bid:
        bids &= ~below(position.min_team_bid - partner)
    if position.uneven_total and position.bids_due == 1:
        unclaimed = position.tricks_left - total_bid(position)
        bids &= ~(1 << unclaimed) if unclaimed >= 0 else -1
    return bids


@compiled
def total_bid(position: Position) -> int:
    total = 0
    for seat in range(position.players):
        total += max(position.bids[seat], 0)
    return total


@compiled
def bids_fall_short(position: Position) -> bool:
    """Whether they are all in, and under the table's minimum. The hand must be dealt again."""
    if position.table_minimum == 0 or position.bids_due:
        return False
    return bool(total_bid(position) < position.table_minimum)


@compiled
def stretched(position: Position, bid: int) -> int:
    """A last bid, raised to the table's minimum as `bots.minimum` raises it."""
    if position.bids_due != 1 or (bid == 0 and position.nil_value):
        return bid
    total = total_bid(position) + bid
    short, sides = position.table_minimum - total, position.players if position.solo else 2
    return int(bid + short) if 0 < short <= (position.tricks_left - total) // sides else bid


@compiled
def make_bid(position: Position, bid: int) -> None:
    """A number below zero is a blind contract of that many tricks, for both of a side."""
    seat = position.turn
    if bid < 0:
        position.blind_contract |= 1 << seat | 1 << (seat ^ 2)
        position.bids[seat ^ 2] = -bid // 2
        position.bids_due -= 1
        bid = (1 - bid) // 2
    position.bids[seat] = bid
    position.bids_due -= 1
    position.turn = position.first
    for place in range(position.players - 1, -1, -1):
        steps = (place & 1) << 1 | place >> 1 if position.by_side else place
        bidder = (position.first + steps) % position.players
        if position.bids[bidder] == NONE:
            position.turn = bidder
