"""The list of your people, and what you can change about it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from pydantic import Field

from spades.app.caller import Caller
from spades.app.context import Context
from spades.app.errors import NotFound
from spades.app.routes import PATH_PART, Routes
from spades.features.people import messages
from spades.features.people.meetings import Met, catch_up
from spades.features.people.schema import choices, hiding
from spades.features.people.ties import Ties, company, watchers
from spades.store.store import Store
from spades.tables.ids import known_as

MOST_LISTED = 2000
MOST_OTHERS = 30
TableId = Annotated[str, Field(pattern=f"^{PATH_PART}$")] | None
route = Routes()


@route.get("/people")
async def your_people(
    context: Context,
    caller: Caller,
    most: Annotated[int, Field(ge=0, le=MOST_LISTED)] = MOST_LISTED,
    table_id: TableId = None,
) -> messages.YourPeople:
    """With a table where you sit, those who could be invited to it."""
    me, done = caller.player, await catch_up(context, caller.player)
    met, ties = await company(context, [me])
    seated = (await context.hub.load(table_id)).players if table_id else ()
    own = [it for it in met if ties.is_theirs(it) and not (me in seated and it.other in seated)]
    here = await context.notices.here([it.other for it in own])
    here = {other for other in here if ties.see_each_other(me, other)}
    own.sort(key=lambda it: (it.other not in here, -it.last_at, it.other))
    profiles = await context.people.profiles(it.other for it in own[:most])
    people = [
        messages.Companion(
            id=known_as(me, it.other),
            **vars(profiles[it.other]),
            here=it.other in here,
            together=[it.won_with, it.lost_with],
            against=[it.won_against, it.lost_against],
        )
        for it in own[:most]
        if it.other in profiles
    ]
    hidden = ties.has(me, "hiding")
    return messages.YourPeople(people=people, total=len(own), hiding=hidden, counting=not done)


@route.get("/people/others")
async def others(
    context: Context, caller: Caller, table_id: TableId = None
) -> list[messages.Acquaintance]:
    """The latest strangers whom you have sat with, and those you have dropped; or a table's."""
    me = caller.player
    await catch_up(context, me)
    met, ties = await company(context, [me], strangers=True)
    met = [it for it in met if not (ties.is_theirs(it) or ties.barred(me, it.other))]
    if table_id:
        arrivals = (await context.hub.load(table_id)).arrivals
        met = [it for it in met if me in arrivals and it.other in arrivals]
    met.sort(key=lambda it: (-it.last_at, it.other))
    chosen = [
        it.other
        for place, it in enumerate(met)
        if place < MOST_OTHERS or any(ties.has(me, c, it.other) for c in ("asked", "dropped"))
    ]
    profiles = await context.people.profiles(chosen)
    return [
        messages.Acquaintance(
            id=known_as(me, other),
            **vars(profiles[other]),
            asked=ties.has(me, "asked", other) and ties.keeps(me, other),
        )
        for other in chosen
        if other in profiles
    ]


@route.post("/people/{person}")
async def want(context: Context, caller: Caller, person: str, request: messages.Want) -> None:
    caller.check_not_banned()
    met, ties = await find(context, caller.player, person)
    pair = {"player_id": met.player, "other_id": met.other}
    theirs = choices.c.player_id == met.player, choices.c.other_id == met.other
    database = context[Store].database
    async with _telling(context, caller.player), database.transaction() as connection:
        if request.wanted:
            await connection.execute(choices.delete().where(*theirs, choices.c.choice == "dropped"))
            await connection.execute(database.upsert(choices), pair | {"choice": "asked"})
        elif ties.is_theirs(met):
            await connection.execute(database.upsert(choices), pair | {"choice": "dropped"})
        elif ties.keeps(met.player, met.other):
            await connection.execute(choices.delete().where(*theirs))


@route.post("/hiding")
async def hide(context: Context, caller: Caller, request: messages.Hide) -> None:
    database, me = context[Store].database, caller.player
    context.policy.count_stored(caller, 200)
    await context.people.meet(me)
    async with _telling(context, me):
        if request.hiding:
            await database.rows(database.upsert(hiding), {"player_id": me})
        else:
            await database.rows(hiding.delete().where(hiding.c.player_id == me))


async def find(context: Context, player: str, person: str) -> tuple[Met, Ties]:
    for everything in False, True:  # They may be at a table that there was no time to read.
        await catch_up(context, player, everything)
        met, ties = await company(context, [player], strangers=True)
        for each in met:
            if known_as(player, each.other) == person and not ties.barred(player, each.other):
                return each, ties
    raise NotFound("That player is no longer here.")


@asynccontextmanager
async def _telling(context: Context, player: str) -> AsyncIterator[None]:
    """Anyone who gains or loses sight of the player hears just what a coming or going tells."""
    before = await watchers(context, [player])
    yield
    context.notices.tell({player} | before ^ await watchers(context, [player]), "people")
    context.notices.tell([player], "invitations")
