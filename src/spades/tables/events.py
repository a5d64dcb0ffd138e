"""What a table's log holds. These are stored for good: add kinds and defaulted fields only.

People appear as opaque ids. Where `by` is None, a bot moved, and `weaker` says if it was
not the seat's level at full effort.
"""

from dataclasses import dataclass
from typing import Literal

from spades.levels import Weaker
from spades.rules import Bid, BidValue, Card, Discard, Keep, Move, Pass, Play, ThrowIn
from spades.rules.cards import card_named
from spades.tables.settings import Kind, Settings

FORMAT_VERSION = 1
Absence = Literal["away", "clock"]


@dataclass(frozen=True)
class Opened:
    """Always first. It carries a whole starting position, so a game can begin anywhere."""

    kind: Kind
    settings: Settings
    dealer: int
    scores: tuple[int, ...]
    bags: tuple[int, ...]
    hand_number: int
    practice: bool = False
    version: int = FORMAT_VERSION
    sets: tuple[int, ...] = ()
    sets_running: tuple[int, ...] = ()


@dataclass(frozen=True)
class Configured:
    settings: Settings
    dealer: int | None = None
    """Drawn again, where the number of seats has changed."""


@dataclass(frozen=True)
class Seated:
    seat: int
    player: str | None


@dataclass(frozen=True)
class Swapped:
    seat: int
    other: int


@dataclass(frozen=True)
class Removed:
    player: str


@dataclass(frozen=True)
class Readmitted:
    player: str


@dataclass(frozen=True)
class Left:
    """A player gives up their seat of their own will. A game against bots ends with it."""

    seat: int
    player: str


@dataclass(frozen=True)
class Hosted:
    player: str | None


@dataclass(frozen=True)
class Started:
    pass


@dataclass(frozen=True)
class Sealed:
    """The server's secret for the next deal. Only its hash is shown until that hand ends."""

    secret: str


@dataclass(frozen=True)
class EntropyAdded:
    seat: int
    value: str


@dataclass(frozen=True)
class Dealt:
    hands: tuple[tuple[str, ...], ...]
    stock: tuple[str, ...] = ()


@dataclass(frozen=True)
class Drew:
    seat: int
    keep: bool
    """The top card, rather than the next."""
    by: str | None = None
    weaker: Weaker | None = None


@dataclass(frozen=True)
class ThrewIn:
    seat: int
    by: str | None = None
    weaker: Weaker | None = None


@dataclass(frozen=True)
class Looked:
    seat: int


@dataclass(frozen=True)
class BidMade:
    seat: int
    bid: BidValue
    by: str | None = None
    weaker: Weaker | None = None
    remark: str | None = None
    """A bot's reason for a bid that allows for its partner's habits."""


@dataclass(frozen=True)
class Passed:
    seat: int
    cards: tuple[str, ...]
    by: str | None = None
    weaker: Weaker | None = None


@dataclass(frozen=True)
class Played:
    seat: int
    card: str
    by: str | None = None
    claimed_by: int | None = None
    weaker: Weaker | None = None
    remark: str | None = None
    """A bot's reason for a card that its partner would query."""


@dataclass(frozen=True)
class TookBack:
    seat: int
    moves_kept: int
    """Of this hand."""


@dataclass(frozen=True)
class StoodIn:
    seat: int
    cause: Absence


@dataclass(frozen=True)
class Returned:
    seat: int


@dataclass(frozen=True)
class ClockRestarted:
    pass


@dataclass(frozen=True)
class Ready:
    seat: int


@dataclass(frozen=True)
class Abandoned:
    pass


@dataclass(frozen=True)
class Closed:
    """By the server's owner. The game counts for nobody."""


@dataclass(frozen=True)
class Merged:
    """From here on, `old` is known as `new`: they are one person, who has linked their devices."""

    old: str
    new: str


@dataclass(frozen=True)
class Rematched:
    table_id: str


@dataclass(frozen=True)
class Continued:
    """This is a rematch. Its sides, as they now sit, have won so many games of their series."""

    wins: tuple[int, ...]


@dataclass(frozen=True)
class Requested:
    """The command with this key made the events that follow, and is not carried out again."""

    key: str


Moved = Played | BidMade | Drew | Passed | ThrewIn
Answer = Moved | TookBack
"""The events that close a decision."""
Event = (
    Opened
    | Configured
    | Seated
    | Swapped
    | Removed
    | Readmitted
    | Left
    | Hosted
    | Started
    | Sealed
    | EntropyAdded
    | Dealt
    | Looked
    | Answer
    | StoodIn
    | Returned
    | ClockRestarted
    | Ready
    | Abandoned
    | Closed
    | Merged
    | Rematched
    | Continued
    | Requested
)


@dataclass(frozen=True)
class Entry:
    at: int
    """Milliseconds since 1970."""
    event: Event


def event_of(
    move: Move, by: str | None, weaker: Weaker | None = None, remark: str | None = None
) -> Looked | Moved:
    match move:
        case Bid():
            return BidMade(move.seat, move.bid, by, weaker, remark)
        case Pass():
            return Passed(move.seat, tuple(sorted(move.cards)), by, weaker)
        case Play():
            return Played(move.seat, move.card, by, weaker=weaker, remark=remark)
        case Keep() | Discard():
            return Drew(move.seat, isinstance(move, Keep), by, weaker)
        case ThrowIn():
            return ThrewIn(move.seat, by, weaker)
    return Looked(move.seat)


def move_of(event: Moved) -> Move:
    match event:
        case BidMade():
            return Bid(event.seat, event.bid)
        case Passed():
            return Pass(event.seat, tuple(map(Card, event.cards)))
        case Played():
            return Play(event.seat, card_named(event.card))
        case Drew():
            return Keep(event.seat) if event.keep else Discard(event.seat)
        case ThrewIn():
            return ThrowIn(event.seat)
