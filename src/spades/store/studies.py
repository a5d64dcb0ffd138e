"""Finished hands that can be studied: a table's, an imported record's, or a shared one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from spades.store.database import Database, in_batches
from spades.store.schema import members, reviews, studies, tables


@dataclass(frozen=True)
class StudyRow:
    id: str
    table_id: str | None
    owner: str | None
    summary: str
    """Small, so that hundreds can be read at once."""
    hands: str


class Studies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, study_id: str) -> StudyRow | None:
        rows = await self._database.rows(studies.select().where(studies.c.id == study_id))
        return StudyRow(*rows[0]) if rows else None

    async def save(self, row: StudyRow) -> None:
        await self._database.rows(self._database.upsert(studies, "summary", "hands"), asdict(row))

    async def summaries(self, study_ids: Sequence[str]) -> dict[str, str]:
        query = sa.select(studies.c.id, studies.c.summary)
        return {
            study_id: summary
            for batch in in_batches(study_ids)
            for study_id, summary in await self._database.rows(query.where(studies.c.id.in_(batch)))
        }

    async def owned_by(self, player: str) -> list[str]:
        query = sa.select(studies.c.id).where(studies.c.owner == player)
        return [study_id for (study_id,) in await self._database.rows(query)]

    async def tables_of(self, player: str) -> list[str]:
        """Every game begun at which the player has sat, latest first."""
        query = (
            sa.select(tables.c.id)
            .join_from(members, tables, tables.c.id == members.c.table_id)
            .where(members.c.player_id == player, tables.c.status != "waiting")
            .order_by(tables.c.opened_at.desc())
        )
        return [table_id for (table_id,) in await self._database.rows(query)]

    async def delete(self, study_id: str, owner: str) -> bool:
        mine = studies.delete().where(studies.c.id == study_id, studies.c.owner == owner)
        async with self._database.transaction() as connection:
            if deleted := (await connection.execute(mine)).rowcount:
                await connection.execute(reviews.delete().where(reviews.c.study_id == study_id))
        return bool(deleted)
