"""The rooms that this process has open, and the bots that it is playing in them."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from spades.app.live.pacing import Pacing
from spades.app.live.room import Decide, Room
from spades.app.live.viewer import Viewer
from spades.app.ports.thinker import surely
from spades.bots.decision import Decision
from spades.rules import Look
from spades.tables import playing
from spades.tables.events import Event
from spades.tables.table import NoTable, Table

if TYPE_CHECKING:
    from spades.app.context import Context

T = TypeVar("T")


def no_events(_: Table) -> Sequence[Event]:
    """A command that only lets upkeep run."""
    return ()


class Hub:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self.rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._holders: Counter[str] = Counter()
        self._bots_at: set[str] = set()

    @asynccontextmanager
    async def room(self, table_id: str) -> AsyncIterator[Room]:
        """The table's room, which stays in memory while anything holds it."""
        self._hold(table_id)
        try:
            if table_id not in self.rooms:
                table = await self.load(table_id)
                if table_id not in self.rooms:
                    self.rooms[table_id] = Room(table, self._context)
                    self._context.monitor.count("tables")
            yield self.rooms[table_id]
        finally:
            self._release(table_id)

    async def holding(self, room: Room, work: Awaitable[T]) -> T:
        """Keeps an open room for a command, whose page may go before it is done."""
        self._hold(room.table.id)
        try:
            return await work
        finally:
            self._release(room.table.id)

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
        table = await self._context.log.load(table_id)
        if table is None:
            raise NoTable
        return table

    @asynccontextmanager
    async def visit(self, room: Room, viewer: Viewer) -> AsyncIterator[None]:
        await room.admit(viewer)
        try:
            await self.act(room, no_events)
            self.wake_bots(room)
            yield
        finally:
            room.dismiss(viewer)

    async def act(self, room: Room, decide: Decide) -> None:
        if await room.act(decide):
            self.wake_bots(room)

    async def change(self, table_id: str, decide: Decide) -> Table:
        """`act`, for whoever has no page at the table. Returns the table that it leaves."""
        async with self.room(table_id) as room:
            await room.catch_up()
            await self.act(room, decide)
            return room.table

    async def show_people(self, table_ids: Sequence[str]) -> None:
        """After a change to a name, a face or who hears whom, in every process."""
        for table_id in table_ids:
            self._context.presence.notify(table_id, "people")
            self._context.presence.notify(table_id, "chat")
            if room := self.rooms.get(table_id):
                await room.refresh_people()
                await room.refresh_chat()

    @property
    def bots_playing(self) -> bool:
        return bool(self._bots_at)

    def wake_bots(self, room: Room) -> None:
        table_id = room.table.id
        if room.table.bot_on_turn is not None and table_id not in self._bots_at:
            self._bots_at.add(table_id)
            self._hold(table_id)
            self._context.background.spawn(self._play_bots(room))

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
        view, settings, thinker = table.bots_view(seat), table.settings, self._context.thinker
        if view.hand is None and seat in table.stand_ins:
            return Decision(Look(seat))  # Blind nil is no gamble to take for someone else.
        level = settings.levels[seat]
        if origin := settings.origin:
            organizer = next(it for it in self._context.features() if origin.kind in it.origins)
            if decision := await organizer.bot_move(origin, level, view):
                return decision
        if engine := settings.engine_at(seat):
            choose = partial(thinker.ask_engine, engine)
        elif settings.full_effort:
            choose = partial(thinker.choose, level)
        else:
            choose = partial(thinker.choose_by, shown_at, level)
        return await surely(choose, view, playing.bot_seed(table, seat))

    def _hold(self, table_id: str) -> None:
        self._holders[table_id] += 1

    def _release(self, table_id: str) -> None:
        self._holders[table_id] -= 1
        if not self._holders[table_id]:
            del self._holders[table_id]
            if self.rooms.pop(table_id, None):
                self._context.monitor.count("tables", -1)
