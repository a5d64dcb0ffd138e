"""What the worker calls: a request, or a table's channel, which stands in for its WebSocket."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.errors import NewerFormat, explain
from spades.app.live.commands import Commands
from spades.app.live.hub import no_events
from spades.app.live.replies import Goodbye
from spades.app.live.room import Room
from spades.app.live.viewer import Viewer
from spades.app.ports.people import People, Profile
from spades.app.ports.policy import Policy
from spades.app.routes import Answer, find_route
from spades.features import IN_A_BROWSER
from spades.offline.host import Host
from spades.offline.log import BrowserLog
from spades.offline.thinking import Thinking
from spades.store.rows import PLAYER, Rows, StorageFailed
from spades.tables.ids import random_id
from spades.tables.messages.base import Message
from spades.tables.table import NoTable, Refusal, Table

NO_TABLE = "There is no such game on this device."
UPKEEP_EVERY_S = 1
"""For a deadline, and for a bot whose move could not be stored."""
_LOCAL = Caller(PLAYER)


class NeedsServer(Refusal):
    sentence = "That needs a server, and this copy of Spades runs on your device alone."


class Alone(People, Policy):
    """The one player has no name but "You", and no limits but that there is nobody else."""

    async def profiles(self, players: Iterable[str | None]) -> dict[str, Profile]:
        return {PLAYER: Profile("You")}

    def check_may_open(self, caller: Caller, table: Table) -> None:
        if table.kind != "bots" or table.settings.origin:
            raise NeedsServer


class App:
    def __init__(self, host: Host) -> None:
        rows, alone = Rows(host), Alone()
        log, thinker = BrowserLog(rows), Thinking(host, self._is_idle)
        self.context = Context(IN_A_BROWSER, log, log, alone, thinker, alone, storage=rows)
        self._host = host
        self._rooms: dict[int, Room] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._answering = 0

    async def request(self, method: str, address: str, body: bytes, key: str = "") -> Answer:
        caller = Caller(PLAYER, key=f"{method} {address} {key or random_id()}")
        try:
            with self._busy():
                if (found := find_route(self.context, method, address)) is None:
                    raise NeedsServer
                answer = await found[0].answer(self.context, caller, found[1], bytes(body))
                if answer.pieces:
                    return replace(answer, body=b"".join([it async for it in answer.pieces]))
                return answer
        except Exception as error:
            self.context.monitor.failed(error)
            return Answer.of_error(error)

    def open(self, channel: int, table_id: str) -> None:
        self._tasks[channel] = asyncio.ensure_future(self._serve(channel, table_id))

    def close(self, channel: int) -> None:
        if task := self._tasks.pop(channel, None):
            task.cancel()

    async def command(self, channel: int, text: str) -> None:
        if room := self._rooms.get(channel):
            with self._busy():
                self._send(
                    channel, await Commands(self.context, _LOCAL, room).answer(text.encode())
                )

    async def catch_up(self) -> None:
        """After another tab has written."""
        for channel, room in list(self._rooms.items()):
            try:
                with suppress(StorageFailed):
                    await room.catch_up()
                    if not await self.context.log.lengths([room.table.id]):
                        raise NoTable
            except (NoTable, NewerFormat) as error:
                self._goodbye(channel, error)

    async def _serve(self, channel: int, table_id: str) -> None:
        hub, viewer = self.context.hub, Viewer(PLAYER, partial(self._host.send, channel))
        try:
            async with hub.room(table_id) as room:
                self._rooms[channel] = room
                async with hub.visit(room, viewer):
                    while True:
                        await asyncio.sleep(UPKEEP_EVERY_S)
                        with suppress(StorageFailed):
                            await hub.act(room, no_events)
                        hub.wake_bots(room)
        except Exception as error:
            self.context.monitor.failed(error)
            self._goodbye(channel, error)
        finally:
            self._rooms.pop(channel, None)

    @contextmanager
    def _busy(self) -> Iterator[None]:
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1

    def _is_idle(self) -> bool:
        return not (self._answering or self.context.hub.bots_playing)

    def _goodbye(self, channel: int, error: Exception) -> None:
        gone = isinstance(error, NoTable)
        reason = NO_TABLE if gone else explain(error)[1]
        self._send(channel, Goodbye(cause="no_table" if gone else "reload", reason=reason))

    def _send(self, channel: int, message: Message) -> None:
        self._host.send(channel, message.model_dump_json())
