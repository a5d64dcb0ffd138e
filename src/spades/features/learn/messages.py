"""Lessons, puzzles and questions for the coach. No game is stored for any of them."""

from typing import Annotated

from pydantic import Field

from spades.app.history.messages import HandOutline, Replay
from spades.coach.results import Advice, Theme
from spades.features.learn.script import Hidden
from spades.tables.messages.base import CardCode, Message
from spades.tables.messages.state import (
    DealState,
    Happening,
    PlayState,
    RoomState,
    Sheet,
    TrickState,
)


class StagedFrame(Message):
    event: Happening | None
    play: PlayState
    sheet: Sheet


class Staged(Message):
    room: RoomState
    deal: DealState
    frames: list[StagedFrame]
    """The opening position, and then the table after each move."""


class LessonInfo(Message):
    name: str
    title: str
    summary: str


class Lessons(Message):
    basics: list[LessonInfo]
    strategies: list[LessonInfo]
    first_game: str
    """The rules of the game that follows the basics."""


class LessonStep(Message):
    frames: list[StagedFrame]
    """To show before the words."""
    text: str
    marked: list[CardCode]
    answers: dict[str, str | None] | None
    """For a question: each legal bid or card, with why it is wrong, or null if it is right."""
    progress: float
    """The share of the lesson that has been reached."""


class LessonPart(Message):
    """A scene's steps from the last answer to the next question, or to its end."""

    title: str
    hides: list[Hidden]
    table: Staged
    """As it stood before these steps."""
    steps: list[LessonStep]


class ThemeInfo(Message):
    name: Theme
    title: str
    lesson: str | None


class PuzzleEntry(Message):
    id: str
    theme: Theme
    rating: int


class Puzzles(Message):
    """The page chooses among them, and keeps the player's rating."""

    themes: list[ThemeInfo]
    puzzles: list[PuzzleEntry]


class Question(Message):
    table: Staged
    task: str
    text: str
    earlier: list[TrickState]
    """The finished tricks."""
    unseen: list[CardCode]
    rating: int | None
    """None for a mistake."""


class Solution(Message):
    right: bool
    verdict: str
    reason: str
    figures: str
    marked: list[CardCode]
    """The right cards, after a wrong one."""
    frames: list[StagedFrame]


class PuzzleReplay(Message):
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
    """Those of your latest reviewed hands, the costliest first."""

    hands: int
    kinds: list[MistakeKind]
    puzzles: list[MistakeEntry]


_List = Annotated[str, Field(max_length=200)]


class AskQuestion(Message):
    """People keep this query as a link to `/ask`. Each list has commas between its items."""

    hand: _List = ""
    """Such as `AS,TH,BJ`."""
    bids: _List = ""
    """Those made before the asker's, in order: a number, `nil`, `blind`, `blind6` or `partner`."""
    scores: _List = ""
    """By side, clockwise from the asker's. So are `bags`, `sets` and those `running`."""
    bags: _List = ""
    sets: _List = ""
    running: _List = ""
    number: _List = ""
    """Of the hand, where the rules make that matter."""
    rules: str = "standard"


class AskAnswer(Message):
    advice: Advice | None = None
    waiting: str | None = None
    """Why there is no advice yet. The page asks again."""
