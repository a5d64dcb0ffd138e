"""From the server, on a page's WebSocket. A frame may hold several, one to a line."""

from typing import Annotated, Literal

from pydantic import Field

from spades.coach.results import Advice
from spades.tables.messages.base import Message
from spades.tables.messages.state import CardPlayed, Chat, State


class Ack(Message):
    """The command is done, and on disk."""

    type: Literal["ack"] = "ack"
    ref: int | None


class Refused(Message):
    """Nothing has changed, and `reason` is a sentence for the player."""

    type: Literal["refused"] = "refused"
    ref: int | None
    reason: str
    retry: bool = False
    """The server could not do it just now: send it again in a second."""


class Pong(Message):
    type: Literal["pong"] = "pong"
    ref: int | None


class Hint(Message):
    type: Literal["hint"] = "hint"
    ref: int | None
    advice: Advice


class BlunderWarning(Message):
    type: Literal["warning"] = "warning"
    ref: int | None
    text: str | None
    """None if the move is no clear blunder, or the coach was not free to look."""


NoticeTopic = Literal["people", "invitations", "match", "tournament", "clubs"]


class Notice(Message):
    """Something of yours has changed: fetch it again."""

    type: Literal["notice"] = "notice"
    topic: NoticeTopic


GoodbyeCause = Literal["reload", "no_table", "no_guest", "signed_out", "banned", "limit"]


class Goodbye(Message):
    """The socket closes next, and the page should not reconnect by itself."""

    type: Literal["goodbye"] = "goodbye"
    cause: GoodbyeCause
    """`no_guest`: fetch `/api/home` for a cookie, and try once more."""
    reason: str


ServerMessage = Annotated[
    State | CardPlayed | Ack | Refused | Pong | Chat | Hint | BlunderWarning | Notice | Goodbye,
    Field(discriminator="type"),
]
