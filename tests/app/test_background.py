import asyncio
from contextlib import suppress

import pytest

from spades.app.background import Background
from spades.app.ports.monitor import Monitor

pytestmark = pytest.mark.anyio


async def test_it_stops_though_a_job_swallows_its_cancellation():
    runs = []

    async def job():
        runs.append("began")
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()

    background = Background(Monitor())
    background.every(3600, job)
    await asyncio.sleep(0)
    async with asyncio.timeout(60):
        await background.stop()
    assert runs == ["began"]
