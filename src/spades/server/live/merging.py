"""Brings the tables of a player who has been merged into another up to date."""

import time
from contextlib import suppress
from functools import partial
from math import inf

from spades.server.live.hub import Hub
from spades.store.format import NewerFormat
from spades.store.store import Store
from spades.tables.merging import merge
from spades.tables.table import NoTable

RESUME_EVERY_S = 5


async def finish_merges(
    store: Store, hub: Hub, player: str | None = None, within_s: float = inf
) -> None:
    """Each step can be repeated, so any process may take up what another left."""
    deadline = time.monotonic() + within_s
    for old, new in await store.merges.unfinished(player):
        for table_id in await store.merges.tables_left(old):
            with suppress(NoTable, NewerFormat):
                async with hub.room(table_id) as room:
                    await room.catch_up()
                    if room.table.ended and time.monotonic() > deadline:
                        return
                    await hub.act(room, partial(merge, old=old, new=new))
                    await hub.show_people([table_id])
                    await store.merges.table_done(table_id, old, new, new in room.table.players)
        if not await store.merges.tables_left(old):
            await store.merges.done(old)
