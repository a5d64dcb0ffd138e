"""What arithmetic alone makes certain, with no opinion of where cards lie or how others play."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from spades.bots.reading import Reading
from spades.rules import (
    BLIND,
    SPADES,
    Bid,
    BidValue,
    Card,
    Move,
    Play,
    View,
    is_nil,
    score_hand,
    tricks_bid,
)
from spades.rules.bidding import short_of_minimum
from spades.rules.scoring import sets_after, sets_running_after, winner_after


def winner_with(view: View, bids: Sequence[BidValue | None], tricks: Sequence[int]) -> int | None:
    """The side that has won the game if the hand ends with these bids and tricks."""
    made = None if view.bids_itself else [bid for bid in bids if bid is not None]
    sides = score_hand(view.rules, made, tricks, view.bags)
    scores = [score + side.points for score, side in zip(view.scores, sides, strict=True)]
    sets = sets_after(view.rules, view.sets, sides)
    running = sets_running_after(view.rules, view.sets_running, sides)
    return winner_after(view.rules, scores, view.hand_number, tricks, sets, running)


def sound_moves(view: View) -> tuple[Move, ...]:
    """The legal moves that pass up no certainty."""
    if view.phase == "bidding" and view.hand is not None:
        if winning := bids_that_win_the_game(view):
            return tuple(Bid(view.seat, bid) for bid in winning)
        bids = sound_bids(view)
        return tuple(it for it in view.legal_moves if not isinstance(it, Bid) or it.bid in bids)
    winners = cards_that_win_the_game(view)
    return tuple(Play(view.seat, card) for card in winners) or view.legal_moves


def bids_that_go_out_safely(view: View) -> list[int]:
    """Those whose contract reaches the target, and is made by the hand's sure spades."""
    rules, side = view.rules, view.rules.side_of(view.seat)
    waiting = rules.partnerships and view.partner_bid(view.seat) is None
    if view.phase != "bidding" or rules.target is None or waiting:
        return []
    bid_so_far, needed = view.contract(side), rules.target - view.scores[side]
    sure = range(1, Reading(view).sure_spades() - bid_so_far + 1)
    return [bid for bid in sure if bid in view.legal_bids and 10 * (bid_so_far + bid) >= needed]


def bids_that_win_the_game(view: View) -> tuple[BidValue, ...]:
    return tuple(bid for bid in view.legal_bids if bid_wins_the_game(view, bid))


def bid_wins_the_game(view: View, bid: BidValue) -> bool:
    """Whether the hand's sure spades then win it, whatever anyone else bids or takes."""
    rules, seat, side = view.rules, view.seat, view.rules.side_of(view.seat)
    later = [other for other in rules.seats if view.bids[other] is None and other != seat]
    partner = rules.partner_of(seat)
    if is_nil(rules, bid) or partner in later or partner in view.passers:
        return False
    if later and (len(later) > 1 or rules.sides > 2 or rules.misdeal != "never"):
        return False
    sure = Reading(view).sure_spades()
    rivals_first = sorted(rules.seats, key=lambda each: rules.side_of(each) == side)

    def wins_after(reply: BidValue) -> bool:
        bids = [bid if s == seat else reply if b is None else b for s, b in enumerate(view.bids)]
        # Which of two partners takes a trick matters only if one of them is nil.
        takers = {~s if is_nil(rules, bids[s]) else rules.side_of(s): s for s in rivals_first}
        ways = combinations_with_replacement(takers.values(), rules.tricks_a_hand - sure)
        endings = ([way.count(s) + sure * (s == seat) for s in rules.seats] for way in ways)
        played = not short_of_minimum(rules, bids)
        return played and all(winner_with(view, bids, tricks) == side for tricks in endings)

    blind: list[BidValue] = [BLIND for other in later if view.may_go_blind(other)]
    return all(map(wins_after, (*blind, *range(1 + len(later) * rules.tricks_a_hand))))


def cards_that_win_the_game(view: View) -> tuple[Card, ...]:
    """Those that settle this trick so that our side wins, however the other tricks fall."""
    table = Reading(view)
    takers = {card: _taker(table, card) for card in view.legal_cards}
    winning = {seat for seat in set(takers.values()) - {None} if _wins_after(view, seat)}
    return tuple(card for card, seat in takers.items() if seat in winning)


def _taker(table: Reading, card: Card) -> int | None:
    """Who is sure to take the trick if the card is played."""
    view, trick = table.view, table.trick
    ours = table.takes_over(card)
    best = card if ours or trick is None else trick.best
    if table.to_play and (table.suit(best) != SPADES or table.above(best)):
        return None
    return view.seat if ours or trick is None else trick.winner


def _wins_after(view: View, taker: int | None) -> bool:
    seats, side = view.rules.seats, view.rules.side_of(view.seat)
    for rest in combinations_with_replacement(seats, view.tricks_left - 1):
        tricks = [view.tricks_won[seat] + (taker, *rest).count(seat) for seat in seats]
        if winner_with(view, view.bids, tricks) != side:
            return False
    return True


def sound_bids(view: View) -> tuple[BidValue, ...]:
    """The legal bids, less those under the tricks that the hand's spades must take.

    A smaller bid stays where the score calls for it: where making it would end the game. So does
    one that throws the hand in.
    """
    rules, sure = view.rules, Reading(view).sure_spades()
    if view.hand is None or rules.bidding == "suicide":
        return view.legal_bids
    partners = tricks_bid(view.partner_bid(view.seat))
    score = view.scores[rules.side_of(view.seat)]
    leads_at_the_end = view.at_hand_limit and score == max(view.scores)
    # A partner who has yet to bid adds at least one trick, or a nil.
    to_come = rules.partnerships and view.partner_bid(view.seat) is None

    def is_sound(bid: int) -> bool:
        goes_out = (
            rules.target is not None and score + 10 * (bid + partners + to_come) >= rules.target
        )
        enough = bid >= min(sure, max(rules.tricks_a_hand - partners, 1))
        return enough or view.throws_in(bid) or (bid > 0 and (goes_out or leads_at_the_end))

    return tuple(bid for bid in view.legal_bids if is_sound(tricks_bid(bid))) or view.legal_bids
