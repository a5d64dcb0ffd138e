"""The queue in which pages wait for their tables after a restart."""

import asyncio

import pytest
from fastapi import WebSocketDisconnect

from spades.server.http import socket

pytestmark = pytest.mark.anyio


class Page:
    def __init__(self, gone):
        self.gone, self.spoken_to = gone, asyncio.Event()

    async def send_text(self, _):
        self.spoken_to.set()
        if self.gone:
            raise WebSocketDisconnect


async def test_pages_are_let_in_in_order_but_not_one_that_has_left(monkeypatch):
    monkeypatch.setattr(socket, "_REASSURE_EVERY_S", 0.01)
    entrance, let_in = asyncio.Semaphore(1), []
    pages = [Page(gone) for gone in (False, True, False)]

    async def arrive(page):
        async with socket._turn_to_enter(page, entrance):
            let_in.append(page)

    async with entrance:
        arrivals = asyncio.gather(*map(arrive, pages), return_exceptions=True)
        for page in pages:
            await page.spoken_to.wait()
    await arrivals
    assert let_in == [pages[0], pages[2]]
