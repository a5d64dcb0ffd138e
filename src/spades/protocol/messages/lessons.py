"""The lessons at `/learn`."""

from spades.learn.script import Hidden
from spades.protocol.messages.base import CardCode, Message
from spades.protocol.messages.staged import Staged, StagedFrame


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
    scenes: int
    table: Staged
    """As it stood before these steps."""
    steps: list[LessonStep]
