"""The rooms that this process has open, and the bots that it is playing in them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from spades.rules import Look, Move
from spades.server import metrics
from spades.server.background import Background, Outages
from spades.server.jobs.bots import Bots
from spades.server.live.room import Decide, Room
from spades.server.live.viewer import Viewer
from spades.store.presence import Visit
from spades.store.store import Store
from spades.tables import playing
from spades.tables.events import Event
from spades.tables.table import NoTable, Table


def no_events(_: Table) -> Sequence[Event]:
    """A command that only lets upkeep run."""
    return ()


class Hub:
    def __init__(
        self,
        store: Store,
        bots: Bots,
        background: Background,
        outages: Outages,
        away_seconds: float,
    ) -> None:
        self._log = store.log
        self._bots = bots
        self._background = background
        self._new_room = partial(Room, store=store, outages=outages, away_seconds=away_seconds)
        self.rooms: dict[str, Room] = {}
        self.visits_changed = asyncio.Event()
        self._holders: Counter[str] = Counter()
        self._bots_at: set[str] = set()

    @asynccontextmanager
    async def room(self, table_id: str) -> AsyncIterator[Room]:
        """The table's room, which stays in memory while anything holds it."""
        if table_id not in self.rooms:
            table = await self.load(table_id)
            self.rooms.setdefault(table_id, self._new_room(table))
        self._hold(table_id)
        try:
            yield self.rooms[table_id]
        finally:
            self._release(table_id)

    async def load(self, table_id: str) -> Table:
        table = await self._log.load(table_id) if table_id.isprintable() else None
        if table is None:
            raise NoTable
        return table

    @asynccontextmanager
    async def visit(self, room: Room, viewer: Viewer) -> AsyncIterator[None]:
        await room.admit(viewer)
        metrics.SOCKETS.inc()
        self.visits_changed.set()
        try:
            await self.act(room, no_events)
            self.wake_bots(room)
            yield
        finally:
            metrics.SOCKETS.dec()
            room.dismiss(viewer)
            self.visits_changed.set()

    @property
    def visits(self) -> frozenset[Visit]:
        return frozenset(
            (table_id, viewer.player)
            for table_id, room in self.rooms.items()
            for viewer in room.viewers
        )

    async def act(self, room: Room, decide: Decide) -> None:
        if await room.act(decide):
            self.wake_bots(room)

    def wake_bots(self, room: Room) -> None:
        table_id = room.table.id
        if room.table.bot_on_turn is not None and table_id not in self._bots_at:
            self._bots_at.add(table_id)
            self._hold(table_id)
            self._background.spawn(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        try:
            while (seat := (table := room.table).bot_on_turn) is not None:
                move = await self._bot_choice(table, seat)
                await room.act(partial(playing.bot_move, asked_at=table, chosen=move))
        finally:
            self._bots_at.discard(room.table.id)
            self._release(room.table.id)

    async def _bot_choice(self, table: Table, seat: int) -> Move:
        view = table.game.view(seat)
        if view.hand is None and seat in table.stand_ins:
            return Look(seat)  # Blind nil is no gamble to take for someone else.
        seed = playing.bot_seed(table, seat)
        return await self._bots.choose(table.settings.levels[seat], view, seed)

    def _hold(self, table_id: str) -> None:
        self._holders[table_id] += 1
        metrics.TABLES.set(len(self.rooms))

    def _release(self, table_id: str) -> None:
        self._holders[table_id] -= 1
        if not self._holders[table_id]:
            del self._holders[table_id], self.rooms[table_id]
            metrics.TABLES.set(len(self.rooms))
