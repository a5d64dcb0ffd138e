"""Histories in SQL."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from spades.app.background import in_thread, paced
from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.errors import Conflict
from spades.app.history.archive import GAMES_A_READ, GAMES_A_TURN, Archive
from spades.app.history.format import decode_hands, decode_summary, encode_hands, encode_summary
from spades.app.history.history import History, Summary
from spades.features.history.schema import histories, reviews
from spades.store.database import Database, in_batches
from spades.store.quota import Quota
from spades.store.schema import tables

MOST_SAVED = 500
_SUMMARIES = "SELECT id, summary FROM histories WHERE id = ANY($1)"
_QUOTA = Quota(
    "guest_imports",
    MOST_SAVED,
    f"You have {MOST_SAVED} imports and shared links: remove some from your record.",
)


class SqlArchive(Archive):
    def __init__(self, context: Context, database: Database) -> None:
        super().__init__(context)
        self._database = database

    async def stored(self, history_id: str) -> History | None:
        query = histories.select().where(histories.c.id == history_id)
        for row in await self._database.rows(query):
            hands = await in_thread(decode_hands, row.hands)
            return History(history_id, row.table_id, row.owner, decode_summary(row.summary), hands)
        return None

    async def summaries(self, history_ids: Sequence[str]) -> dict[str, Summary]:
        return {
            history_id: decode_summary(summary)
            for batch in in_batches(history_ids, GAMES_A_READ)
            async for history_id, summary in paced(
                await self._database.raw_rows(_SUMMARIES, list(batch)), GAMES_A_TURN
            )
        }

    async def owned_by(self, player: str) -> list[str]:
        query = sa.select(histories.c.id).where(histories.c.owner == player)
        return await self._database.column(query)

    async def claim(self, owner: str) -> None:
        unclaimed = histories.c.owner == owner, histories.c.unclaimed_since.is_not(None)
        if await self._database.rows(sa.select(histories.c.id).where(*unclaimed)):
            kept = histories.update().where(*unclaimed).values(unclaimed_since=None)
            await self._database.rows(kept)

    async def add(self, history: History, caller: Caller | None = None) -> None:
        """One from a visitor with no cookie is deleted before long, unless it is claimed."""
        row = await in_thread(_row, history)
        if caller:
            self._context.policy.count_stored(caller, len(row["hands"]))
            row["unclaimed_since"] = history.summary.at if caller.new else None
        async with self._database.transaction() as connection:
            await connection.execute(self._database.upsert(histories), row)
            if caller:
                await _QUOTA.check(connection, caller.player, histories.c.owner == caller.player)

    async def refresh(self, history: History) -> None:
        row = await in_thread(_row, history)
        if history.summary.kind != "table":
            this = histories.update().where(histories.c.id == history.id)
            await self._database.rows(this.values(summary=row["summary"]))
            return
        alive = sa.select(tables.c.id).where(tables.c.id == history.id)
        with suppress(Conflict):
            async with self._database.transaction() as connection:
                await connection.execute(self._database.upsert(histories, "summary", "hands"), row)
                if not await connection.scalar(alive.with_for_update(read=True, key_share=True)):
                    raise Conflict

    async def delete(self, history_id: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(histories.delete().where(histories.c.id == history_id))
            await connection.execute(reviews.delete().where(reviews.c.history_id == history_id))


def _row(history: History) -> dict[str, Any]:
    row = {"id": history.id, "table_id": history.table_id, "owner": history.owner}
    return row | {"summary": encode_summary(history.summary), "hands": encode_hands(history.hands)}
