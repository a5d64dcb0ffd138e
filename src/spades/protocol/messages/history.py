"""Reviews and replays. A history is the finished hands of a table, an import or a share.

Hands are named by their index in the history, and moves by their index in the hand.
"""

from typing import Annotated, Literal

from pydantic import Field

from spades.coach.results import Kind, Verdict
from spades.history.history import HistoryKind
from spades.levels import Level
from spades.protocol.messages.base import CardCode, Message, Request, Seat
from spades.protocol.messages.replies import HintChoice
from spades.protocol.messages.rules import RulesInfo
from spades.protocol.messages.state import BoardInfo, HandResult, PlayedCard, TrickState

Index = Annotated[int, Field(ge=0, le=10_000)]


class HistoryId(Message):
    """Answers `POST /api/imports`, whose body is the record itself."""

    id: str


class HandSeat(Message):
    name: str
    you: bool
    bot: Level | None
    side: int
    bid: str | None
    """Such as "3" or "blind nil"."""
    tricks: int


class HandOutline(Message):
    seats: list[HandSeat]
    result: HandResult | None
    """None for a hand broken off."""
    weaker_moves: list[str]
    """Sentences, on the moves that bots made below their level."""


class HistoryOutline(Message):
    """`GET /api/histories/{id}`. Its `/export`, with or without `?hand=`, is PBN."""

    id: str
    kind: HistoryKind
    rules: RulesInfo
    hands: list[HandOutline]
    warnings: list[str]
    in_progress: bool
    """The table is still being played at."""
    board: BoardInfo | None


class AskReview(Request):
    """`POST /api/histories/{id}/reviews`, answered by `ReviewState`. Repeat it until done."""

    seat: Seat
    hands: Annotated[list[Index], Field(min_length=1, max_length=1000)]


class Judgement(Message):
    move: int
    kind: Kind
    trick: int | None
    played: str
    verdict: Verdict | Literal["stand_in", "copied"]
    """The last two are not judged: someone else moved, or the move came before "Play from here"."""
    reason: str
    best: str
    cost: float
    cost_error: float
    win_cost: float
    win_chance: float | None
    choices: list[HintChoice]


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
    better: list[str]
    """The labels of the choices that would have been no mistake, for a bid or a card."""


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
    kind: Literal["look", "bid", "pass", "card", "keep", "discard", "throw_in"]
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
    """`GET /api/histories/{id}/hands/{hand}`: a frame before each move, and one at the end."""

    rules: RulesInfo
    dealer: Seat
    scores: list[int]
    bags: list[int]
    frames: list[ReplayFrame]


class PlayFrom(Request):
    """`POST /api/histories/{id}/hands/{hand}/tables`, answered by `TableId`."""

    move: Index
    seat: Seat


class ShareLink(Message):
    """Answers `POST /api/histories/{id}/hands/{hand}/shares`."""

    url: str
    reach: Literal["anyone", "home_network", "this_computer"]
