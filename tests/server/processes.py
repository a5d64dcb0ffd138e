"""Server processes' insides, run in the test's own process so that it can order their steps."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

from spades.server.config import Config
from spades.server.guest import Guest
from spades.server.http.commands import Commands
from spades.server.http.socket import answer
from spades.server.http.state import State
from spades.server.live.viewer import Viewer
from spades.store.database import Database
from spades.store.location import locate
from spades.store.store import Store


@asynccontextmanager
async def open_process(db, **settings):
    database = await Database.open(locate(db))
    process = State.of(Config(bot_workers=0, **settings), Store(database))
    try:
        yield process
    finally:
        await process.stop()
        await database.close()


async def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    raise AssertionError("It never came true.")


async def store_table(process, seated):
    await process.store.log.create(seated.table, seated.entries, "ann", None)
    for player in filter(None, seated.table.players):
        await process.store.guests.meet(player, player.title())


class Socket:
    """What a socket would carry."""

    def __init__(self, process, player):
        self.process, self.player = process, player
        self.viewer = Viewer(player, 100_000)
        self._stack = AsyncExitStack()

    async def open(self, table_id="t"):
        self.viewer.updates.reset()
        self.room = await self._stack.enter_async_context(self.process.hub.room(table_id))
        await self._stack.enter_async_context(self.process.hub.visit(self.room, self.viewer))
        return self

    async def close(self):
        await self._stack.aclose()

    async def ask(self, type, **fields):
        it = self.process
        parts = it.hub, it.store, it.bots, it.limits, it.config
        commands = Commands(self.room, Guest(self.player, "here"), *parts)
        reply = await answer(commands, json.dumps({"type": type, **fields}).encode(), it.outages)
        self.viewer.send(reply)
        return reply

    def everything_sent(self):
        outbox = self.viewer.outbox
        return [outbox.get_nowait() for _ in range(outbox.qsize())]
