"""One page looking at a table, and the messages that wait to be sent to it."""

import asyncio

from spades.protocol.messages.base import Message
from spades.protocol.updates import Updates
from spades.server import metrics


class Viewer:
    def __init__(self, player: str, max_unsent: int) -> None:
        self.player = player
        self.updates = Updates(player)
        self.outbox: asyncio.Queue[str] = asyncio.Queue(max_unsent)
        self.dropped = asyncio.Event()
        """Set when its socket should close. A page that reconnects is sent all that it needs."""

    def send(self, message: Message) -> None:
        if self.dropped.is_set():
            return
        try:
            self.outbox.put_nowait(message.model_dump_json())
        except asyncio.QueueFull:
            metrics.LIMITS.labels("slow_reader").inc()
            self.dropped.set()
