"""Dealing the unseen cards from a network's guess at who holds them.

The network reads the hand so far once. Cards are then given out one by one, and each one given
moves a small memory that shifts the odds of the rest, so a deal hangs together as a real one does.
It costs a few microseconds, where testing deals against every play costs over a hundred.
"""

import math
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.bots.kernel.game.position import (
    STYLES,
    TRUMP,
    Position,
    Positions,
    above,
    beats_trick,
    below,
    contenders,
    maybe_held,
    seat_at,
    suit_cards,
    suit_of,
)
from spades.bots.kernel.intrinsics import highest, lowest, popcount
from spades.bots.kernel.jit import compiled, entry_point
from spades.bots.kernel.network.dense import Network, Networks, run
from spades.bots.kernel.network.features import CARD_INPUTS, RANKS, describe_play, flag, unless_zero
from spades.bots.kernel.sampling.clues import CLUES, note_clues
from spades.bots.kernel.sampling.dealing import Unseen, deal_unseen, draw_styles
from spades.bots.kernel.sampling.inference import likelihood_on
from spades.bots.kernel.scratch import MEMORY, Scratch, random_fraction
from spades.bots.kernel.tuning import TRUST_IN_PLAYS

MOST_SIGNALS, MOST_CLUES = 176, 256
GUESS_INPUTS = CARD_INPUTS + 368
STYLE_OUTPUTS = 3 * RANKS + MEMORY
"""Where the logits of each other seat's style begin, after those of the cards and the memory."""
CLUE_OUTPUTS = STYLE_OUTPUTS + 3 * STYLES
"""Where, for each other seat, what each clue adds to the logits of its cards begins."""
GUESS_OUTPUTS = CLUE_OUTPUTS + 3 * CLUES
_TRIES = 30

SIGNALS = np.dtype(
    [
        ("played", "i8", 4),  # Cards, by seat.
        ("let_pass", "i8", 4),  # The other side's cards that it followed to and did not beat.
        ("discarded", "i8", 4),  # Suits.
        ("did_not_cut", "i8", 4),
        ("clues", "i8", (4, CLUES)),
        ("pairs", "i2", (MOST_CLUES, 2)),  # Room for `list_clues`.
    ]
)
Signals: TypeAlias = Any
"""One record of SIGNALS: what the plays have shown beyond what a position remembers."""


class Guesser(NamedTuple):
    network: Network
    writes: NDArray[np.float32]
    """By rank, holder and unit: what giving out a card adds to the memory."""
    reads: NDArray[np.float32]
    """By rank, unit and holder: what the memory adds to the logits."""


@compiled
def note_play(signals: Signals, position: Position, card: int) -> None:
    seat, suit = position.turn, suit_of(card)
    signals.played[seat] |= 1 << card
    note_clues(signals.clues[seat], position, card)
    if position.in_trick and not beats_trick(position, card):
        theirs = position.solo or position.winning_seat != seat ^ 2
        if suit != position.led:
            signals.discarded[seat] |= 1 << suit
            signals.did_not_cut[seat] |= theirs and suit_of(position.winning_card) != TRUMP
        elif theirs and suit == suit_of(position.winning_card):
            signals.let_pass[seat] |= 1 << position.winning_card


@compiled
def describe_signals(position: Position, signals: Signals, scratch: Scratch) -> int:
    """The guesser's inputs. It reads no hand but that of the seat on turn."""
    describe_play(position, scratch)
    at, unseen = CARD_INPUTS, maybe_held(position) & ~position.hands[position.turn]
    deck = (
        position.live
        | signals.played[0]
        | signals.played[1]
        | signals.played[2]
        | signals.played[3]
    )
    for step in range(1, 4):
        seat = seat_at(position, step)
        at = flag(scratch, at, signals.did_not_cut[seat] > 0)
        for slot in range(4):
            cards = suit_cards(scratch.suits[slot])
            played, passed = signals.played[seat] & cards, signals.let_pass[seat] & cards
            at = unless_zero(scratch, at, popcount(played), 5)
            at = flag(scratch, at, signals.discarded[seat] >> scratch.suits[slot] & 1 > 0)
            for honour in range(3):
                at = flag(scratch, at, played >> (highest(deck & cards) - honour) & 1 > 0)
            if played:
                unless_zero(scratch, at, 1 + popcount(unseen & cards & below(lowest(played))), 8)
                unless_zero(
                    scratch, at + 8, 1 + popcount(unseen & cards & below(highest(played))), 8
                )
            higher = popcount(unseen & cards & above(lowest(passed))) if passed else 0
            at = unless_zero(scratch, at + 16, higher, 5)
    return at


@compiled
def rank_of(position: Position, scratch: Scratch, slot: int, card: int) -> int:
    higher = contenders(position) & suit_cards(scratch.suits[slot]) & above(card)
    return 13 * slot + popcount(higher)


@compiled
def list_clues(position: Position, signals: Signals, scratch: Scratch, pairs: NDArray[Any]) -> int:
    """Fill `pairs` with the output of a card's logit and that of a clue to it. Returns how many."""
    unseen, listed = maybe_held(position) & ~position.hands[position.turn], 0
    for holder in range(3):
        seat = seat_at(position, 1 + holder)
        for slot in range(4):
            suit = scratch.suits[slot]
            for clue in range(0 if position.voids[seat] >> suit & 1 else CLUES):
                cards = signals.clues[seat, clue] & unseen & suit_cards(suit)
                while cards and listed < len(pairs):
                    rank = rank_of(position, scratch, slot, lowest(cards))
                    pairs[listed, 0] = 3 * rank + holder
                    pairs[listed, 1] = CLUE_OUTPUTS + CLUES * holder + clue
                    cards &= cards - 1
                    listed += 1
    return listed


@compiled
def _guess_deal(deal: Position, unseen: Unseen, guesser: Guesser, scratch: Scratch) -> float:
    """One try, from the outputs in `scratch.sums`: its chance, or 0 if a card has nowhere to go."""
    chance = 1.0
    memory, odds, room = scratch.memory, scratch.chances, scratch.choices
    writes, reads, sums = guesser.writes, guesser.reads, scratch.sums
    for unit in range(MEMORY):
        memory[unit] = sums[3 * RANKS + unit]
    for holder in range(3):
        seat = unseen.seats[holder]
        deal.hands[seat], room[holder] = unseen.placed[seat], unseen.room[holder]
    for slot in range(4):
        suit = scratch.suits[slot]
        rest = unseen.cards & suit_cards(suit)
        while rest:
            card = highest(rest)
            rest &= below(card)
            rank = rank_of(deal, scratch, slot, card)
            first, second, third = sums[3 * rank], sums[3 * rank + 1], sums[3 * rank + 2]
            for unit in range(MEMORY):
                firing = max(memory[unit], np.float32(0))
                first += firing * reads[rank, unit, 0]
                second += firing * reads[rank, unit, 1]
                third += firing * reads[rank, unit, 2]
            odds[0], odds[1], odds[2] = 1.0, math.exp(second - first), math.exp(third - first)
            for holder in range(3):
                odds[holder] *= room[holder] * (unseen.most[holder, suit] > 0)
            total = odds[0] + odds[1] + odds[2]
            mark = random_fraction(scratch) * total
            if not 0 < mark < math.inf:
                return 0.0
            holder = (mark > odds[0]) + (mark > odds[0] + odds[1])
            deal.hands[unseen.seats[holder]] |= 1 << card
            room[holder] -= 1
            chance *= odds[holder] / total
            for unit in range(MEMORY):
                memory[unit] += writes[rank, holder, unit]
    return chance


@entry_point
def guess_deals(
    unseen: Unseen,
    history: NDArray[Any],
    nils: NDArray[Any],
    signals: Signals,
    guesser: Guesser,
    networks: Networks,
    scratch: Scratch,
    spare: Scratch,
    deals: Positions,
    chances: NDArray[np.float64],
) -> None:
    """Fill in the hands and styles of `deals`, which all hold the present position.

    `chances` gets how likely each one's hands were to be dealt.
    `unseen.seats` must be those at steps 1 to 3, and only voids may bound its suits.
    Its odds of each style are updated by the moves so far.

    A nil needs every suit to be safe at once, which dealing card by card does not ensure. So a deal
    is kept the more often, the likelier its hands were to make the bids in `nils`.
    """
    for index in range(len(history)):
        if not history["before"][index].bids_due:
            note_play(signals, history["before"][index], history[index].choice)
    describe_signals(deals[0], signals, scratch)
    run(guesser.network, scratch)
    for index in range(list_clues(deals[0], signals, scratch, signals.pairs)):
        scratch.sums[signals.pairs[index, 0]] += scratch.sums[signals.pairs[index, 1]]
    for holder in range(3):
        for style in range(STYLES):
            logit = scratch.sums[STYLE_OUTPUTS + STYLES * holder + style]
            unseen.styles[holder, style] *= math.exp(logit)
    for number in range(len(deals)):
        deal, chance, tries = deals[number], 0.0, 0
        draw_styles(unseen, deal, scratch)
        while tries < _TRIES and not chance:
            chance = _guess_deal(deal, unseen, guesser, scratch)
            tries += 1
            for index in range(len(nils) if chance else 0):
                bid = likelihood_on(deal, nils[index], nils["before"][index], networks, spare)
                bid **= TRUST_IN_PLAYS  # The guesser has taken in part of it already.
                chance *= bid * (tries == _TRIES or random_fraction(scratch) < bid)
        if not chance:
            deal_unseen(unseen, deal, scratch)
        chances[number] = chance or 1 / unseen.ways[0, unseen.room[0], unseen.room[1]]
