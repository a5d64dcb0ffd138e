"""Many scripted players at once, for the load and fault runs. They only ever dial loopback."""

import asyncio
import json
import resource
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

import httpx2
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from spades.server.http.identity import COOKIE, id_of, new_token
from tests.guests import next_command, socket_url
from tests.postgres import Postgres
from tests.servers import Server
from tests.shown import Shown

Json = dict[str, Any]
HEARTBEAT_S = 10
IDLE_HEARTBEAT_S = 20
WAITING_HEARTBEAT_S = 1.5
ARE_YOU_THERE = {"type": "ping", "ref": 1}
ONE_ADDRESS_FOR_ALL = {
    "sockets_per_address": 10**6,
    "tables_per_address": 10**6,
    "messages_per_second_per_address": 10**6,
    "megabytes_per_day_per_address": 10**6,
}
"""Server settings: the whole crowd comes from 127.0.0.1."""


class Player:
    def __init__(self, on_state: Callable[["Player"], None] = lambda _: None) -> None:
        token = new_token()
        self.id = id_of(token)
        self.state = Shown()
        self.bytes_heard = 0
        self.news = asyncio.Event()
        self.notice = asyncio.Event()
        self._headers = {"cookie": f"{COOKIE}={token}"}
        self._on_state = on_state
        self._answers: asyncio.Queue[Json | None] = asyncio.Queue()
        self._socket: ClientConnection | None = None
        self._listener: asyncio.Task[None]
        self._heartbeat: asyncio.Task[None]
        self._spoke_at = 0.0

    @property
    def connected(self) -> bool:
        return self._socket is not None and not self._listener.done()

    @property
    def command(self) -> Json | None:
        command: Json | None = next_command(*(self.state[s] for s in ("room", "play", "deal")))
        return command

    async def open_table(self, http: httpx2.AsyncClient, server: Server, rules: str) -> str:
        wish = {"kind": "friends", "rules": rules}
        return str((await self.post(http, f"{server.url}/api/tables", wish))["id"])

    async def get(self, http: httpx2.AsyncClient, url: str) -> Json:
        return dict((await http.get(url, headers=self._headers)).raise_for_status().json())

    async def post(self, http: httpx2.AsyncClient, url: str, body: Json) -> Json:
        answer = await http.post(url, json=body, headers=self._headers)
        return dict(answer.raise_for_status().json())

    def say_waiting(self) -> None:
        """Until the socket closes."""
        assert self._socket
        self._heartbeat.cancel()
        beat = self._beat(self._socket, '{"type":"ping","waiting":true}', WAITING_HEARTBEAT_S)
        self._heartbeat, self._spoke_at = asyncio.create_task(beat), 0

    async def join(self, server: Server, table_id: str, patience_s: float = 60) -> None:
        resuming = self.state and self.state["room"]["id"] == table_id
        seen = f"&seen={self.state['seq']}-{self.state['digest']}" if resuming else ""
        await self._connect(socket_url(server, table_id) + seen, patience_s, HEARTBEAT_S)
        await self.ask(ARE_YOU_THERE)

    async def browse(self, server: Server) -> None:
        """Opens a page that is at no table."""
        await self._connect(f"ws://127.0.0.1:{server.port}/api/notices", 60, IDLE_HEARTBEAT_S)

    async def _connect(self, url: str, patience_s: float, beat_s: float) -> None:
        await self.leave()
        self._socket = await connect(
            url,
            additional_headers=self._headers,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=patience_s,
            close_timeout=1,
        )
        self._answers = asyncio.Queue()
        self._listener = asyncio.create_task(self._listen(self._socket, self._answers))
        self._heartbeat = asyncio.create_task(self._beat(self._socket, '{"type":"ping"}', beat_s))

    async def leave(self) -> None:
        if self._socket:
            await self._socket.close()
            await self._listener
        self._socket = None

    async def ask(self, command: Json) -> Json:
        assert self._socket
        self._spoke_at = time.monotonic()
        await self._socket.send(json.dumps(command))
        if (answer := await self._answers.get()) is None:
            raise ConnectionError("The socket closed before the answer.")
        return answer

    async def _listen(self, socket: ClientConnection, answers: asyncio.Queue[Json | None]) -> None:
        try:
            async for frame in socket:
                self.bytes_heard += len(frame.encode())
                for line in frame.split("\n"):
                    self._hear(self.state.hear(json.loads(line)), answers)
        except ConnectionClosed:
            pass
        finally:
            self._heartbeat.cancel()
            answers.put_nowait(None)
            self.news.set()

    def _hear(self, message: Json, answers: asyncio.Queue[Json | None]) -> None:
        if message["type"] == "state":
            self._on_state(self)
            self.news.set()
        elif message["type"] == "notice":
            self.notice.set()
        elif message["type"] != "chat" and message != {"type": "pong", "ref": None}:
            answers.put_nowait(message)

    async def _beat(self, socket: ClientConnection, text: str, every_s: float) -> None:
        """As the page does, when it has said nothing for a while."""
        with suppress(ConnectionClosed):
            while True:
                spoke_at = self._spoke_at
                await asyncio.sleep(spoke_at + every_s - time.monotonic())
                if spoke_at == self._spoke_at:
                    self._spoke_at = time.monotonic()
                    await socket.send(text)


def http_client() -> httpx2.AsyncClient:
    return httpx2.AsyncClient(trust_env=False, timeout=60)


def scratch_database(stack: ExitStack, kind: str) -> tuple[str, str, list[int]]:
    """A folder, an empty database of that kind, and the process that serves it, if any."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    if kind == "sqlite":
        return folder, f"{folder}/spades.db", []
    postgres = stack.enter_context(Postgres())
    return folder, postgres.new_database(), [postgres.pid]


def cpu_seconds(pid: int) -> float:
    """Its own and its children's."""
    process = psutil.Process(pid)
    return float(sum(sum(p.cpu_times()[:4]) for p in [process, *process.children()]))
