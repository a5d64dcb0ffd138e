"""House rules that cannot go together."""

from collections.abc import Mapping
from dataclasses import dataclass

from spades.rules.options import Value, When


@dataclass(frozen=True)
class Conflict:
    """Two fields that may not both have one of these values."""

    first: str
    first_values: tuple[Value, ...]
    second: str
    second_values: tuple[Value, ...]
    reason: str
    unless: When | None = None

    def arises(self, fields: Mapping[str, Value]) -> bool:
        return (
            fields[self.first] in self.first_values
            and fields[self.second] in self.second_values
            and not (self.unless and self.unless.holds(fields))
        )


_BLIND = ("always", "behind")
_BY_SPADES = ("whiz", "mirror")
_NOT_FREE = (*_BY_SPADES, "suicide")
_PASSES = (1, 2, 3, 4)
_SOLO = "partnerships", (False,)


def _needs_two_sides(name: str, values: tuple[Value, ...], what: str) -> tuple[Conflict, Conflict]:
    reason = f"{what} needs two sides."
    return (
        Conflict(name, values, "players", (3,), reason),
        Conflict(name, values, *_SOLO, reason, unless=When("players", (2,))),
    )


# fmt: off
CONFLICTS: tuple[Conflict, ...] = (
    Conflict("target", (None,), "hands", (None,), "A game needs a target or a number of hands."),
    Conflict("players", (3, 2), "partnerships", (True,), "Partners need four players."),
    Conflict("blind_nil", _BLIND, "players", (2,), "Two players see their cards as they draw."),
    Conflict("blind_nil", _BLIND, "nil_value", (None,), "Blind nil needs nil."),
    Conflict("bidding", ("whiz", "suicide"), "nil_value", (None,), "Whiz and Suicide need nil."),
    Conflict("blind_nil", _BLIND, "bidding", ("mirror",), "Mirror leaves no room for blind nil."),
    Conflict("min_team_bid", (4,), "bidding", _BY_SPADES,
             "In Whiz and Mirror a side may not reach 4."),
    Conflict("both_nil", ("barred",), "bidding", _BY_SPADES, "Whiz and Mirror can force two nils."),
    Conflict("blind_contract", (6, 7), "bidding", _NOT_FREE, "A blind bid needs free bidding."),
    Conflict("table_total", ("not_all",), "bidding", _NOT_FREE,
             "The last bidder must be free to choose another bid."),
    Conflict("table_minimum", (10, 11, 12), "bidding", _NOT_FREE,
             "A minimum for the table needs free bidding."),
    Conflict("bidding", ("suicide",), *_SOLO, "Suicide needs a partner."),
    Conflict("blind_exchange", _PASSES, *_SOLO, "Passing cards needs a partner."),
    Conflict("nil_exchange", _PASSES, *_SOLO, "Passing cards needs a partner."),
    Conflict("min_team_bid", (4,), *_SOLO, "Board needs a partner."),
    Conflict("blind_contract", (6, 7), *_SOLO, "A blind bid for both needs a partner."),
    Conflict("bid_order", ("by_side",), *_SOLO, "Bidding by side needs a partner."),
    *_needs_two_sides("sets_to_lose", (2, 3), "Losing by sets"),
    *_needs_two_sides("sets_running_to_lose", (2,), "Losing by sets"),
    *_needs_two_sides("first_hand_minimum", (3, 4, 5), "Losing in the first hand"),
    *_needs_two_sides("renege", ("game",), "Losing by a renege"),
    Conflict("ten_costs_200", (True,), "ten_for_200", (False,), "It needs ten for 200."),
    Conflict("jokers_replace", ("2D_2H",), "deck", ("joker_joker_deuce_deuce",),
             "That deck needs the 2 of diamonds as a trump."),
)
# fmt: on
