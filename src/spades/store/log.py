"""The log in SQL. Its primary key settles every race between processes."""

from collections.abc import Awaitable, Callable, Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.format import encode
from spades.app.ports.log import Log
from spades.app.site import Site
from spades.store.database import Database, in_batches
from spades.store.feature import SqlFeature
from spades.store.group_commit import Append, EventRow, GroupCommit, Summary, append_within
from spades.store.guests import Guests
from spades.store.quota import Quota
from spades.store.schema import OPEN, events, members, tables
from spades.store.snapshots import Snapshots
from spades.tables.events import Entry, Seated
from spades.tables.ids import review_id
from spades.tables.table import Refusal, Table

LEASE_MS = 5000
"""How long a process has to do what is due before another may."""
_MINUTE_MS = 60_000
_IN_USE_MS = 3_600_000
"""A table left alone for longer than this no longer counts against anyone's limit."""

_READ = "SELECT at, body FROM events WHERE table_id = $1 AND seq >= $2 ORDER BY seq"
_ANY_DUE = "SELECT 1 FROM tables WHERE due_at <= $1 LIMIT 1"
_LAST = (
    "SELECT id, (SELECT max(seq) FROM events WHERE table_id = id) FROM tables WHERE id = ANY($1)"
)


class SqlLog(Log):
    def __init__(self, database: Database, site: Site, features: Sequence[SqlFeature]) -> None:
        self._database = database
        self._features = features
        self._group_commit = GroupCommit(database)
        self.snapshots = Snapshots(database)
        own = "You have too many unfinished tables: finish or leave one, or wait an hour."
        nearby = "Too many unfinished tables from your network."
        self._by_guest = Quota("guest_tables", site.tables_per_guest, own)
        self._by_address = Quota("address_tables", site.tables_per_address, nearby)

    async def rows(self, table_id: str, start: int) -> Sequence[tuple[int, str]]:
        return await self._database.raw_rows(_READ, table_id, start)

    async def snapshot(self, table_id: str) -> Table | None:
        return await self.snapshots.find(table_id)

    def keep_snapshot(self, table: Table) -> None:
        self.snapshots.keep(table)

    async def create(
        self,
        table: Table,
        entries: Sequence[Entry],
        opener: Caller | None,
        first: Callable[[AsyncConnection], Awaitable[None]] | None = None,
    ) -> None:
        """`first` runs in the same transaction, and nothing is stored if it raises."""
        await self._check_seats(table, entries)
        kind = "board" if table.settings.one_hand else table.kind
        row = {"kind": kind, "opened_at": table.opened_at, **_summary(table)._asdict()}
        row |= {"opened_by": opener and opener.player, "opened_from": opener and opener.address}
        row |= {"review_id": review_id(table.id), "to_rate": table.settings.rated or None}
        async with self._database.transaction() as connection:
            if first:
                await first(connection)
            await connection.execute(
                events.insert(), [it._asdict() for it in _rows(table, entries)]
            )
            await connection.execute(tables.insert(), row)
            await self._note_members(connection, table, entries)
            if opener:
                in_use = OPEN, tables.c.updated_at >= table.opened_at - _IN_USE_MS
                for quota, column, whose in (
                    (self._by_guest, tables.c.opened_by, opener.player),
                    (self._by_address, tables.c.opened_from, opener.address),
                ):
                    await quota.check(connection, whose, column == whose, *in_use)

    async def append(self, before: Table, entries: Sequence[Entry], after: Table) -> None:
        """The deadline that the entries leave is written with them."""
        summary, origin = _summary(after), after.settings.origin
        append = Append(_rows(after, entries), summary, summary != _summary(before))
        ending = origin.kind if origin and after.ended and not before.ended else None
        if before.players == after.players and not ending:
            await self._group_commit.append(append)
        else:
            await self._check_seats(after, entries)
            async with self._database.transaction() as connection:
                await append_within(connection, append)
                await self._note_members(connection, after, entries)
                for feature in (each for each in self._features if ending in each.origins):
                    await feature.ending(connection, after)
        if after.hands_played > before.hands_played:
            self.snapshots.keep(after)

    async def lengths(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {
            table_id: seq + 1
            for batch in in_batches(table_ids)
            for table_id, seq in await self._database.raw_rows(_LAST, list(batch))
        }

    async def take_due(self, now: int, most: int = 50) -> list[str]:
        """Leases overdue tables by putting their deadlines off until `now + LEASE_MS`."""
        if not await self._database.raw_rows(_ANY_DUE, now):
            return []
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

    async def _check_seats(self, table: Table, entries: Sequence[Entry]) -> None:
        """Every way into a seat ends here. The refusal does not say that there is a block."""
        if table.kind == "friends" and (newcomers := _newcomers(entries)):
            barriers = await Guests(self._database).barriers((table.host, *table.players))
            if any(barriers.keep_out(table, player) for player in newcomers):
                raise Refusal("You cannot take a seat at this table just now.")

    async def _note_members(
        self, connection: AsyncConnection, table: Table, entries: Sequence[Entry]
    ) -> None:
        seated = [player for player in table.players if player]
        here = members.c.table_id == table.id
        await connection.execute(
            members.update().where(here).values(seated=members.c.player_id.in_(seated))
        )
        if newcomers := _newcomers(entries):
            rows = [
                {"table_id": table.id, "player_id": p, "seated": p in seated} for p in newcomers
            ]
            await connection.execute(self._database.upsert(members), rows)


def _newcomers(entries: Sequence[Entry]) -> set[str]:
    return {e.event.player for e in entries if isinstance(e.event, Seated) and e.event.player}


def _rows(after: Table, entries: Sequence[Entry]) -> list[EventRow]:
    return [
        EventRow(after.id, seq, entry.at, encode(entry.event))
        for seq, entry in enumerate(entries, after.seq - len(entries))
    ]


def _summary(table: Table) -> Summary:
    # Whoever writes an event that puts a bot on turn holds the first lease on it.
    due_at = table.deadline if table.bot_on_turn is None else table.updated_at + LEASE_MS
    listed = table.settings.listed and not table.ended and None in table.players
    # To the table's own minute, so that most moves between people need no write to this row,
    # and those that do are not all in the same second.
    updated_at = table.updated_at - (table.updated_at - table.opened_at) % _MINUTE_MS
    return Summary(table.id, table.status, listed, updated_at, due_at)
