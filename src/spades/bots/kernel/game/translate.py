"""Between the rules' values and the kernel's records."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from spades.bots.kernel.game.position import NONE, POSITION, SEATS, Positions
from spades.rules import SUITS, Card, Deck, Rules


@cache
def bit_of(deck: Deck) -> dict[Card, int]:
    return {
        card: 13 * index + rank
        for index, suit in enumerate(SUITS)
        for rank, card in enumerate(deck.of_suit(suit))
    }


@cache
def card_at(deck: Deck) -> dict[int, Card]:
    return {bit: card for card, bit in bit_of(deck).items()}


def to_bits(deck: Deck, cards: Iterable[Card]) -> int:
    bits = bit_of(deck)
    return sum(1 << bits[card] for card in cards)


def to_cards(deck: Deck, bits: int) -> tuple[Card, ...]:
    return tuple(card for bit, card in card_at(deck).items() if bits >> bit & 1)


def start_of_hand(
    rules: Rules, dealer: int, *, no_bids: bool = False, bag_costs: Sequence[int] | None = None
) -> Positions:
    """An array of one position, with the cards not yet dealt. `bag_costs` is by side."""
    start = _undealt(rules, no_bids).copy()
    start["turn"] = start["first"] = rules.next_seat(dealer)
    if bag_costs is not None:
        start["bag_cost"] = [bag_costs[rules.side_of(seat)] for seat in range(SEATS)]
    return start


@lru_cache(maxsize=256)
def _undealt(rules: Rules, no_bids: bool) -> Positions:
    start = np.zeros(1, POSITION)
    start["live"] = to_bits(rules.pack, rules.pack.cards)
    start["bids"] = start["last_played"] = NONE
    start["bids_due"] = 0 if no_bids else rules.players
    start["tricks_left"] = rules.tricks_a_hand
    start["bag_cost"] = 0 if no_bids else rules.bag_share
    start["players"] = rules.players
    start["solo"] = not rules.partnerships
    start["no_bids"] = no_bids
    start["bidding"] = ("free", "whiz", "mirror", "suicide").index(rules.bidding)
    start["min_team_bid"] = rules.min_team_bid
    start["nil_value"] = rules.nil_value or 0
    start["failed_nil"] = ("ignored", "bags", "helps").index(rules.failed_nil)
    start["both_nil"] = ("separate", "joint", "barred").index(rules.both_nil)
    start["blind_exchange"] = rules.blind_exchange
    start["set_penalty"] = ("bid", "short", "zero").index(rules.set_penalty)
    start["ten_for_200"] = rules.ten_for_200
    start["lead_anytime"] = rules.lead_spades == "anytime"
    start["bag_points"] = 1 if no_bids else rules.bag_points
    start["ten_costs_200"] = rules.ten_costs_200
    start["ten_value"] = rules.ten_value
    start["blind_set_doubled"] = rules.blind_set_doubled
    start["table_minimum"] = 0 if no_bids else rules.table_minimum or 0
    start["by_side"] = rules.bid_order == "by_side"
    start["uneven_total"] = rules.table_total == "not_all"
    start["nil_exchange"] = rules.nil_exchange
    start["first_trick"] = ("free", "two_of_clubs", "lowest_clubs").index(rules.first_trick)
    return start
