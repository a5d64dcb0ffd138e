"""What a page is sent. It goes to the socket at once, unless the page has stopped reading."""

import asyncio
from collections.abc import Callable

from spades.server.wire import Wire


class Outbox:
    def __init__(self, wire: Wire, most: int, overflowed: Callable[[], None]) -> None:
        self._wire = wire
        self._most = most
        self._overflowed = overflowed
        self._gathered: list[str] | None = None

    def put(self, text: str) -> None:
        if self._gathered is None:
            self._write(text)
            return
        if not self._gathered:
            asyncio.get_running_loop().call_soon(self._write_gathered)
        self._gathered.append(text)

    def gather(self) -> None:
        """Until `flush`, what comes in one turn of the loop shares a frame, a message to a line.

        So a move and its acknowledgement cost one write.
        """
        self._gathered = []

    def flush(self) -> None:
        self._write_gathered()
        self._gathered = None

    def _write_gathered(self) -> None:
        if self._gathered:
            text, self._gathered = "\n".join(self._gathered), []
            self._write(text)

    def _write(self, text: str) -> None:
        self._wire.write(text)
        if self._wire.unread > self._most:
            self._overflowed()
