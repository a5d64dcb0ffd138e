"""One open page, which may be looking at a table."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from spades.app.clock import now_ms
from spades.tables.messages.base import Message


@dataclass(frozen=True)
class Seen:
    """From the last messages of a page that has lost its socket. Neither is taken on trust."""

    seq: int
    digest: str


class Viewer:
    def __init__(
        self, player: str, deliver: Callable[[str], object], seen: Seen | None = None
    ) -> None:
        self.player = player
        self.seen = seen
        self.came_at = now_ms()
        self.dropped = asyncio.Event()
        """Set when its channel should close. A page that reconnects is sent all that it needs."""
        self.hidden = False
        self._deliver = deliver

    def send(self, message: Message | str) -> None:
        if not self.dropped.is_set():
            self._deliver(message if isinstance(message, str) else message.model_dump_json())
