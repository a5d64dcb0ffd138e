"""One page looking at a table: what it has been sent, and what waits to be."""

import asyncio
from collections.abc import Sequence
from hashlib import sha256

from spades.server import metrics
from spades.server.messages.base import Message
from spades.server.messages.replies import Chat, ChatLine
from spades.server.present.scene import Scene
from spades.store.people import Said
from spades.tables.events import Moved
from spades.tables.table import Table


class Viewer:
    def __init__(self, player: str, max_unsent: int) -> None:
        self.player = player
        self.outbox: asyncio.Queue[str] = asyncio.Queue(max_unsent)
        self.dropped = asyncio.Event()
        """Set when its socket should close. A page that reconnects is sent all that it needs."""
        self._shown: dict[str, str] = {}

    def send(self, message: Message) -> None:
        self._queue(message.model_dump_json())

    def show(self, scene: Scene, now: int) -> None:
        """Sends a `State` with the sections that have changed, if any have."""
        sections = {"play": scene.play(self.player)}
        # Most events are moves within a hand, which leave the rest alone.
        if not (self._shown and isinstance(scene.event, Moved) and scene.table.game.in_play):
            sections |= {"room": scene.room(self.player), "sheet": scene.sheet, "deal": scene.deal}
        changed = {name: new for name, new in sections.items() if new != self._shown.get(name)}
        if changed:
            news = scene.news if self._shown else "null"
            self._shown |= changed
            rest = "".join(f',"{name}":{changed.get(name, "null")}' for name in self._shown)
            self._queue(f'{{"type":"state","now":{now},"event":{news}{rest}}}')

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

    def _queue(self, frame: str) -> None:
        if self.dropped.is_set():
            return
        try:
            self.outbox.put_nowait(frame)
        except asyncio.QueueFull:
            metrics.LIMITS.labels("slow_reader").inc()
            self.dropped.set()
