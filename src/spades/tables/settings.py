"""What is chosen for a table."""

from dataclasses import dataclass
from typing import Literal

from spades.levels import Level
from spades.rules import Rules

Kind = Literal["bots", "friends"]
Status = Literal["waiting", "playing", "over", "abandoned"]

CLOCK_SECONDS = range(10, 301)


@dataclass(frozen=True)
class Board:
    """One of the five hands of a day's deals, or of a challenge."""

    set_id: str
    number: int
    """From 1."""


@dataclass(frozen=True)
class Settings:
    rules: Rules
    levels: tuple[Level, ...]
    """By seat: the bot that plays it when no person does."""
    clock: int = 0
    """Seconds a turn; 0 for none."""
    listed: bool = False
    hints: bool = False
    full_effort: bool = False
    """Bots are never hurried or replaced by weaker ones: the table waits for them instead."""
    rated: bool = False
    """Set when the table is opened, and never afterwards. Nobody joins later."""
    strangers: bool = False
    """Quick match made the table, which has no host."""
    board: Board | None = None
    """The table is one try at this board against bots, and ends with its one hand."""
    engines: tuple[str | None, ...] = ()
    """By seat, if any: the name of the server owner's own bot, which plays instead of the level."""

    def engine_at(self, seat: int) -> str | None:
        return self.engines[seat] if self.engines else None
