"""Spades. The names in `__all__` are the public library; every submodule is internal."""

from spades.rules import (
    Bid,
    Card,
    Deal,
    Discard,
    Game,
    IllegalMove,
    Keep,
    Look,
    Pass,
    Play,
    Rules,
    ThrowIn,
    View,
    score_hand,
)

__all__ = [
    "Bid",
    "Card",
    "Deal",
    "Discard",
    "Game",
    "IllegalMove",
    "Keep",
    "Look",
    "Pass",
    "Play",
    "Rules",
    "ThrowIn",
    "View",
    "score_hand",
]
