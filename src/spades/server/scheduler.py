"""What each process does over and over: deadlines, heartbeats, the slow poll and tidying."""

import asyncio
from contextlib import suppress
from typing import cast

from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.live.hub import no_events
from spades.app.live.replies import NoticeTopic
from spades.app.live.room import Room
from spades.app.ports.people import Topic
from spades.server.monitor import ServerMonitor
from spades.store.device_watch import CHECK_EVERY_S
from spades.store.feature import Ages
from spades.store.log import LEASE_MS
from spades.store.notices import NO_TABLE
from spades.store.retention import expire
from spades.store.store import Store

DEADLINES_EVERY_S = 0.5
HEARTBEAT_EVERY_S = 3
LEAST_REST_S, REST_A_ROOM_S, MOST_REST_S = 0.1, 0.00025, 1
"""After saying who is here. That goes through every page, and a crowd is always changing."""
SNAPSHOTS_EVERY_S = 0.25
SWEEP_EVERY_S = 2
TIDY_EVERY_S = 60
ROOMS_AT_ONCE = 100
"""A sweep lets moves through between batches of this many."""
CLOCK_SLACK_MS = 1000


class Scheduler:
    def __init__(self, context: Context, monitor: ServerMonitor) -> None:
        self._context = context
        self._hub = context.hub
        self._store = context[Store]
        self._background = context.background
        self._monitor = monitor
        self._last_run = now_ms()

    def start(self) -> None:
        notifier = self._store.presence.notifier
        self._background.spawn(notifier.run(self._on_note, self._store.notices.deliver_all))
        self._background.spawn(self._send_heartbeats())
        self._background.every(DEADLINES_EVERY_S, self.take_deadlines)
        self._background.every(SNAPSHOTS_EVERY_S, self._store.log.snapshots.save)
        self._background.every(SWEEP_EVERY_S, self.sweep)
        self._background.every(TIDY_EVERY_S, self.tidy)
        self._background.every(TIDY_EVERY_S, self._store.purger.resume)
        self._background.every(CHECK_EVERY_S, self._store.watch.check)
        for feature in self._context.features():
            for seconds, work in feature.jobs():
                self._background.every(seconds, work)

    async def take_deadlines(self) -> None:
        now = now_ms()
        if now < self._last_run - CLOCK_SLACK_MS:
            self._monitor.time_jumped("the clock was set back")
            await self._store.log.make_all_due(now)
            await self._store.presence.expire_heartbeats(now)
        elif now > self._last_run + LEASE_MS:
            self._monitor.time_jumped("this process was asleep, or the clock was set forward")
        self._last_run = now
        for table_id in await self._store.log.take_due(now):
            self._background.spawn(self._meet_deadline(table_id, now))

    async def sweep(self) -> None:
        """Finds what no notification brought, and who has been away too long."""
        ids = [table_id for table_id, room in self._hub.rooms.items() if room.viewers]
        for start in range(0, len(ids), ROOMS_AT_ONCE):
            await self._sweep(ids[start : start + ROOMS_AT_ONCE])

    async def tidy(self) -> None:
        await self._store.presence.forget_dead(now_ms() - 1000 * TIDY_EVERY_S)
        await expire(self._store, Ages.at(now_ms(), self._context.site))

    async def _sweep(self, ids: list[str]) -> None:
        lengths = await self._store.log.lengths(ids)
        chats = await self._store.chats.latest(ids)
        elsewhere = await self._store.presence.elsewhere(ids, now_ms())
        for table_id in ids:
            if (room := self._hub.rooms.get(table_id)) is None:
                continue
            if table_id not in lengths:
                for viewer in room.viewers:
                    viewer.dropped.set()
                continue
            if lengths[table_id] > room.table.seq:
                self._look_at(table_id, "log")
            if room.is_behind_on(elsewhere[table_id]):
                self._look_at(table_id, "people")
            elif room.has_upkeep():
                self._background.spawn(self._refresh(table_id, None))
            if chats.get(table_id) != (room.chat[-1].id if room.chat else None):
                self._look_at(table_id, "chat")

    def _on_note(self, subject: str, topic: str) -> None:
        if topic.startswith(NO_TABLE):
            self._store.notices.deliver(subject, cast(NoticeTopic, topic[1:]))
        else:
            self._look_at(subject, cast(Topic, topic))

    def _look_at(self, table_id: str, topic: Topic) -> None:
        if table_id in self._hub.rooms:
            self._background.spawn(self._refresh(table_id, topic))

    async def _refresh(self, table_id: str, topic: Topic | None) -> None:
        async with self._hub.room(table_id) as room:
            if topic == "log":
                await room.catch_up()
            elif topic == "chat":
                await room.refresh_chat()
            else:
                await self._run_upkeep(room)

    async def _run_upkeep(self, room: Room) -> None:
        await room.refresh_people()
        await self._hub.act(room, no_events)

    async def _meet_deadline(self, table_id: str, taken_at: int) -> None:
        async with self._hub.room(table_id) as room:
            await room.catch_up()
            await self._run_upkeep(room)
            table = room.table
            if table.bot_on_turn is not None:
                self._hub.wake_bots(room)
                return
            # A deadline that has passed unmet is a paused table's, and waits for someone to return.
            deadline = table.deadline
            await self._store.log.release(
                table_id, taken_at, deadline if deadline and deadline > taken_at else None
            )

    async def _send_heartbeats(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_EVERY_S):
                    await self._store.presence.changed.wait()
            self._store.presence.changed.clear()
            await self._background.run_logged(self.publish_presence())
            rest_s = REST_A_ROOM_S * len(self._hub.rooms)
            await asyncio.sleep(min(max(rest_s, LEAST_REST_S), MOST_REST_S))

    async def publish_presence(self) -> None:
        presence, notices = self._store.presence, self._store.notices
        visits = await notices.visits()
        rooms = self._hub.rooms.items()
        visits |= {(table_id, each.player) for table_id, room in rooms for each in room.viewers}
        for table_id in await presence.publish(visits, now_ms()):
            if not table_id.startswith(NO_TABLE):
                presence.notify(table_id, "people")
        if players := await notices.take_news(now_ms()):
            for feature in self._context.features():
                self._background.spawn(feature.came_or_went(players))
