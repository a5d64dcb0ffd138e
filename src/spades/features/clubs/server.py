"""The feature's part in a server."""

from collections.abc import Set
from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import paced
from spades.app.contests import Clubs, Place
from spades.app.export import Export
from spades.features.clubs import membership, nights, playing, present, seasons
from spades.features.clubs.club import (
    IS_MEMBER,
    NoClub,
    clubs_of,
    delete_clubs,
    delete_if_empty,
    id_in,
    load,
    tell_of,
)
from spades.features.clubs.schema import club_members, club_nights, club_results, club_tables, clubs
from spades.store.feature import Ages, SqlFeature
from spades.store.retention import MOST_AT_ONCE
from spades.tables.table import Table

KEPT_MS = 730 * 86_400_000
"""After a member last opened it. A reunion may be held every other year."""


class SqlClubs(SqlFeature, Clubs):
    routes = (*present.route, *membership.route, *playing.route, *seasons.route, *nights.route)
    origins = ("club",)
    owned = (club_members.c.player_id, club_results.c.player_id)
    many = (club_results.c.player_id,)

    async def of_member(self, link: str, player: str) -> str:
        club = await load(self.context, id_in(link))
        club.check_member(link, player)
        return club.id

    async def place(self, club: str, player: str) -> Place | None:
        with suppress(NoClub):
            found = await load(self.context, club)
            return Place(name=found.name, path=found.path) if player in found.members else None
        return None

    async def came_or_went(self, players: Set[str]) -> None:
        async for club in paced(await clubs_of(self.context, players)):
            async for player in paced([it for it in club.members if it in players]):
                await tell_of(self.context, club, player)

    async def rematch_opened(self, table_id: str, player: str) -> None:
        if club_id := _club_of(await self.context.hub.load(table_id)):
            await self.database.put(club_tables, {"table_id": table_id, "club_id": club_id})

    async def ending(self, connection: AsyncConnection, table: Table) -> None:
        await connection.execute(club_tables.delete().where(club_tables.c.table_id == table.id))
        await seasons.count_game(connection, _club_of(table), table)

    async def export(self, player: str, export: Export) -> None:
        query = (
            sa.select(*clubs.c["name", "rules"], *club_members.c["role", "joined_at"])
            .join_from(club_members, clubs, clubs.c.id == club_members.c.club_id)
            .where(club_members.c.player_id == player)
            .order_by(club_members.c.joined_at)
        )
        results = (
            sa.select(clubs.c.name.label("club"), *club_results.c["at", "won", "margin"])
            .join_from(club_results, clubs, clubs.c.id == club_results.c.club_id)
            .where(club_results.c.player_id == player)
            .order_by(club_results.c.at)
        )
        for name, each in ("clubs", query), ("club_results", results):
            export.record[name] = [row._asdict() for row in await self.database.rows(each)]

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        await _lock_clubs(connection, old, new)
        await membership.merge_memberships(connection, old, new)
        await super().merge(connection, old, new)

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        theirs = await _lock_clubs(connection, player)
        await super().erase(connection, player)
        await delete_if_empty(connection, theirs)

    async def expire(self, ages: Ages) -> None:
        await self.database.rows(club_nights.delete().where(club_nights.c.ends_at < ages.now))
        unused = sa.select(clubs.c.id).where(clubs.c.used_at < ages.now - KEPT_MS)
        for club_id in await self.database.column(unused.limit(MOST_AT_ONCE)):
            async with self.database.transaction() as connection:
                await delete_clubs(connection, [club_id])


def _club_of(table: Table) -> str:
    origin = table.settings.origin
    return origin.id if origin and origin.kind == "club" else ""


async def _lock_clubs(connection: AsyncConnection, *players: str) -> list[str]:
    """In one order everywhere, and before their members, so that no two transactions deadlock."""
    theirs = sa.select(club_members.c.club_id).where(
        club_members.c.player_id.in_(players), IS_MEMBER
    )
    query = sa.select(clubs.c.id).where(clubs.c.id.in_(theirs)).order_by(clubs.c.id)
    return list(await connection.scalars(query.with_for_update()))
