"""One page looking at a table: what it has been sent, and what waits to be."""

import asyncio
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from spades.server import metrics
from spades.server.messages.base import Message
from spades.server.messages.replies import Chat, ChatLine
from spades.server.messages.state import State
from spades.server.present.scene import Scene, happening
from spades.store.people import Said
from spades.tables.events import Event, Moved
from spades.tables.table import Table


class Viewer:
    def __init__(self, player: str, max_unsent: int) -> None:
        self.player = player
        self.outbox: asyncio.Queue[str] = asyncio.Queue(max_unsent)
        self.dropped = asyncio.Event()
        """Set when its socket should close. A page that reconnects is sent all that it needs."""
        self._shown: dict[str, Any] = {}

    def send(self, message: Message) -> None:
        if self.dropped.is_set():
            return
        try:
            self.outbox.put_nowait(message.model_dump_json())
        except asyncio.QueueFull:
            metrics.LIMITS.labels("slow_reader").inc()
            self.dropped.set()

    def show(self, scene: Scene, event: Event | None, now: int) -> None:
        """Sends the sections that have changed, if any have."""
        sections: dict[str, Any] = {"play": scene.play(self.player)}
        # Most events are moves within a hand, which leave the rest alone.
        if not (self._shown and isinstance(event, Moved) and scene.table.game.in_play):
            sections |= {"room": scene.room(self.player), "sheet": scene.sheet, "deal": scene.deal}
        changed = {name: new for name, new in sections.items() if new != self._shown.get(name)}
        if changed:
            news = happening(event) if self._shown else None
            self._shown |= changed
            self.send(State(now=now, event=news, **(dict.fromkeys(self._shown) | changed)))

    def start_afresh(self) -> None:
        self._shown = {}

    def show_chat(self, table: Table, lines: Sequence[Said], backlog: bool) -> None:
        shown = [
            ChatLine(
                id=line.id,
                speaker=sha256(f"{self.player}:{line.player}".encode()).hexdigest()[:12],
                name=line.name,
                seat=table.seat_of(line.player),
                yours=line.player == self.player,
                text=line.text,
            )
            for line in lines
        ]
        self.send(Chat(backlog=backlog, lines=shown))
