"""Reviews and replays. A history is the finished hands of a table, an import or a share.

Hands are named by their index in the history, and moves by their index in the hand.
"""

from typing import Annotated, Literal

from pydantic import Field

from spades.app.history.history import HistoryKind, Outcome
from spades.app.history.messages import HandOutline
from spades.coach.results import Choice, Kind, Verdict
from spades.tables.messages.base import CardCode, Message, Request, Seat
from spades.tables.messages.rules import RulesInfo
from spades.tables.messages.state import BoardInfo, PlayedCard

Index = Annotated[int, Field(ge=0, le=10_000)]


class HistoryOutline(Message):
    id: str
    table_id: str | None
    """Only for those who have played there."""
    kind: HistoryKind
    rules: RulesInfo
    hands: list[HandOutline]
    warnings: list[str]
    in_progress: bool
    """The table is still being played at."""
    board: BoardInfo | None


class AskReview(Request):
    """The page sends it again until it has the review."""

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
    win_cost: float
    win_chance: float | None
    choices: list[Choice]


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


class PlayFrom(Request):
    move: Index
    seat: Seat


class Figures(Message):
    """Counts, for the page to divide."""

    games: int = 0
    wins: int = 0
    left: int = 0
    hands: int = 0
    contracts: int = 0
    contracts_made: int = 0
    bids: int = 0
    """Of tricks: nils apart."""
    bids_exact: int = 0
    bids_within_one: int = 0
    tricks_over: int = 0
    """Taken less bid, over all those bids."""
    nils: int = 0
    nils_made: int = 0
    bags: int = 0
    """The side's."""
    reviewed: int = 0
    points_lost: float = 0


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
    """Of its review."""
    table_id: str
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


class Saved(Message):
    """An import or a share."""

    id: str
    kind: HistoryKind
    at: int
    names: list[str]
    hands: int
    rules: str
    scores: list[int]
    """By side, at its end."""
    bids: list[str]
    """Of its last hand, in the order made."""


class PastGames(Message):
    games: list[PastGame]
    older: int


class Statistics(Message):
    figures: Figures
    periods: list[Period]
    """Oldest first."""
    hands_dealt: int
    """Those that luck is measured on: two players draw theirs."""
    aces: Luck
    spades: Luck
    games: list[PastGame]
    """The latest, latest first."""
    older: int
    """How many more there are."""
    kept: list[Saved]
    pending: int
    """Games not yet added up: ask again."""
