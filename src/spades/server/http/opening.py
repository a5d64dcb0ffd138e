"""Opening a table."""

import logging
from collections.abc import Sequence

from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.http.identity import check_not_banned
from spades.server.http.limits import TABLE_BYTES, Limits
from spades.server.logs import short
from spades.store.store import Store
from spades.tables.events import Event
from spades.tables.ids import random_id
from spades.tables.shuffle import new_secret
from spades.tables.text import default_name
from spades.tables.upkeep import Context, new_table

IN_USE_MS = 3_600_000
"""A table left alone for longer than this no longer counts against anyone's limit."""
logger = logging.getLogger(__name__)


async def open_table(
    store: Store, limits: Limits, guest: Guest, events: Sequence[Event], table_id: str | None = None
) -> str:
    """Stores a table that begins with `events`, and returns its id."""
    now = now_ms()
    limits.check_tables(*await store.directory.count_open(guest.id, guest.address, now - IN_USE_MS))
    entries, table = new_table(table_id or random_id(), events, Context(now, new_secret))
    if table.kind == "friends":
        check_not_banned(guest)
    limits.count_stored(guest, TABLE_BYTES)
    await store.guests.meet(guest.id, default_name(guest.id))
    await store.log.create(table, entries, guest.id, guest.address)
    logger.info("table_opened", extra={"table": short(table.id), "kind": table.kind})
    return table.id
