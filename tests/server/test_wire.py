"""`Wire` leans on Uvicorn's own class, so these say when a release of that has moved under it."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from spades.server import listening
from spades.server.config import Config
from spades.server.wire import EXTENSION
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def connected(**headers):
    """The server's end, whose frames nothing takes by itself, and the page's."""
    wires, done = [], asyncio.Event()

    async def app(scope, receive, send):
        await receive()
        wires.append(scope["extensions"][EXTENSION]["wire"])
        await send({"type": "websocket.accept"})
        await done.wait()

    with listening.listen("127.0.0.1", 0) as listener:
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        async with (
            listening.serving(app, Config(max_frame_bytes=2**16), listener),
            connect(url, proxy=None, additional_headers=headers) as page,
        ):
            try:
                yield wires[0], page
            finally:
                done.set()


def frame(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


async def test_however_frames_are_split_each_message_comes_once_and_in_order():
    beat, move = frame(b"beat"), frame(b"move")
    # With a mask of zeros, its end looks like a whole frame.
    disguised = bytes([0x82, 0x80 | len(beat), 0, 0, 0, 0])
    reads = [
        ([beat], []),
        ([move, beat], ["move", "beat"]),
        ([beat + move], ["beat", "move"]),
        ([frame(b"be", fin=False), frame(b"at", Opcode.CONT)], ["beat"]),
        ([move[:1], move[1:]], ["move"]),
        ([disguised, beat], [beat]),
        ([frame("♠".encode())], ["♠"]),
        *(([frame(b"x" * size)], ["x" * size]) for size in (0, 125, 126, 2**16)),
        ([frame(b"", Opcode.PONG), beat], []),
    ]
    async with connected() as (wire, _):
        taken = []
        wire.intercept = lambda data: data == b"beat" and not taken.append(data)
        for pieces, messages in reads:
            for piece in pieces:
                wire.data_received(piece)
            queued = [await wire.receive() for _ in range(wire.queue.qsize())]
            assert [it.get("text", it.get("bytes")) for it in queued] == messages
        assert taken == [b"beat"] * 2


@pytest.mark.parametrize("size", [10, 5000])
async def test_a_handshakes_headers_are_named_in_lower_case_by_either_way_in(size):
    async with connected(Origin="x" * size) as (wire, _):
        assert dict(wire.scope["headers"])[b"origin"] == b"x" * size


async def test_messages_count_as_unread_until_the_page_reads_and_one_that_has_gone_is_no_error():
    async with connected() as (wire, page):
        texts = ["x" * size for size in (0, 125, 126, 2**16 - 1, 2**16)]
        for text in texts:
            wire.write(text)
        while wire.unread < 3:
            texts.append(f"{len(texts)} ♠" * 20_000)
            wire.write(texts[-1])
        assert [await page.recv() for _ in texts] == texts
        wire.write("more")
        assert (await page.recv(), wire.unread) == ("more", 0)
        await page.close()
        await eventually(lambda: wire.disconnected)
        wire.write("too late")
