"""The rooms that this process has open, and the bots that it is playing in them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from spades.rules import Look, Move
from spades.server import metrics
from spades.server.clock import now_ms
from spades.server.config import Config
from spades.server.limits import Limits
from spades.server.room import Decide, NoTable, Room, Steadiness
from spades.server.thinking import Thinking
from spades.server.viewer import Viewer
from spades.store.database import Unavailable
from spades.store.presence import Visit
from spades.store.store import Store
from spades.tables import playing
from spades.tables.events import Event
from spades.tables.table import Table

logger = logging.getLogger(__name__)


def nothing(_: Table) -> Sequence[Event]:
    """A command that only lets upkeep run."""
    return ()


class Hub:
    def __init__(self, config: Config, store: Store) -> None:
        self.config = config
        self.store = store
        self.limits = Limits(config)
        self.thinking = Thinking(config.bot_workers)
        self.steadiness = Steadiness()
        self.rooms: dict[str, Room] = {}
        self.visits_changed = asyncio.Event()
        self._holders: Counter[str] = Counter()
        self._bots_at: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def room(self, table_id: str) -> AsyncIterator[Room]:
        """The table's room, which stays in memory while anything holds it."""
        if table_id not in self.rooms:
            table = await self.load(table_id)
            self.rooms.setdefault(table_id, Room(table, self.store, self.config, self.steadiness))
        self._hold(table_id)
        try:
            yield self.rooms[table_id]
        finally:
            self._let_go(table_id)

    async def load(self, table_id: str) -> Table:
        table = await self.store.log.load(table_id) if table_id.isprintable() else None
        if table is None:
            raise NoTable
        return table

    @asynccontextmanager
    async def visit(self, room: Room, viewer: Viewer) -> AsyncIterator[None]:
        await room.admit(viewer)
        metrics.SOCKETS.inc()
        self.visits_changed.set()
        try:
            await self.act(room, nothing)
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
            self.spawn(self._play_bots(room))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """In the background. What an outage interrupts, a lease or the sweep takes up again."""
        task = asyncio.create_task(self.guarded(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def guarded(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Unavailable as error:
            self.steadiness.shaken(error)
        except NoTable:
            pass  # Expired or erased meanwhile.
        except Exception:
            logger.exception("background_work_failed")

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
        await self.thinking.stop()
        await self.guarded(self.store.presence.publish(frozenset(), now_ms()))

    async def _play_bots(self, room: Room) -> None:
        try:
            while (seat := (table := room.table).bot_on_turn) is not None:
                move = await self._bot_choice(table, seat)
                await room.act(partial(playing.bot_move, thought_at=table, chosen=move))
        finally:
            self._bots_at.discard(room.table.id)
            self._let_go(room.table.id)

    async def _bot_choice(self, table: Table, seat: int) -> Move:
        view = table.game.view(seat)
        if view.hand is None and seat in table.stand_ins:
            return Look(seat)  # Blind nil is no gamble to take for someone else.
        seed = playing.thinking_seed(table, seat)
        return await self.thinking.choose(table.settings.levels[seat], view, seed)

    def _hold(self, table_id: str) -> None:
        self._holders[table_id] += 1
        metrics.TABLES.set(len(self.rooms))

    def _let_go(self, table_id: str) -> None:
        self._holders[table_id] -= 1
        if not self._holders[table_id]:
            del self._holders[table_id], self.rooms[table_id]
            metrics.TABLES.set(len(self.rooms))
