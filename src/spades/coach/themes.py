"""The kinds of mistake and of puzzle, and which one a worse choice belongs to."""

from typing import NamedTuple

from spades.bots.reading import Reading
from spades.coach.results import Theme
from spades.coach.stakes import Stake
from spades.rules import SPADES, Bid, Card, Move, Play, View, is_nil, tricks_bid

FEW_SPADES = 3


class About(NamedTuple):
    title: str
    lesson: str | None
    nudge: str
    """Points at what was missed, without giving the answer."""


THEMES: dict[Theme, About] = {
    "bid-realistically": About(
        "Bid realistically", "bid-realistically", "Count your tricks again."
    ),
    "read-the-bids": About("Read the other bids", "read-the-bids", "Look at the other bids."),
    "make-a-nil": About("Make a nil", "nil", "Think about nil."),
    "cover-a-nil": About("Cover a nil", "cover-a-nil", "Think about your partner's nil."),
    "break-a-nil": About("Break a nil", "break-a-nil", "Think about the nil against you."),
    "count-spades": About("Count spades", "count-spades", "Count the spades that are left."),
    "save-high-spades": About(
        "Save high spades", "save-high-spades", "Could that spade do more later?"
    ),
    "play-to-your-bid": About(
        "Play to your bid", "play-to-your-bid", "Count the tricks that you still need."
    ),
    "set-a-contract": About(
        "Set a contract", "set-a-contract", "Count the tricks that they still need."
    ),
    "dodge-bags": About("Dodge bags", "dodge-bags", "Think about the bags."),
    "last-hand": About("The last hand", None, "Look at the score."),
}
_BY_STAKE: dict[Stake | None, Theme] = {
    "own_nil": "make-a-nil",
    "partner_nil": "cover-a-nil",
    "their_nil": "break-a-nil",
    "contract": "play-to-your-bid",
    "tricks": "play-to-your-bid",
    "set": "set-a-contract",
    "penalty": "dodge-bags",
    "their_penalty": "dodge-bags",
    "bags": "dodge-bags",
    "their_bags": "dodge-bags",
}


def theme_of(view: View, better: Move, worse: Move, stake: Stake | None) -> Theme | None:
    """None for a pass, a draw or a blind bid, and where no one thing was at stake."""
    if isinstance(better, Bid) and isinstance(worse, Bid) and view.hand is not None:
        if other_bids_tell(view, better, worse):
            return "read-the-bids"
        return "make-a-nil" if is_nil(view.rules, better.bid) else "bid-realistically"
    if not isinstance(better, Play) or not isinstance(worse, Play):
        return None
    if stake in ("contract", "set", "tricks"):
        table = Reading(view)
        if wastes_a_spade(table, better.card, worse.card):
            return "save-high-spades"
        if turns_on_the_spades_out(table, better.card, worse.card):
            return "count-spades"
    return _BY_STAKE.get(stake)


def other_bids_tell(view: View, better: Bid, worse: Bid) -> bool:
    """Whether all the others have bid, and so much or so little as to point to the better bid."""
    others = [bid for bid in view.bids if bid is not None]
    if len(others) < view.rules.players - 1:
        return False
    left = view.rules.tricks_a_hand - sum(map(tricks_bid, others))
    if tricks_bid(better.bid) < tricks_bid(worse.bid):
        return left <= 2 or left < tricks_bid(worse.bid) <= tricks_bid(better.bid) + 2
    return left >= tricks_bid(better.bid) + 3


def wastes_a_spade(table: Reading, better: Card, worse: Card) -> bool:
    """Whether the worse card is a high spade, where a lesser card would have followed."""
    high = table.suit(worse) == SPADES and table.deck.place(worse) >= table.deck.place(Card("TS"))
    return high and table.trick is not None and table.highest([better, worse]) == worse


def turns_on_the_spades_out(table: Reading, better: Card, worse: Card) -> bool:
    """Whether few are left, and the choice is whether to lead one, or how high to play."""
    spades = [table.suit(card) == SPADES for card in (better, worse)]
    return len(table.out[SPADES]) <= FEW_SPADES and (all(spades) if table.trick else any(spades))
