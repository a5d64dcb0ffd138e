"""Moves as numbers. They are public, and the same under all rules: add only at the end."""

from spades.rules import (
    BLIND,
    RANKS,
    SUITS,
    Bid,
    Card,
    Discard,
    Keep,
    Look,
    Move,
    Pass,
    Play,
    ThrowIn,
    View,
)
from spades.rules.moves import BLIND_CONTRACTS

CARDS = (*(Card(rank + suit) for suit in SUITS for rank in RANKS), Card("LJ"), Card("BJ"))
NUMBER_OF = {card: number for number, card in enumerate(CARDS)}
MOST_TRICKS = 17

MOVES: list[tuple[Move, ...]] = [
    (
        *(Play(seat, card) for card in CARDS),
        *(Bid(seat, tricks) for tricks in range(MOST_TRICKS + 1)),
        Bid(seat, BLIND),
        Look(seat),
        Keep(seat),
        Discard(seat),
        ThrowIn(seat),
        *(Bid(seat, contract) for contract in BLIND_CONTRACTS),
    )
    for seat in range(4)
]
"""By seat, and then by action."""
ACTIONS = len(MOVES[0])
_ACTION_OF = {move: action for moves in MOVES for action, move in enumerate(moves)}


def actions_of(move: Move) -> list[int]:
    """The actions that make a move: one, or for a pass one for each card.

    >>> actions_of(Bid(0, 3)), actions_of(Pass(2, (Card("KS"), Card("AS"))))
    ([57], [50, 51])
    """
    if isinstance(move, Pass):
        return [NUMBER_OF[card] for card in move.cards]
    return [_ACTION_OF[move]]


def legal_actions(view: View, picked: tuple[Card, ...]) -> list[int]:
    """`picked` are the cards chosen so far for a pass."""
    if not view.on_turn:
        return []
    if view.must_pass:
        return [NUMBER_OF[card] for card in view.hand or () if card not in picked]
    return sorted(_ACTION_OF[move] for move in view.legal_moves)
