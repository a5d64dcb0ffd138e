"""What hands add to a player's statistics. Counts add up, so games and periods are plain sums."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from spades.app.history.history import Part
from spades.rules import SPADES, Card, Deck, FinishedHand, tricks_bid

MOST_PERIODS = 10
Dated = tuple[int, Mapping[str, float]]
"""A time, and the counts of what ended then."""


def count_hand(hand: FinishedHand, seat: int) -> dict[str, float]:
    after, deck = hand.after, hand.after.rules.pack
    side, took = hand.sides[after.rules.side_of(seat)], after.tricks_won[seat]
    counts: dict[str, float] = {"hands": 1, "bags": side.new_bags}
    if side.contract:
        counts |= {"contracts": 1, "contracts_made": side.made}
    if after.is_nil(seat):
        counts |= {"nils": 1, "nils_made": after.nil_is_alive(seat)}
    elif after.bids[seat] is not None and not side.blind:
        over = took - tricks_bid(after.bids[seat])
        counts |= {"bids": 1, "bids_exact": over == 0, "bids_within_one": abs(over) <= 1}
        counts["tricks_over"] = over
    if after.rules.has_draw:
        return counts | {"hands_drawn": 1}  # A hand that was drawn is no measure of luck.
    dealt, aces = hand.deal.hands[seat], [card for card in deck.cards if card[0] == "A"]
    counts |= _luck("aces", aces, dealt, deck)
    return counts | _luck("spades", deck.of_suit(SPADES), dealt, deck)


def game_counts(
    game_id: str, part: Part, points_lost: Mapping[tuple[str, int, int], float]
) -> dict[str, float]:
    """With what the coach has found, given by game, hand and seat."""
    losses = [points_lost[key] for own in part.own_hands if (key := (game_id, *own)) in points_lost]
    return part.counts | {"reviewed": len(losses), "points_lost": sum(losses)}


def total(counts: Iterable[Mapping[str, float]]) -> Mapping[str, float]:
    sums: Counter[str] = Counter()
    for each in counts:
        sums.update(each)
    return sums


def periods(games: Sequence[Dated]) -> list[Sequence[Dated]]:
    """Runs of games of one length, but for the oldest, which may be shorter."""
    size = ceil(len(games) / MOST_PERIODS) or 1
    runs = [games[max(end - size, 0) : end] for end in range(len(games), 0, -size)]
    return runs[::-1]


def _luck(name: str, wanted: Sequence[Card], dealt: Sequence[Card], deck: Deck) -> dict[str, float]:
    """With the mean and variance of a fair deal, which is hypergeometric."""
    held, cards = len(dealt), len(deck.cards)
    mean = held * len(wanted) / cards
    return {
        name: sum(card in wanted for card in dealt),
        f"{name}_expected": mean,
        f"{name}_variance": mean * (1 - len(wanted) / cards) * (cards - held) / (cards - 1),
    }
