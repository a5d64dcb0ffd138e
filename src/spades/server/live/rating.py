"""Writes the results of rated games. Any process may, and the first to try does."""

from contextlib import suppress

from spades.players.results import GIVEN_UP_AFTER_MS, outcomes
from spades.server.clock import now_ms
from spades.server.live.hub import Hub
from spades.store.format import NewerFormat
from spades.store.store import Store
from spades.tables.events import Abandoned, Event
from spades.tables.table import NoTable, Table

RATE_EVERY_S = 10
"""For games left a week, and for any whose process died between the last card and the result."""


async def rate_game(store: Store, table: Table) -> None:
    if table.ended and table.settings.rated and await store.ratings.is_unrated(table.id):
        await store.ratings.record(table, outcomes(table, await store.log.read(table.id)))


async def rate_overdue(store: Store, hub: Hub) -> None:
    idle_since = now_ms() - GIVEN_UP_AFTER_MS

    def give_up(table: Table) -> list[Event]:
        return [Abandoned()] if not table.ended and table.updated_at < idle_since else []

    for table_id in await store.ratings.unrated(idle_since):
        with suppress(NoTable, NewerFormat):
            async with hub.room(table_id) as room:
                await room.catch_up()
                await hub.act(room, give_up)
                await rate_game(store, room.table)
