"""Reviews, replays and records. A study is the finished hands of a table, an import or a share.

Hands are named by their index in the study, and moves by their index in the hand.
"""

from typing import Annotated, Literal

from pydantic import Field

from spades.review.results import Kind, Verdict
from spades.server.messages.base import CardCode, Message, Request, Seat
from spades.server.messages.replies import HintChoice
from spades.server.messages.rules import RulesInfo
from spades.server.messages.state import HandResult, PlayedCard, TrickState
from spades.tables.settings import Level

Index = Annotated[int, Field(ge=0, le=10_000)]
StudyKind = Literal["table", "import", "share"]
Outcome = Literal["won", "lost", "left", "playing"]


class StudyId(Message):
    """Answers `POST /api/imports`, whose body is the record itself."""

    id: str


class StudySeat(Message):
    name: str
    you: bool
    bot: Level | None
    side: int
    bid: str | None
    """Such as "3" or "blind nil"."""
    tricks: int


class HandOutline(Message):
    seats: list[StudySeat]
    result: HandResult | None
    """None for a hand broken off."""


class StudyOutline(Message):
    """`GET /api/studies/{id}`. Its `/export`, with or without `?hand=`, is PBN."""

    id: str
    kind: StudyKind
    rules: RulesInfo
    hands: list[HandOutline]
    warnings: list[str]
    in_progress: bool
    """The table is still being played at."""


class AskReview(Request):
    """`POST /api/studies/{id}/reviews`, answered by `ReviewState`. Repeat it until that is done."""

    seat: Seat
    hands: Annotated[list[Index], Field(min_length=1, max_length=1000)]


class Judgement(Message):
    move: int
    kind: Kind
    trick: int | None
    played: str
    verdict: Verdict
    reason: str
    best: str
    cost: float
    cost_error: float
    win_cost: float
    win_chance: float | None
    choices: list[HintChoice]
    stand_in: bool
    """Someone else made this move for the seat."""


class HandReview(Message):
    hand: int
    judgements: list[Judgement]
    points_lost: float
    win_before: float
    win_after: float


class CostlyMoment(Message):
    hand: int
    judgement: Judgement
    held: list[CardCode]
    """Empty while face down."""
    promoted: list[CardCode]
    order: list[Seat]
    """In which the seats bid, or play to this trick."""
    bids: list[str | None]
    tricks: list[int]
    trick: list[PlayedCard]
    cards: list[CardCode]
    """Those played or passed."""


class Review(Message):
    hands: list[HandReview]
    costliest: list[CostlyMoment]


class ReviewState(Message):
    done: int
    total: int
    ahead: int
    """Hands that come before the next of these in the queue."""
    review: Review | None


class ReplayMove(Message):
    seat: Seat
    kind: Literal["look", "bid", "pass", "card"]
    bid: str | None
    cards: list[CardCode]


class ReplayFrame(Message):
    held: list[list[CardCode]]
    bids: list[str | None]
    tricks: list[int]
    trick: TrickState | None
    """The latest, which may be complete."""
    trick_number: int | None
    """Of the next card."""
    next: ReplayMove | None
    playable: bool
    """There is something left to play."""


class Replay(Message):
    """`GET /api/studies/{id}/hands/{hand}`: a frame before each move, and one at the end."""

    rules: RulesInfo
    dealer: Seat
    scores: list[int]
    bags: list[int]
    frames: list[ReplayFrame]


class PlayFrom(Request):
    """`POST /api/studies/{id}/hands/{hand}/tables`, answered by `TableId`."""

    move: Index
    seat: Seat


class ShareLink(Message):
    """Answers `POST /api/studies/{id}/hands/{hand}/shares`."""

    url: str
    reach: Literal["anyone", "home_network", "this_computer"]


class Figures(Message):
    """Counts, for the page to divide."""

    games: int
    wins: int
    left: int
    hands: int
    contracts: int
    contracts_made: int
    bids: int
    """Of tricks: nils apart."""
    bids_exact: int
    bids_within_one: int
    tricks_over: int
    """Taken less bid, over all those bids."""
    nils: int
    nils_made: int
    bags: int
    """The side's."""
    reviewed: int
    points_lost: float


class Luck(Message):
    dealt: int
    expected: float
    spread: float
    """The standard deviation of fair deals."""


class Period(Message):
    until: int
    figures: Figures


class PastGame(Message):
    id: str
    at: int
    rules: str
    partner: str | None
    opponents: list[str]
    scores: list[int]
    """Your side's first."""
    hands: int
    outcome: Outcome
    practice: bool
    hands_by_others: int


class Kept(Message):
    """An import or a share. `DELETE /api/studies/{id}` removes it."""

    id: str
    kind: StudyKind
    at: int
    names: list[str]
    hands: int


class YourRecord(Message):
    """`GET /api/record`. `/api/record/export` is all of it as a zip, and `DELETE` erases it."""

    figures: Figures
    periods: list[Period]
    """Oldest first."""
    aces: Luck
    spades: Luck
    games: list[PastGame]
    """Latest first."""
    kept: list[Kept]
    pending: int
    """Games not yet added up: ask again."""
