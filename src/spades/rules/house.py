"""The rules of one house, as a single frozen value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from spades.rules.cards import Deck, DeckName, Deuces, deck_named
from spades.rules.conflicts import CONFLICTS
from spades.rules.options import OPTION_NAMED, OPTIONS, Value
from spades.rules.presets import PRESETS

SEAT_NAMES = ("North", "East", "South", "West")
_SEAT_NAMES_FOR = {4: SEAT_NAMES, 3: SEAT_NAMES[1:], 2: SEAT_NAMES[::2]}


class BadRules(ValueError):
    """An unknown rule, a value out of range, or two rules that cannot go together."""

    def __init__(self, message: str, for_players: str | None = None) -> None:
        super().__init__(message)
        self._for_players = for_players or message


def in_players_words(error: BadRules) -> str:
    """With the form's labels, where the error itself has the fields' names."""
    return error._for_players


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
    players: int = 4
    bag_points: int = 1
    bag_penalty: int | None = None
    ten_costs_200: bool = False
    sets_to_lose: int | None = None
    blind_contract: int | None = None
    bid_order: Literal["round", "by_side"] = "round"
    table_total: Literal["any", "not_all"] = "any"
    misdeal: Literal["never", "no_spades", "no_spades_or_pictures"] = "never"
    nil_exchange: int = 0
    first_trick: Literal["free", "two_of_clubs", "lowest_clubs"] = "free"
    jokers_replace: Deuces = "2C_2H"
    table_minimum: int | None = None
    first_hand_minimum: int | None = None
    ten_value: int = 200
    blind_set_doubled: bool = False
    sets_running_to_lose: int | None = None
    renege: Literal["three_tricks", "set", "game"] = "three_tricks"

    def __new__(cls, /, **fields: object) -> Self:
        # Python's own error for an unknown keyword would not list the known ones.
        for name in fields:
            if name not in OPTION_NAMED:
                raise BadRules(
                    f"Unknown rule {name!r:.40}. The rules: {', '.join(OPTION_NAMED)}.",
                    f"There is no rule called “{name:.40}”.",
                )
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for option in OPTIONS:
            value = getattr(self, option.name)
            if option.choice(value) is None:
                raise BadRules(
                    f"{option.name} cannot be {value!r:.40}. Allowed: {option.allowed}.",
                    f"“{option.label}” must be {option.allowed_labels}.",
                )
        fields = self.as_mapping()
        for conflict in CONFLICTS:
            if conflict.arises(fields):
                first, second = fields[conflict.first], fields[conflict.second]
                raise BadRules(
                    f"{conflict.first}={first!r} cannot go with {conflict.second}={second!r}. "
                    + conflict.reason,
                    conflict.reason,
                )

    @classmethod
    def preset(cls, name: str, /, **changes: Any) -> Self:
        """A named set of rules, with any fields changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise BadRules(
                f"Unknown preset {name!r:.40}. The presets: {', '.join(PRESETS)}.",
                f"The game must be one of {', '.join(each.label for each in PRESETS.values())}.",
            )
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
        return deck_named(self.deck, self.jokers_replace, self.players)

    @property
    def has_draw(self) -> bool:
        """Whether the hands are drawn card by card, rather than dealt."""
        return self.players == 2

    @property
    def bag_limit_cost(self) -> int:
        """What reaching `bag_limit` costs; 0 where there is none."""
        return (self.bag_penalty or 10 * self.bag_limit) if self.bag_limit else 0

    @property
    def bag_share(self) -> int:
        """Each bag's share of that cost."""
        return round(self.bag_limit_cost / self.bag_limit) if self.bag_limit else 0

    @property
    def seat_names(self) -> tuple[str, ...]:
        """There is always a South, with the others evenly around."""
        return _SEAT_NAMES_FOR[self.players]

    @cached_property
    def seats(self) -> range:
        """Numbered clockwise."""
        return range(self.players)

    @cached_property
    def tricks_a_hand(self) -> int:
        """Also the cards that each player starts with."""
        return 17 if self.players == 3 else 13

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
