"""Group commit: what tables append during one write, and just after, goes together in the next.

A write costs much the same for one move as for fifty, so the busier the server, the cheaper a move.
"""

import asyncio
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.errors import Conflict, Rejected
from spades.store.database import Database
from spades.store.schema import events, tables

GATHER_S, MOST_GATHER_S = 0.01, 0.04
"""How long the next write waits, for each table of the last, unless all have appended again."""
FULL_GROUP = 16
"""So many wait for no more: the write is by then a small share of their cost."""
SLOW_WRITE_S = 0.1
"""A write that is slower than this, on a lock or a dead connection, is not waited for."""

# The lock keeps a table that is being deleted from gaining events afterwards.
_POSTGRESQL = """
WITH alive AS (
    SELECT id FROM tables WHERE id = ANY($1::text[]) FOR KEY SHARE
), inserted AS (
    INSERT INTO events (table_id, seq, at, body)
    SELECT * FROM unnest($1::text[], $2::int[], $3::bigint[], $4::text[]) AS new(table_id)
    WHERE table_id IN (SELECT id FROM alive)
    RETURNING table_id
), updated AS (
    UPDATE tables SET (status, listed, updated_at, due_at) = (s, l, u, d)
    FROM unnest($5::text[], $6::text[], $7::bool[], $8::bigint[], $9::bigint[]) new(t, s, l, u, d)
    WHERE id = t AND id = ANY($5::text[])
)
SELECT table_id FROM inserted
"""
# SQLite is given a group as one value: it lets go of the GIL for each row that is bound.
# A table that has been deleted gives a null key, which is refused.
_SQLITE_EVENTS = """
INSERT INTO events (table_id, seq, at, body)
SELECT (SELECT id FROM tables WHERE id = json_extract(value, '$[0]')),
    json_extract(value, '$[1]'), json_extract(value, '$[2]'), json_extract(value, '$[3]')
FROM json_each(?1)
"""
_SQLITE_SUMMARIES = """
UPDATE tables SET status = json_extract(value, '$[1]'), listed = json_extract(value, '$[2]'),
    updated_at = json_extract(value, '$[3]'), due_at = json_extract(value, '$[4]')
FROM json_each(?1) WHERE tables.id = json_extract(value, '$[0]')
"""


class EventRow(NamedTuple):
    table_id: str
    seq: int
    at: int
    body: str


class Summary(NamedTuple):
    """What events change of a table's row in the index."""

    id: str
    status: str
    listed: bool
    updated_at: int
    due_at: int | None


class Append(NamedTuple):
    """One table's new events. All are written, or none."""

    rows: list[EventRow]
    summary: Summary
    summary_changed: bool


_Waiting = tuple[Append, asyncio.Future[None]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writes: set[asyncio.Task[None]] = set()
        self._expected: set[str] = set()
        """The tables of the last write that have not appended since."""
        self._next: asyncio.TimerHandle | None = None
        """Set while appends wait."""
        self._gather_s = 0.0

    async def append(self, append: Append) -> None:
        """Returns once it is on disk. Raises `Conflict` or `Unavailable`."""
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((append, written))
        self._expected.discard(append.summary.id)
        if not (self._next and self._expected) or self._is_full():
            self._flush()
        await written

    def _is_full(self) -> bool:
        return len(self._waiting) >= FULL_GROUP and not self._writes

    def _flush(self) -> None:
        # In one order everywhere, so that two processes' writes do not deadlock.
        group, self._waiting = sorted(self._waiting, key=lambda it: it[0].summary.id), []
        self._expected = {append.summary.id for append, _ in group}
        self._flush_in(SLOW_WRITE_S if group else None)
        if group:
            self._gather_s = min(GATHER_S * len(group), MOST_GATHER_S)
            self._writes.add(write := asyncio.create_task(self._commit(group)))
            write.add_done_callback(self._written)

    def _written(self, write: asyncio.Task[None]) -> None:
        self._writes.discard(write)
        if not self._writes:
            self._flush_in(0 if self._is_full() else self._gather_s)

    def _flush_in(self, seconds: float | None) -> None:
        if self._next:
            self._next.cancel()
        loop = asyncio.get_running_loop()
        self._next = None if seconds is None else loop.call_later(seconds, self._flush)

    async def _commit(self, group: list[_Waiting]) -> None:
        failure: Exception = Conflict()
        try:
            written = await self._write([append for append, _ in group])
        except Exception as error:
            if isinstance(error, Conflict | Rejected) and len(group) > 1:
                # One table's lost race or bad value undid them all: find out whose.
                half = len(group) // 2
                await asyncio.gather(self._commit(group[:half]), self._commit(group[half:]))
                return
            written, failure = set(), error
        for append, outcome in group:
            if outcome.cancelled():
                continue
            if append.summary.id in written:
                outcome.set_result(None)
            else:
                outcome.set_exception(failure)

    async def _write(self, appends: list[Append]) -> set[str]:
        """Returns the tables written to: all, but for any that have been deleted."""
        rows = [row for append in appends for row in append.rows]
        changed = [append.summary for append in appends if append.summary_changed]
        if not self._database.shared:
            statements = (_SQLITE_EVENTS, rows), (_SQLITE_SUMMARIES, changed)
            await self._database.write_sqlite(
                *((sql, [to_json(values).decode()]) for sql, values in statements if values)
            )
            return {append.summary.id for append in appends}
        summaries = zip(*changed, strict=True) if changed else [()] * len(Summary._fields)
        found = await self._database.raw_rows(_POSTGRESQL, *zip(*rows, strict=True), *summaries)
        return {table_id for (table_id,) in found}


async def append_within(connection: AsyncConnection, append: Append) -> None:
    """As part of a transaction."""
    await connection.execute(events.insert(), [row._asdict() for row in append.rows])
    summary = append.summary._asdict()
    update = tables.update().where(tables.c.id == summary.pop("id")).values(summary)
    if not (await connection.execute(update)).rowcount:
        raise Conflict  # The table has expired or been erased.
