"""What whoever runs the server has set."""

from spades.protocol.messages.base import Message


class Privacy(Message):
    """`GET /api/privacy`. Where a period is None, those are kept until their player erases them."""

    contact: str | None
    unplayed_hours: float
    guest_days: float
    chat_days: float | None
    game_days: float | None
