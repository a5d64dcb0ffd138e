"""One process's or tab's cache of a table, and the pages that it keeps up to date."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from spades.app.clock import now_ms
from spades.app.errors import Conflict
from spades.app.live.attendance import Attendance
from spades.app.live.viewer import Viewer
from spades.app.ports.people import Profile
from spades.tables import events as ev
from spades.tables.chat import ChatFilter, ChatMessage
from spades.tables.faces import Face
from spades.tables.fold import advance
from spades.tables.ids import short
from spades.tables.present.chat import chat_for
from spades.tables.present.table import TableView
from spades.tables.present.updates import Updates
from spades.tables.shuffle import new_secret
from spades.tables.table import NoTable, Refusal, Table
from spades.tables.upkeep import World, apply_events

if TYPE_CHECKING:
    from spades.app.context import Context

Decide = Callable[[Table], Sequence[ev.Event]]
Steps = Sequence[tuple[ev.Entry, Table]]
MOST_STEPS_SHOWN = 64
"""A claim is fewer. A page further behind than this is sent only the latest state."""
MOST_STEPS_MISSED = 12
"""A page that comes back after more than this is sent the latest state, and not kept watching."""

logger = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, context: "Context") -> None:
        self.table = table
        self.viewers: set[Viewer] = set()
        self.present: frozenset[str] = frozenset()
        """The viewers' players, and those at other processes."""
        self.chat: list[ChatMessage] = []
        self._arriving: set[Viewer] = set()
        self._context = context
        self._attendance = Attendance(1000 * context.site.away_seconds)
        self._names: dict[str, str] = {}
        self._faces: dict[str, Face | None] = {}
        self._chat_filter = ChatFilter()
        self._elsewhere: frozenset[str] = frozenset()
        self._updates: Updates | None = None
        """While there are viewers."""
        self._lock = asyncio.Lock()

    async def act(self, decide: Decide) -> bool:
        """Logs what `decide` returns and all that follows, then shows it. False if that is nothing.

        `decide` runs again on the newer table whenever another process or tab has written first.
        """
        async with self._lock:
            while True:
                try:
                    steps = apply_events(self.table, decide(self.table), self._world())
                except (Refusal, ValueError):
                    if await self._catch_up():
                        continue
                    raise
                if not steps:
                    return False
                try:
                    await self._context.log.append(self.table, [e for e, _ in steps], steps[-1][1])
                except Conflict:
                    self._context.monitor.count("conflicts")
                    if not await self._catch_up():
                        raise NoTable from None
                    continue
                self._context.monitor.count("events", len(steps))
                # A room with no viewers does not follow who is elsewhere.
                if self._elsewhere or not self.viewers:
                    self._context.presence.notify(self.table.id, "log")
                _log_milestones(steps)
                if steps[-1][1].ended and not self.table.ended:
                    self._context.background.spawn(self._tell_features(steps[-1][1]))
                self._push(steps[-1][1])
                await self._publish(steps)
                return True

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def admit(self, viewer: Viewer) -> None:
        """Those who arrive together are all admitted by the first of them."""
        self._arriving.add(viewer)
        try:
            await asyncio.sleep(0)
            async with self._lock:
                if viewer not in self.viewers:
                    await self._admit(set(self._arriving))
        except BaseException:
            self.dismiss(viewer)
            raise
        finally:
            self._arriving.discard(viewer)

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self._count_present()
        # Not at once: when the server stops, those who would be told are leaving too.
        asyncio.get_running_loop().call_soon(self._show, None)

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
        return bool(apply_events(self.table, (), self._world()))

    async def _admit(self, newcomers: set[Viewer]) -> None:
        if not (self.viewers and all(map(self._is_resuming, newcomers))):
            await self._catch_up()
            await self._load_chat()
            await self._load_people(*(viewer.player for viewer in newcomers))
        missed = {viewer: await self._missed_by(viewer) for viewer in newcomers}
        newcomers = (newcomers & self._arriving) - self.viewers
        if not newcomers:
            return
        self.present = self.present.union(viewer.player for viewer in newcomers)
        self._show(None)
        self._updates = self._updates or Updates(self._view(self.table, None))
        self.viewers |= newcomers
        for viewer in newcomers:
            self._greet(viewer, self._updates, *missed[viewer])
            self._send_chat(viewer, self.chat, backlog=True)

    def _is_resuming(self, viewer: Viewer) -> bool:
        """Then what the other viewers have is new enough for it, and nothing need be read."""
        seen = viewer.seen
        return seen is not None and seen.seq <= self.table.seq and viewer.player in self._names

    async def _missed_by(self, viewer: Viewer) -> tuple[Table, Sequence[ev.Entry]]:
        """The table as the page last saw it and what has happened since, or else as it is now."""
        table, seen = self.table, viewer.seen
        if seen and 0 < table.seq - seen.seq <= MOST_STEPS_MISSED:
            found = await self._context.log.look_back(table.id, seen.seq)
            # Nobody is shown a seat's cards, or a deal, that they could not be shown now.
            if found and (found[0].players, found[0].game.deal) == (table.players, table.game.deal):
                return found[0], found[1][: table.seq - seen.seq]
        return table, ()

    def _greet(
        self, viewer: Viewer, updates: Updates, table: Table, missed: Sequence[ev.Entry]
    ) -> None:
        player, now = viewer.player, now_ms()
        if missed:
            updates = Updates(self._view(table, None))
        viewer.send(updates.whole(player, now, viewer.seen.digest if viewer.seen else None))
        for entry in missed:
            table = advance(table, entry)
            for message in updates.advance(self._view(table, entry.event), [player], now).values():
                viewer.send(message)

    async def _tell_features(self, ended: Table) -> None:
        for feature in self._context.features():
            await self._context.background.run_logged(feature.table_ended(ended))

    def _push(self, after: Table) -> None:
        """Only where other people would be kept waiting."""
        before, push = self.table, self._context.notices.push
        if len(after.players) - after.players.count(None) < 2:
            return
        if after.started and not before.started:
            for player in filter(None, after.players):
                push(player, "Your game has started", f"/t/{after.id}", after.id)
        elif (on_turn := after.player_on_turn) and on_turn != before.player_on_turn:
            push(on_turn, "It’s your turn", f"/t/{after.id}", after.id)

    def _world(self) -> World:
        now, present, since = now_ms(), self.present, self._context.monitor.last_outage
        gone = self._attendance.gone(self.table.players, present, now, since)
        return World(now, new_secret, present, gone, since)

    async def _catch_up(self) -> bool:
        table, steps = self.table, []
        for entry in await self._context.log.read(table.id, table.seq):
            table = advance(table, entry)
            steps.append((entry, table))
        await self._publish(steps)
        return bool(steps)

    async def _publish(self, steps: Steps) -> None:
        if strangers := {p for _, it in steps for p in it.players if p and p not in self._names}:
            self._know(await self._context.people.profiles(strangers) if self.viewers else {})
        if len(steps) > MOST_STEPS_SHOWN and self.viewers:
            self.table = steps[-1][1]
            self._updates = Updates(self._view(self.table, None))
            for viewer in self.viewers:
                viewer.send(self._updates.whole(viewer.player, now_ms()))
            return
        for entry, table in steps:
            self.table = table
            self._show(entry.event)

    async def _load_people(self, *newcomers: str) -> None:
        table = self.table
        found = await self._context.presence.elsewhere([table.id], now_ms())
        named = table.people | self.present | found[table.id] | set(newcomers)
        profiles = await self._context.people.profiles(named)
        self._names, self._faces = {}, {}
        self._know(profiles)
        if found[table.id] and not self._elsewhere:
            # For the moves made while nobody was notified.
            self._context.presence.notify(table.id, "log")
        self._elsewhere = found[table.id]
        self._count_present()

    def _count_present(self) -> None:
        self.present = self._elsewhere.union(viewer.player for viewer in self.viewers)

    def _know(self, profiles: Mapping[str, Profile]) -> None:
        self._names = self._names | {player: it.name for player, it in profiles.items()}
        self._faces = self._faces | {player: it.face for player, it in profiles.items()}

    async def _load_chat(self) -> None:
        if self.table.kind == "bots":
            return
        chat = await self._context.chats.recent(self.table.id)
        wanted = await self._context.chats.filter_at(self.table.id, {line.player for line in chat})
        old, self.chat = self.chat, chat
        refiltered, self._chat_filter = wanted != self._chat_filter, wanted
        news = [line for line in chat if line not in old]
        # Anything but new lines at the end is an erasure or a new name.
        only_added = bool(news) and (old + news)[-len(chat) :] == chat and not refiltered
        if chat != old or refiltered:
            lines = news if only_added else chat
            for viewer in self.viewers:
                self._send_chat(viewer, lines, backlog=not only_added)

    def _send_chat(self, viewer: Viewer, lines: Sequence[ChatMessage], backlog: bool) -> None:
        assert self._updates
        view, wanted = self._updates.latest, self._chat_filter
        viewer.send(chat_for(viewer.player, viewer.came_at, view, lines, wanted, backlog))

    def _view(self, table: Table, event: ev.Event | None) -> TableView:
        return TableView(table, self._names, self.present, event, self._faces)

    def _show(self, event: ev.Event | None) -> None:
        if not (self._updates and self.viewers):
            self._updates = None
            return
        players = [viewer.player for viewer in self.viewers]
        messages = self._updates.advance(self._view(self.table, event), players, now_ms())
        for viewer in self.viewers:
            if message := messages.get(viewer.player):
                viewer.send(message)


def _log_milestones(steps: Steps) -> None:
    for entry, table in steps:
        if isinstance(entry.event, ev.StoodIn):
            logger.info("stand_in", extra={"table": short(table.id), "cause": entry.event.cause})
        elif isinstance(entry.event, ev.Played) and table.ended:
            logger.info("game_over", extra={"table": short(table.id), "scores": table.game.scores})
