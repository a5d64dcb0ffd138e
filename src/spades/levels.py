"""The bots' levels by name. How each one plays is in `bots/`."""

from typing import Literal, get_args

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Weakest first."""
Weaker = Literal["hurried", "casual"]
"""How a move fell short of its level on a busy server: a shorter search, or `casual` instead."""
DEFAULT_PARTNER: Level = "expert"
DEFAULT_OPPONENTS: Level = "casual"
DESCRIPTIONS: dict[Level, str] = {
    "beginner": "Still learning, and easy to beat.",
    "casual": "A sound kitchen-table player.",
    "strong": "Sharp, and plays on instinct.",
    "expert": "Reads the table, and plays to the score.",
}
