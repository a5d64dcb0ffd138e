"""Server processes' insides, run in the test's own process so that it can order their steps."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

from spades.server.config import Config
from spades.server.guest import Guest
from spades.server.hub import Hub
from spades.server.obey import Speaker
from spades.server.routes.socket import answer
from spades.server.viewer import Viewer
from spades.store.database import Database
from spades.store.location import locate
from spades.store.store import Store


@asynccontextmanager
async def open_hub(db, **settings):
    database = await Database.open(locate(db))
    hub = Hub(Config(bot_workers=0, **settings), Store(database))
    try:
        yield hub
    finally:
        await hub.stop()
        await database.close()


async def eventually(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    raise AssertionError("It never came true.")


async def store_table(hub, seated):
    await hub.store.log.create(seated.table, seated.entries, "ann", None)
    for player in filter(None, seated.table.players):
        await hub.store.guests.meet(player, player.title())


class Line:
    """What a socket would carry."""

    def __init__(self, hub, player):
        self.hub, self.player = hub, player
        self.viewer = Viewer(player, 100_000)
        self._stack = AsyncExitStack()

    async def open(self, table_id="t"):
        self.viewer.start_afresh()
        self.room = await self._stack.enter_async_context(self.hub.room(table_id))
        await self._stack.enter_async_context(self.hub.visit(self.room, self.viewer))
        return self

    async def close(self):
        await self._stack.aclose()

    async def ask(self, type, **fields):
        speaker = Speaker(self.hub, self.room, Guest(self.player, "here"))
        reply = await answer(speaker, json.dumps({"type": type, **fields}).encode())
        self.viewer.send(reply)
        return reply

    def everything_sent(self):
        outbox = self.viewer.outbox
        return [outbox.get_nowait() for _ in range(outbox.qsize())]
