"""Finding tables, and deleting them."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.ports.log import Directory
from spades.store.database import Repository, in_batches
from spades.store.schema import LISTED, OPEN, chat, members, metadata, presence, tables

_GAME = tables.c.kind != "board"
"""A board is found from its day or its challenge, and is no game in anyone's record."""
_REVIEWED = "SELECT id FROM tables WHERE review_id = $1"
_MERGING = "SELECT old_id FROM merges WHERE player_id = $1"
_TABLES_A_WRITE = 4
_LATEST_FIRST = (tables.c.updated_at.desc(), tables.c.opened_at.desc())


@dataclass(frozen=True)
class TouchedTables:
    """Ids of tables."""

    alone: list[str]
    """Theirs against bots, and any where nobody else ever sat."""
    seated: list[str]
    """With others, unfinished, and they have a seat."""
    touched: list[str]
    """With others, where their name may be on show."""


class SqlDirectory(Directory, Repository):
    async def unfinished(self, player: str, most: int) -> list[str]:
        seats = sa.select(members.c.table_id).where(members.c.player_id == player, members.c.seated)
        return await self._ids(OPEN & _GAME & tables.c.id.in_(seats), most)

    async def played_by(self, player: str) -> list[str]:
        theirs = members.c.player_id.in_(await self.ids_of(player))
        query = (
            sa.select(tables.c.id)
            .where(tables.c.id.in_(sa.select(members.c.table_id).where(theirs)))
            .where(tables.c.status != "waiting", _GAME)
            .order_by(tables.c.opened_at.desc())
        )
        return await self._database.column(query)

    async def ids_of(self, player: str) -> set[str]:
        return {player, *(old for (old,) in await self._database.raw_rows(_MERGING, player))}

    async def listed(self, most: int) -> list[str]:
        attended = tables.c.id.in_(sa.select(presence.c.table_id))
        return await self._ids(sa.and_(LISTED, attended), most)

    async def reviewed_at(self, address: str) -> str | None:
        return next((each for (each,) in await self._database.raw_rows(_REVIEWED, address)), None)

    async def touched_by(self, player: str) -> TouchedTables:
        other = members.alias()
        company = sa.exists().where(other.c.table_id == tables.c.id, other.c.player_id != player)
        query = (
            sa.select(tables.c.id, tables.c.kind, tables.c.status, members.c.seated, company)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player_id == player)
        )
        found = TouchedTables([], [], [])
        for table_id, kind, status, seated, with_others in await self._database.rows(query):
            if not with_others or (kind in ("bots", "board") and seated):
                found.alone.append(table_id)
                continue
            found.touched.append(table_id)
            if seated and status in ("waiting", "playing"):
                found.seated.append(table_id)
        spoken_at = sa.select(chat.c.table_id).where(chat.c.player_id == player).distinct()
        known = {*found.alone, *found.touched}
        found.touched.extend(it for it in await self._database.column(spoken_at) if it not in known)
        return found

    async def delete(self, table_ids: Sequence[str]) -> None:
        if not self._database.shared:
            # Every move waits meanwhile, so each write is one table, in one trip to the thread.
            deletes = [f"DELETE FROM {it.table} WHERE {it.name} = ?1" for it in _naming_a_table()]
            for table_id in table_ids:
                await self._database.write_sqlite(*((sql, [table_id]) for sql in deletes))
            return
        for batch in in_batches(table_ids, _TABLES_A_WRITE):
            async with self._database.transaction() as connection:
                await delete_tables(connection, batch)

    async def _ids(self, condition: sa.ColumnElement[bool], most: int) -> list[str]:
        query = sa.select(tables.c.id).where(condition).order_by(*_LATEST_FIRST).limit(most)
        return await self._database.column(query)


async def delete_tables(connection: AsyncConnection, table_ids: Sequence[str]) -> None:
    """With every row anywhere that has one of them as its `table_id`."""
    for column in _naming_a_table():
        await connection.execute(column.table.delete().where(column.in_(table_ids)))


def _naming_a_table() -> list[sa.Column[str]]:
    return [tables.c.id, *(it.c.table_id for it in metadata.sorted_tables if "table_id" in it.c)]
