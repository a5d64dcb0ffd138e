"""The rows that hold histories. `archive.py` keeps those of tables up to date."""

from collections.abc import Sequence

import sqlalchemy as sa

from spades.history.history import History, Summary
from spades.store.database import Database, in_batches
from spades.store.format import decode_hands, decode_summary, encode_hands, encode_summary
from spades.store.schema import histories, reviews


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, history_id: str) -> History | None:
        query = sa.select(*histories.c["table_id", "owner", "summary", "hands"])
        this = query.where(histories.c.id == history_id)
        for table_id, owner, summary, hands in await self._database.rows(this):
            return History(
                history_id, table_id, owner, decode_summary(summary), decode_hands(hands)
            )
        return None

    async def save(self, history: History, claimed: bool = True) -> None:
        """One that is not `claimed` is deleted before long, unless `claim` is called."""
        row = {"id": history.id, "table_id": history.table_id, "owner": history.owner}
        row |= {"summary": encode_summary(history.summary), "hands": encode_hands(history.hands)}
        unclaimed = {"unclaimed_since": None if claimed else history.summary.at}
        await self._database.rows(
            self._database.upsert(histories, "summary", "hands"), row | unclaimed
        )

    async def claim(self, owner: str) -> None:
        unclaimed = histories.c.owner == owner, histories.c.unclaimed_since.is_not(None)
        if await self._database.rows(sa.select(histories.c.id).where(*unclaimed)):
            kept = histories.update().where(*unclaimed).values(unclaimed_since=None)
            await self._database.rows(kept)

    async def summaries(self, history_ids: Sequence[str]) -> dict[str, Summary]:
        query = sa.select(histories.c.id, histories.c.summary)
        return {
            history_id: decode_summary(summary)
            for batch in in_batches(history_ids, 100)  # Live games go on between batches.
            for history_id, summary in await self._database.rows(
                query.where(histories.c.id.in_(batch))
            )
        }

    async def owned_by(self, player: str) -> list[str]:
        query = sa.select(histories.c.id).where(histories.c.owner == player)
        return [history_id for (history_id,) in await self._database.rows(query)]

    async def delete(self, history_id: str, owner: str) -> bool:
        mine = histories.delete().where(histories.c.id == history_id, histories.c.owner == owner)
        async with self._database.transaction() as connection:
            if deleted := (await connection.execute(mine)).rowcount:
                await connection.execute(reviews.delete().where(reviews.c.history_id == history_id))
        return bool(deleted)
