"""Ask the coach, at `/ask`."""

from typing import Annotated

from pydantic import Field

from spades.protocol.messages.base import Message
from spades.protocol.messages.replies import CoachAdvice

_List = Annotated[str, Field(max_length=200)]


class AskQuestion(Message):
    """The query of `/ask`, which people keep as a link, and of `GET /api/ask`.

    Each list has commas between its items.
    """

    hand: _List = ""
    """Such as `AS,TH,BJ`."""
    bids: _List = ""
    """Those made before the asker's, in order: a number, `nil`, `blind`, `blind6` or `partner`."""
    scores: _List = ""
    """By side, clockwise from the asker's. So are `bags` and `sets`."""
    bags: _List = ""
    sets: _List = ""
    number: _List = ""
    """Of the hand, where a game lasts so many."""
    rules: str = "standard"


class AskAnswer(Message):
    advice: CoachAdvice | None = None
    waiting: str | None = None
    """Why there is no advice yet. The page asks again."""
