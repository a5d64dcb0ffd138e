"""What a tournament's log holds. These are stored for good: add kinds and defaulted fields only.

People appear as numbers. Their names are kept apart, so that they can be erased.
"""

from dataclasses import dataclass
from typing import Literal

from spades.features.tournaments.plan import Length, Plan

Side = Literal[0, 1]
Sides = tuple[tuple[int, ...], tuple[int, ...]]
"""The entries on each. Online, bots take the seats that they leave."""
GameKind = Literal["cards", "online", "bye", "rest"]
TableStatus = Literal["unopened", "waiting", "playing", "closed"]


@dataclass(frozen=True)
class Score:
    scores: tuple[int, int] | None
    """None for a forfeit."""
    winner: Side | None
    """None if both sides forfeit."""


@dataclass(frozen=True)
class Pairing:
    id: int
    table: int
    kind: GameKind
    sides: Sides
    match: str = ""
    """Its place in a knockout's bracket."""


@dataclass(frozen=True)
class Planned:
    plan: Plan


@dataclass(frozen=True)
class Appointed:
    person: int


@dataclass(frozen=True)
class Dismissed:
    person: int


@dataclass(frozen=True)
class Entered:
    members: tuple[int, ...]
    """The first one's number is also the entry's."""
    lot: int
    """Drawn at random, for ties that nothing else breaks."""


@dataclass(frozen=True)
class Teamed:
    entry: int
    other: int


@dataclass(frozen=True)
class Substituted:
    entry: int
    old: int | None
    new: int


@dataclass(frozen=True)
class Withdrew:
    entry: int


@dataclass(frozen=True)
class Reinstated:
    entry: int


@dataclass(frozen=True)
class Granted:
    entry: int
    wins: int


@dataclass(frozen=True)
class Noted:
    """A change to what is kept apart from the log."""

    what: Literal["claimed", "released", "renamed", "retitled"]
    person: int = 0


@dataclass(frozen=True)
class Seeded:
    seeds: tuple[int, ...]


@dataclass(frozen=True)
class RoundDrawn:
    id: int
    stage: int
    length: Length
    games: tuple[Pairing, ...]


@dataclass(frozen=True)
class Redrawn:
    voided: tuple[int, ...]
    """Of any round."""
    games: tuple[Pairing, ...] = ()
    """Added to the latest."""


@dataclass(frozen=True)
class RoundUndone:
    id: int


@dataclass(frozen=True)
class Timed:
    ends_at: int | None


@dataclass(frozen=True)
class Reported:
    game: int
    side: Side
    score: Score | None
    """None takes back the table's own."""
    kept: bool = False
    """By the score that the table has kept hand by hand, of which there is one for both sides."""


@dataclass(frozen=True)
class Settled:
    game: int
    result: Score | None


@dataclass(frozen=True)
class TableMoved:
    """What is known of a game's table online."""

    game: int
    status: TableStatus


@dataclass(frozen=True)
class StoppedWaiting:
    game: int


@dataclass(frozen=True)
class Missed:
    """With changing partners: they lose this game, and the others play it with bots."""

    game: int
    entries: tuple[int, ...]


Event = (
    Planned
    | Appointed
    | Dismissed
    | Entered
    | Teamed
    | Substituted
    | Withdrew
    | Reinstated
    | Granted
    | Noted
    | Seeded
    | RoundDrawn
    | Redrawn
    | RoundUndone
    | Timed
    | Reported
    | Settled
    | TableMoved
    | StoppedWaiting
    | Missed
)
