"""Puzzles, at `/api/puzzles`, and a player's own mistakes as puzzles, at `/api/mistakes`."""

from spades.coach.results import Theme
from spades.protocol.messages.base import CardCode, Message
from spades.protocol.messages.history import HandOutline, Replay
from spades.protocol.messages.staged import Staged, StagedFrame
from spades.protocol.messages.state import TrickState


class ThemeInfo(Message):
    name: Theme
    title: str
    lesson: str | None


class PuzzleEntry(Message):
    id: str
    theme: Theme
    rating: int


class Puzzles(Message):
    """`GET /api/puzzles`. The page chooses among them, and keeps the player's rating."""

    themes: list[ThemeInfo]
    puzzles: list[PuzzleEntry]


class Question(Message):
    """`GET /api/puzzles/{id}`, and `/api/mistakes/{id}`."""

    table: Staged
    task: str
    text: str
    earlier: list[TrickState]
    """The finished tricks."""
    unseen: list[CardCode]
    rating: int | None
    """None for a mistake."""


class Solution(Message):
    """`GET` a question's address and `/answers/{bid or card}`."""

    right: bool
    verdict: str
    reason: str
    figures: str
    marked: list[CardCode]
    """The right cards, after a wrong one."""
    frames: list[StagedFrame]


class PuzzleReplay(Message):
    """`GET /api/puzzles/{id}/replay`."""

    replay: Replay
    outline: HandOutline
    move: int
    reason: str
    about: ThemeInfo


class MistakeKind(Message):
    theme: ThemeInfo
    mistakes: int
    points: float


class MistakeEntry(Message):
    id: str
    """Its history, hand and move, with hyphens between."""
    at: int


class Mistakes(Message):
    """`GET /api/mistakes`: those of your latest reviewed hands, the costliest first."""

    hands: int
    kinds: list[MistakeKind]
    puzzles: list[MistakeEntry]
