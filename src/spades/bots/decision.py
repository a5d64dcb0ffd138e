"""What a bot answers with."""

from typing import NamedTuple

from spades.levels import Weaker
from spades.rules import Move


class Decision(NamedTuple):
    move: Move
    remark: str | None = None
    """Why it made a move that its partner would query. It must not be shown during the hand."""
    weaker: Weaker | None = None
    """Set by whoever had to ask for less than the level's full effort."""
