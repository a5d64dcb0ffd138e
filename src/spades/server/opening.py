"""Opening a table."""

import logging
import secrets
from collections.abc import Sequence

from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.hub import Hub
from spades.server.logs import short
from spades.server.room import new_secret
from spades.tables.events import Entry, Event
from spades.tables.fold import table_from
from spades.tables.upkeep import Moment, settle
from spades.tables.words import default_name

ID_BYTES = 12
IN_USE_MS = 3_600_000
"""A table left alone for longer than this no longer counts against anyone's limit."""

logger = logging.getLogger(__name__)


def random_dealer() -> int:
    return secrets.randbelow(4)


async def open_table(
    hub: Hub, guest: Guest, events: Sequence[Event], table_id: str | None = None
) -> str:
    """Stores a table that begins with `events` (see `seating.opening`), and returns its id."""
    now, store = now_ms(), hub.store
    hub.limits.check_tables(
        *await store.directory.count_open(guest.id, guest.address, now - IN_USE_MS)
    )
    await store.guests.meet(guest.id, default_name(guest.id))
    table_id = table_id or secrets.token_hex(ID_BYTES)
    first = Entry(now, events[0])
    steps = settle(table_from(table_id, [first]), events[1:], Moment(now, new_secret))
    table = steps[-1][1]
    await store.log.create(table, [first, *(entry for entry, _ in steps)], guest.id, guest.address)
    logger.info("table_opened", extra={"table": short(table_id), "kind": table.kind})
    return table_id
