"""Spades. The names in `__all__` are the public library; every submodule is internal."""

from spades.library import Bot, advise, read_record, write_record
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
    "Bot",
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
    "advise",
    "read_record",
    "score_hand",
    "write_record",
]
