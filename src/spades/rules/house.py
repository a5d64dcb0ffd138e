"""The rules of one house, as a single frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from spades.rules.cards import Deck, DeckName, deck_named
from spades.rules.options import CONFLICTS, OPTION_NAMED, OPTIONS, PRESETS, Value

SEAT_NAMES = ("North", "East", "South", "West")


class BadRules(ValueError):
    """An unknown rule, a value out of range, or two rules that cannot go together."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every house rule; `Rules()` is standard Spades. `options.py` lists what each may be."""

    target: int | None = 500
    hands: int | None = None
    floor: int | None = None
    set_penalty: Literal["bid", "short", "zero"] = "bid"
    bag_limit: int | None = 10
    bag_overflow: Literal["reset", "carry"] = "reset"
    nil_value: int | None = 100
    failed_nil: Literal["ignored", "bags", "helps"] = "ignored"
    both_nil: Literal["separate", "joint", "barred"] = "separate"
    blind_nil: Literal["always", "behind", "off"] = "always"
    blind_exchange: int = 0
    lead_spades: Literal["broken", "anytime"] = "broken"
    deck: DeckName = "ace_high"
    min_team_bid: int = 0
    ten_for_200: bool = False
    first_hand_bids_itself: bool = False
    boston: bool = False
    bidding: Literal["free", "whiz", "mirror", "suicide"] = "free"
    partnerships: bool = True

    def __new__(cls, /, **fields: object) -> Self:
        # Python's own error for an unknown keyword would not list the known ones.
        for name in fields:
            if name not in OPTION_NAMED:
                raise BadRules(f"Unknown rule {name!r:.40}. The rules: {', '.join(OPTION_NAMED)}.")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for option in OPTIONS:
            value = getattr(self, option.name)
            if option.choice(value) is None:
                raise BadRules(f"{option.name} cannot be {value!r:.40}. Allowed: {option.allowed}.")
        for conflict in CONFLICTS:
            first, second = getattr(self, conflict.first), getattr(self, conflict.second)
            if first in conflict.first_values and second in conflict.second_values:
                raise BadRules(
                    f"{conflict.first}={first!r} cannot go with {conflict.second}={second!r}. "
                    + conflict.reason
                )

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> Self:
        """A named set of rules, with any fields changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise BadRules(f"Unknown preset {name!r:.40}. The presets: {', '.join(PRESETS)}.")
        fields: dict[str, Any] = PRESETS[name].changes | changes
        return cls(**fields)

    @classmethod
    def from_mapping(cls, fields: Mapping[str, object]) -> Self:
        """From JSON: an optional `preset`, and the fields that differ from it."""
        changes: dict[str, Any] = dict(fields)
        return cls.preset(changes.pop("preset", "standard"), **changes)

    def as_mapping(self) -> dict[str, Value]:
        """Every field, for JSON."""
        return {name: getattr(self, name) for name in OPTION_NAMED}

    @property
    def pack(self) -> Deck:
        return deck_named(self.deck)

    @property
    def players(self) -> int:
        return 4

    @cached_property
    def seats(self) -> range:
        """Numbered clockwise."""
        return range(self.players)

    @cached_property
    def tricks_a_hand(self) -> int:
        """Also the cards that each player is dealt."""
        return len(self.pack.cards) // self.players

    def next_seat(self, seat: int, steps: int = 1) -> int:
        """The seat so many places to the left."""
        return (seat + steps) % self.players

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Every seat, clockwise from `first`."""
        return tuple(self.next_seat(first, steps) for steps in self.seats)

    @cached_property
    def sides(self) -> int:
        return 2 if self.partnerships else self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def partner_of(self, seat: int) -> int | None:
        return self.next_seat(seat, 2) if self.partnerships else None
