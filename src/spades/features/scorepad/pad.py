"""What is written on a scorepad. These classes and their fields are also its stored format."""

from dataclasses import dataclass

from spades.app.errors import NotFound
from spades.rules import BidValue, Rules


class NoScorepad(NotFound):
    sentence = "There is no such scorepad. It may have been deleted."


@dataclass(frozen=True, slots=True)
class Renege:
    """The side that failed to follow suit, and the side that gets tricks for it."""

    by: int
    to: int


@dataclass(frozen=True, slots=True)
class Hand:
    """By seat. Partners who bid or count their tricks together have it all on the first seat."""

    bids: tuple[BidValue, ...] | None
    """None in a hand that bids itself."""
    tricks: tuple[int, ...] | None = None
    """As they were taken, before any renege. None while the hand is being played, and all 0 if a
    renege cut it short."""
    reneges: tuple[Renege, ...] = ()


@dataclass(frozen=True, slots=True)
class Correction:
    after_hand: int
    """0 before the first."""
    side: int
    points: int
    bags: int
    note: str


@dataclass(frozen=True)
class Pad:
    """No score is kept: each is worked out from the hands, so any of them can be mended."""

    rules: Rules
    names: tuple[str, ...]
    """By seat."""
    first_dealer: int
    hands: tuple[Hand, ...] = ()
    """Only the last can be without its tricks."""
    corrections: tuple[Correction, ...] = ()

    @property
    def hands_played(self) -> int:
        return sum(hand.tricks is not None for hand in self.hands)

    def dealer_of(self, number: int) -> int:
        return self.rules.next_seat(self.first_dealer, number - 1)

    def side_name(self, side: int) -> str:
        return " & ".join(self.names[seat] for seat in self.rules.seats_of(side))


@dataclass(frozen=True)
class KeptPad:
    id: str
    keeper: str
    """The only player who may change it."""
    version: int
    updated_at: int
    pad: Pad
    key: str | None = None
    """Of the last change, so that sent again it is not made again."""
    fixture: str | None = None
    """The game that it is for, if something has arranged one. `keeper` is then no player."""
