"""Linking a device: its own player, with all that they have, becomes part of another.

One transaction moves the device and every row. The logs of the old player's tables follow one at
a time, and a row in `merges` says that some are still to do.
"""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.players.devices import UNKNOWN
from spades.store.database import Database
from spades.store.directory import Directory
from spades.store.entries import merge_entries
from spades.store.players.credentials import hashed
from spades.store.players.devices import own_row, signing_out
from spades.store.players.queue import IN_A_MATCH
from spades.store.schema import (
    blocks,
    board_entries,
    board_results,
    device_links,
    devices,
    guests,
    histories,
    match_queue,
    members,
    merges,
    metadata,
    presence,
    ratings,
    reports,
    results,
    reviews,
    tables,
)
from spades.tables.table import Refusal
from spades.tables.text import default_name

LINK_USED = "This link has been used. Make a new one on your other device."
_DROPPED = (device_links, presence)
_MOVED_APART = (members, board_entries, board_results)
_OWN = (
    *(
        table.c.player_id
        for table in metadata.sorted_tables
        if "player_id" in table.c and table not in (*_DROPPED, *_MOVED_APART)
    ),
    blocks.c.blocked_id,
    reports.c.reported_id,
)
_MOVED = (*_OWN, histories.c.owner, reviews.c.asked_by, tables.c.opened_by)


class Merges:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def join(
        self, device: str, label: str, old: str, new: str, now: int, link: str | None = None
    ) -> None:
        """Makes `device`, which has been `old`, a device of `new`. It spends `link`, if given."""
        async with self._database.transaction() as connection:
            # Either may still be a guest whose one device has no row.
            first_devices = {new: UNKNOWN, device: label}
            rows = [own_row(each, first_devices[each], now) for each in sorted(first_devices)]
            await connection.execute(self._database.upsert(devices), rows)
            people = await lock_players(connection, [old, new])
            if new not in people:
                raise Refusal("That player no longer exists.")
            if link is not None:
                await _spend(connection, link)
            moved = devices.update().where(devices.c.id == device, devices.c.player_id == old)
            values = {"player_id": new, "added_at": now, "seen_at": now, "changed_at": now}
            if not (await connection.execute(moved.values(values))).rowcount:
                raise Refusal("This device has just become another player. Reload the page.")
            if old in people:
                await _keep_name_and_face(connection, people[old], people[new])
            second_tries = await merge_entries(connection, old, new)
            await _move_rows(connection, old, new)
            await connection.execute(merges.insert(), {"old_id": old, "player_id": new})
        await Directory(self._database).delete(second_tries)

    async def unfinished(self, player: str | None = None) -> Sequence[tuple[str, str]]:
        """(old, new), for one player or for all."""
        query = merges.select()
        return await self._database.rows(
            query.where(merges.c.player_id == player) if player else query
        )

    async def tables_left(self, old: str) -> list[str]:
        """Unfinished games first."""
        query = (
            sa.select(tables.c.id)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player_id == old)
            .order_by(tables.c.status.in_(("over", "abandoned")), tables.c.updated_at.desc())
        )
        return [table_id for (table_id,) in await self._database.rows(query)]

    async def table_done(self, table_id: str, old: str, new: str, seated: bool) -> None:
        shares = histories.update().where(
            histories.c.table_id == table_id, histories.c.owner.is_not(None)
        )
        texts = histories.c.summary, histories.c.hands
        renamed = {text.name: sa.func.replace(text, old, new) for text in texts}
        row = {"table_id": table_id, "player_id": new, "seated": seated}
        was = members.delete().where(members.c.table_id == table_id, members.c.player_id == old)
        async with self._database.transaction() as connection:
            if (await connection.execute(was)).rowcount:
                await connection.execute(self._database.upsert(members, "seated"), row)
                await connection.execute(shares.values(renamed))

    async def done(self, old: str) -> None:
        await self._database.rows(merges.delete().where(merges.c.old_id == old))


async def forget_player(connection: AsyncConnection, player: str, now: int) -> None:
    """Deletes every row of theirs that a merge would move, and signs out all their devices."""
    await lock_players(connection, [player])
    await connection.execute(signing_out(devices.c.player_id == player, now))
    for column in (*_OWN, *(table.c.player_id for table in _DROPPED)):
        await connection.execute(column.table.delete().where(column == player))


async def lock_players(connection: AsyncConnection, ids: Sequence[str]) -> dict[str, sa.RowMapping]:
    """Those who exist. In one order everywhere, so that two transactions do not deadlock."""
    query = guests.select().where(guests.c.id.in_(ids)).order_by(guests.c.id).with_for_update()
    return {row["id"]: row for row in (await connection.execute(query)).mappings()}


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


async def _move_rows(connection: AsyncConnection, old: str, new: str) -> None:
    await _keep_one_rating(connection, old, new)
    waiting = match_queue.delete().where(match_queue.c.player_id.in_((old, new)), ~IN_A_MATCH)
    await connection.execute(waiting)
    for table in _DROPPED:
        await connection.execute(table.delete().where(table.c.player_id == old))
    for column in _MOVED:
        await _move(connection, column, old, new)
    await connection.execute(
        blocks.delete().where(blocks.c.player_id == new, blocks.c.blocked_id == new)
    )


async def _move(connection: AsyncConnection, column: sa.Column[str], old: str, new: str) -> None:
    """Where both have a row with the same key, that of `new` stays."""
    table = column.table
    if column.primary_key:
        other = table.alias()
        same = [other.c[key.name] == key for key in table.primary_key if key is not column]
        taken = sa.exists().where(other.c[column.name] == new, *same)
        await connection.execute(table.delete().where(column == old, taken))
    await connection.execute(table.update().where(column == old).values({column.name: new}))


async def _keep_one_rating(connection: AsyncConnection, old: str, new: str) -> None:
    """The one with more games behind it, so that a fresh player cannot wash a rating clean."""
    query = ratings.select().where(ratings.c.player_id.in_((old, new)))
    found = (await connection.execute(query)).all()
    if len(found) < 2:
        return
    lesser = min(found, key=lambda row: (row.games, row.player_id == new)).player_id
    await connection.execute(ratings.delete().where(ratings.c.player_id == lesser))
    superseded = results.update().where(results.c.player_id == lesser)
    await connection.execute(superseded.values(superseded=True))
    listed = next(row.listed for row in found if row.player_id == new)
    theirs = ratings.update().where(ratings.c.player_id.in_((old, new)))
    await connection.execute(theirs.values(listed=listed))
