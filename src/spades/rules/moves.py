"""Everything that can happen to a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Annotated, Any, Final, Literal, Self, get_args

from spades.rules.cards import Card
from spades.rules.house import Rules

BLIND: Final = "blind"
PARTNER: Final = "partner"
"""Stands for the bid of a seat whose partner has bid a blind contract for them both."""
BlindContract = Literal[
    "blind6", "blind7", "blind8", "blind9", "blind10", "blind11", "blind12", "blind13"
]
BLIND_CONTRACTS: dict[BlindContract, int] = {
    bid: int(bid.removeprefix(BLIND)) for bid in get_args(BlindContract)
}
"""The tricks that each one bids."""
BidValue = int | Literal["blind", "partner"] | BlindContract
_STANDARD = Rules()


class IllegalMove(ValueError):
    """A move that the rules forbid. The message is a sentence for the player."""


@dataclass(frozen=True, slots=True)
class Deal:
    """The cards of each seat. For two players those are empty, and the deck is the `stock`."""

    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = ()
    """Top card first."""

    @classmethod
    def of(cls, cards: Sequence[Card], rules: Rules = _STANDARD) -> Self:
        """The first hand's worth of cards to seat 0, the next to seat 1, and so on."""
        if rules.has_draw:
            return cls(((),) * rules.players, tuple(cards))
        size = rules.tricks_a_hand
        return cls(tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in rules.seats))

    @classmethod
    def of_codes(cls, hands: Sequence[Sequence[str]], stock: Sequence[str] = ()) -> Self:
        return cls(tuple(tuple(map(Card, hand)) for hand in hands), tuple(map(Card, stock)))

    @classmethod
    def shuffled(cls, rules: Rules, seed: int | str | None = None) -> Self:
        """From the operating system's secure random source, or the same each time for a seed.

        >>> Deal.shuffled(Rules(), seed=1) == Deal.shuffled(Rules(), seed=1)
        True
        """
        cards, random = rules.pack.cards, SystemRandom() if seed is None else Random(f"deal {seed}")
        return cls.of(random.sample(cards, len(cards)), rules)


@dataclass(frozen=True, slots=True)
class Look:
    """Turns a seat's cards over, in turn or not, and so gives up bidding blind."""

    seat: int


@dataclass(frozen=True, slots=True)
class Bid:
    """A number of tricks, 0 for nil, `"blind"` for blind nil, or `"blind6"` and up for a side."""

    seat: int
    bid: BidValue


@dataclass(frozen=True, slots=True)
class Pass:
    """Cards for the partner, in the exchange after a nil."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Keep:
    """In the draw: keeps the top card, and discards the next."""

    seat: int
    kind: Literal["keep"] = field(default="keep", kw_only=True, repr=False)
    """Without it, the moves that hold only a seat are all alike as JSON."""


@dataclass(frozen=True, slots=True)
class Discard:
    """In the draw: discards the top card, and keeps the next."""

    seat: int
    kind: Literal["discard"] = field(default="discard", kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class ThrowIn:
    """Calls a misdeal: the hand is shown, and the same dealer deals again."""

    seat: int
    kind: Literal["throw_in"] = field(default="throw_in", kw_only=True, repr=False)


Move = Look | Bid | Pass | Play | Keep | Discard | ThrowIn
"""What a player can do. A `Deal` is no player's move."""


class _MostlyCards:
    """Has pydantic try a `Play` first. It would try every kind on each move."""

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> Any:
        from pydantic_core import core_schema

        kinds = [handler.generate_schema(Play), handler(source)]
        return core_schema.union_schema(kinds, mode="left_to_right")


Moves = tuple[Annotated[Move, _MostlyCards()], ...]
