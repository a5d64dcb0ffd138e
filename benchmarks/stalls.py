"""The longest that any one visitor can hold up a real server's event loop, and so every table.

    python -m benchmarks.stalls [--db postgresql] [--seed N] [--all]

It sends the hostile requests and commands of tests/app/hostile.py, and then the heaviest ordinary
ones, with 100,000 guests stored. It fails if a hold is over 50 ms. Holds are in processor time, so
other programs on the machine do not add to them; the clock's time is shown beside them.
"""

import argparse
import asyncio
import json
import sys
import time
from bisect import bisect
from contextlib import ExitStack, suppress

import httpx2
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.crowd import ONE_ADDRESS_FOR_ALL, http_client, scratch_database
from benchmarks.watched import WATCHED
from spades import Rules
from spades.app.clock import now_ms
from spades.app.routes import Answer
from spades.features import ON_A_SERVER, routes_of
from spades.features.scorepad.pad import Hand, KeptPad, Pad
from spades.features.scorepad.server import MOST_KEPT, scorepads
from spades.features.scorepad.storage import Scorepads
from spades.server.http.identity import COOKIE, id_of, new_token
from spades.store.schema import guests
from tests.app import hostile, samples
from tests.app.hosts import NO_HURRY
from tests.app.pages import Page
from tests.guests import socket_url
from tests.records.sample import TEXT
from tests.server.processes import open_process
from tests.servers import Server

MOST_MS = 50
GUESTS = 100_000
KEEPER, EARLIER_KEEPER = new_token(), new_token()
ROUTES = routes_of(ON_A_SERVER)
AFTERMATH_S = 0.01
"""What follows an answer is still its request's."""


class Visitor(Page):
    def __init__(self, server: Server, http: httpx2.AsyncClient, token: str) -> None:
        super().__init__()
        self.address, self._server, self._http = "127.0.0.1", server, http
        self.player = id_of(token)
        self._cookie, self._listener = {"cookie": f"{COOKIE}={token}"}, None

    async def request(self, method: str, address: str, body: bytes, key: str) -> Answer:
        headers = self._cookie | {"host": "localhost", "x-forwarded-for": self.address}
        url = self._server.url + address
        answer = await self._http.request(method, url, content=body, headers=headers)
        assert answer.status_code < 500, (method, address)
        return Answer(answer.content, answer.status_code)

    def connect(self, table_id: str) -> None:
        async def listen() -> None:
            url = socket_url(self._server, table_id)
            async with connect(url, additional_headers=self._cookie, proxy=None) as self._socket:
                with suppress(ConnectionClosed):
                    async for text in self._socket:
                        self.deliver(1, text)

        self._listener = asyncio.create_task(listen())

    async def transmit(self, text: str) -> None:
        await self._socket.send(text)

    async def close(self) -> None:
        if self._listener:
            await self._socket.close()
            await self._listener


class Run:
    """Names each stretch of time after what was being sent."""

    def __init__(self, server: Server, http: httpx2.AsyncClient) -> None:
        self._server, self._http = server, http
        self.began: list[tuple[float, str]] = []

    def visitor(self, token: str | None = None) -> Visitor:
        return Visitor(self._server, self._http, new_token() if token is None else token)

    async def begin(self, name: str) -> None:
        if not self.began or self.began[-1][1] != name:
            await asyncio.sleep(AFTERMATH_S)
            self.began.append((time.monotonic(), name))

    async def send_hostile(self, seed: int) -> None:
        page = self.visitor()
        await asyncio.sleep(1)  # The start is nobody's request.
        await self.begin("The first use of each feature")
        async for route, path, body in hostile.requests(page, self.visitor, ROUTES, seed):
            await self.begin(f"{route.method} {route.path}")
            await page.fetch(route.method, path, body)
        page = self.visitor()
        async for type, text in hostile.commands(page, self.visitor, seed):
            await self.begin(f"Command {type}")
            await page.say(text)

    async def send_oversize(self) -> None:
        page, name = self.visitor(""), {"name": hostile.accents(128 * 1024)}
        await self.begin("A name of 128 KB of accents")
        await page.fetch("POST", "/me", json.dumps(name, ensure_ascii=False).encode())
        await self.begin("A body of 1 MB of unknown keys")
        for path in "/tables", "/me", "/scorepads", "/match":
            await page.fetch("POST", path, hostile.bodies(2**20)[3].encode())
        await self.begin("A passkey of 100,000 brackets")
        for path in "/me/passkeys", "/sign-in/passkey":
            await page.fetch("POST", path, {"credential": next(hostile.passkeys(200_000))})

    async def send_heavy(self) -> None:
        page = self.visitor()
        for path, body in [
            ("/me/links", {}),
            ("/tables", {"kind": "friends"}),
            ("/scorepads", samples.SETUP),
            ("/imports", TEXT.encode()),
        ]:
            await self.begin(f"40 at once: POST {path}")
            await asyncio.gather(*(page.fetch("POST", path, body) for _ in range(40)))

        await self.begin("The first rated result")
        rated = await (loser := self.visitor()).start(rated=True)
        await loser.ask("POST", f"/tables/{rated}/leave")
        await loser.ask("GET", f"/tables/{rated}/people")

        await self.begin("100 hands: POST /imports")
        history = f"/histories/{await samples.imported(page, TEXT * 100)}"
        for end in "", "/export", "/hands/99":
            await self.begin(f"100 hands: GET /histories/{{id}}{end}")
            assert (await page.fetch("GET", history + end)).status == 200

        keeper = self.visitor(KEEPER)
        for path in "/scorepads", "/home":
            await self.begin(f"{MOST_KEPT} pads of 100 hands: GET {path}")
            await keeper.ask("GET", path)
        await self.begin(f"{MOST_KEPT} pads of 100 hands: the export")
        export = await keeper.fetch("POST", "/record/export", {"notes": {}})
        await self.begin(f"{MOST_KEPT} pads of 100 hands: bringing them back")
        assert (await keeper.ask("POST", "/record/restore", export.body))["known"] == MOST_KEPT
        await self.begin("50 pads of 100 hands, after an upgrade: GET /scorepads")
        assert len(await self.visitor(EARLIER_KEEPER).ask("GET", "/scorepads")) == 50

        for path in "/record", "/me/devices/x":
            await self.begin(f"With no cookie: DELETE {path}")
            await self.visitor("").fetch("DELETE", path)
        await self.begin(f"Erasing a player among {GUESTS:,}, and the purge")
        await page.ask("DELETE", "/record")
        await asyncio.sleep(5)

    def longest_holds(self) -> dict[str, list[float]]:
        longest = {name: [0.0] * 3 for _, name in self.began}
        for line in (self._server.folder / "holds").read_text().splitlines():
            at, *lengths = map(float, line.split())
            if place := bisect(self.began, (at + lengths[-1],)):
                name = self.began[place - 1][1]
                longest[name] = [
                    max(a, 1000 * b) for a, b in zip(longest[name], lengths, strict=True)
                ]
        return longest


async def fill(db: str) -> None:
    both_set = Hand((4,) * 4, (4, 3, 3, 3))
    pad = KeptPad("p", id_of(KEEPER), 0, now_ms(), Pad(Rules(), (*"ABCD",), 0, (both_set,) * 100))
    async with open_process(db) as process:
        database = process.store.database
        await process[Scorepads].add(pad)
        (row,) = (it._asdict() for it in await database.rows(scorepads.select()))
        earlier = row | {"player_id": id_of(EARLIER_KEEPER), "summary": None}
        pads = [row | {"id": f"p{n}"} for n in range(MOST_KEPT - 1)]
        pads += [earlier | {"id": f"e{n}"} for n in range(50)]
        people = [{"id": id_of(str(n)), "name": f"Guest {n}"} for n in range(GUESTS)]
        async with database.transaction() as connection:
            await connection.execute(scorepads.insert(), pads)
            await connection.execute(guests.insert(), people)


async def measure(server: Server, seed: int) -> dict[str, list[float]]:
    async with http_client() as http:
        run = Run(server, http)
        await run.send_hostile(seed)
        await run.send_oversize()
        await run.send_heavy()
        return run.longest_holds()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=["postgresql", "sqlite"], default="sqlite")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--all", action="store_true", help="list every request, not the worst 20")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, _ = scratch_database(stack, options.db)
        asyncio.run(fill(db))
        settings = ONE_ADDRESS_FOR_ALL | NO_HURRY | {"chats_per_minute": 10**6}
        server = stack.enter_context(Server(folder, db, command=WATCHED, **settings))
        holds = sorted(asyncio.run(measure(server, options.seed)).items(), key=lambda it: -it[1][1])
        errors = [line for line in server.log.splitlines() if '"level": "error"' in line]
    print("  loop  with GIL   clock  (ms)")
    for name, (own, held, elapsed) in holds[: None if options.all else 20]:
        print(f"{own:6.0f} {held:9.0f} {elapsed:7.0f}  {name}")
    print(f"The longest of {len(holds)} kinds: {holds[0][1][1]:.0f} ms.", *errors, sep="\n")
    sys.exit(bool(errors) or holds[0][1][1] > MOST_MS)


if __name__ == "__main__":
    main()
