"""Everything that can happen to a game."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, Self

from spades.rules.cards import Card
from spades.rules.house import Rules

BLIND: Final = "blind"
BidValue = int | Literal["blind"]
_STANDARD = Rules()


class IllegalMove(ValueError):
    """A move that the rules forbid. The message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The cards of each seat, North first."""

    hands: tuple[tuple[Card, ...], ...]

    @classmethod
    def of(cls, cards: Sequence[Card], rules: Rules = _STANDARD) -> Self:
        """The first hand's worth of cards to North, the next to East, and so on."""
        size = rules.tricks_a_hand
        return cls(tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in rules.seats))

    @classmethod
    def shuffled(cls, rules: Rules) -> Self:
        """From the operating system's secure random source."""
        cards = rules.pack.cards
        return cls.of(secrets.SystemRandom().sample(cards, len(cards)), rules)


@dataclass(frozen=True, slots=True)
class Look:
    """Turns a seat's cards over, in turn or not, and so gives up blind nil."""

    seat: int


@dataclass(frozen=True, slots=True)
class Bid:
    """A number of tricks, 0 for nil, or `"blind"` for blind nil."""

    seat: int
    bid: BidValue


@dataclass(frozen=True, slots=True)
class Pass:
    """Cards for the partner, in the exchange after a blind nil."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


Move = Look | Bid | Pass | Play
"""What a player can do. A `Deal` is no player's move."""
