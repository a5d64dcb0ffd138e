"""Finding tables, and deleting them."""

from collections.abc import Sequence

import sqlalchemy as sa

from spades.store.database import Database, in_batches
from spades.store.schema import LISTED, members, metadata, presence, tables

_OPEN = tables.c.status.in_(("waiting", "playing"))
_GAME = tables.c.kind != "board"
"""A board is found from its day or its challenge, and is no game in anyone's record."""
_LATEST_FIRST = (tables.c.updated_at.desc(), tables.c.opened_at.desc())


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def unfinished(self, player: str, most: int) -> list[str]:
        """Where the player has a seat, latest first."""
        seats = sa.select(members.c.table_id).where(members.c.player_id == player, members.c.seated)
        return await self._ids(_OPEN & _GAME & tables.c.id.in_(seats), most)

    async def played_by(self, player: str) -> list[str]:
        """Every game begun at which the player has sat, latest first."""
        query = (
            sa.select(tables.c.id)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player_id == player, tables.c.status != "waiting", _GAME)
            .order_by(tables.c.opened_at.desc())
        )
        return [table_id for (table_id,) in await self._database.rows(query)]

    async def listed(self, most: int) -> list[str]:
        """Public tables with a free seat, and someone there."""
        attended = tables.c.id.in_(sa.select(presence.c.table_id))
        return await self._ids(sa.and_(LISTED, attended), most)

    async def count_open(self, player: str, address: str, since: int) -> tuple[int, int]:
        """Unfinished tables in use since then: those opened by the player, and from the address."""
        by_player, from_address = tables.c.opened_by == player, tables.c.opened_from == address
        counts = sa.select(sa.func.count().filter(by_player), sa.func.count().filter(from_address))
        query = counts.where(by_player | from_address, _OPEN, tables.c.updated_at >= since)
        ((mine, nearby),) = await self._database.rows(query)
        return mine, nearby

    async def delete(self, table_ids: Sequence[str]) -> None:
        """Deletes the tables, and every row anywhere with one of them as its `table_id`."""
        for batch in in_batches(table_ids):
            async with self._database.transaction() as connection:
                await connection.execute(tables.delete().where(tables.c.id.in_(batch)))
                for table in metadata.sorted_tables:
                    if "table_id" in table.c:
                        await connection.execute(table.delete().where(table.c.table_id.in_(batch)))

    async def _ids(self, condition: sa.ColumnElement[bool], most: int) -> list[str]:
        query = sa.select(tables.c.id).where(condition).order_by(*_LATEST_FIRST).limit(most)
        return [table_id for (table_id,) in await self._database.rows(query)]
