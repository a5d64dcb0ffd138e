"""Self-play that writes lessons for the guesser: a position, and who really held each card."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from spades.kernel.duel import deal
from spades.kernel.features import RANKS, holder_of
from spades.kernel.guessing import MOST_TELLS, describe_tells, note_play, rank_of
from spades.kernel.intrinsics import count, lowest
from spades.kernel.jit import compiled, entry_point
from spades.kernel.network import Networks
from spades.kernel.policy import draw_choice, make_choice, open_choices, rate_choices, soften
from spades.kernel.position import Position, Positions, legal_cards, suit_cards
from spades.kernel.scratch import Scratch, random_card, random_fraction
from spades.kernel.selfplay import copy_flags

GUESS_LESSON = np.dtype(
    [
        ("flags", "i2", MOST_TELLS),
        ("holders", "i1", RANKS),  # 0 to 2 from the left; 3 where the card is not unseen.
        ("room", "i1", (RANKS, 3)),  # As the card is given out; 0 for a holder that is void.
    ]
)
_SHARE_OF_PLAYS_ASKED = 0.4
_SHARE_OF_WHIMS = 0.02


@compiled
def _write_answer(position: Position, scratch: Scratch, lesson: Any) -> None:
    for rank in range(RANKS):
        lesson.holders[rank] = 3
    unseen = left = position.live & ~position.hands[position.turn]
    for slot in range(4):
        suit = scratch.suits[slot]
        rest = unseen & suit_cards(suit)
        left &= ~rest
        while rest:  # Cards are given out from the top, so count what is left from the bottom.
            card = lowest(rest)
            rest &= rest - 1
            rank = rank_of(position, scratch, slot, card)
            lesson.holders[rank] = holder_of(position, card) - 1
            to_give = left | unseen & suit_cards(suit) & ~rest
            for holder in range(3):
                seat = (position.turn + 1 + holder) & 3
                void = position.voids[seat] >> suit & 1
                lesson.room[rank, holder] = 0 if void else count(position.hands[seat] & to_give)


@entry_point
def play_quizzes(
    hands: Positions,
    sharpness: NDArray[np.float64],
    tells: NDArray[Any],
    networks: Networks,
    scratch: Scratch,
    lessons: NDArray[Any],
) -> int:
    """Deal and play out `hands`, as `play_lessons` does. Returns how many lessons it wrote."""
    written = 0
    for hand in range(len(hands)):
        position = hands[hand]
        deal(position, scratch)
        while position.tricks_left > 1:
            playing, choices = position.bids_due == 0, open_choices(position)
            choice = lowest(choices)
            if choices & (choices - 1):
                if playing and random_fraction(scratch) < _SHARE_OF_PLAYS_ASKED:
                    describe_tells(position, tells[hand], scratch)
                    copy_flags(scratch, lessons[written].flags)
                    _write_answer(position, scratch, lessons[written])
                    written += 1
                rate_choices(position, networks, scratch, choices)
                soften(scratch, sharpness[hand, position.turn, 1 if playing else 0])
                choice = draw_choice(scratch)
            if playing:
                if random_fraction(scratch) < _SHARE_OF_WHIMS:
                    choice = random_card(scratch, legal_cards(position))
                note_play(tells[hand], position, choice)
            make_choice(position, choice)
    return written
