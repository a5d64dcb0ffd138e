"""How a bot that does not search bids last, where the table's bids have a minimum."""

from spades.rules import Bid, Move, View, is_nil, tricks_bid
from spades.rules.bidding import short_of_minimum


def stretched(view: View, move: Move) -> Move:
    if isinstance(move, Bid) and isinstance(move.bid, int):
        return Bid(move.seat, stretched_bid(view, move.bid))
    return move


def stretched_bid(view: View, bid: int) -> int:
    """A bid is raised to save the hand, if its side's share of the unclaimed tricks allows."""
    if not view.throws_in(bid):
        return bid
    rules, bids = view.rules, (*view.bids, bid)
    short = short_of_minimum(rules, bids)
    share = (rules.tricks_a_hand - sum(map(tricks_bid, bids))) // rules.sides
    return bid if is_nil(rules, bid) or short > share else bid + short
