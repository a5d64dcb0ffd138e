"""`Wire` leans on Uvicorn's own class, so these say when a release of that has moved under it."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect

from spades.server import listening
from spades.server.config import Config
from spades.server.wire import EXTENSION
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def connected():
    """The server's end, whose frames nothing takes by itself, and the page's."""
    wires, done = [], asyncio.Event()

    async def app(scope, receive, send):
        await receive()
        wires.append(scope["extensions"][EXTENSION]["wire"])
        await send({"type": "websocket.accept"})
        await done.wait()

    with listening.listen("127.0.0.1", 0) as listener:
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        async with listening.serving(app, Config(), listener), connect(url, proxy=None) as page:
            try:
                yield wires[0], page
            finally:
                done.set()


async def test_a_frame_is_intercepted_only_when_it_is_whole_and_none_waits_before_it():
    async with connected() as (wire, page):
        taken = []
        wire.intercept = lambda data: data == b"beat" and not taken.append(data)
        for message in "beat", ["beat", "en"], "move":
            await page.send(message)
        assert [(await wire.receive())["text"] for _ in range(2)] == ["beaten", "move"]
        page.protocol.send_text(b"move")
        await page.send("beat")  # In the same write.
        assert [(await wire.receive())["text"] for _ in range(2)] == ["move", "beat"]
        assert taken == [b"beat"]


async def test_messages_count_as_unread_until_the_page_reads_and_one_that_has_gone_is_no_error():
    async with connected() as (wire, page):
        texts = []
        while wire.unread < 3:
            texts.append(f"{len(texts)} ♠" * 20_000)
            wire.write(texts[-1])
        assert [await page.recv() for _ in texts] == texts
        wire.write("more")
        assert (await page.recv(), wire.unread) == ("more", 0)
        await page.close()
        await eventually(lambda: wire.disconnected)
        wire.write("too late")
