"""From the shuffle to the first lead: the deal, the draw for two, and whatever needs no choice."""

import numpy as np

from spades.bots.kernel.game.bidding import make_bid
from spades.bots.kernel.game.passing import exchange_cards
from spades.bots.kernel.game.position import ANY_LEAD, DECK, NONE, SEATS, Position, suit_cards
from spades.bots.kernel.intrinsics import nth_lowest, popcount
from spades.bots.kernel.jit import compiled
from spades.bots.kernel.scratch import Scratch, random_below, random_cards

KEEP, DISCARD = 14, 15
"""The choices in the draw. Nobody bids so many with 13 cards, so they share the bids' numbers."""
_EVERYONE = 0b1111
_PRIME = 2**31 - 1


@compiled
def deal(position: Position, scratch: Scratch) -> None:
    if position.players == 2:
        shuffle(position, position.live, scratch)
        position.draws_left, position.offered = DECK // 2, turn_card(position)
    else:
        deal_hands(position, scratch)
        move_on(position)


@compiled
def deal_hands(position: Position, scratch: Scratch) -> None:
    undealt = position.live
    for seat in range(position.players - 1):
        position.hands[seat] = random_cards(scratch, undealt, position.tricks_left)
        undealt &= ~position.hands[seat]
    position.hands[position.players - 1] = undealt


@compiled
def deal_again(position: Position, scratch: Scratch) -> None:
    """After a hand is thrown in. Copies of a position get the same cards, so choices compare."""
    random = scratch.random
    scratch.random = np.uint64(position.hands[0] ^ position.hands[1] << 7)
    for seat in range(SEATS):
        position.hands[seat], position.bids[seat], position.blind[seat] = 0, NONE, 0
    position.blind_contract, position.bids_due, position.turn = 0, position.players, position.first
    position.redealt = 1
    deal(position, scratch)
    scratch.random = random


@compiled
def shuffle(position: Position, stock: int, scratch: Scratch) -> None:
    position.stock, position.shuffle = stock, 1 + random_below(scratch, _PRIME - 1)


@compiled
def turn_card(position: Position) -> int:
    """Takes the stock's top card. Copies of a position go on to turn the same cards."""
    position.shuffle = position.shuffle * 48271 % _PRIME  # Lehmer's generator.
    card = nth_lowest(position.stock, position.shuffle * popcount(position.stock) >> 31)
    position.stock &= ~(1 << card)
    return card


@compiled
def draw(position: Position, choice: int) -> None:
    top, under = position.offered, turn_card(position)
    position.hands[position.turn] |= 1 << (top if choice == KEEP else under)
    position.hands[position.turn ^ 2] |= 1 << (under if choice == KEEP else top)
    position.draws_left -= 1
    position.turn ^= 1
    if position.draws_left:
        position.offered = turn_card(position)


@compiled
def move_on(position: Position) -> None:
    """After a draw or a bid: bid the blind nils and, once the bids are in, get ready to play."""
    if position.draws_left:
        return
    while position.bids_due and position.blind[position.turn]:
        make_bid(position, 0)
    if position.bids_due == 0:
        exchange_cards(position, _EVERYONE)
        find_leader(position)


@compiled
def find_leader(position: Position) -> None:
    """Where the lowest club must lead, its holder is on turn."""
    if position.first_trick == ANY_LEAD:
        return
    least = 0
    for seat in range(position.players):
        clubs = position.hands[seat] & suit_cards(0)
        if clubs and (least == 0 or clubs & -clubs < least):
            least, position.turn = clubs & -clubs, seat
    if least == 0:
        position.first_trick = ANY_LEAD
