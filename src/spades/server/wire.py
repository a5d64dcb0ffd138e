"""Uvicorn's WebSocket, with a short way in and out beside ASGI's.

Under ASGI a message costs a coroutine at each layer, and a frame wakes a task. For a card or a
heartbeat that is more than all the rest of the work.
"""

from collections.abc import Callable
from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "spades.wire"
"""Its name among the `extensions` of a socket's scope."""


class Wire(WebSocketsSansIOProtocol):
    unread = 0
    """Messages written since the connection's buffers filled up."""
    intercept: Callable[[bytes], bool] | None = None
    """Is offered a frame that has none waiting before it. True if it has dealt with it."""

    def write(self, text: str) -> None:
        """It never waits. A page that has gone is no error."""
        if not (self.close_sent or self.transport.is_closing()):
            self.unread = 0 if self.writable.is_set() else self.unread + 1
            self.transport.write(_framed(text))

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def handle_text(self, event: Frame) -> None:
        first = event.fin and self.queue.empty()
        if not (first and self.intercept and self.intercept(bytes(event.data))):
            super().handle_text(event)


@lru_cache(maxsize=8)  # Most of a table's pages are sent the same text.
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
