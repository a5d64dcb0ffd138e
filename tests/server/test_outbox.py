import asyncio

import pytest
from starlette.websockets import WebSocketDisconnect

from spades.server.http.outbox import Outbox
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio


class Line:
    def __init__(self):
        self.sent, self.writable, self.gone = [], asyncio.Event(), False
        self.writable.set()

    async def send(self, message):
        await self.send_text(message["text"])

    async def send_text(self, text):
        await self.writable.wait()
        if self.gone:
            raise WebSocketDisconnect
        self.sent.append(text)


async def test_messages_go_at_once_or_wait_in_order_up_to_a_limit():
    line, overflows = Line(), []
    outbox = Outbox(line, 2, lambda: overflows.append(True))
    outbox.put("a")
    assert line.sent == ["a"]
    line.writable.clear()
    outbox.put("b")
    await asyncio.sleep(0)
    line.writable.set()
    for text in "cde":
        outbox.put(text)
    await eventually(lambda: len(line.sent) == 4)
    outbox.put("f")
    assert (line.sent, overflows) == (list("abcdf"), [True])


async def test_a_page_that_has_gone_is_no_error_for_whoever_sends():
    line = Line()
    line.gone = True
    Outbox(line, 2, print).put("a")
    assert line.sent == []


async def test_a_commands_news_and_its_answer_share_a_frame_but_no_news_waits_for_a_slow_one():
    outbox = Outbox(line := Line(), 2, print)
    outbox.gather()
    outbox.put("news")
    await asyncio.sleep(0)
    outbox.put("move")
    outbox.put("ack")
    outbox.flush()
    outbox.put("more")
    assert line.sent == ["news", "move\nack", "more"]
