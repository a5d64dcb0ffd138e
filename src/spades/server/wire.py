"""Uvicorn's WebSocket, with a short way in and out beside ASGI's.

Under ASGI a message costs a coroutine at each layer, and each frame wakes a task. For a card or a
heartbeat that is as much as the work itself. Whatever is unusual still goes the libraries' way.
"""

import re
from collections.abc import Callable
from struct import pack

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request

EXTENSION = "spades.wire"
"""Its name among the `extensions` of a socket's scope."""
_HANDSHAKE = re.compile(rb"GET /[!-~]* HTTP/1\.1\r\n(?:[ -~]+\r\n)+\r\n")
_LONGEST_HANDSHAKE = 4096
# RFC 6455: a short frame from a page has its kind, its length with the top bit set, and a mask.
_TEXT, _SHORT, _HEAD = 0x81, 126, 6
_SHORT_TEXTS = {_HEAD + size: bytes([_TEXT, 0x80 | size]) for size in range(_SHORT)}


class Wire(WebSocketsSansIOProtocol):
    unread = 0
    """Messages written since the connection's buffers filled up."""
    intercept: Callable[[bytes], bool] | None = None
    """May be offered a message that has none waiting before it. True if it has dealt with it."""
    _unparsed = 0
    """Bytes that the library holds of a frame that is still arriving."""

    def write(self, text: str) -> None:
        """It never waits. A page that has gone is no error."""
        if not (self.close_sent or self.transport.is_closing()):
            self.unread = 0 if self.writable.is_set() else self.unread + 1
            self.transport.write(_framed(text.encode()))

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            if data[:2] == _SHORT_TEXTS.get(len(data)) and self._took_short_text(data):
                return
            self._unparsed += len(data)
        super().data_received(data)

    def handle_events(self) -> None:
        for size in (len(it.data) for it in self.conn.events if isinstance(it, Frame)):
            self._unparsed -= _HEAD + size + (0 if size < _SHORT else 2 if size < 2**16 else 8)
        super().handle_events()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}
            self.scope["headers"] = [(name.lower(), it) for name, it in self.scope["headers"]]

    def _took_short_text(self, frame: bytes) -> bool:
        if self._unparsed or self.frames or self.close_sent or not self.queue.empty():
            return False
        if not (text := apply_mask(frame[_HEAD:], frame[2:_HEAD])).isascii():
            return False
        if not (self.intercept and self.intercept(text)):
            self.queue.put_nowait({"type": "websocket.receive", "text": text.decode()})
        return True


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


def _framed(data: bytes) -> bytes:
    if (size := len(data)) < _SHORT:
        return pack("!BB", _TEXT, size) + data
    if size < 2**16:
        return pack("!BBH", _TEXT, _SHORT, size) + data
    return Frame(Opcode.TEXT, data).serialize(mask=False)
