"""One hand of Spades as a record of bitboards, and the moves on it.

A card is a bit: clubs from 0, diamonds from 13, hearts from 26 and up to 16 trumps from 39, each
from low to high. A set of cards, of bids or of suits is an integer.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.kernel.intrinsics import highest, lowest, popcount
from spades.kernel.jit import compiled, entry_point

SEATS, TRICKS_A_HAND = 4, 13
"""The size of the kernel's arrays, which the code that fills them goes by."""
TRUMP = 3
TRUMPS = 0xFFFF << 39
NONE = -1

# The values of the rules that are words, in the order that `translate` numbers them.
FREE, WHIZ, MIRROR, SUICIDE = range(4)
IGNORED, AS_BAGS, HELPS = range(3)
SEPARATE, JOINT, BARRED = range(3)
PER_BID, PER_SHORT, NO_PENALTY = range(3)

STYLES = 3
NETWORK, CASUAL, BEGINNER = range(STYLES)
"""How a seat is taken to play: as the network does, or by the rules of thumb of those levels."""

POSITION = np.dtype(
    [
        ("hands", "i8", 4),
        ("live", "i8"),  # Every card not yet played: public, unlike who holds it.
        ("bids", "i8", 4),
        ("blind", "i8", 4),
        ("tricks", "i8", 4),
        ("voids", "i8", 4),
        ("suits_led", "i8", 4),
        ("last_played", "i8", 16),  # By 4 * seat + suit.
        ("turn", "i8"),
        ("bids_due", "i8"),
        ("tricks_left", "i8"),
        ("in_trick", "i8"),
        ("led", "i8"),
        ("winning_card", "i8"),
        ("winning_seat", "i8"),
        ("broken", "i8"),
        ("bag_cost", "i8", 4),  # By seat: what its side reckons a bag to cost, in points.
        ("styles", "i8", 4),
        ("solo", "i8"),
        ("no_bids", "i8"),
        ("bidding", "i8"),
        ("min_team_bid", "i8"),
        ("nil_value", "i8"),
        ("failed_nil", "i8"),
        ("both_nil", "i8"),
        ("blind_exchange", "i8"),
        ("set_penalty", "i8"),
        ("ten_for_200", "i8"),
        ("lead_anytime", "i8"),
    ],
    align=True,
)
Position: TypeAlias = Any
"""One record of POSITION. Compiled code changes it in place."""
Positions: TypeAlias = NDArray[Any]


@compiled
def suit_of(card: int) -> int:
    return min(card * 20 >> 8, TRUMP)  # The same as dividing by 13, for any card.


@compiled
def suit_cards(suit: int) -> int:
    return (0x1FFF + 0xE000 * (suit == TRUMP)) << 13 * suit


@compiled
def below(card: int) -> int:
    return (1 << card) - 1


@compiled
def above(card: int) -> int:
    return -2 << card


@compiled
def is_nil(position: Position, seat: int) -> bool:
    return bool(position.bids[seat] == 0 and position.nil_value > 0)


@compiled
def legal_bids(position: Position) -> int:
    """The bids open to the seat on turn once it has looked, as bits 0 to 13."""
    partner = NONE if position.solo else position.bids[position.turn ^ 2]
    spades = popcount(position.hands[position.turn] & TRUMPS)
    bids = below(14)
    if position.bidding == MIRROR:
        bids = 1 << spades
    elif position.bidding == WHIZ:
        bids = 1 | 1 << spades
    elif position.bidding == SUICIDE:
        four_up = bids & ~below(4)
        bids = 1 | four_up if partner == NONE else four_up if partner == 0 else 1
    if partner == 0 and position.both_nil == BARRED and position.nil_value > 0:
        bids &= ~1
    if partner != NONE and partner < position.min_team_bid:
        bids &= ~below(position.min_team_bid - partner)
    return bids


@compiled
def make_bid(position: Position, bid: int) -> None:
    position.bids[position.turn] = bid
    position.bids_due -= 1
    position.turn = (position.turn + 1) & 3


@compiled
def within(hand: int, wanted: int) -> int:
    """The hand's cards among those wanted, or all of it if it has none."""
    allowed = hand & wanted
    return int(allowed | hand * (allowed == 0))


@compiled
def cards_to_lead(trumps_too: int) -> int:
    return ~TRUMPS | -trumps_too


@compiled
def legal_cards(position: Position) -> int:
    hand: int = position.hands[position.turn]
    if position.in_trick:
        return within(hand, suit_cards(position.led))
    return within(hand, cards_to_lead(position.broken | position.lead_anytime))


@compiled
def contenders(position: Position) -> int:
    """The cards that can still take a trick: those in hand, and the one winning this trick."""
    live: int = position.live
    return live | 1 << position.winning_card if position.in_trick else live


@compiled
def distinct_cards(position: Position) -> int:
    """The legal cards, with only the lowest of each run that no other contender divides."""
    legal = legal_cards(position)
    others = contenders(position) & ~legal
    distinct = 0
    while legal:
        card = lowest(legal)
        distinct |= 1 << card
        run = suit_cards(suit_of(card))
        dividers = others & run & above(card)
        legal &= ~(run & below(lowest(dividers)) if dividers else run)
    return distinct


@compiled
def beats_trick(position: Position, card: int) -> bool:
    # Trumps are the highest bits, so one comparison serves for following and for cutting.
    suit = suit_of(card)
    return bool((card > position.winning_card) & ((suit == TRUMP) | (suit == position.led)))


@compiled
def equal_cards(position: Position, card: int) -> int:
    """The run of the hand on turn that `card` begins."""
    hand: int = position.hands[position.turn]
    upwards = suit_cards(suit_of(card)) & ~below(card)
    dividers = contenders(position) & ~hand & upwards
    return hand & upwards & (below(lowest(dividers)) if dividers else -1)


@entry_point
def natural_card(position: Position, card: int) -> int:
    """Which card to play of the run that `card` begins.

    The lowest, but for winners: a partner who has yet to play cannot tell that a king is good.
    """
    if position.in_trick > 1 or (position.in_trick and not beats_trick(position, card)):
        return card
    higher = position.live & suit_cards(suit_of(card)) & above(card)
    return highest(higher) if higher and not higher & ~position.hands[position.turn] else card


@compiled
def play_card(position: Position, card: int) -> None:
    # Arithmetic in place of branches: a processor cannot guess what card comes next.
    seat, suit = position.turn, suit_of(card)
    position.hands[seat] &= ~(1 << card)
    position.live &= ~(1 << card)
    position.last_played[4 * seat + suit] = card
    if position.in_trick == 0:
        only_trumps = (suit == TRUMP) & (position.broken + position.lead_anytime == 0)
        position.voids[seat] |= below(TRUMP) * only_trumps
        position.suits_led[seat] |= 1 << suit
        position.led, position.winning_card, position.winning_seat = suit, card, seat
    else:
        position.voids[seat] |= (suit != position.led) << position.led
        wins = beats_trick(position, card)
        position.winning_card += wins * (card - position.winning_card)
        position.winning_seat += wins * (seat - position.winning_seat)
    position.broken |= suit == TRUMP
    position.in_trick = (position.in_trick + 1) & 3
    if position.in_trick:
        position.turn = (seat + 1) & 3
    else:
        position.tricks[position.winning_seat] += 1
        position.tricks_left -= 1
        position.turn = position.winning_seat


@compiled
def nil_danger(hand: int, card: int) -> int:
    """How likely a card is to take a trick for a nil: high, with few low cards to guard it."""
    suit = suit_of(card)
    guards = popcount(hand & suit_cards(suit) & below(card))
    if suit == TRUMP:
        return 6 + 2 * (card - 39) + guards
    return 2 * (card - 13 * suit) - 5 * guards


@entry_point
def cards_to_pass(hand: int, from_nil: bool) -> int:
    """The two cards that a blind nil can least afford, or the two safest to hand back to it."""
    passed = 0
    for _ in range(2):
        kept = rest = hand & ~passed
        pick, most = 0, -1000
        while rest:
            card = highest(rest)
            rest &= below(card)
            if from_nil:
                urge = nil_danger(kept, card)
            else:
                urge = -nil_danger(0, card) - popcount(kept & suit_cards(suit_of(card)))
            if urge > most:
                pick, most = card, urge
        passed |= 1 << pick
    return passed


@compiled
def exchange_cards(position: Position, seats: int) -> None:
    """Make the blind exchange for those of `seats` who are due one."""
    for seat in range(4):
        due = position.blind_exchange and position.blind[seat] and not position.blind[seat ^ 2]
        if due and seats >> seat & 1:
            for giver in (seat, seat ^ 2):
                passed = cards_to_pass(position.hands[giver], giver == seat)
                position.hands[giver] ^= passed
                position.hands[giver ^ 2] ^= passed
