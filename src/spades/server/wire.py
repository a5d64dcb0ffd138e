"""Uvicorn's WebSocket, with a short way in and out beside ASGI's.

Under ASGI a message costs a coroutine at each layer, and a frame wakes a task. For a card or a
heartbeat that is more than all the rest of the work.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "spades.wire"
"""Its name among the `extensions` of a socket's scope."""
_HANDSHAKE = re.compile(rb"GET /[!-~]* HTTP/1\.1\r\n(?:[ -~]+\r\n)+\r\n")
_LONGEST_HANDSHAKE = 4096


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
            self.scope["headers"] = [(name.lower(), it) for name, it in self.scope["headers"]]

    def handle_text(self, event: Frame) -> None:
        first = event.fin and self.queue.empty()
        if not (first and self.intercept and self.intercept(bytes(event.data))):
            super().handle_text(event)


class Http(H11Protocol):
    """Gives an ordinary handshake straight to a `Wire`. Uvicorn would parse it twice."""

    _fresh = True

    def data_received(self, data: bytes) -> None:
        fresh, self._fresh = self._fresh and len(data) <= _LONGEST_HANDSHAKE, False
        if fresh and b"\nupgrade: websocket\r" in data.lower() and _HANDSHAKE.fullmatch(data):
            self.connections.discard(self)
            wire = Wire(self.config, self.server_state, self.app_state)
            wire.connection_made(self.transport)
            self.transport.set_protocol(wire)
            wire.data_received(data)
        else:
            super().data_received(data)


@lru_cache(maxsize=8)  # Most of a table's pages are sent the same text.
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
