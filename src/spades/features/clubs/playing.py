"""A club's tables, and the one button that seats whoever comes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import Conflict, NewerFormat
from spades.app.messages import Created
from spades.app.routes import Routes
from spades.features.clubs import messages
from spades.features.clubs.club import Club, as_member, tell_of, touch
from spades.features.clubs.schema import club_tables, clubs
from spades.levels import DEFAULT_PARTNER
from spades.rules import Position, parse_rules
from spades.store.schema import OPEN, presence, tables
from spades.store.store import Store
from spades.tables import seating
from spades.tables.barriers import Barriers
from spades.tables.events import Event
from spades.tables.settings import Origin, Settings
from spades.tables.shuffle import new_secret, random_dealer
from spades.tables.table import NoTable, Table
from spades.tables.upkeep import World, new_table

WAITS_MS = 15 * 60_000
"""A table with no page open on it is still offered for this long: they may be calling the rest."""
MOST_TABLES = 100
route = Routes()


@route.post("/clubs/{link}/tables")
async def take_a_seat(
    context: Context, caller: Caller, link: str, request: messages.ClubSeat
) -> Created:
    own_id = caller.new_id("table")
    while not await context.log.lengths([own_id]):
        # The count of its tables is read before they are, and a new one is opened only if it holds.
        club = await as_member(context, caller, link)
        with suppress(Conflict):
            found = await _sit_at_one(context, club, caller.player, request.new_game)
            if not found:
                await _open(context, caller, club, own_id)
            await tell_of(context, club, caller.player)
            return Created(id=found or own_id)
    return Created(id=own_id)


async def tables_for(context: Context, club: Club, player: str) -> list[Table]:
    """Those in use, but for any that a block parts the player from. The button's comes first."""
    attended = sa.exists().where(presence.c.table_id == tables.c.id)
    query = (
        sa.select(tables.c.id)
        .join_from(club_tables, tables, tables.c.id == club_tables.c.table_id)
        .where(club_tables.c.club_id == club.id, OPEN)
        .where(attended | (tables.c.updated_at > now_ms() - WAITS_MS))
        .order_by(tables.c.opened_at.desc())
    )
    found = []
    for table_id in await context[Store].database.column(query.limit(MOST_TABLES)):
        with suppress(NoTable, NewerFormat):
            async with context.hub.room(table_id) as room:
                found.append(room.table)
    if not (found := [it for it in found if any(it.players) and not it.ended]):
        return []
    seated = {each for table in found for each in (table.host, *table.players)}
    barriers = await context.people.barriers({player, *seated})

    def order(table: Table) -> tuple[bool, bool, bool, int]:
        full = player not in table.players and not seating.open_seats(table, player)
        return player not in table.players, full, table.started, table.opened_at

    shown = (it for it in found if player in it.players or not _parted(it, player, barriers))
    return sorted(shown, key=order)


async def _sit_at_one(context: Context, club: Club, player: str, new_game: bool) -> str | None:
    offered = await tables_for(context, club, player)
    # Any member may have sat down by the time that the seat is taken.
    guests = (each for table in offered for each in table.players)
    barriers = await context.people.barriers({*club.members, *guests})
    sit = partial(_sit, player=player, barriers=barriers, new_game=new_game)
    for table in offered:
        with suppress(NoTable):
            table = await context.hub.change(table.id, sit)
            if player in table.players and not table.ended and not (new_game and table.started):
                return table.id
    return None


def _sit(table: Table, player: str, barriers: Barriers, new_game: bool) -> Sequence[Event]:
    if player in table.players or _parted(table, player, barriers) or (new_game and table.started):
        return []
    free = seating.open_seats(table, player)
    return seating.sit(table, player, free[0]) if free else []


def _parted(table: Table, player: str, barriers: Barriers) -> bool:
    return barriers.part(player, (table.host, *table.players))


async def _open(context: Context, caller: Caller, club: Club, table_id: str) -> None:
    """Raises `Conflict` if someone else has opened one since `club` was read."""
    rules, me = parse_rules(club.rules), caller.player
    settings = Settings(rules, (DEFAULT_PARTNER,) * rules.players, origin=Origin("club", club.id))
    players = [me if seat == seating.south(rules) else None for seat in rules.seats]
    start = Position(rules, dealer=random_dealer(rules))
    events = seating.opening("friends", settings, start, players, me)
    entries, table = new_table(table_id, events, World(now_ms(), new_secret))
    context.policy.check_may_open(caller, table)

    async def claim(connection: AsyncConnection) -> None:
        count = touch(club.id).where(clubs.c.tables_opened == club.tables_opened)
        if not (
            await connection.execute(count.values(tables_opened=club.tables_opened + 1))
        ).rowcount:
            raise Conflict
        await connection.execute(club_tables.insert(), {"table_id": table_id, "club_id": club.id})

    await context[Store].log.create(table, entries, caller, claim)
