"""Which bids a seat may make, and when it may throw its hand in."""

from collections.abc import Sequence

from spades.rules.cards import SPADES, Card
from spades.rules.house import Rules
from spades.rules.moves import BidValue, BlindContract
from spades.rules.scoring import blind_contracts, is_nil, tricks_bid

BLIND_DEFICIT = 100
SUICIDE_MINIMUM = 4


def open_bids(
    rules: Rules, spades_held: int, partner_bid: BidValue | None
) -> tuple[tuple[int, ...], str | None]:
    """The legal bids of a seat that sees its cards, and what has narrowed them."""

    def at_least(low: int) -> tuple[int, ...]:
        return tuple(range(low, rules.tricks_a_hand + 1))

    if rules.bidding == "mirror":
        return (spades_held,), f"Mirror: you bid your number of spades, {spades_held}."
    if rules.bidding == "whiz":
        if not spades_held:
            return (0,), "Whiz: with no spades you bid nil."
        return (0, spades_held), f"Whiz: bid nil or your number of spades, {spades_held}."
    if rules.bidding == "suicide":
        if partner_bid is None:
            return (0, *at_least(SUICIDE_MINIMUM)), "Suicide: bid nil, or 4 and up."
        if is_nil(rules, partner_bid):
            return at_least(SUICIDE_MINIMUM), "Suicide: your partner is nil, so bid 4 and up."
        return (0,), "Suicide: your partner has bid tricks, so you bid nil."
    if partner_bid is not None and (short := rules.min_team_bid - tricks_bid(partner_bid)) > 0:
        return at_least(short), f"Board: your side must bid {rules.min_team_bid} or more in all."
    if rules.both_nil == "barred" and is_nil(rules, partner_bid):
        return at_least(1), "Your partner is nil, and only one of you may be."
    return at_least(0), None


def barred_total(rules: Rules, bids: Sequence[BidValue | None], seats: int = 1) -> int | None:
    """The tricks that may not be bid next, for so many seats, as they would even the table up."""
    if rules.table_total == "any" or bids.count(None) != seats:
        return None
    return rules.tricks_a_hand - sum(map(tricks_bid, bids))


def short_of_minimum(rules: Rules, bids: Sequence[BidValue | None]) -> int:
    """How many more tricks must be bid, in all, for the hand to be played."""
    return max((rules.table_minimum or 0) - sum(map(tricks_bid, bids)), 0)


def is_far_behind(rules: Rules, scores: Sequence[int], seat: int) -> bool:
    return max(scores) - scores[rules.side_of(seat)] >= BLIND_DEFICIT


def blind_nil_is_open(
    rules: Rules, scores: Sequence[int], seat: int, partner_bid: BidValue | None
) -> bool:
    if rules.blind_nil == "off":
        return False
    if rules.blind_nil == "behind" and not is_far_behind(rules, scores, seat):
        return False
    # Where blind nil is played, whether nil is legal never depends on the spades held.
    return 0 in open_bids(rules, 0, partner_bid)[0]


def open_blind_contracts(
    rules: Rules, bids: Sequence[BidValue | None]
) -> tuple[BlindContract, ...]:
    barred = barred_total(rules, bids, seats=2)
    return tuple(bid for bid in blind_contracts(rules) if tricks_bid(bid) != barred)


def misdeal_ground(rules: Rules, hand: Sequence[Card]) -> str | None:
    """What the hand lacks, if that lets it be thrown in."""
    if rules.misdeal != "never" and not rules.pack.only(SPADES, hand):
        return "no spades"
    if rules.misdeal == "no_spades_or_pictures" and not any(card[0] in "AKQJ" for card in hand):
        return "no ace, king, queen or jack"
    return None
