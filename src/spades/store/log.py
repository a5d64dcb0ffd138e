"""The append-only log. Its primary key settles every race between processes."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.duplicate.scoring import Outcome
from spades.store.database import Database, in_batches
from spades.store.entries import finish_within
from spades.store.format import decode, encode
from spades.store.group_commit import Append, GroupCommit, append_within
from spades.store.schema import events, members, tables
from spades.store.snapshots import Snapshots
from spades.tables.events import Entry, Seated
from spades.tables.fold import advance, table_from
from spades.tables.table import Table

LEASE_MS = 5000
"""How long a process has to do what is due before another may."""
_MINUTE_MS = 60_000
_EVENTS_AT_ONCE = 100
"""More than a hand has. A longer replay lets live games go on meanwhile, and is not done twice."""

_READ = "SELECT at, body FROM events WHERE table_id = $1 AND seq >= $2 ORDER BY seq"
_LAST = (
    "SELECT id, (SELECT max(seq) FROM events WHERE table_id = id) FROM tables WHERE id = ANY($1)"
)


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._group_commit = GroupCommit(database)
        self.snapshots = Snapshots(database)

    async def read(self, table_id: str, start: int = 0) -> list[Entry]:
        rows = await self._database.raw_rows(_READ, table_id, start)
        return [Entry(at, decode(body)) for at, body in rows]

    async def load(self, table_id: str) -> Table | None:
        table = await self.snapshots.find(table_id)
        rows = await self._database.raw_rows(_READ, table_id, table.seq if table else 0)
        for count, (at, body) in enumerate(rows, 1):
            entry = Entry(at, decode(body))
            table = advance(table, entry) if table else table_from(table_id, [entry])
            if count % _EVENTS_AT_ONCE == 0:
                await asyncio.sleep(0)
        if table and len(rows) > _EVENTS_AT_ONCE:
            self.snapshots.keep(table)
        return table

    async def create(
        self,
        table: Table,
        entries: Sequence[Entry],
        opener: str | None,
        address: str | None,
        first: Callable[[AsyncConnection], Awaitable[None]] | None = None,
    ) -> None:
        """`first` runs in the same transaction, and nothing is stored if it raises."""
        kind = "board" if table.settings.board else table.kind
        row = {"id": table.id, "kind": kind, "opened_at": table.opened_at}
        row |= {"opened_by": opener, "opened_from": address, **_summary(table)}
        row["to_rate"] = table.settings.rated or None
        async with self._database.transaction() as connection:
            if first:
                await first(connection)
            await connection.execute(events.insert(), _rows(table, entries))
            await connection.execute(tables.insert(), row)
            await self._note_members(connection, table, entries)

    async def append(self, before: Table, entries: Sequence[Entry], after: Table) -> None:
        """Returns once the entries, and the deadline that they leave, are on disk.

        Raises `Conflict` if someone else has written these places, or deleted the table.
        """
        summary = _summary(after)
        append = Append(after.id, _rows(after, entries), summary, summary != _summary(before))
        if after.settings.board and after.hands_played > before.hands_played:
            # With the last card, so that no crash can leave a finished board unscored.
            async with self._database.transaction() as connection:
                await append_within(connection, [append])
                await finish_within(connection, after.id, Outcome.of(after.game.history[-1]))
        elif before.players == after.players:
            await self._group_commit.append(append)
        else:
            async with self._database.transaction() as connection:
                await append_within(connection, [append])
                await self._note_members(connection, after, entries)
        if after.hands_played > before.hands_played:
            self.snapshots.keep(after)

    async def lengths(self, table_ids: Sequence[str]) -> dict[str, int]:
        """How many events each has. Tables that no longer exist are left out."""
        return {
            table_id: seq + 1
            for batch in in_batches(table_ids)
            for table_id, seq in await self._database.raw_rows(_LAST, list(batch))
        }

    async def take_due(self, now: int, most: int = 50) -> list[str]:
        """Leases overdue tables by putting their deadlines off until `now + LEASE_MS`."""
        overdue = sa.select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at)
        taken = (
            tables.update()
            .where(tables.c.id.in_(overdue.limit(most).with_for_update(skip_locked=True)))
            .values(due_at=now + LEASE_MS)
            .returning(tables.c.id)
        )
        return [table_id for (table_id,) in await self._database.rows(taken)]

    async def make_all_due(self, now: int) -> None:
        """For when the clock has been set back. Whoever takes one sets its true deadline again."""
        await self._database.rows(tables.update().where(tables.c.due_at > now).values(due_at=now))

    async def release(self, table_id: str, taken_at: int, due_at: int | None) -> None:
        """Ends a lease, unless an event has set a new deadline since."""
        mine = (tables.c.id == table_id) & (tables.c.due_at == taken_at + LEASE_MS)
        await self._database.rows(tables.update().where(mine).values(due_at=due_at))

    async def _note_members(
        self, connection: AsyncConnection, table: Table, entries: Sequence[Entry]
    ) -> None:
        seated = [player for player in table.players if player]
        here = members.c.table_id == table.id
        await connection.execute(
            members.update().where(here).values(seated=members.c.player_id.in_(seated))
        )
        newcomers = {e.event.player for e in entries if isinstance(e.event, Seated)} - {None}
        if newcomers:
            rows = [
                {"table_id": table.id, "player_id": p, "seated": p in seated} for p in newcomers
            ]
            await connection.execute(self._database.upsert(members), rows)


def _rows(after: Table, entries: Sequence[Entry]) -> list[dict[str, Any]]:
    return [
        {"table_id": after.id, "seq": seq, "at": entry.at, "body": encode(entry.event)}
        for seq, entry in enumerate(entries, after.seq - len(entries))
    ]


def _summary(table: Table) -> dict[str, Any]:
    # Whoever writes an event that puts a bot on turn holds the first lease on it.
    due_at = table.deadline if table.bot_on_turn is None else table.updated_at + LEASE_MS
    return {
        "status": table.status,
        "listed": table.settings.listed and not table.ended and None in table.players,
        # To the table's own minute, so that most moves between people need no write to this row,
        # and those that do are not all in the same second.
        "updated_at": table.updated_at - (table.updated_at - table.opened_at) % _MINUTE_MS,
        "due_at": due_at,
    }
