"""Deletes what has been kept for long enough. The privacy page says the same in words."""

import sqlalchemy as sa

from spades.store.database import Database, in_batches
from spades.store.directory import Directory
from spades.store.format import NewerFormat
from spades.store.log import Log
from spades.store.schema import (
    WAITING,
    chat,
    guests,
    histories,
    metadata,
    reviews,
    scorepads,
    tables,
)
from spades.tables.events import Event, Moved, Played

MOST_AT_ONCE = 500
"""Each call does this many of a kind, and leaves the rest for the next."""
_TABLES_A_WRITE = 10
"""On SQLite, every move waits while a deletion is written."""
_HAND_EVENTS = 100
"""A longer log holds a whole hand, and need not be read."""
_PLAYER_COLUMNS = [
    column
    for table in metadata.sorted_tables
    for column in table.c
    if column.name in ("player_id", "owner", "blocked_id", "reported_id")
]
_SETTLED = tables.c.to_rate.is_(None)
"""A rated game stays until its result is written, or leaving it would cost nothing."""


class Retention:
    def __init__(self, database: Database, log: Log, directory: Directory) -> None:
        self._database = database
        self._log = log
        self._directory = directory

    async def expire_unplayed(self, before: int) -> None:
        """Deletes idle tables where no person has moved, and forgets where the rest were opened.

        So a table that still has its address is one that has not been looked at here.
        """
        idle = tables.c.updated_at < before
        await self._delete(await self._tables(WAITING, idle))
        if not (unseen := await self._tables(tables.c.opened_from > "", idle)):
            return
        lengths = await self._log.lengths(await self._tables(tables.c.id.in_(unseen), _SETTLED))
        short = [table_id for table_id, length in lengths.items() if length <= _HAND_EVENTS]
        await self._delete([each for each in short if await self._is_unplayed(each)])
        seen = tables.update().where(tables.c.id.in_(unseen))
        await self._database.rows(seen.values(opened_from=None))

    async def expire_games(self, before: int) -> None:
        """With their chat, reviews and shared hands."""
        old = tables.c.opened_at < before, tables.c.updated_at < before
        await self._delete(await self._tables(*old, _SETTLED))

    async def expire_scorepads(self, before: int, only_blank: bool = False) -> None:
        old = sa.select(scorepads.c.id).where(scorepads.c.updated_at < before).limit(MOST_AT_ONCE)
        old = old.where(scorepads.c.status == "blank") if only_blank else old
        await self._database.rows(scorepads.delete().where(scorepads.c.id.in_(old)))

    async def expire_chat(self, before: int) -> None:
        old = sa.select(chat.c.id).where(chat.c.at < before).limit(20 * MOST_AT_ONCE)
        await self._database.rows(chat.delete().where(chat.c.id.in_(old)))

    async def expire_unclaimed(self, before: int) -> None:
        """Imports and shares whose sender had no cookie, and never came back with one."""
        old = sa.select(histories.c.id).where(histories.c.unclaimed_since < before)
        ids = [each for (each,) in await self._database.rows(old.limit(MOST_AT_ONCE))]
        for batch in in_batches(ids, _TABLES_A_WRITE):
            async with self._database.transaction() as connection:
                await connection.execute(histories.delete().where(histories.c.id.in_(batch)))
                await connection.execute(reviews.delete().where(reviews.c.history_id.in_(batch)))

    async def expire_guests(self, before: int, now: int) -> None:
        """Deletes names with nothing else stored. One that stays is next looked at a period on."""
        checked_at = guests.c.checked_at
        due = checked_at.is_(None) | (checked_at < before)
        query = sa.select(guests.c.id).where(due).limit(MOST_AT_ONCE)
        if not (ids := [each for (each,) in await self._database.rows(query)]):
            return
        unused = [~sa.exists().where(column == guests.c.id) for column in _PLAYER_COLUMNS]
        unused.append(guests.c.banned_at.is_(None))
        these = guests.c.id.in_(ids)
        await self._database.rows(guests.delete().where(these, checked_at < before, *unused))
        await self._database.rows(guests.update().where(these).values(checked_at=now))

    async def _tables(self, *conditions: sa.ColumnExpressionArgument[bool]) -> list[str]:
        query = sa.select(tables.c.id).where(*conditions).limit(MOST_AT_ONCE)
        return [table_id for (table_id,) in await self._database.rows(query)]

    async def _is_unplayed(self, table_id: str) -> bool:
        try:
            entries = await self._log.read(table_id)
        except NewerFormat:
            return False
        return not any(_is_a_persons_move(each.event) for each in entries)

    async def _delete(self, table_ids: list[str]) -> None:
        for batch in in_batches(table_ids, _TABLES_A_WRITE):
            await self._directory.delete(batch)


def _is_a_persons_move(event: Event) -> bool:
    claimed = isinstance(event, Played) and event.claimed_by is not None
    return claimed or (isinstance(event, Moved) and event.by is not None)
