"""Both hosts, in the test's own process. Neither does anything by the clock."""

import asyncio
import json
from contextlib import asynccontextmanager
from urllib.parse import unquote

import pytest

from spades.app.ports.thinker import Thinker, by_rules
from spades.app.routes import Answer
from spades.coach.results import SeatReview
from spades.features import IN_A_BROWSER, ON_A_SERVER, routes_of
from spades.server.app import create_app
from spades.server.http.identity import COOKIE, id_of, new_token
from spades.server.wire import EXTENSION
from spades.store.schema import metadata
from spades.tables.messages import PROTOCOL
from spades.tables.table import Refusal
from tests.app.pages import Page
from tests.offline.browser import Disk, Tab
from tests.server.processes import open_process

OWNER_KEY = "the-owners-key"
NO_HURRY = {"messages_per_second_per_guest": 10**6, "messages_per_second_per_address": 10**6}


def on(*hosts):
    """For the `host` fixture: any of sqlite, postgresql and offline."""
    return pytest.mark.parametrize("host", hosts, indirect=True)


class NoKernel(Thinker):
    """`casual` plays for every level, and a review says only what the hand scored."""

    async def choose(self, level, view, seed):
        return await by_rules("casual", view, seed)

    async def hint(self, view, seed):
        raise Refusal("There is no coach.")

    async def warning(self, view, move, seed):
        return None

    async def review(self, hand, seat):
        return SeatReview(seat, (), 0, 0, win_after=hand.game.scores[0])


class Host:
    """`tab()` is one more tab of the same browser."""

    def __init__(self):
        self.tabs = []
        self.thinker = NoKernel()

    def think_with(self, thinker):
        self.thinker = thinker
        for tab in self.tabs:
            tab.context.thinker = thinker

    def _opened(self, tab):
        self.tabs.append(tab)
        tab.context.thinker = self.thinker
        return tab

    async def settle(self):
        """Until bots, reviews and purges have nothing left to do."""
        while tasks := {task for tab in self.tabs for task in tab.context.background._tasks}:
            await asyncio.wait(tasks)

    async def close(self):
        for tab in self.tabs:
            await tab.close()
        for tab in self.tabs:
            await tab.context.background.stop()


class OfflineHost(Host):
    routes = routes_of(IN_A_BROWSER)
    stranger = None

    def __init__(self):
        super().__init__()
        self.disk = Disk()

    def tab(self):
        return self._opened(Tab(self.disk))

    async def stored(self):
        await self.settle()
        return [json.dumps(row) for row in self.disk.rows.items()]


class ServerHost(Host):
    routes = routes_of(ON_A_SERVER)

    def __init__(self, process):
        super().__init__()
        self.process, self.app, self._token = process, create_app(process.config), new_token()
        self.app.state.process = process

    def tab(self):
        return self._opened(ServerTab(self, self._token))

    def stranger(self, cookie=True):
        return self._opened(ServerTab(self, new_token() if cookie else ""))

    async def stored(self):
        await self.settle()
        return [
            f"{table.name} {row}"
            for table in metadata.sorted_tables
            for row in await self.process.store.database.rows(table.select())
        ]


@asynccontextmanager
async def open_server(db, **settings):
    async with open_process(db, owner_key=OWNER_KEY, **NO_HURRY | settings) as process:
        server = ServerHost(process)
        try:
            yield server
        finally:
            await server.close()


class ServerTab(Page):
    """Calls the ASGI app as uvicorn would. It keeps its cookie, whatever it is sent."""

    def __init__(self, server, token):
        super().__init__()
        self.token, self.player, self.address = token, id_of(token), "127.0.0.1"
        self.context, self._app, self._socket = server.process.context, server.app, None

    async def request(self, method, address, body, key):
        sent, scope = asyncio.Queue(), self._scope("http", address, key) | {"method": method}
        received = asyncio.Queue()
        received.put_nowait({"type": "http.request", "body": body})
        await self._app(scope, received.get, sent.put)
        start, *pieces = (sent.get_nowait() for _ in range(sent.qsize()))
        self.headers = {name.decode(): value.decode() for name, value in start["headers"]}
        saved_as = self.headers.get("content-disposition", '""').split('"')[1]
        return Answer(b"".join(it["body"] for it in pieces), start["status"], saved_as)

    def connect(self, table_id=None):
        async def send(message):
            if message["type"] == "websocket.send":
                self.write(message["text"])

        self._frames, self.reading, self.unread = asyncio.Queue(), True, 0
        self._frames.put_nowait({"type": "websocket.connect"})
        path = "notices" if table_id is None else f"tables/{table_id}/socket?protocol={PROTOCOL}"
        scope = self._scope("websocket", f"/api/{path}")
        scope["extensions"] = {EXTENSION: {"wire": self}}
        self._socket = asyncio.create_task(self._app(scope, self._frames.get, send))

    def write(self, text):
        """As `Wire`."""
        if self.reading:
            self.deliver(1, text)
        else:
            self.unread += 1

    async def listen(self):
        """As a page that is at no table."""
        await self.close()
        self.heard = []
        self.connect()
        return await self.beat()

    async def beat(self, **flags):
        return await self.say(json.dumps({"type": "ping", **flags}, separators=",:"))

    @property
    def notices(self):
        return [message["topic"] for message in self.heard if message["type"] == "notice"]

    async def transmit(self, text):
        self._frames.put_nowait({"type": "websocket.receive", "text": text})

    async def close(self, code=1000):
        if self._socket:
            self._frames.put_nowait({"type": "websocket.disconnect", "code": code})
            await self._socket

    def _scope(self, type, address, key=""):
        path, _, query = address.partition("?")
        headers = {"host": "localhost", "cookie": f"{COOKIE}={self.token}", "idempotency-key": key}
        return {
            "type": type,
            "scheme": "http" if type == "http" else "ws",
            "http_version": "1.1",
            "client": (self.address, 1),
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
