"""A given position on the table, for a lesson or a puzzle. No game is stored for it."""

from spades.protocol.messages.base import Message
from spades.protocol.messages.state import DealState, Happening, PlayState, RoomState, Sheet


class StagedFrame(Message):
    event: Happening | None
    play: PlayState
    sheet: Sheet


class Staged(Message):
    room: RoomState
    deal: DealState
    frames: list[StagedFrame]
    """The opening position, and then the table after each move."""
