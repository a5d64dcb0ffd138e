"""One process's cache of a table, and the pages that it keeps up to date."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from spades.server import metrics
from spades.server.attendance import Attendance
from spades.server.clock import now_ms
from spades.server.config import Config
from spades.server.logs import short
from spades.server.present.scene import Scene
from spades.server.viewer import Viewer
from spades.store.database import Conflict
from spades.store.people import Said
from spades.store.store import Store
from spades.tables import events as ev
from spades.tables.fold import advance
from spades.tables.table import Refusal, Table
from spades.tables.upkeep import Moment, settle

Decide = Callable[[Table], Sequence[ev.Event]]
Steps = Sequence[tuple[ev.Entry, Table]]
MOST_STEPS_SHOWN = 64
"""A claim is fewer. A page further behind than this is sent the present instead."""

logger = logging.getLogger(__name__)


class NoTable(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such table. Check the link: it may have expired.")


@dataclass
class Steadiness:
    """When this process last started, woke from sleep or lost the database."""

    since: int = field(default_factory=now_ms)

    def shaken(self, cause: object) -> None:
        now = now_ms()
        if now - self.since > 5000:  # One line for an outage, not one for each query.
            logger.warning("outage", extra={"cause": str(cause)})
        metrics.OUTAGES.inc()
        self.since = now


def new_secret() -> str:
    return secrets.token_hex(32)


class Room:
    def __init__(self, table: Table, store: Store, config: Config, steadiness: Steadiness) -> None:
        self.table = table
        self.viewers: set[Viewer] = set()
        self.chat: list[Said] = []
        self._store = store
        self._steadiness = steadiness
        self._attendance = Attendance(1000 * config.away_seconds)
        self._names: dict[str, str] = {}
        self._elsewhere: frozenset[str] = frozenset()
        self._lock = asyncio.Lock()

    @property
    def present(self) -> frozenset[str]:
        return self._elsewhere.union(viewer.player for viewer in self.viewers)

    async def act(self, decide: Decide) -> bool:
        """Logs what `decide` returns and all that follows, then shows it. False if that is nothing.

        `decide` runs again on the newer table whenever another process has written first.
        """
        async with self._lock:
            while True:
                try:
                    steps = settle(self.table, decide(self.table), self._moment())
                except (Refusal, ValueError):
                    if await self._catch_up():
                        continue
                    raise
                if not steps:
                    return False
                try:
                    await self._store.log.append(self.table, [e for e, _ in steps], steps[-1][1])
                except Conflict:
                    metrics.CONFLICTS.inc()
                    if not await self._catch_up():
                        raise NoTable from None
                    continue
                metrics.EVENTS.inc(len(steps))
                # A room with no viewers does not follow who is elsewhere.
                if self._elsewhere or not self.viewers:
                    self._store.bell.ring(self.table.id, "log")
                _log_milestones(steps)
                await self._take(steps)
                return True

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def admit(self, viewer: Viewer) -> None:
        async with self._lock:
            await self._catch_up()
            await self._load_chat()
            await self._load_people(viewer.player)
            self.viewers.add(viewer)
            self._show(None)
            viewer.show_chat(self.table, self.chat, backlog=True)

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self._show(None)

    async def refresh_people(self) -> None:
        async with self._lock:
            await self._load_people()
            self._show(None)

    async def refresh_chat(self) -> None:
        async with self._lock:
            await self._load_chat()

    def is_behind_on(self, elsewhere: frozenset[str]) -> bool:
        return elsewhere != self._elsewhere

    def has_upkeep(self) -> bool:
        return bool(settle(self.table, (), self._moment()))

    def _moment(self) -> Moment:
        now, present, since = now_ms(), self.present, self._steadiness.since
        gone = self._attendance.gone(self.table.players, present, now, since)
        return Moment(now, new_secret, present, gone, since)

    async def _catch_up(self) -> bool:
        table, steps = self.table, []
        for entry in await self._store.log.read(table.id, table.seq):
            table = advance(table, entry)
            steps.append((entry, table))
        if len(steps) > MOST_STEPS_SHOWN:
            steps = steps[-1:]
            for viewer in self.viewers:
                viewer.start_afresh()
        await self._take(steps)
        return bool(steps)

    async def _take(self, steps: Steps) -> None:
        if strangers := {p for _, table in steps for p in table.players if p} - self._names.keys():
            found = await self._store.guests.names(strangers) if self.viewers else {}
            self._names = self._names | found
        for entry, table in steps:
            self.table = table
            self._show(entry.event)

    async def _load_people(self, *newcomers: str) -> None:
        table = self.table
        found = await self._store.presence.elsewhere([table.id], now_ms())
        self._names = await self._store.guests.names({*table.players, *self.present, *newcomers})
        if found[table.id] and not self._elsewhere:
            self._store.bell.ring(table.id, "log")  # For the moves made while nobody was rung.
        self._elsewhere = found[table.id]

    async def _load_chat(self) -> None:
        if self.table.kind == "bots":
            return
        old, self.chat = self.chat, await self._store.chats.recent(self.table.id)
        news = [line for line in self.chat if line not in old]
        # Anything but new lines at the end is an erasure or a new name.
        only_added = bool(news) and (old + news)[-len(self.chat) :] == self.chat
        if self.chat != old:
            for viewer in self.viewers:
                viewer.show_chat(self.table, news if only_added else self.chat, not only_added)

    def _show(self, event: ev.Event | None) -> None:
        scene, now = Scene(self.table, self._names, self.present, event), now_ms()
        for viewer in self.viewers:
            viewer.show(scene, now)


def _log_milestones(steps: Steps) -> None:
    for entry, table in steps:
        if isinstance(entry.event, ev.StoodIn):
            logger.info("stand_in", extra={"table": short(table.id), "cause": entry.event.cause})
        elif isinstance(entry.event, ev.Played) and table.ended:
            logger.info("game_over", extra={"table": short(table.id), "scores": table.game.scores})
