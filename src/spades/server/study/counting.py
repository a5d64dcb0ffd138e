"""What one hand adds to a player's record. Counts add up, so games and periods are plain sums."""

from collections.abc import Mapping, Sequence
from math import sqrt

from spades.rules import SPADES, TRICKS_A_HAND, Card, FinishedHand, tricks_bid
from spades.server.messages.study import Figures, Luck

_DECK = 52


def count_hand(hand: FinishedHand, seat: int) -> dict[str, float]:
    after, deck = hand.after, hand.after.rules.pack
    side, took = hand.sides[after.rules.side_of(seat)], after.tricks_won[seat]
    counts: dict[str, float] = {"hands": 1, "bags": side.new_bags}
    if side.contract:
        counts |= {"contracts": 1, "contracts_made": side.made}
    if after.is_nil(seat):
        counts |= {"nils": 1, "nils_made": not took}
    elif after.bids[seat] is not None:
        over = took - tricks_bid(after.bids[seat])
        counts |= {"bids": 1, "bids_exact": over == 0, "bids_within_one": abs(over) <= 1}
        counts["tricks_over"] = over
    dealt, aces = hand.deal.hands[seat], [card for card in deck.cards if card[0] == "A"]
    return counts | _dealt("aces", aces, dealt) | _dealt("spades", deck.of_suit(SPADES), dealt)


def figures(counts: Mapping[str, float]) -> Figures:
    return Figures.model_validate({name: counts.get(name, 0) for name in Figures.model_fields})


def luck(counts: Mapping[str, float], name: str) -> Luck:
    return Luck(
        dealt=int(counts.get(name, 0)),
        expected=counts.get(f"{name}_expected", 0),
        spread=sqrt(counts.get(f"{name}_variance", 0)),
    )


def _dealt(name: str, wanted: Sequence[Card], dealt: Sequence[Card]) -> dict[str, float]:
    """With the mean and variance of a fair deal, which is hypergeometric."""
    share = len(wanted) / _DECK
    mean = TRICKS_A_HAND * len(wanted) / _DECK
    return {
        name: sum(card in wanted for card in dealt),
        f"{name}_expected": mean,
        f"{name}_variance": mean * (1 - share) * (_DECK - TRICKS_A_HAND) / (_DECK - 1),
    }
