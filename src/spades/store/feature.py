"""What a feature declares on a server: how a player's rows are merged, erased and expired."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import TYPE_CHECKING, Any, Self, cast

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.feature import Feature
from spades.app.site import Site
from spades.rules import Deal
from spades.tables.table import Table

if TYPE_CHECKING:
    from spades.store.store import Store


@dataclass(frozen=True)
class Ages:
    """What is from before each of these times has been kept for long enough."""

    now: int
    unplayed: int
    chat: int
    games: int
    guests: int

    @classmethod
    def at(cls, now: int, site: Site) -> Self:
        days = site.unstarted_hours / 24, site.chat_days, site.game_days, site.guest_days
        return cls(now, *(max(0, now - int(each * 86_400_000)) if each else 0 for each in days))


class SqlFeature(Feature):
    owned: Sequence[sa.Column[str]] = ()
    """The columns that name a player. Their rows move in a merge, and go in an erasure."""
    many: Sequence[sa.Column[str]] = ()
    """Those of `owned` where one player may have thousands of rows, which cannot share one write.

    They move just after the rest, and go just before.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.store = cast("Store", context.storage)
        self.database = self.store.database
        self.store.features.append(self)

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        for column in await self._naming(connection, old):
            if column not in set(self.many):
                await self.move(connection, column, column == old, new)

    async def merge_many(self, old: str, new: str) -> None:
        for column in self.many:
            async for these in self.database.few_at_a_time(column, old):
                async with self.database.transaction() as connection:
                    await self.move(connection, column, these, new)

    async def move(
        self,
        connection: AsyncConnection,
        column: sa.Column[str],
        these: sa.ColumnElement[bool],
        new: str,
    ) -> None:
        """Where both have a row with the same key, that of `new` stays."""
        table = column.table
        if column.primary_key:
            other = table.alias()
            same = [other.c[key.name] == key for key in table.primary_key if key is not column]
            taken = sa.exists().where(other.c[column.name] == new, *same)
            await connection.execute(table.delete().where(these, taken))
            these &= ~taken
        await connection.execute(table.update().where(these).values({column: new}))

    async def merge_table(
        self, connection: AsyncConnection, table: Table, old: str, new: str
    ) -> None:
        """Once for each of their tables, when its log has been told. `members` is still to be."""

    async def erase_many(self, player: str) -> None:
        for column in self.many:
            async for these in self.database.few_at_a_time(column, player):
                await self.database.rows(column.table.delete().where(these))

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        for column in await self._naming(connection, player):
            await connection.execute(column.table.delete().where(column == player))

    async def expire(self, ages: Ages) -> None:
        """Each minute. The privacy page says in words what it deletes."""

    async def ending(self, connection: AsyncConnection, table: Table) -> None:
        """For a table of its own, in the transaction of the last move: no crash can lose it."""

    async def signed_out(self, device: str) -> None:
        pass

    async def check_may_see(self, caller: Caller, deals: Sequence[Deal]) -> None:
        """Refuses cards that the caller has yet to play."""

    async def rows_of(self, player: str, table: sa.Table, *columns: str) -> list[dict[str, Any]]:
        """For an export, in the order of the first column."""
        query = sa.select(*table.c[columns]).where(table.c.player_id == player).order_by(columns[0])
        return [row._asdict() for row in await self.database.rows(query)]

    async def _naming(self, connection: AsyncConnection, player: str) -> list[sa.Column[str]]:
        """Those of `owned` that have a row of theirs. One query is quicker than a write to each."""
        query = sa.select(*(sa.exists().where(column == player) for column in self.owned))
        found = (await connection.execute(query)).one() if self.owned else ()
        return list(compress(self.owned, found))
