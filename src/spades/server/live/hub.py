"""The rooms that this process has open, and the bots that it is playing in them."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

from spades.bots.decision import Decision
from spades.rules import Look
from spades.server import metrics
from spades.server.background import Background, Outages, Work
from spades.server.jobs.boards import board_move
from spades.server.jobs.bots import Bots
from spades.server.live.entrance import Entrance
from spades.server.live.pacing import Pacing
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
        self._notifier = store.notifier
        self._bots = bots
        self._board_move = partial(board_move, store, bots)
        self._background = background
        self._new_room = partial(
            Room, store=store, outages=outages, away_seconds=away_seconds, on_ended=self._ended
        )
        self.rooms: dict[str, Room] = {}
        self.visits_changed = asyncio.Event()
        self.entrance = Entrance()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._holders: Counter[str] = Counter()
        self._when_ended: list[Callable[[Table], Work]] = []
        self._bots_at: set[str] = set()

    @asynccontextmanager
    async def room(self, table_id: str) -> AsyncIterator[Room]:
        """The table's room, which stays in memory while anything holds it."""
        self._hold(table_id)
        try:
            if table_id not in self.rooms:
                table = await self.load(table_id)
                if table_id not in self.rooms:
                    self.rooms[table_id] = self._new_room(table)
                    metrics.TABLES.set(len(self.rooms))
            yield self.rooms[table_id]
        finally:
            self._release(table_id)

    async def load(self, table_id: str) -> Table:
        """Those who ask at once share one reading, which goes on if any of them gives up."""
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._read(table_id))
            self._loading[table_id].add_done_callback(partial(self._was_read, table_id))
        return await asyncio.shield(self._loading[table_id])

    def _was_read(self, table_id: str, task: asyncio.Task[Table]) -> None:
        del self._loading[table_id]
        if not task.cancelled():
            task.exception()  # Everyone may have given up, which is no error to report.

    async def _read(self, table_id: str) -> Table:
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

    async def show_people(self, table_ids: Sequence[str]) -> None:
        """After a change to a name, a face or who hears whom, in every process."""
        for table_id in table_ids:
            self._notifier.notify(table_id, "people")
            self._notifier.notify(table_id, "chat")
            if room := self.rooms.get(table_id):
                await room.refresh_people()
                await room.refresh_chat()

    def when_ended(self, work: Callable[[Table], Work]) -> None:
        """`work` runs in the background, in the process that logs a game's end.

        A crash or an outage can lose the call, so what must happen needs a sweep as well.
        """
        self._when_ended.append(work)

    def _ended(self, table: Table) -> None:
        for work in self._when_ended:
            self._background.spawn(work(table))

    def wake_bots(self, room: Room) -> None:
        table_id = room.table.id
        if room.table.bot_on_turn is not None and table_id not in self._bots_at:
            self._bots_at.add(table_id)
            self._hold(table_id)
            self._background.spawn(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        pacing = Pacing()
        try:
            while (seat := (table := room.table).bot_on_turn) is not None:
                shown_at = pacing.next_move_at(table.game, time.monotonic())
                move, remark, weaker = await self._bot_choice(table, seat, shown_at)
                await room.act(
                    partial(
                        playing.bot_move, asked_at=table, chosen=move, weaker=weaker, remark=remark
                    )
                )
        finally:
            self._bots_at.discard(room.table.id)
            self._release(room.table.id)

    async def _bot_choice(self, table: Table, seat: int, shown_at: float) -> Decision:
        view = table.game.view(seat)
        if view.hand is None and seat in table.stand_ins:
            return Decision(Look(seat))  # Blind nil is no gamble to take for someone else.
        level, seed = table.settings.levels[seat], playing.bot_seed(table, seat)
        if board := table.settings.board:
            return await self._board_move(board, level, view)
        if engine := table.settings.engine_at(seat):
            return await self._bots.ask_engine(engine, view, seed)
        if table.settings.full_effort:
            return await self._bots.choose(level, view, seed)
        return await self._bots.choose_by(shown_at, level, view, seed)

    def _hold(self, table_id: str) -> None:
        self._holders[table_id] += 1

    def _release(self, table_id: str) -> None:
        self._holders[table_id] -= 1
        if not self._holders[table_id]:
            del self._holders[table_id]
            self.rooms.pop(table_id, None)
            metrics.TABLES.set(len(self.rooms))
