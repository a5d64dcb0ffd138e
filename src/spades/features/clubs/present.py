"""What each person is shown of a club."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Self

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import TournamentCard, Tournaments
from spades.app.context import Context
from spades.app.messages import Invite
from spades.app.ports.people import Profile
from spades.app.routes import Routes
from spades.app.sight import Sight
from spades.features.clubs import messages
from spades.features.clubs.club import Club, as_member, clubs_of, id_in, load, touch
from spades.features.clubs.nights import coming
from spades.features.clubs.playing import tables_for
from spades.features.clubs.seasons import seasons_of
from spades.rules import parse_rules
from spades.store.store import Store
from spades.tables.ids import known_as
from spades.tables.present.rules import rules_info
from spades.tables.seating import open_seats
from spades.tables.table import Table

_DAY_MS = 86_400_000
route = Routes()


@route.get("/clubs")
async def your_clubs(context: Context, caller: Caller) -> list[messages.ClubCard]:
    cards = []
    for club in [] if caller.banned else await clubs_of(context, [caller.player]):
        view = await _View.of(context, club, caller.player)
        members = view.listed(club.members)
        card = messages.ClubCard(
            link=club.link,
            name=club.name,
            members=len(members),
            here=[it.name for it in members if it.here and not it.you],
            table=next((it for it in view.table_cards() if it.yours or it.free_seats), None),
            night=next(iter(await coming(context, club)), None),
        )
        cards.append(card)
    return cards


@route.get("/clubs/{link}")
async def visit_club(
    context: Context, caller: Caller, link: str
) -> messages.ClubInside | messages.ClubDoor:
    caller.check_not_banned()
    club, me = await load(context, id_in(link)), caller.player
    club.check_lets_in(link, me)
    if me not in club.members:
        return messages.ClubDoor(name=club.name, members=len(club.members))
    if club.used_at < now_ms() - _DAY_MS:
        await context[Store].database.rows(touch(club.id))
    view = await _View.of(context, club, me)
    return messages.ClubInside(
        link=club.link,
        name=club.name,
        rules=rules_info(parse_rules(club.rules)),
        you_own=me == club.owner,
        hiding=me not in view.in_sight,
        members=view.listed(club.members),
        removed=view.listed(club.removed) if me == club.owner else [],
        tables=view.table_cards(),
        nights=await coming(context, club),
        seasons=await seasons_of(context, club),
    )


@route.get("/clubs/{link}/invite")
async def club_invite(context: Context, caller: Caller, link: str) -> Invite:
    return context.site.invite((await as_member(context, caller, link)).path)


@route.get("/clubs/{link}/tournaments")
async def club_tournaments(context: Context, caller: Caller, link: str) -> list[TournamentCard]:
    return await context[Tournaments].cards_of((await as_member(context, caller, link)).id)


@dataclass(frozen=True)
class _View:
    club: Club
    me: str
    tables: Sequence[Table]
    profiles: Mapping[str, Profile]
    blocked: Set[str]
    in_sight: Set[str]
    here: Set[str]

    @classmethod
    async def of(cls, context: Context, club: Club, me: str) -> Self:
        tables = await tables_for(context, club, me)
        people = {*club.roles, *(player for it in tables for player in it.players if player)}
        in_sight = await context[Sight].mutual(me, people)
        here = await context.notices.here(in_sight.intersection(club.members))
        blocked = set(await context[Store].blocks.made_by(me))
        profiles = await context.people.profiles(people)
        return cls(club, me, tables, profiles, blocked, in_sight, here | (in_sight & {me}))

    def listed(self, players: Sequence[str]) -> list[messages.ClubMember]:
        owner = self.club.owner
        members = [
            messages.ClubMember(
                id=known_as(self.me, it),
                **vars(self.profiles[it]),
                you=it == self.me,
                owner=it == owner,
                here=it in self.here,
                blocked=it in self.blocked,
            )
            for it in players
            if it in self.profiles and (it not in self.blocked or self.me == owner)
        ]
        return sorted(members, key=lambda it: (not it.here, it.name.casefold()))

    def table_cards(self) -> list[messages.ClubTable]:
        seen = (self.in_sight & self.profiles.keys()) - {self.me}
        return [
            messages.ClubTable(
                id=table.id,
                names=[self.profiles[it].name for it in table.players if it and it in seen],
                faces=[self.profiles[it].face for it in table.players if it and it in seen],
                yours=self.me in table.players,
                free_seats=len(open_seats(table, self.me)),
                hand_number=table.game.hand_number if table.started else None,
            )
            for table in self.tables
        ]
