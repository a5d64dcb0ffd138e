"""The feature's part in a server."""

from collections.abc import Collection, Set

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import paced
from spades.app.caller import Caller
from spades.app.export import Export
from spades.app.sight import Sight
from spades.features.people import people
from spades.features.people.invitations import LASTS_MS, offer_rematch, route, your_invitations
from spades.features.people.meetings import ENDED, catch_up, move_meetings
from spades.features.people.schema import choices, hiding, invitations, meetings, readings
from spades.features.people.ties import Ties, company, watchers
from spades.store.database import in_batches
from spades.store.feature import Ages, SqlFeature
from spades.tables.table import Table


class People(SqlFeature, Sight):
    routes = (*people.route, *route)
    owned = (
        *(it.c.player_id for it in (readings, meetings, choices, hiding, invitations)),
        meetings.c.other_id,
        choices.c.other_id,
        invitations.c.sender_id,
    )
    many = (readings.c.player_id, meetings.c.player_id, meetings.c.other_id)

    async def mutual(self, player: str, others: Collection[str]) -> set[str]:
        ties = await Ties.between(self.context, [player], others)
        return {other for other in others if ties.see_each_other(player, other)}

    async def came_or_went(self, players: Set[str]) -> None:
        self.context.notices.tell(await watchers(self.context, players), "people")

    async def table_ended(self, table: Table) -> None:
        if table.kind == "friends":
            self.context.notices.tell(filter(None, table.players), "people")

    async def rematch_opened(self, table_id: str, player: str) -> None:
        await offer_rematch(self.context, table_id, player)

    async def export(self, player: str, export: Export) -> None:
        """Only what the player's pages could show: not who has dropped or asked for them."""
        await catch_up(self.context, player, everything=True)
        met, ties = await company(self.context, [player], strangers=True)
        names: dict[str, str] = {}
        for batch in in_batches([it.other for it in met]):
            names |= await self.context.people.names(batch)
        pending = await your_invitations(self.context, Caller(player))
        export.record["hiding"] = ties.has(player, "hiding")
        export.record["people"] = [
            {
                "name": names[it.other],
                "yours": ties.is_theirs(it),
                **{each: ties.has(player, each, it.other) for each in ("asked", "dropped")},
                "together": [it.won_with, it.lost_with],
                "against": [it.won_against, it.lost_against],
            }
            async for it in paced(met, 500)
            if it.other in names
        ]
        export.record["invitations"] = [
            {way: it.other.name, "kind": it.kind}
            for way, some in (("from", pending.received), ("to", pending.sent))
            for it in some
        ]

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        await super().merge(connection, old, new)
        for one, other in (
            choices.c["player_id", "other_id"],
            invitations.c["player_id", "sender_id"],
        ):
            await connection.execute(one.table.delete().where(one == new, other == new))

    async def move(
        self,
        connection: AsyncConnection,
        column: sa.Column[str],
        these: sa.ColumnElement[bool],
        new: str,
    ) -> None:
        move = move_meetings if column.table is meetings else super().move
        await move(connection, column, these, new)

    async def expire(self, ages: Ages) -> None:
        await self.database.rows(invitations.delete().where(invitations.c.at < ages.now - LASTS_MS))
        old = meetings.c.last_at < ages.games, meetings.c.table_id == ENDED
        await self.database.rows(meetings.delete().where(*old))
