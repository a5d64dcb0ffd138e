"""The page "Your record": a player's statistics, games, imports and shares."""

from spades.history.history import HistoryKind, Outcome
from spades.protocol.messages.base import Message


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


class Saved(Message):
    """An import or a share. `DELETE /api/histories/{id}` removes it."""

    id: str
    kind: HistoryKind
    at: int
    names: list[str]
    hands: int
    rules: str
    """Empty, like the next two, for one that the first release saved."""
    scores: list[int]
    """By side, at its end."""
    bids: list[str]
    """Of its last hand, in the order made."""


class Statistics(Message):
    """`GET /api/record`. `/api/record/export` is all of it as a zip, and `DELETE` erases it."""

    figures: Figures
    periods: list[Period]
    """Oldest first."""
    hands_dealt: int
    """Those that luck is measured on: two players draw theirs."""
    aces: Luck
    spades: Luck
    games: list[PastGame]
    """Latest first."""
    kept: list[Saved]
    pending: int
    """Games not yet added up: ask again."""
