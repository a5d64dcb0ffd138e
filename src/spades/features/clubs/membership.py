"""Starting, joining and leaving a club, and what its owner can do about it."""

from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Tournaments
from spades.app.context import Context
from spades.app.errors import Forbidden, NotFound
from spades.app.messages import Created
from spades.app.routes import Routes
from spades.features.clubs import messages
from spades.features.clubs.club import (
    IS_MEMBER,
    MAX_NAME_LENGTH,
    NoClub,
    changing,
    delete_clubs,
    delete_if_empty,
    link_of,
    new_part,
)
from spades.features.clubs.schema import club_members, club_seasons, clubs
from spades.rules import parse_rules
from spades.store.quota import Quota
from spades.store.store import Store
from spades.tables.ids import known_as
from spades.tables.present.rules import rules_info
from spades.tables.text import tidy

_CLUBS = Quota("clubs", 10, "You can be in 10 clubs. Leave one first.")
_MEMBERS = Quota("club_members", 200, "This club is full: it has 200 members.")
route = Routes()


@route.post("/clubs")
async def start_club(context: Context, caller: Caller, request: messages.ClubDetails) -> Created:
    """Its `id` is the club's link."""
    caller.check_not_banned()
    club_id, key, now = new_part(caller, "club"), new_part(caller, "club key"), now_ms()
    row = {"id": club_id, "key": key, "tables_opened": 0, "used_at": now}
    row |= _checked(request.name, request.rules)
    database = context[Store].database
    await context.people.meet(caller.player)
    async with database.transaction() as connection:
        if await connection.scalar(database.upsert(clubs).returning(clubs.c.id), row):
            season = {"club_id": club_id, "number": 1, "name": "Season 1", "began_at": now}
            await connection.execute(club_seasons.insert(), season)
            await _add(connection, club_id, caller.player, "owner")
    context.notices.tell([caller.player], "clubs")
    return Created(id=link_of(club_id, key))


@route.post("/clubs/{link}/join")
async def join_club(context: Context, caller: Caller, link: str) -> None:
    me = caller.player
    await context.people.meet(me)
    async with changing(context, caller, link) as (connection, club):
        club.check_lets_in(link, me)
        if me in club.roles:
            return
        # As at a table, the refusal does not say that there is a block.
        if (club.owner, me) in (await context.people.barriers([club.owner, me])).blocks:
            raise Forbidden("You cannot join this club just now.")
        await _add(connection, club.id, me, "member")


@route.post("/clubs/{link}/leave")
async def leave_club(context: Context, caller: Caller, link: str) -> None:
    with suppress(NoClub):
        async with changing(context, caller, link) as (connection, club):
            if caller.player not in club.members:
                raise NoClub
            await connection.execute(club_members.delete().where(*_row(club.id, caller.player)))
            await delete_if_empty(connection, [club.id])


@route.post("/clubs/{link}")
async def change_club(
    context: Context, caller: Caller, link: str, request: messages.ClubChange
) -> None:
    changes = _checked(request.name, request.rules)
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        if changes:
            await connection.execute(clubs.update().where(clubs.c.id == club.id).values(changes))


@route.post("/clubs/{link}/link")
async def change_link(context: Context, caller: Caller, link: str) -> None:
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        key = new_part(caller, "club key")
        await connection.execute(clubs.update().where(clubs.c.id == club.id).values(key=key))


@route.post("/clubs/{link}/members/{person}")
async def change_member(
    context: Context, caller: Caller, link: str, person: str, request: messages.MemberChange
) -> None:
    me, change = caller.player, request.change
    async with changing(context, caller, link) as (connection, club):
        club.check_member(link, me)
        other = next((it for it in club.roles if known_as(me, it) == person), "")
        if change == "hand_on" and other == club.owner:
            return
        club.check_owner(link, me)
        if other == me:
            raise Forbidden("That is you. To go, leave the club.")
        theirs = club_members.update().where(*_row(club.id, other))
        if change == "allow_back":
            await connection.execute(club_members.delete().where(*_row(club.id, other), ~IS_MEMBER))
        elif change == "remove" and other:
            await connection.execute(theirs.values(role="removed"))
        elif other in club.members:
            owners = club_members.c.club_id == club.id, club_members.c.role == "owner"
            await connection.execute(club_members.update().where(*owners).values(role="member"))
            await connection.execute(theirs.values(role="owner"))
        else:
            raise NotFound("They are no longer in this club.")
    if change == "remove" and other:
        await context[Tournaments].take_over(club.id, other, me)


@route.delete("/clubs/{link}")
async def delete_club(context: Context, caller: Caller, link: str) -> None:
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        await delete_clubs(connection, [club.id])


async def merge_memberships(connection: AsyncConnection, old: str, new: str) -> None:
    """Where both have a row, `new` gets the better role, and the longer standing."""
    both = club_members.select().where(club_members.c.player_id.in_((old, new)))
    rows = {(it.club_id, it.player_id): it for it in await connection.execute(both)}
    for (club_id, player), one in rows.items():
        if player == old and (other := rows.get((club_id, new))):
            role = min(one.role, other.role, key=("owner", "member", "removed").index)
            since = min(it.joined_at for it in (one, other) if it.role in (role, "member"))
            kept = club_members.update().where(*_row(club_id, new))
            await connection.execute(kept.values(role=role, joined_at=since))


async def _add(connection: AsyncConnection, club_id: str, player: str, role: str) -> None:
    row = {"club_id": club_id, "player_id": player, "role": role, "joined_at": now_ms()}
    await connection.execute(club_members.insert(), row)
    await _MEMBERS.check(connection, club_id, club_members.c.club_id == club_id, IS_MEMBER)
    await _CLUBS.check(connection, player, club_members.c.player_id == player, IS_MEMBER)


def _row(club_id: str, player: str) -> tuple[sa.ColumnElement[bool], ...]:
    return club_members.c.club_id == club_id, club_members.c.player_id == player


def _checked(name: str | None, rules: str | None) -> dict[str, str]:
    named = {} if name is None else {"name": tidy(name, "club’s name", MAX_NAME_LENGTH)}
    return named | ({} if rules is None else {"rules": rules_info(parse_rules(rules)).text})
