"""A season's table, from the club's games and those of its tournaments."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import sqlalchemy as sa
from pydantic import Field
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import paced
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Tournaments
from spades.app.context import Context
from spades.app.errors import NotFound
from spades.app.ports.people import Profile
from spades.app.routes import Routes
from spades.features.clubs import messages
from spades.features.clubs.club import IS_MEMBER, MAX_NAME_LENGTH, Club, as_member, changing
from spades.features.clubs.schema import club_members, club_results, club_seasons
from spades.store.quota import Quota
from spades.store.schema import merges
from spades.store.store import Store
from spades.tables.table import Refusal, Table
from spades.tables.text import tidy

FEWEST_MEMBERS = 2
"""At a table whose game counts. Alone with bots, anyone could top the season."""
_FOREVER = 2**62
_SEASONS = Quota("club_seasons", 200, "A club can have 200 seasons.")
route = Routes()


@dataclass
class Tally:
    won: int = 0
    lost: int = 0
    margin: int = 0

    def add(self, won: int, games: int, margin: int) -> None:
        self.won, self.lost = self.won + won, self.lost + games - won
        self.margin += margin

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.won, self.lost, -self.margin


@route.get("/clubs/{link}/seasons/{number}")
async def season_table(
    context: Context, caller: Caller, link: str, number: Annotated[int, Field(ge=1)]
) -> list[messages.SeasonRow]:
    club, me = await as_member(context, caller, link), caller.player
    began = {it.number: it.began_at for it in await seasons_of(context, club)}
    if number not in began:
        raise NotFound("The club has had no such season.")
    players, typed = await _tallies(context, club, began[number], began.get(number + 1, _FOREVER))
    profiles = await context.people.profiles(players)
    barriers = await context.people.barriers({me, *players})
    out = barriers.banned.union(club.removed)
    lines = [(players[it], profile, it) for it, profile in profiles.items() if it not in out]
    lines += [(tally, Profile(name), "") for name, tally in typed.items()]
    lines.sort(key=lambda line: (line[0].order, line[1].name.casefold()))
    ranks: dict[tuple[int, int, int], int] = {}
    for place, (tally, *_) in enumerate(lines, 1):
        ranks.setdefault(tally.order, place)
    # Someone you have blocked leaves a gap: nobody's rank depends on who is looking.
    return [
        messages.SeasonRow(rank=ranks[tally.order], **vars(profile), you=it == me, **vars(tally))
        for tally, profile, it in lines
        if (me, it) not in barriers.blocks
    ]


@route.post("/clubs/{link}/seasons")
async def begin_season(
    context: Context, caller: Caller, link: str, request: messages.NewSeason
) -> None:
    name = tidy(request.name, "season’s name", MAX_NAME_LENGTH)
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        own = club_seasons.c.club_id == club.id
        latest = await connection.scalar(sa.select(sa.func.count()).where(own)) or 0
        if request.number > latest + 1:
            raise Refusal("The club has not got to that season.")
        if request.number > latest:
            row = {"club_id": club.id, "number": request.number, "name": name, "began_at": now_ms()}
            await connection.execute(club_seasons.insert(), row)
            await _SEASONS.check(connection, club.id, own)


async def seasons_of(context: Context, club: Club) -> list[messages.SeasonTitle]:
    query = club_seasons.select().where(club_seasons.c.club_id == club.id)
    rows = await context[Store].database.rows(query.order_by(club_seasons.c.number.desc()))
    return [messages.SeasonTitle.model_validate(row) for row in rows]


async def count_game(connection: AsyncConnection, club_id: str, table: Table) -> None:
    """For the members who had a seat at its end."""
    if (winner := table.game.winner) is None:
        return
    rules, scores, seated = table.game.rules, table.game.scores, table.standing.players
    # The table may not have been told yet that one of them has become part of another player.
    pending = merges.select().where(merges.c.old_id.in_(filter(None, seated)))
    became = {it.old_id: it.player_id for it in await connection.execute(pending)}
    sides = {became.get(it, it): rules.side_of(seat) for seat, it in enumerate(seated) if it}
    among = club_members.c.club_id == club_id, club_members.c.player_id.in_(sides), IS_MEMBER
    # Locked, so that an erasure or a merge finds the results that are written here.
    query = sa.select(club_members.c.player_id).where(*among).with_for_update(read=True)
    rows = [
        {
            "game_id": table.id,
            "player_id": player,
            "club_id": club_id,
            "at": table.updated_at,
            "won": (side := sides[player]) == winner,
            "margin": scores[side] - max(scores[:side] + scores[side + 1 :]),
        }
        for player in await connection.scalars(query)
    ]
    if len(rows) >= FEWEST_MEMBERS:
        await connection.execute(club_results.insert(), rows)


async def _tallies(
    context: Context, club: Club, since: int, until: int
) -> tuple[Mapping[str, Tally], Mapping[str, Tally]]:
    """By player, and by each name that was typed into a tournament and is no member's."""
    players, typed = defaultdict[str, Tally](Tally), defaultdict[str, Tally](Tally)
    won = sa.func.count().filter(club_results.c.won)
    query = (
        sa.select(
            club_results.c.player_id, won, sa.func.count(), sa.func.sum(club_results.c.margin)
        )
        .where(club_results.c.club_id == club.id)
        .where(club_results.c.at >= since, club_results.c.at < until)
        .group_by(club_results.c.player_id)
    )
    for player, *sums in await context[Store].database.rows(query):
        players[player].add(*sums)

    names = {it: name.casefold() for it, name in (await context.people.names(club.roles)).items()}
    namesakes = Counter(names.values())
    by_name = {name: player for player, name in names.items() if namesakes[name] == 1}
    spellings: dict[str, str] = {}
    async for it in paced(await context[Tournaments].outcomes(club.id, since, until), 1000):
        name = it.name.casefold()
        player = it.player or by_name.get(name)
        tally = players[player] if player else typed[spellings.setdefault(name, it.name)]
        tally.add(it.won, 1, it.margin)
    return players, typed
