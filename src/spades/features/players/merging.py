"""Linking a device: its own player, with all that they have, becomes part of another.

One transaction moves the device and most rows. Those that there may be thousands of follow a few at
a time, and then the logs of the old player's tables. A row in `merges` says that some are left.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import NewerFormat
from spades.features.players.schema import device_links
from spades.store.database import Database
from spades.store.devices import UNKNOWN, own_row
from spades.store.guests import lock_players
from spades.store.schema import OPEN, devices, guests, members, merges, tables
from spades.store.store import Store
from spades.tables.ids import hashed
from spades.tables.merging import merge
from spades.tables.table import NoTable, Refusal, Table
from spades.tables.text import default_name

LINK_USED = "This link has been used. Make a new one on your other device."


async def join(store: Store, caller: Caller, new: str, link: str | None = None) -> None:
    """Makes the caller's device one of `new`'s. It spends `link`, if given."""
    device, old, now = caller.device, caller.player, now_ms()
    async with store.database.transaction() as connection:
        # Either may still be a guest whose one device has no row.
        first_devices = {new: UNKNOWN, device: caller.label}
        rows = [own_row(each, first_devices[each], now) for each in sorted(first_devices)]
        await connection.execute(store.database.upsert(devices), rows)
        people = await lock_players(connection, [old, new])
        if new not in people:
            raise Refusal("That player no longer exists.")
        if people[new]["banned_at"] and old in people:  # It would bring its seats and its name.
            raise Refusal("That player is banned, so this device's own cannot be joined to it.")
        if await connection.scalar(sa.select(sa.exists().where(merges.c.player_id == old))):
            raise Refusal("Your games are still arriving from another device. Try again shortly.")
        if link is not None:
            await _spend(connection, link)
        moved = devices.update().where(devices.c.id == device, devices.c.player_id == old)
        values = {"player_id": new, "added_at": now, "seen_at": now, "changed_at": now}
        if not (await connection.execute(moved.values(values))).rowcount:
            raise Refusal("This device has just become another player. Reload the page.")
        if old in people:
            await _keep_name_and_face(connection, people[old], people[new])
        for feature in store.features:
            await feature.merge(connection, old, new)
        await connection.execute(merges.insert(), {"old_id": old, "player_id": new})


async def finish_merges(context: Context, player: str | None = None, within_s: float = inf) -> None:
    """Each step can be repeated, so any process may take up what another left."""
    store, deadline = context[Store], time.monotonic() + within_s
    query = merges.select().where(merges.c.player_id == player) if player else merges.select()
    for old, new in await store.database.rows(query):
        for feature in store.features:
            await feature.merge_many(old, new)
        for table_id, ended in await _tables_left(store.database, old):
            if ended and time.monotonic() > deadline:
                return
            with suppress(NoTable, NewerFormat):
                table = await context.hub.change(table_id, partial(merge, old=old, new=new))
                await context.hub.show_people([table_id])
                await _table_done(store, table, old, new)
        if not await _tables_left(store.database, old):
            await store.database.rows(merges.delete().where(merges.c.old_id == old))


async def _tables_left(database: Database, old: str) -> Sequence[tuple[str, bool]]:
    """Unfinished games first, each with whether it has ended."""
    return await database.rows(
        sa.select(tables.c.id, ~OPEN)
        .join_from(members, tables, tables.c.id == members.c.table_id)
        .where(members.c.player_id == old)
        .order_by(~OPEN, tables.c.updated_at.desc())
    )


async def _table_done(store: Store, table: Table, old: str, new: str) -> None:
    row = {"table_id": table.id, "player_id": new, "seated": new in table.players}
    was = members.delete().where(members.c.table_id == table.id, members.c.player_id == old)
    async with store.database.transaction() as connection:
        if (await connection.execute(was)).rowcount:
            for feature in store.features:
                await feature.merge_table(connection, table, old, new)
            await connection.execute(store.database.upsert(members, "seated"), row)


async def _spend(connection: AsyncConnection, token: str) -> None:
    unused = device_links.update().where(
        device_links.c.token_hash == hashed(token), ~device_links.c.used
    )
    if not (await connection.execute(unused.values(used=True))).rowcount:
        raise Refusal(LINK_USED)


async def _keep_name_and_face(
    connection: AsyncConnection, old: sa.RowMapping, new: sa.RowMapping
) -> None:
    """What was chosen beats what was not."""
    chosen = [row["name"] for row in (new, old) if row["name"] != default_name(row["id"])]
    kept = {"name": next(iter(chosen), new["name"]), "face": new["face"] or old["face"]}
    await connection.execute(guests.update().where(guests.c.id == new["id"]).values(kept))
    await connection.execute(guests.delete().where(guests.c.id == old["id"]))
