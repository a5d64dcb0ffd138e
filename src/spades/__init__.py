"""Spades. The names in `__all__` are the public library; every submodule is internal."""

from spades.rules import (
    Bid,
    Card,
    Deal,
    Game,
    IllegalMove,
    Look,
    Pass,
    Play,
    Rules,
    View,
    score_hand,
)

__all__ = [
    "Bid",
    "Card",
    "Deal",
    "Game",
    "IllegalMove",
    "Look",
    "Pass",
    "Play",
    "Rules",
    "View",
    "score_hand",
]
