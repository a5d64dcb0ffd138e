"""The scorepad for real cards."""

from typing import Annotated, Literal

from pydantic import Field

from spades.app.contests import Place
from spades.features.scorepad.pad import Correction
from spades.rules import BidValue
from spades.tables.messages.base import Message, Request, Seat
from spades.tables.messages.rules import RulesInfo


class PadRenege(Request):
    """Sides."""

    by: Seat
    to: Seat


class PadSetup(Request):
    """Of a new pad, or as a change to one."""

    type: Literal["setup"]
    rules: str
    names: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=4)]
    dealer: Seat
    """Of the hand in play."""


class WriteHand(Request):
    """By seat. Partners who bid or count together have it all on the first seat."""

    type: Literal["hand"]
    number: int
    bids: Annotated[list[BidValue], Field(max_length=4)] | None
    tricks: Annotated[list[Annotated[int, Field(ge=0, le=17)]], Field(max_length=4)] | None
    """None while it is being played, and all 0 if a renege cut it short."""
    reneges: Annotated[list[PadRenege], Field(max_length=4)]


class RemoveHand(Request):
    type: Literal["remove_hand"]
    number: int


class Correct(Request):
    type: Literal["correct"]
    side: Seat
    points: Annotated[int, Field(ge=-9999, le=9999)]
    bags: Annotated[int, Field(ge=-99, le=99)]
    note: Annotated[str, Field(max_length=400)]


class RemoveCorrection(Request):
    type: Literal["remove_correction"]
    index: int


class PadEdit(Request):
    version: int
    """Of the pad that the change was made to."""
    change: Annotated[
        PadSetup | WriteHand | RemoveHand | Correct | RemoveCorrection, Field(discriminator="type")
    ]


class PadLine(Message):
    text: str
    points: int | None


class PadSideResult(Message):
    lines: list[PadLine]
    points: int
    score: int


class PadHand(Message):
    number: int
    dealer: Seat
    bidders: list[list[Seat]]
    """The seats that make each bid, in order. Empty in a hand that bids itself."""
    blind_bids: list[list[BidValue]]
    """By side: those open to it."""
    bids: list[BidValue] | None
    cautions: list[str]
    """What the rules have against the bids."""
    tricks: list[int] | None
    reneges: list[PadRenege]
    sides: list[PadSideResult]
    """Empty while it is in play, and if the game ended before it."""


class PadSide(Message):
    name: str
    seats: list[Seat]
    score: int
    bags: int
    sets: int
    sets_running: int
    """Counted only where they can lose the game."""


class Arranged(Message):
    """It changes without the pad's version, so such a pad is fetched without `seen`."""

    place: Place
    time_is_up: bool
    settled: bool
    """Its game has a result, whatever is written here."""


class PadState(Message):
    id: str
    version: int
    yours: bool
    rules: RulesInfo
    sets_to_lose: int | None
    names: list[str]
    sides: list[PadSide]
    dealer: Seat
    """Who deals next."""
    hands: list[PadHand]
    """Those with their tricks."""
    corrections: list[Correction]
    in_play: PadHand | None
    winner: int | None
    ending: str | None
    next_game: str | None
    """The pad that follows this one."""
    arranged: Arranged | None


class PadCard(Message):
    id: str
    rules: str
    """As text."""
    names: list[str]
    sides: list[str]
    scores: list[int]
    hand_number: int
    winner: int | None
    played_at: int
