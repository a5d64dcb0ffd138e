"""How a bot that does not search bids last, where the table's bids have a minimum."""

from spades.rules import Bid, Move, View, is_nil, tricks_bid
from spades.rules.bidding import short_of_minimum


def stretched(view: View, move: Move) -> Move:
    """A bid is raised to save the hand, if its side's share of the unclaimed tricks allows."""
    if not (isinstance(move, Bid) and isinstance(move.bid, int) and view.throws_in(move.bid)):
        return move
    rules, bids = view.rules, (*view.bids, move.bid)
    short = short_of_minimum(rules, bids)
    share = (rules.tricks_a_hand - sum(map(tricks_bid, bids))) // rules.sides
    return move if is_nil(rules, move.bid) or short > share else Bid(move.seat, move.bid + short)
