"""Histories on a server, where a hand can also be shared."""

from dataclasses import replace

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.history.archive import Archive
from spades.app.history.format import stored_stamp
from spades.app.history.history import shared
from spades.app.messages import Link
from spades.app.routes import Routes
from spades.features.history.archive import SqlArchive
from spades.features.history.reviewer import Reviewer
from spades.features.history.routes import Histories, route
from spades.features.history.schema import histories, reviews
from spades.store.feature import Ages, SqlFeature
from spades.store.retention import MOST_AT_ONCE
from spades.store.schema import members
from spades.tables.table import Table

sharing = Routes()


@sharing.post("/histories/{history_id}/hands/{hand}/shares")
async def share(context: Context, caller: Caller, history_id: str, hand: int) -> Link:
    archive = context[Archive]
    history = await archive.open(caller, history_id, hand)
    if history.summary.kind != "share":
        copy = shared(history, hand, caller.player, now_ms())
        # The start of its id finds the link again, and the rest keeps a removed link dead.
        start, owned = copy.id[:12], await archive.owned_by(caller.player)
        if not (history_id := next((each for each in owned if each.startswith(start)), "")):
            history_id = start + caller.new_id("share")
            await archive.add(replace(copy, id=history_id), caller)
    return context.site.link(f"/replay/{history_id}")


class SqlHistories(Histories, SqlFeature):
    routes = (*route, *sharing)
    owned = many = (histories.c.owner, reviews.c.asked_by)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.parts = SqlArchive(context, self.database), Reviewer(context, self.database)

    async def merge_table(
        self, connection: AsyncConnection, table: Table, old: str, new: str
    ) -> None:
        """Renames them in its history, which is far quicker than making that again from the log.

        Anyone's shared hand of it is a copy that names them too.
        """
        both_sat = sa.exists().where(members.c.table_id == table.id, members.c.player_id == new)
        shared_hand = histories.c.owner.is_not(None)
        copies = histories.update().where(histories.c.table_id == table.id, shared_hand | ~both_sat)
        summary, hands = (
            sa.func.replace(it, f'"{old}"', f'"{new}"') for it in histories.c["summary", "hands"]
        )
        if table.ended:  # If it lacked nothing but the merge, it is now up to date.
            summary = sa.func.replace(summary, *map(stored_stamp, (table.seq - 1, table.seq)))
        await connection.execute(copies.values(summary=summary, hands=hands))

    async def erase_many(self, player: str) -> None:
        for history_id in await self.context[Archive].owned_by(player):
            await self.context[Archive].delete(history_id)
        await super().erase_many(player)

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        theirs = sa.select(histories.c.id).where(histories.c.owner == player)
        await connection.execute(reviews.delete().where(reviews.c.history_id.in_(theirs)))
        await super().erase(connection, player)

    async def expire(self, ages: Ages) -> None:
        old = sa.select(histories.c.id).where(histories.c.unclaimed_since < ages.unplayed)
        for (history_id,) in await self.database.rows(old.limit(MOST_AT_ONCE)):
            await self.context[Archive].delete(history_id)
