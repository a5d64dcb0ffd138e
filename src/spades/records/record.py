"""What a record holds, whatever it was written in."""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Self

from spades.rules import SEAT_NAMES, Deal, FinishedHand, Game, Move, Position

MAX_BYTES = 1024 * 1024
MAX_HANDS = 500


class BadRecord(ValueError):
    """A record that cannot be trusted. The message says where, and why."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason if line is None else f"Line {line}: {reason}")
        self.line = line


@dataclass(frozen=True)
class RecordedHand:
    """Like a `FinishedHand`, but it may have been broken off."""

    before: Position
    deal: Deal
    moves: tuple[Move, ...]
    names: tuple[str, ...] = SEAT_NAMES

    @classmethod
    def of(cls, hand: FinishedHand, names: tuple[str, ...] = SEAT_NAMES) -> Self:
        return cls(hand.before, hand.deal, hand.moves, names)

    @classmethod
    def so_far(cls, game: Game, before: Position, names: tuple[str, ...] = SEAT_NAMES) -> Self:
        """The hand that `game` is playing or has just finished."""
        assert game.deal is not None
        hand = cls(before, game.deal, game.moves, names)
        vars(hand)["game"] = game  # Spares playing it all again.
        return hand

    @property
    def dealt(self) -> Game:
        return Game.at(self.before).apply(self.deal)

    @cached_property
    def game(self) -> Game:
        """After the last move."""
        return reduce(Game.apply, self.moves, self.dealt)

    @property
    def finished(self) -> FinishedHand | None:
        return None if self.game.in_play else self.game.history[-1]


@dataclass(frozen=True)
class Record:
    hands: tuple[RecordedHand, ...]
    warnings: tuple[str, ...] = ()
    """All that was left out or assumed, as sentences."""
