"""Runs tournaments on a server: makes changes, tells phones, and looks after tables online."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from spades.app.background import paced
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.contests import Fixture, Outcome, Place, TournamentCard, Tournaments
from spades.app.context import Context
from spades.app.errors import NewerFormat
from spades.features.tournaments import online, results
from spades.features.tournaments.commands import take_over
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.schema import people, tournaments
from spades.features.tournaments.storage import Kept, Storage
from spades.features.tournaments.tournament import NoTournament
from spades.store.database import Database
from spades.tables.table import Refusal

MOST_LISTED = 100
_LOOK_AGAIN_MS = 5000
_OVERDUE = "SELECT id FROM tournaments WHERE due_at <= $1"


class Director(Tournaments):
    def __init__(self, context: Context, database: Database) -> None:
        self._context, self._database = context, database
        self.storage = Storage(database)
        self._tending = asyncio.Lock()

    async def change(
        self, its_id: str, decide: Callable[[Kept, Draft], None], key: str | None = None
    ) -> Kept:
        before, after = await self.storage.change(its_id, decide, key)
        if after is not before:
            self._tell(before, after)
        return after

    async def tend_overdue(self) -> None:
        for (its_id,) in await self._database.raw_rows(_OVERDUE, now_ms()):
            await self._context.background.run_logged(self.tend(its_id))

    async def tend(self, its_id: str) -> None:
        """Any process may, and several at once: each step finds what another has done."""
        async with self._tending:
            with suppress(NoTournament, NewerFormat):
                kept = await self.storage.find(its_id)
                news = await online.look_at_tables(self._context, kept)
                if any(news.values()):
                    await self.change(its_id, partial(online.note, news, kept))
                elif all(game.table_is == "playing" for game in kept.tournament.open_tables):
                    await self._put_off(kept)

    async def cards_for(self, player: str, most: int | None = MOST_LISTED) -> list[TournamentCard]:
        theirs = sa.select(people.c.tournament_id).where(people.c.player_id == player)
        return await self._cards(tournaments.c.id.in_(theirs), most)

    async def cards_of(self, club: str) -> list[TournamentCard]:
        return await self._cards(tournaments.c.club_id == club, MOST_LISTED)

    async def outcomes(self, club: str, since: int, until: int) -> list[Outcome]:
        theirs = tournaments.c.club_id == club, tournaments.c.updated_at >= since
        found = []
        for its_id in await self._database.column(sa.select(tournaments.c.id).where(*theirs)):
            with suppress(NoTournament, NewerFormat):
                t = (await self.storage.find(its_id)).tournament
                async for game in paced(t.games_of(*t.rounds), 100):
                    scores = game.result and game.result.scores
                    for entry in (
                        game.entries if scores and since <= game.settled_at < until else ()
                    ):
                        assert scores
                        side, won = game.side_of(entry), game.won_by(entry)
                        margin = 0 if entry in game.missed else scores[side] - scores[1 - side]
                        found += [
                            Outcome(game.settled_at, it.player, it.name, won, margin)
                            for it in (t.people[n] for n in game.lineup[entry])
                            if it.name
                        ]
        return found

    async def take_over(self, club: str, removed: str, owner: str) -> None:
        name = (await self._context.people.profile(owner)).name
        theirs = sa.select(people.c.tournament_id).where(people.c.player_id == removed)
        which = sa.select(tournaments.c.id).where(
            tournaments.c.club_id == club, tournaments.c.id.in_(theirs)
        )
        for its_id in await self._database.column(which):
            with suppress(NoTournament, NewerFormat):
                await self.change(its_id, lambda _, draft: take_over(draft, removed, owner, name))

    async def fixture(self, fixture_id: str) -> Fixture | None:
        its_id, _, number = fixture_id.partition("-")
        with suppress(NoTournament, Refusal, ValueError):
            kept = await self.storage.find(its_id)
            t = kept.tournament
            game = t.game(int(number))
            if game.kind == "cards" and number == str(game.id):
                seated = [person for person in t.seats(game) if person]
                players = (it.player for it in seated if it.player and game.in_play)
                return Fixture(
                    Place(name=f"Table {game.table} · {t.name}", path=f"/tournaments/{its_id}"),
                    t.rules_of(game),
                    tuple(t.person_name(person.number) for person in seated),
                    frozenset(players),
                    t.round_of(game).time_is_up(now_ms()),
                )
        return None

    async def report(
        self, fixture_id: str, caller: Caller, scores: Sequence[int], winner: int | None
    ) -> None:
        its_id, _, number = fixture_id.partition("-")
        score = (
            None if winner is None else results.score_of((scores[0], scores[1]), 1 if winner else 0)
        )

        def decide(kept: Kept, draft: Draft) -> None:
            game, place = (
                kept.tournament.games[int(number)],
                kept.tournament.place_of(caller.player),
            )
            if place and game.in_play:
                draft.by = place[1]
                results.report(draft, game.id, place[0].id, score, kept=True)

        await self.change(its_id, decide)

    async def _cards(self, which: sa.ColumnElement[bool], most: int | None) -> list[TournamentCard]:
        at = tournaments.c.updated_at
        query = sa.select(*tournaments.c["id", "name", "status", "line"], at.label("at"))
        rows = await self._database.rows(query.where(which).order_by(at.desc()).limit(most))
        return list(map(TournamentCard.model_validate, rows))

    async def _put_off(self, kept: Kept) -> None:
        """Tables that everyone has walked away from are looked at less and less."""
        t, now = kept.tournament, now_ms()
        due_at = now + max(_LOOK_AGAIN_MS, (now - kept.updated_at) // 200)
        if t.latest and t.latest.ends_at and now < t.latest.ends_at:
            due_at = min(due_at, t.latest.ends_at)
        same = tournaments.c.id == kept.id, tournaments.c.version == kept.version
        await self._database.rows(
            tournaments.update().where(*same).values(due_at=due_at if t.open_tables else None)
        )

    def _tell(self, before: Kept, after: Kept) -> None:
        """In a large room, one table's result is no reason for every phone to ask again."""
        was, t, notices = before.tournament, after.tournament, self._context.notices
        everyone = (was.rounds[-1:], was.plan, was.name, was.seeds, not was.in_play) != (
            t.rounds[-1:],
            t.plan,
            t.name,
            t.seeds,
            not t.in_play,
        ) or after.progress.status == "over"
        people = {*was.organizers, *t.organizers}
        for entry in t.entries.values():
            game, earlier = (each.latest_games.get(entry.id) for each in (t, was))
            if everyone or game != earlier or entry != was.entries.get(entry.id):
                people.update(entry.members)
            if game and game.in_play and not (earlier and earlier.id == game.id):
                title = f"{after.progress.round_name(t.round_of(game))}: table {game.table}"
                for player in filter(None, (t.people[it].player for it in entry.members)):
                    notices.push(player, title, f"/tournaments/{after.id}", after.id)
        for entry in was.entries.values():
            if entry != t.entries.get(entry.id) or any(
                was.people[it] != t.people[it] for it in entry.members
            ):
                people.update(entry.members)
        players = {
            each.people[it].player for each in (was, t) for it in people if it in each.people
        }
        notices.tell(filter(None, players), "tournament")
