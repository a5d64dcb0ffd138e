"""A club with its members: finding it by a link, changing it, and telling them."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from secrets import compare_digest
from typing import Any, Self

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import Forbidden, NotFound
from spades.app.sight import Sight
from spades.features.clubs import schema
from spades.features.clubs.schema import club_members, clubs
from spades.store.schema import guests
from spades.store.store import Store

MAX_NAME_LENGTH = 40
"""Of a club, a season or a night."""
CROWD = 24
"""With more here, pages go by their regular asking: each arrival would have all of them fetch."""
IS_MEMBER = club_members.c.role != "removed"
_ROWS = (
    sa.select(clubs, *club_members.c["player_id", "role"], guests.c.banned_at)
    .join_from(clubs, club_members, club_members.c.club_id == clubs.c.id)
    .join(guests, guests.c.id == club_members.c.player_id)
    .where(clubs.c.id == sa.bindparam("id"))
    .order_by(club_members.c.joined_at, club_members.c.player_id)
)
_OF_PLAYERS = """
SELECT club_id FROM club_members WHERE player_id = ANY($1) AND role <> 'removed'
GROUP BY club_id ORDER BY min(joined_at), club_id
"""


class NoClub(NotFound):
    sentence = "This link leads to no club. It may have been changed: ask a member for the new one."


@dataclass(frozen=True)
class Club:
    id: str
    key: str
    name: str
    rules: str
    tables_opened: int
    used_at: int
    roles: Mapping[str, str]
    """In the order that they joined, with the banned and the removed."""
    members: Sequence[str]
    """Without them."""

    @classmethod
    def of(cls, rows: Sequence[Any]) -> Self:
        if not rows:
            raise NoClub
        roles = {row.player_id: row.role for row in rows}
        members = [row.player_id for row in rows if row.role != "removed" and not row.banned_at]
        own = {column.name: getattr(rows[0], column.name) for column in clubs.c}
        return cls(**own, roles=roles, members=members)

    @property
    def link(self) -> str:
        return link_of(self.id, self.key)

    @property
    def path(self) -> str:
        return f"/clubs/{self.link}"

    @property
    def owner(self) -> str | None:
        """In place of one who has left, been erased or is banned, the longest-standing member."""
        return min(self.members, key=lambda it: self.roles[it] != "owner", default=None)

    @property
    def removed(self) -> list[str]:
        return [player for player, role in self.roles.items() if role == "removed"]

    def check_lets_in(self, link: str, player: str) -> None:
        """An old link still leads a member here."""
        if player in self.removed:
            raise Forbidden("The owner has removed you from this club.")
        if player not in self.members and not compare_digest(link.encode(), self.link.encode()):
            raise NoClub

    def check_member(self, link: str, player: str) -> None:
        self.check_lets_in(link, player)
        if player not in self.members:
            raise Forbidden("That is for the club’s members. Join it first.")

    def check_owner(self, link: str, player: str) -> None:
        self.check_member(link, player)
        if player != self.owner:
            raise Forbidden("Only the club’s owner can do that.")


def link_of(club_id: str, key: str) -> str:
    return f"{club_id}-{key}"


def id_in(link: str) -> str:
    return link.partition("-")[0]


def new_part(caller: Caller, what: str) -> str:
    """Half of a link."""
    return caller.new_id(what)[:16]


async def load(context: Context, club_id: str) -> Club:
    return Club.of(await context[Store].database.rows(_ROWS, {"id": club_id}))


async def clubs_of(context: Context, players: Iterable[str]) -> list[Club]:
    database = context[Store].database
    ids = await database.raw_rows(_OF_PLAYERS, [*players])
    found = [await database.rows(_ROWS, {"id": club_id}) for (club_id,) in ids]
    return [Club.of(rows) for rows in found if rows]


async def as_member(context: Context, caller: Caller, link: str) -> Club:
    caller.check_not_banned()
    club = await load(context, id_in(link))
    club.check_member(link, caller.player)
    return club


@asynccontextmanager
async def changing(
    context: Context, caller: Caller, link: str
) -> AsyncIterator[tuple[AsyncConnection, Club]]:
    """One change to a club at a time, in any process. Its members are told afterwards."""
    caller.check_not_banned()
    async with context[Store].database.transaction() as connection:
        await connection.execute(touch(id_in(link)))
        club = Club.of((await connection.execute(_ROWS, {"id": id_in(link)})).all())
        yield connection, club
    context.notices.tell({caller.player} | await _listeners(context, club), "clubs")


def touch(club_id: str) -> sa.Update:
    return clubs.update().where(clubs.c.id == club_id).values(used_at=now_ms())


async def tell_of(context: Context, club: Club, player: str) -> None:
    """Of something that shows the player to be here, so only to those who may know."""
    watchers = await context[Sight].mutual(player, await _listeners(context, club))
    context.notices.tell({player} | watchers, "clubs")


async def _listeners(context: Context, club: Club) -> set[str]:
    here = await context.notices.here(club.members)
    return here if len(here) <= CROWD else set()


async def delete_clubs(connection: AsyncConnection, ids: Sequence[str]) -> None:
    """Their games and tournaments stay with those who played them."""
    await connection.execute(clubs.delete().where(clubs.c.id.in_(ids)))
    for table in (
        club_members,
        schema.club_tables,
        schema.club_results,
        schema.club_seasons,
        schema.club_nights,
    ):
        await connection.execute(table.delete().where(table.c.club_id.in_(ids)))


async def delete_if_empty(connection: AsyncConnection, ids: Sequence[str]) -> None:
    kept = sa.select(club_members.c.club_id).where(club_members.c.club_id.in_(ids), IS_MEMBER)
    if empty := sorted(set(ids).difference(await connection.scalars(kept))):
        await delete_clubs(connection, empty)
