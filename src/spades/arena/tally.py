"""What a team did over some hands."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

from spades.rules import FinishedHand


@dataclass
class Tally:
    hands: int = 0
    """One for each side that the team plays: two a hand in Solo."""
    points: int = 0
    """With each bag charged at once, in place of the penalties."""
    contracts: int = 0
    sets: int = 0
    nils: int = 0
    nils_made: int = 0
    bags: int = 0
    howler_chances: int = 0
    howlers: list[dict[str, Any]] = field(default_factory=list)
    choices: int = 0
    """Those that were timed: all but forced moves and a player's first."""
    seconds: float = 0
    longest_seconds: float = 0

    def __add__(self, other: Self) -> Self:
        sums = {f.name: getattr(self, f.name) + getattr(other, f.name) for f in fields(self)}
        sums["longest_seconds"] = max(self.longest_seconds, other.longest_seconds)
        return type(self)(**sums)

    def count_time(self, seconds: float) -> None:
        self.choices += 1
        self.seconds += seconds
        self.longest_seconds = max(self.longest_seconds, seconds)

    def count_side(self, hand: FinishedHand, side: int) -> None:
        score, after = hand.sides[side], hand.after
        # Each bag's share of the penalty to come.
        charge = round(score.new_bags * after.rules.bag_limit_cost / (after.rules.bag_limit or 1))
        nils = [seat for seat in after.rules.seats_of(side) if after.is_nil(seat)]
        self.hands += 1
        self.points += score.points - score.bag_penalty - charge
        self.contracts += bool(score.contract)
        self.sets += not score.made
        self.nils += len(nils)
        self.nils_made += sum(map(after.nil_is_alive, nils))
        self.bags += score.new_bags
