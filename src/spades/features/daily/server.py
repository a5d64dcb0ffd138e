"""The feature's part in a server."""

from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.export import Export
from spades.bots.decision import Decision
from spades.features.daily import present
from spades.features.daily.boards import Board
from spades.features.daily.bots import Levels, board_move
from spades.features.daily.entries import Entries, drop_second_tries, finish_within
from spades.features.daily.routes import route
from spades.features.daily.schema import board_entries, board_results, board_sets
from spades.features.daily.scoring import Outcome
from spades.features.daily.sets import Boards
from spades.levels import Level
from spades.rules import Deal, View
from spades.store.feature import Ages, SqlFeature
from spades.tables.settings import Origin
from spades.tables.table import Table

KEPT_MS = 30 * 24 * 3_600_000
"""How long a bot's move, or a challenge that nobody has begun, is stored."""
SETS_A_WRITE = 20


class DailyDeals(SqlFeature):
    routes = route
    origins = ("daily", "challenge")
    owned = (board_entries.c.player_id, board_results.c.player_id, board_sets.c.owner)
    many = (board_entries.c.player_id, board_results.c.player_id)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._entries = Entries(self.database)
        self._boards = Boards(self.database, self._entries)
        self.parts = self._entries, self._boards, Levels(context, self._entries)

    async def bot_move(self, origin: Origin, level: Level, view: View) -> Decision:
        return await board_move(self.context, Board(origin.id, origin.number), level, view)

    async def ending(self, connection: AsyncConnection, table: Table) -> None:
        if table.hands_played:
            await finish_within(connection, table.id, Outcome.of(table.game.history[-1]))

    async def check_may_see(self, caller: Caller, deals: Sequence[Deal]) -> None:
        await self._boards.check_may_see(deals, caller.player, now_ms())

    async def export(self, player: str, export: Export) -> None:
        finished = await self._entries.finished_by(player)
        export.record["boards"] = present.exported(finished)
        for _, result in finished:
            await export.add_history(self.context, "boards", result.history_id)

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        await self._merge_latest(connection, old, new)
        await super().merge(connection, old, new)

    async def merge_many(self, old: str, new: str) -> None:
        while await self.database.rows(_latest_sets(old)):
            async with self.database.transaction() as connection:
                await self._merge_latest(connection, old, new)
        await super().merge_many(old, new)

    async def _merge_latest(self, connection: AsyncConnection, old: str, new: str) -> None:
        """An entry and its results move together."""
        if sets := list(await connection.scalars(_latest_sets(old))):
            await drop_second_tries(connection, old, new, sets)
            for column in self.many:
                these = (column == old) & column.table.c.set_id.in_(sets)
                await self.move(connection, column, these, new)

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        """Their challenges stay, for those who were sent them."""
        made = board_sets.update().where(board_sets.c.owner == player)
        await connection.execute(made.values(owner=None))
        await super().erase(connection, player)

    async def expire(self, ages: Ages) -> None:
        await self._boards.expire(ages.now - KEPT_MS)


def _latest_sets(player: str) -> sa.Select[str]:
    theirs = sa.select(board_entries.c.set_id).where(board_entries.c.player_id == player)
    return theirs.order_by(board_entries.c.began_at.desc()).limit(SETS_A_WRITE)
