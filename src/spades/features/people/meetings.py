"""Who has sat with whom, and who won. A table is read when one of its players next asks."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.context import Context
from spades.app.errors import NewerFormat
from spades.features.people.schema import meetings, readings
from spades.store.store import Store
from spades.tables.table import NoTable, Table

READ_FOR_S = 0.2
"""In one request. Years of games that an earlier release stored take many."""
ENDED = ""
"""In place of a table's id, for the sum of all that have ended."""

_HAS_NEW_TABLES = """
SELECT (SELECT count(*) FROM members WHERE player_id = $1)
    <> (SELECT count(*) FROM readings WHERE player_id = $1)
"""
_NEW_READINGS = """
INSERT INTO readings (table_id, player_id, seq)
SELECT id, player_id, CASE WHEN kind = 'friends' THEN 0 END
FROM members JOIN tables ON id = table_id WHERE {} = :key
ORDER BY id, player_id ON CONFLICT DO NOTHING
"""
_OF_A_PLAYER, _OF_A_TABLE = (sa.text(_NEW_READINGS.format(it)) for it in ("player_id", "table_id"))
_UNREAD = sa.text("""
SELECT id FROM readings JOIN tables ON id = table_id WHERE player_id = :player AND seq >= 0
AND seq <= (SELECT max(events.seq) FROM events WHERE events.table_id = id)
ORDER BY updated_at DESC
""").columns()
_COUNTS = "as_friends", "won_with", "lost_with", "won_against", "lost_against"
_ADD = sa.text(f"""
INSERT INTO meetings (player_id, other_id, table_id, last_at, {", ".join(_COUNTS)})
VALUES (:player, :other, :table, :last_at, :{", :".join(_COUNTS)})
ON CONFLICT (player_id, other_id, table_id) DO UPDATE SET
{", ".join(f"{it} = meetings.{it} + excluded.{it}" for it in _COUNTS)}, last_at = CASE
WHEN meetings.last_at > excluded.last_at THEN meetings.last_at ELSE excluded.last_at END
""")
# Those who have asked for each other stay when their games together have expired.
_SUMS = f"""
SELECT player_id, other_id, max(last_at), {", ".join(f"sum({it})" for it in _COUNTS)}
FROM meetings WHERE player_id = ANY($1) GROUP BY player_id, other_id
HAVING $2 OR sum(as_friends) > 0 OR EXISTS (
    SELECT 1 FROM choices WHERE player_id = meetings.player_id AND other_id = meetings.other_id
)
UNION ALL
SELECT DISTINCT player_id, other_id, 0, 0, 0, 0, 0, 0 FROM choices
WHERE player_id = ANY($1) AND NOT EXISTS (
    SELECT 1 FROM meetings WHERE player_id = choices.player_id AND other_id = choices.other_id
)
"""


class Met(NamedTuple):
    """What two players have played together, as the first of them sees it."""

    player: str
    other: str
    last_at: int
    as_friends: int
    won_with: int = 0
    lost_with: int = 0
    won_against: int = 0
    lost_against: int = 0


async def met_by(context: Context, players: Sequence[str], strangers: bool) -> list[Met]:
    """Someone who plays quick matches has thousands of `strangers`, and seldom needs them."""
    rows = await context[Store].database.raw_rows(_SUMS, [*players], strangers)
    return list(map(Met._make, rows))


async def catch_up(context: Context, player: str, everything: bool = False) -> bool:
    """Reads the player's tables that have changed, latest first. False if some are left."""
    database = context[Store].database
    if (await database.raw_rows(_HAS_NEW_TABLES, player))[0][0]:
        await database.rows(_OF_A_PLAYER, {"key": player})
    unread = await database.rows(_UNREAD, {"player": player})
    deadline = time.monotonic() + READ_FOR_S
    for done, (table_id,) in enumerate(unread):
        if done and not everything and time.monotonic() > deadline:
            return False
        with suppress(NoTable, NewerFormat):
            await _read(context, await context.hub.load(table_id))
    return True


async def move_meetings(
    connection: AsyncConnection, column: sa.Column[str], these: sa.ColumnElement[bool], new: str
) -> None:
    """They are added to those that `new` has."""
    columns = meetings.c["table_id", "player_id", "other_id", "last_at", *_COUNTS]
    renamed = (sa.literal(new) if it is column else it for it in columns)
    rows = await connection.execute(meetings.delete().where(these).returning(*renamed))
    await _add(connection, [(at, Met._make(rest)) for at, *rest in rows])


async def _read(context: Context, table: Table) -> None:
    """For all of its players at once. The claim on a reading keeps a game from counting twice."""
    known = await context.people.profiles(table.arrivals)  # The log still names the erased.
    claim = (
        readings.update()
        .where(readings.c.table_id == table.id, readings.c.seq < table.seq)
        .values(seq=None if table.ended else table.seq)
        .returning(readings.c.player_id)
    )
    async with context[Store].database.transaction() as connection:
        await connection.execute(_OF_A_TABLE, {"key": table.id})
        players = (await connection.scalars(claim)).all()
        outdated = meetings.c.table_id == table.id, meetings.c.player_id.in_(players)
        await connection.execute(meetings.delete().where(*outdated))
        under = ENDED if table.ended else table.id
        pairs = [(one, other) for one in known if one in players for other in known]
        await _add(connection, [(under, _met(table, *pair)) for pair in pairs])


async def _add(connection: AsyncConnection, rows: Iterable[tuple[str, Met]]) -> None:
    # In one order everywhere, so that two processes do not deadlock.
    values = [it._asdict() | {"table": at} for at, it in sorted(rows) if it.player != it.other]
    if values:
        await connection.execute(_ADD, values)


def _met(table: Table, player: str, other: str) -> Met:
    """A game counts for those who had a seat at its end."""
    rules, winner = table.game.rules, table.game.winner
    last = () if winner is None else table.standing.players
    strangers = {*table.latecomers, *table.removed.difference(last)}
    friends = table.settings.hosted and strangers.isdisjoint((player, other))
    met = Met(player, other, table.updated_at, int(friends))
    if player not in last or other not in last:
        return met
    own, their = (rules.side_of(last.index(it)) for it in (player, other))
    if own == their:
        return met._replace(won_with=int(own == winner), lost_with=int(own != winner))
    return met._replace(won_against=int(own == winner), lost_against=int(their == winner))
