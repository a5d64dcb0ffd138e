"""How a tournament is played. These classes and their fields are also stored."""

from dataclasses import dataclass, replace
from math import ceil, log2
from typing import Literal

from spades.rules import Rules
from spades.tables.table import Refusal

Venue = Literal["cards", "online"]
Partners = Literal["fixed", "changing"]
Absence = Literal["stand_in", "forfeit"]
Format = Literal["swiss", "round_robin", "knockout", "double_knockout"]

MOST_ENTRIES = 256
MOST_IN_A_ROUND_ROBIN = 64
MOST_ROUNDS = 64
MOST_MINUTES = 240
# Rough figures, for the guess at how long it will all take.
_POINTS_A_HAND = 55
_MINUTES_A_HAND = {"cards": 5, "online": 3}
_MINUTES_BETWEEN_ROUNDS = {"cards": 5, "online": 2}


@dataclass(frozen=True)
class Length:
    """With neither a target nor hands, a game ends as the house rules say."""

    target: int | None = None
    hands: int | None = None
    minutes: int | None = None

    def applied_to(self, rules: Rules) -> Rules:
        if self.target is None and self.hands is None:
            return rules
        return replace(rules, target=self.target, hands=self.hands)


@dataclass(frozen=True)
class Stage:
    format: Format
    length: Length = Length()
    rounds: int | None = None
    """Swiss needs it. It cuts a round robin short."""
    top: int | None = None
    """How many go on to a knockout from the rounds before it."""
    final: Length | None = None
    """Where a knockout's last game is longer than the others."""

    @property
    def knocks_out(self) -> bool:
        return self.format in ("knockout", "double_knockout")

    def rounds_for(self, entries: int) -> int:
        """A double knockout may take one more."""
        if self.knocks_out:
            depth = ceil(log2(max(2, min(entries, self.top or entries))))
            return depth if self.format == "knockout" else 2 * depth
        whole = max(1, entries - 1 + entries % 2)
        return self.rounds or 1 if self.format == "swiss" else min(whole, self.rounds or whole)


@dataclass(frozen=True)
class Plan:
    venue: Venue
    partners: Partners
    rules: Rules
    absence: Absence = "stand_in"
    open: bool = True
    stages: tuple[Stage, ...] = ()
    """Empty until they are chosen, or play begins."""

    @property
    def noun(self) -> str:
        return "team" if self.partners == "fixed" else "player"

    def stages_for(self, entries: int) -> tuple[Stage, ...]:
        return self.stages or self._proposal(entries)

    def minutes_for(self, entries: int) -> int:
        total = 0.0
        for stage in self.stages_for(entries):
            total += (stage.rounds_for(entries) - 1) * self._minutes(stage.length)
            total += self._minutes(stage.final or stage.length)
        return 5 * ceil(total / 5)

    def _proposal(self, entries: int) -> tuple[Stage, ...]:
        """Several games for everyone, in an evening."""
        short = Length(hands=4, minutes=30 if self.venue == "cards" else 20)
        longer = Length(target=300, minutes=40 if self.venue == "cards" else 25)
        if self.partners == "changing":
            return (Stage("swiss", short, rounds=3 if entries <= 4 else 5 if entries == 5 else 4),)
        if entries == 2:
            return (Stage("knockout"),)
        if entries <= 5:
            return (Stage("round_robin", longer if entries <= 4 else short),)
        rounds, top = (3, 4) if entries < 16 else (4, 8) if entries < 48 else (5, 16)
        return Stage("swiss", short, rounds), Stage("knockout", longer, top=top)

    def _minutes(self, length: Length) -> float:
        rules = length.applied_to(self.rules)
        hands = min(filter(None, (rules.hands, (rules.target or 0) / _POINTS_A_HAND)), default=10)
        minutes = min(hands * _MINUTES_A_HAND[self.venue], length.minutes or MOST_MINUTES)
        return minutes + _MINUTES_BETWEEN_ROUNDS[self.venue]


def checked(plan: Plan) -> Plan:
    if plan.rules.players != 4 or not plan.rules.partnerships:
        raise Refusal("A tournament is for tables of four, with partners.")
    if [stage.knocks_out for stage in plan.stages] not in ([], [False], [True], [False, True]):
        raise Refusal("A tournament is rounds, a knockout, or rounds and then a knockout.")
    if plan.partners == "changing" and any(stage.format != "swiss" for stage in plan.stages):
        raise Refusal("With changing partners, a tournament is a number of rounds.")
    for number, stage in enumerate(plan.stages):
        if stage.rounds is not None and not 1 <= stage.rounds <= MOST_ROUNDS:
            raise Refusal(f"There can be 1 to {MOST_ROUNDS} rounds.")
        if stage.format == "swiss" and stage.rounds is None:
            raise Refusal("Say how many rounds there will be.")
        if (stage.top is None) != (number == 0):
            raise Refusal("Say how many go on, for a knockout after rounds, and only then.")
        if stage.top is not None and not 2 <= stage.top <= MOST_ENTRIES:
            raise Refusal(f"A knockout is for 2 to {MOST_ENTRIES} teams.")
        for length in filter(None, (stage.length, stage.final)):
            length.applied_to(plan.rules)
            if length.minutes is not None and not 1 <= length.minutes <= MOST_MINUTES:
                raise Refusal(f"A time limit is 1 to {MOST_MINUTES} minutes.")
    return plan


def in_words(plan: Plan, entries: int) -> str:
    parts = []
    for stage in plan.stages_for(entries):
        if stage.knocks_out:
            of = f" of the top {stage.top}" if stage.top else ""
            parts.append(f"a {stage.format.replace('_', ' ')}{of}")
        elif stage.format == "round_robin" and stage.rounds is None:
            parts.append("everyone plays everyone")
        else:
            parts.append(counted(stage.rounds_for(entries), "round"))
    words = ", then ".join(parts) + (", with changing partners" if plan.noun == "player" else "")
    return words[0].upper() + words[1:]


def length_in_words(length: Length, rules: Rules) -> str:
    rules = length.applied_to(rules)
    ends = (
        rules.target and f"To {rules.target}",
        rules.hands and counted(rules.hands, "hand"),
        length.minutes and counted(length.minutes, "minute"),
    )
    return ", or ".join(end for end in ends if end)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
