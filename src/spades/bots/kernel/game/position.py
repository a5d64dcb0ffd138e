"""One hand of Spades as a record of bitboards, and the moves on it.

A card is a bit: clubs from 0, diamonds from 13, hearts from 26 and up to 16 trumps from 39, each
from low to high. A set of cards, of bids or of suits is an integer.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.intrinsics import highest, lowest
from spades.bots.kernel.jit import compiled, entry_point

SEATS, DECK, LONGEST_HAND = 4, 52, 17
"""The size of the kernel's arrays. With two players, seats 2 and 3 hold their discards."""
TRUMP = 3
TRUMPS = 0xFFFF << 39
NONE = -1
_NOT_LOWEST = ~(1 << 13 | 1 << 26 | 1 << 39)

# The values of the rules that are words, in the order that `translate` numbers them.
FREE, WHIZ, MIRROR, SUICIDE = range(4)
IGNORED, AS_BAGS, HELPS = range(3)
SEPARATE, JOINT, BARRED = range(3)
PER_BID, PER_SHORT, NO_PENALTY = range(3)
ANY_LEAD, LOWEST_CLUB_LEADS, LOWEST_CLUBS = range(3)

STYLES = 3
NETWORK, CASUAL, BEGINNER = range(STYLES)
"""How a seat is taken to play: as the network does, or by the rules of thumb of those levels."""

POSITION = np.dtype(
    [
        ("hands", "i8", 4),
        ("live", "i8"),  # Every card not yet played: public, unlike who holds it.
        ("bids", "i8", 4),
        ("blind", "i8", 4),
        ("blind_contract", "i8"),  # Seats. The contract is shared out between their bids.
        ("tricks", "i8", 4),
        ("voids", "i8", 4),
        ("suits_led", "i8", 4),
        ("last_played", "i8", 16),  # By 4 * seat + suit.
        ("turn", "i8"),
        ("first", "i8"),  # The seat on the dealer's left.
        ("draws_left", "i8"),
        ("stock", "i8"),  # The cards still to be drawn, but for the one on offer.
        ("offered", "i8"),
        ("shuffle", "i8"),  # A seed, which fixes the order of the stock.
        ("bids_due", "i8"),
        ("tricks_left", "i8"),
        ("in_trick", "i8"),
        ("led", "i8"),
        ("winning_card", "i8"),
        ("winning_seat", "i8"),
        ("broken", "i8"),
        ("bag_cost", "i8", 4),  # By seat: what its side reckons a bag to cost, in points.
        ("styles", "i8", 4),
        ("leans", "i8", 4),  # Tricks that a seat bids beyond its hand.
        ("players", "i8"),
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
        ("bag_points", "i8"),
        ("ten_costs_200", "i8"),
        ("by_side", "i8"),
        ("uneven_total", "i8"),
        ("nil_exchange", "i8"),
        ("first_trick", "i8"),  # ANY_LEAD, once that trick is over.
        ("ten_value", "i8"),
        ("blind_set_doubled", "i8"),
        ("table_minimum", "i8"),
        ("redealt", "i8"),  # Whether these cards replace a hand that was thrown in.
    ],
    align=True,
)
Position: TypeAlias = Any
"""One record of POSITION. Compiled code changes it in place."""
Positions: TypeAlias = NDArray[Any]

# By players, seat and step. Step 1 plays next and step 3 has just played; of three players none
# is opposite, and of two, steps 2 and 3 are the seat's own discards and the other's.
_AROUND = np.zeros((SEATS + 1, SEATS, SEATS), np.int8)
_AROUND[4] = [[(seat + step) % 4 for step in range(4)] for seat in range(4)]
_AROUND[3, :3] = [[seat, (seat + 1) % 3, 3, (seat + 2) % 3] for seat in range(3)]
_AROUND[2] = [[seat ^ step for step in range(4)] for seat in range(4)]
_STEPS = np.argsort(_AROUND).astype(np.int8)


def others_of(players: int, seat: int) -> list[int]:
    """The seats at steps 1, 2 and 3."""
    return [int(other) for other in _AROUND[players, seat, 1:]]


@compiled
def seat_at(position: Position, step: int) -> int:
    """Counted from the seat on turn. It is no player's unless it is below `position.players`."""
    return np.int64(_AROUND[position.players, position.turn, step])  # type: ignore[return-value]


@compiled
def step_to(position: Position, seat: int) -> int:
    return np.int64(_STEPS[position.players, position.turn, seat])  # type: ignore[return-value]


@compiled
def before_play(position: Position) -> bool:
    return bool(position.bids_due | position.draws_left)


@compiled
def maybe_held(position: Position) -> int:
    """The cards that may be in a hand, as far as the seat on turn knows."""
    return int(position.live & ~(position.hands[position.turn ^ 2] * (position.players == 2)))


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
    if position.first_trick:
        clubs = hand & suit_cards(0)
        lowest_only = position.in_trick == 0 or position.first_trick == LOWEST_CLUBS
        return (clubs & -clubs if lowest_only else clubs) if clubs else within(hand, ~TRUMPS)
    if position.in_trick:
        return within(hand, suit_cards(position.led))
    return within(hand, cards_to_lead(position.broken | position.lead_anytime))


@compiled
def contenders(position: Position) -> int:
    """The cards that can still take a trick: those in hand, and the one winning this trick."""
    live = maybe_held(position)
    return live | 1 << position.winning_card if position.in_trick else live


@compiled
def distinct_cards(position: Position) -> int:
    """The legal cards, with only the lowest of each run that no other contender divides."""
    return lowest_of_each_run(legal_cards(position), contenders(position))


@compiled
def lowest_of_each_run(cards: int, contenders: int) -> int:
    # Adding carries a bit from each card up through those that are gone, to the next in its suit.
    gone = ~contenders & _NOT_LOWEST
    return cards & ~((cards << 1 & _NOT_LOWEST) + gone & _NOT_LOWEST)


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
    higher = maybe_held(position) & suit_cards(suit_of(card)) & above(card)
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
    position.in_trick += 1
    if position.first_trick:
        position.voids[seat] |= below(TRUMP) * (suit == TRUMP)
    if position.in_trick < position.players:
        position.turn = (seat + 1) * (seat + 1 < position.players)
    else:
        position.in_trick = position.first_trick = 0
        position.tricks[position.winning_seat] += 1
        position.tricks_left -= 1
        position.turn = position.winning_seat
