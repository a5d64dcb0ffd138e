import asyncio
import gc
import weakref

import pytest

from spades.server import garbage
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio


class Cycle:
    def __init__(self):
        self.me = self


async def test_young_garbage_goes_at_once_and_old_garbage_when_memory_has_grown(monkeypatch):
    monkeypatch.setattr(garbage, "YOUNG_EVERY_S", 0.001)
    monkeypatch.setattr(garbage, "SIZE_CHECK_EVERY", 1)
    monkeypatch.setattr(garbage, "GROWTH", 100)
    pages = []
    collector = asyncio.create_task(garbage.collect_garbage(pages.__len__))
    await asyncio.sleep(0)

    async def one_collection():
        young = weakref.ref(Cycle())
        await eventually(lambda: young() is None)

    kept = Cycle()
    old = weakref.ref(kept)
    await one_collection()
    del kept
    await one_collection()
    assert old() is not None
    monkeypatch.setattr(garbage, "GROWTH", 0.5)
    monkeypatch.setattr(garbage, "BLOCKS_A_PAGE", 10**9)
    pages.append("one that accounts for all of the growth")
    await one_collection()
    assert old() is not None
    pages.clear()
    await eventually(lambda: old() is None)
    collector.cancel()
    await asyncio.wait([collector])
    assert gc.isenabled()
