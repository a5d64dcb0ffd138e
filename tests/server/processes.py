"""Server processes' insides, run in the test's own process so that it can order their steps."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

from spades.app.caller import Caller
from spades.app.history.archive import Archive
from spades.app.live.commands import Commands
from spades.app.live.viewer import Viewer
from spades.features.history.queue import ReviewQueue
from spades.server import process as real
from spades.server.config import Config
from spades.store.database import Database
from spades.store.location import locate
from tests.shown import Shown


class Process(real.Process):
    """`process[Kind]` is that part of a feature."""

    def __init__(self, config, database):
        super().__init__(config, database)
        self.hub, self.archive = self.context.hub, self[Archive]
        self.review_queue = ReviewQueue(database)

    def __getitem__(self, kind):
        return self.context[kind]


@asynccontextmanager
async def open_process(db, **settings):
    database = await Database.open(locate(db))
    process = Process(Config(bot_workers=0, **settings), database)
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
    await process.store.log.create(seated.table, seated.entries, Caller("ann", "here"))
    for player in filter(None, seated.table.players):
        await process.store.guests.rename(player, player.title())


def device(name):
    """One that has not been linked, and so is the player of that name."""
    return Caller(name, "here", device=name)


class Socket:
    """What a socket would carry."""

    def __init__(self, process, player):
        self.process, self.player = process, player
        self.shown, self.heard, self._sent = Shown(), [], []
        self.viewer = Viewer(player, self._deliver)
        self._stack = AsyncExitStack()

    async def open(self, table_id="t", seen=None):
        self.viewer.seen = seen
        self.room = await self._stack.enter_async_context(self.process.hub.room(table_id))
        await self._stack.enter_async_context(self.process.hub.visit(self.room, self.viewer))
        return self

    async def close(self):
        await self._stack.aclose()

    async def ask(self, type, **fields):
        commands = Commands(self.process.context, device(self.player), self.room)
        reply = await commands.answer(json.dumps({"type": type, **fields}).encode())
        self.viewer.send(reply)
        return reply

    def everything_sent(self):
        sent, self._sent[:] = self._sent[:], []
        return sent

    def _deliver(self, text):
        self._sent.append(text)
        self.heard.append(self.shown.hear(json.loads(text)))
