"""What the score asks of a club player near the end of a game."""

from spades.bots.certainties import winner_with
from spades.bots.reading import Reading
from spades.rules import View, is_blind_contract, nil_stake, tricks_bid
from spades.rules.scoring import contract_points

MOST_STRETCH = 2
"""Tricks beyond its count that a last bid may go for, when anything less loses the game."""
BAG_MARGIN = 2


def score_if_made(view: View, side: int, more: int = 0) -> int:
    """The side's score if it makes its bids so far and `more` tricks, with no bags."""
    rules, contract = view.rules, view.contract(side) + more
    nils = sum(nil_stake(rules, view.bids[s]) for s in rules.seats_of(side) if view.nil_is_alive(s))
    blind = any(is_blind_contract(view.bids[seat]) for seat in rules.seats_of(side))
    return view.scores[side] + contract_points(rules, contract, contract, blind) + nils


def on_last_set(view: View, side: int) -> bool:
    """Whether one more set loses the side the game."""
    return view.on_last_set(side)


def ends_game(view: View, score: int) -> bool:
    return view.at_hand_limit or (view.rules.target is not None and score >= view.rules.target)


def _rivals(table: Reading) -> list[int]:
    return [side for side in range(table.view.rules.sides) if side != table.side]


def bid_to_go_out(table: Reading, usual: int) -> int | None:
    """The smallest bid, up to the usual one, that wins the game if it is made."""
    view, rules = table.view, table.view.rules
    for bid in (bid for bid in view.legal_bids if isinstance(bid, int) and 0 < bid <= usual):
        ours = score_if_made(view, table.side, bid)
        left = rules.tricks_a_hand - view.contract(table.side) - bid
        bags = view.bags[table.side] + usual - bid + BAG_MARGIN
        bags_are_safe = bid == usual or rules.bag_limit is None or bags < rules.bag_limit
        ahead = all(ours > _most_for(view, side, left) for side in _rivals(table))
        if ends_game(view, ours) and ahead and bags_are_safe:
            return bid
    return None


def _most_for(view: View, side: int, tricks: int) -> int:
    """The most that a side scores with these tricks, if its bids to come are numbers."""
    spare = max(tricks - view.contract(side), 0)
    if any(view.bids[seat] is None for seat in view.rules.seats_of(side)):
        return score_if_made(view, side, spare)
    return score_if_made(view, side) + spare * max(view.rules.bag_points, 0)


def score_to_beat(table: Reading) -> int | None:
    """For the last bidder: the best that a rival ends the game with, if its bids are made."""
    view = table.view
    best = max(score_if_made(view, side) for side in _rivals(table))
    return best if view.bids.count(None) == 1 and ends_game(view, best) else None


def bid_to_pass_them(table: Reading, usual: int) -> int | None:
    """The smallest stretch that beats a rival who is going out, if there are the tricks for it."""
    view, theirs = table.view, score_to_beat(table)
    room = view.rules.tricks_a_hand - sum(map(tricks_bid, view.bids))
    for bid in range(usual, min(usual + MOST_STRETCH, room) + 1):
        if theirs is not None and score_if_made(view, table.side, bid) > theirs:
            return bid if bid in view.legal_bids else None
    return None


def only_a_nil_passes_them(table: Reading, usual: int) -> bool:
    view, theirs = table.view, score_to_beat(table)
    with_nil = score_if_made(view, table.side) + nil_stake(view.rules, 0)
    return theirs is not None and score_if_made(view, table.side, usual) <= theirs < with_nil


def wins_if_made(table: Reading, side: int) -> bool:
    """Whether the side wins the game if every contract that is still possible is made exactly."""
    view, rules = table.view, table.view.rules
    tricks, left = list(view.tricks_won), view.tricks_left
    for each in (side, *(other for other in range(rules.sides) if other != side)):
        takers = [seat for seat in rules.seats_of(each) if not view.is_nil(seat)]
        if takers and 0 < view.needs(each) <= left:
            tricks[takers[0]] += view.needs(each)
            left -= view.needs(each)
    spare_to = min(rules.seats, key=lambda s: (view.is_nil(s), rules.side_of(s) == side))
    tricks[spare_to] += left
    return winner_with(view, view.bids, tricks) == side


def bags_from_penalty(view: View, side: int) -> int:
    """How many more overtricks cost the side a penalty, where there is one."""
    return (view.rules.bag_limit or 0) - view.bags[side] + min(view.needs(side), 0)
