"""Writes to a socket at once. Only a page that reads too slowly has a queue, and a task for it."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from types import coroutine
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

Sending = Coroutine[Any, Any, None]
_GONE = (WebSocketDisconnect, RuntimeError)


class Outbox:
    def __init__(self, socket: WebSocket, most: int, overflowed: Callable[[], None]) -> None:
        self._socket = socket
        self._most = most
        self._overflowed = overflowed
        self._gathered: list[str] | None = None
        self._unsent: deque[str] = deque()
        self._draining: asyncio.Task[None] | None = None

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

    def close(self) -> None:
        if self._draining:
            self._draining.cancel()

    def _write_gathered(self) -> None:
        if self._gathered:
            text, self._gathered = "\n".join(self._gathered), []
            self._write(text)

    def _write(self, text: str) -> None:
        if self._draining is None:
            # As Python 3.12 starts an eager task: most writes never wait, and so need none.
            sending = self._socket.send({"type": "websocket.send", "text": text})
            try:
                awaited = sending.send(None)
            except (StopIteration, *_GONE):
                return
            self._draining = asyncio.create_task(self._drain(sending, awaited))
        elif len(self._unsent) < self._most:
            self._unsent.append(text)
        else:
            self._overflowed()

    async def _drain(self, sending: Sending, awaited: object) -> None:
        with suppress(*_GONE):
            await _rest_of(sending, awaited)
            while self._unsent:
                await self._socket.send_text(self._unsent.popleft())
            self._draining = None


@coroutine
def _rest_of(sending: Any, awaited: object) -> Generator[Any, None, None]:
    yield awaited
    yield from sending
