"""Who bids when, and what a pad says of bids. The table has the last word: it only cautions."""

from collections.abc import Iterator, Sequence

from spades.features.scorepad.pad import Pad
from spades.rules import BLIND, PARTNER, BidValue, Position, Rules, is_blind_contract, tricks_bid
from spades.rules.bidding import (
    barred_total,
    blind_nil_is_open,
    is_far_behind,
    open_bids,
    short_of_minimum,
)
from spades.rules.scoring import blind_contracts
from spades.tables.text import isolated


def bids_as_teams(rules: Rules) -> bool:
    """Without nil, only the sum of two partners' bids matters."""
    return rules.partnerships and rules.nil_value is None


def bidders(pad: Pad, number: int) -> list[tuple[int, ...]]:
    """The seats that make each bid of a hand, in order. None bid in a hand that bids itself."""
    rules = pad.rules
    hand = Position(rules, dealer=pad.dealer_of(number), hand_number=number)
    if hand.bids_itself:
        return []
    if bids_as_teams(rules):
        sides = dict.fromkeys(map(rules.side_of, hand.bidding_order))
        return [tuple(rules.seats_of(side)) for side in sides]
    return [(seat,) for seat in hand.bidding_order]


def blind_bids(rules: Rules, scores: Sequence[int], seat: int) -> list[BidValue]:
    nil: list[BidValue] = [BLIND] if blind_nil_is_open(rules, scores, seat, None) else []
    return [*nil, *(blind_contracts(rules) if is_far_behind(rules, scores, seat) else ())]


def cautions(pad: Pad, number: int, bids: Sequence[BidValue]) -> list[str]:
    """What the house rules, or arithmetic, have against these bids."""
    return list(dict.fromkeys(_cautions(pad, number, bids)))


def _cautions(pad: Pad, number: int, bids: Sequence[BidValue]) -> Iterator[str]:
    rules = pad.rules
    made: list[BidValue | None] = [None] * rules.players
    for seat in (seat for seats in bidders(pad, number) for seat in seats):
        bid, partner = bids[seat], rules.partner_of(seat)
        if barred_total(rules, made) == tricks_bid(bid):
            yield f"The bids may not add up to {rules.tricks_a_hand}."
        made[seat] = bid
        # Whiz and mirror depend on the cards, which the pad does not see.
        if rules.bidding in ("whiz", "mirror") or bid == PARTNER or is_blind_contract(bid):
            continue
        legal, reason = open_bids(rules, 0, None if partner is None else made[partner])
        if reason and tricks_bid(bid) not in legal:
            yield f"{isolated(pad.side_name(rules.side_of(seat)))}, check your bid. {reason}"
    if short_of_minimum(rules, bids):
        total = sum(map(tricks_bid, bids))
        yield f"The bids come to {total}. Under {rules.table_minimum}, the hand is dealt again."
    for side in range(rules.sides):
        if (
            contract := sum(tricks_bid(bids[s]) for s in rules.seats_of(side))
        ) > rules.tricks_a_hand:
            yield f"A contract of {contract} cannot be made."
