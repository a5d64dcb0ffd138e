"""What is chosen for a table."""

from dataclasses import dataclass
from typing import Literal

from spades.levels import Level
from spades.rules import Rules

Kind = Literal["bots", "friends"]
Status = Literal["waiting", "playing", "over", "abandoned"]

CLOCK_SECONDS = range(10, 301)


@dataclass(frozen=True)
class Origin:
    """What opened a table that counts for more than its own game."""

    kind: Literal["rated", "match", "daily", "challenge", "tournament", "club"]
    id: str = ""
    number: int = 0
    """From 1, where the table is one `of` several."""
    of: int = 0

    @property
    def rated(self) -> bool:
        return self.kind in ("rated", "match")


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
    take_backs: bool = True
    """Against bots."""
    late_joining: bool = True
    hosted: bool = True
    """Someone is in charge, and there can be a rematch. If not, those here are strangers."""
    reserved: bool = False
    """Its origin says who sits where, and when play starts. Blocks held when they entered that."""
    one_hand: bool = False
    """The game is one try at one hand, whose bags are charged at once."""
    origin: Origin | None = None
    engines: tuple[str | None, ...] = ()
    """By seat, if any: the name of the server owner's own bot, which plays instead of the level."""

    def engine_at(self, seat: int) -> str | None:
        return self.engines[seat] if self.engines else None

    @property
    def rated(self) -> bool:
        return self.origin is not None and self.origin.rated
