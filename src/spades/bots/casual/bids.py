"""Bidding: count the hand's tricks, read the other bids, weigh a nil, and mind the score."""

from spades.bots.casual.nil import nil_chance
from spades.bots.casual.score import bid_to_go_out, bid_to_pass_them, only_a_nil_passes_them
from spades.bots.certainties import sound_bids
from spades.bots.reading import Reading
from spades.rules import BLIND, SPADES, SUITS, Suit, View, tricks_bid

# What the ace, king and queen of a side suit are worth, by the suit's length from 1 to 7.
HONOURS = (
    (1.0, 1.0, 1.0, 0.95, 0.9, 0.8, 0.65),
    (0.3, 0.7, 0.7, 0.6, 0.45, 0.3, 0.15),
    (0.1, 0.2, 0.3, 0.25, 0.1, 0.0, 0.0),
)
# The chance of cutting the first, second and third round of a side suit that we are out of.
CUTS = (0.9, 0.7, 0.3)
AVERAGE_BID = 3
READ = 0.1
"""Tricks added for each that another player bids under the average."""
CAUTION = 0.4
"""A set costs far more than a bag, so round down unless the count is nearly there."""
NIL_BAR = 0.47
"""The `nil_chance` that a one-trick hand needs; it leaves out the partner's cover, so it is low."""
NIL_PER_TRICK = 0.05
DESPERATION = 0.3
"""How far the bar drops when only a nil can beat a side that is going out."""


def goes_blind(view: View) -> bool:
    """Only as a last throw: far behind a side that is about to win."""
    rules, lead = view.rules, max(view.scores)
    last_hands = (rules.target is not None and lead >= rules.target - 100) or (
        rules.hands is not None and view.hand_number >= rules.hands
    )
    behind = lead - view.scores[rules.side_of(view.seat)]
    partner_is_nil = view.partner_bid(view.seat) in (0, BLIND)
    return last_hands and behind >= 200 and not partner_is_nil and BLIND in view.legal_bids


def choose_bid(table: Reading) -> int:
    view = table.view
    legal = [bid for bid in sound_bids(view) if isinstance(bid, int)]
    numbers = [bid for bid in legal if bid or view.rules.nil_value is None]
    if not numbers:
        return 0
    tricks = count_tricks(table) + _room_left(view)
    usual = _usual_bid(table, numbers, tricks)
    if (bid := bid_to_go_out(table, usual)) and bid in legal:
        return bid
    stretched = bid_to_pass_them(table, usual)
    desperate = not stretched and only_a_nil_passes_them(table, usual)
    if 0 in legal and 0 not in numbers and _prefers_nil(table, usual - tricks, desperate):
        return 0
    return stretched or usual


def _usual_bid(table: Reading, numbers: list[int], tricks: float) -> int:
    view, rules = table.view, table.view.rules
    bid = min(numbers, key=lambda bid: abs(bid - tricks + CAUTION))
    partner_bid = view.partner_bid(view.seat)
    if partner_bid is None or rules.bidding != "free":
        return bid
    # Twice the reward for the same risk is worth stretching by a trick.
    if rules.ten_for_200 and bid < 10 - tricks_bid(partner_bid) <= tricks + 1.25:
        return 10 - tricks_bid(partner_bid)
    room = rules.tricks_a_hand - tricks_bid(partner_bid)
    if any(map(view.is_nil, table.opponents)) and view.bids.count(None) == 1:
        # Attacking a nil means giving up tricks, so one is kept in hand.
        unclaimed = rules.tricks_a_hand - sum(map(tricks_bid, view.bids))
        room = min(room, max(unclaimed - 1, bid - 2))
    return max(min(bid, room), numbers[0])


def count_tricks(table: Reading) -> float:
    """The tricks that the hand takes on average."""
    side_suits = [suit for suit in SUITS if suit != SPADES]
    return sum(_honour_tricks(table, suit) for suit in side_suits) + _spade_tricks(table)


def _honour_tricks(table: Reading, suit: Suit) -> float:
    cards = table.held[suit]
    length = min(len(cards), len(HONOURS[0]))
    honours = reversed(table.deck.of_suit(suit))
    return sum(
        row[length - 1] for row, card in zip(HONOURS, honours, strict=False) if card in cards
    )


def _spade_tricks(table: Reading) -> float:
    """Each spade wins by rank, by length or by cutting, whichever is likeliest."""
    spades = table.held[SPADES]
    worth = []
    for place, card in enumerate(reversed(spades)):
        above = table.above(card)
        guarded = len(spades) - 1 - place >= above
        by_rank = (1.0, 0.9, 0.65, 0.4)[above] if guarded and above < 4 else 0.45 / above
        by_length = (0.0, 0.0, 0.1, 0.65, 0.95)[place] if place < 5 else 1.0
        worth.append(max(by_rank, by_length))
    short = [len(table.held[suit]) for suit in SUITS if suit != SPADES]
    cuts = sorted((chance for length in short for chance in CUTS[length:]), reverse=True)
    worth.sort()
    return sum(worth) + sum(cut * (1 - idle) for cut, idle in zip(cuts, worth, strict=False))


def _room_left(view: View) -> float:
    """Low bids elsewhere leave more for us, and high ones less."""
    others = [bid for bid in view.bids if bid is not None and bid != BLIND]
    if view.rules.bidding in ("whiz", "mirror"):
        return 0
    return READ * sum(AVERAGE_BID - tricks_bid(bid) for bid in others)


def _prefers_nil(table: Reading, overbid: float, desperate: bool) -> bool:
    """`overbid` is how far the nearest other legal bid is beyond the hand."""
    view = table.view
    partner_bid = view.partner_bid(view.seat)
    bar = NIL_BAR + NIL_PER_TRICK * (count_tricks(table) - 1) - 0.2 * max(overbid - 0.75, 0)
    if view.rules.nil_value == 50 or table.partner is None:
        bar += 0.1
    if view.rules.bidding == "suicide":
        bar -= 0.25  # Otherwise the partner must be nil, with a hand that may be worse.
    elif partner_bid in (0, BLIND):
        bar += 0.4  # Neither of us could cover the other.
    elif partner_bid is not None:
        bar -= 0.04 * (tricks_bid(partner_bid) - AVERAGE_BID)
    return nil_chance(table) > max(bar - DESPERATION * desperate, 0.01)
