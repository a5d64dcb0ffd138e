import asyncio

import pytest

from spades.server.http.outbox import Outbox

pytestmark = pytest.mark.anyio


class Line:
    def __init__(self):
        self.sent, self.unread = [], 0

    def write(self, text):
        self.sent.append(text)


async def test_messages_go_at_once_and_too_many_unread_are_an_overflow():
    line, overflows = Line(), []
    outbox = Outbox(line, 2, lambda: overflows.append(len(line.sent)))
    for line.unread, text in enumerate("abcd"):
        outbox.put(text)
    assert (line.sent, overflows) == (list("abcd"), [4])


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
