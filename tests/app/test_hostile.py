"""Nothing that can be sent gives a 5xx, or an error in the log. benchmarks/stalls.py times it."""

import pytest

from tests.app import hostile
from tests.app.hosts import on

pytestmark = pytest.mark.anyio
SEED = 1


@pytest.mark.parametrize(
    ("host", "less"),
    [
        pytest.param("sqlite", {}, marks=pytest.mark.slow),
        ("postgresql", {"largest": 2**14}),  # A large file is refused or read before any query.
        ("offline", {"largest": 2**14, "few": True}),
    ],
    indirect=["host"],
    ids=["sqlite", "postgresql", "offline"],
)
async def test_no_request_is_an_unexpected_error(host, page, less, caplog):
    done = set()
    async for route, path, body in hostile.requests(page, host.stranger, host.routes, SEED, **less):
        answer = await page.fetch(route.method, path, body)
        sent = route.method, path[:200], body[:200]
        assert answer.status < 500 and answer.status != 413 and not caplog.records, sent
        if answer.status == 200:
            done.add(route)
    await host.settle()
    assert len(done) > 0.7 * len(host.routes), "Too few got past the first checks."


@on("sqlite", "postgresql", "offline")
async def test_no_command_is_an_unexpected_error(host, page):
    replies = set()
    async for _, text in hostile.commands(page, host.stranger, SEED):
        reply = await page.say(text)
        assert "too large" not in reply.get("reason", ""), text[:200]
        replies.add(reply["type"])
    await host.settle()
    assert replies >= {"ack", "refused", "pong"}
