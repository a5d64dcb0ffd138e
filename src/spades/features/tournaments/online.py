"""Tables online. Each look brings them into line with the log, so no crash loses anything."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from spades.app.background import paced
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import Conflict
from spades.features.tournaments import events as ev
from spades.features.tournaments.drawing import forfeit
from spades.features.tournaments.fold import Draft
from spades.features.tournaments.storage import Kept
from spades.features.tournaments.tournament import WAIT_MS, Game
from spades.levels import Level
from spades.rules import Position
from spades.tables import events as at_table
from spades.tables import reserved
from spades.tables.settings import Origin, Settings
from spades.tables.shuffle import new_secret, random_dealer
from spades.tables.table import NoTable, Refusal, Table
from spades.tables.upkeep import World, new_table

CLOCK_SECONDS = 45


@dataclass(frozen=True)
class Look:
    context: Context
    kept: Kept
    now: int
    banned: frozenset[str]
    elsewhere: dict[str, frozenset[str]]

    async def at(self, game: Game) -> Sequence[ev.Event]:
        """Does what the game's table needs, and returns what the tournament should know of it."""
        table_id = self.kept.table_id(game.id)
        if game.in_play and game.table_is == "unopened":
            await self._open(game)
            return [ev.TableMoved(game.id, "waiting")]
        try:
            async with self.context.hub.room(table_id) as room:
                present = self.elsewhere[table_id].union(it.player for it in room.viewers)
                missing = self._missing(game, present)
                if (
                    game.in_play
                    and not room.table.started
                    and (news := self._no_show(game, missing))
                ):
                    return news
                if self._needs(game, present, room.table):
                    await room.catch_up()
                    await self.context.hub.act(room, lambda it: self._needs(game, present, it))
                return self._news(game, room.table)
        except NoTable:
            return [ev.TableMoved(game.id, "unopened" if game.in_play else "closed")]

    async def _open(self, game: Game) -> None:
        level: Level = "strong" if self.context.thinker.enabled else "casual"
        settings = Settings(
            rules := self.kept.tournament.rules_of(game),
            (level,) * rules.players,
            clock=CLOCK_SECONDS,
            full_effort=True,
            take_backs=False,
            late_joining=False,
            hosted=False,
            reserved=True,
            origin=Origin("tournament", self.kept.id, game.id),
        )
        start = Position(rules, dealer=random_dealer(rules))
        events = reserved.opening(settings, start, self._players(game))
        entries, table = new_table(self.kept.table_id(game.id), events, World(self.now, new_secret))
        with suppress(Conflict):
            await self.context.log.create(table, entries, None)

    def _needs(self, game: Game, present: frozenset[str], table: Table) -> Sequence[at_table.Event]:
        if table.ended:
            return []
        if not game.in_play:
            return [at_table.Abandoned()]
        players = self._players(game)
        events = reserved.seat(table, players, present)
        if not table.started:
            if self._is_late(game) or not self._missing(game, present):
                events += reserved.start(table, players, present)
        else:
            t = self.kept.tournament
            events += reserved.keep_time(
                table, t.rules_of(game), t.round_of(game).time_is_up(self.now)
            )
        return events

    def _news(self, game: Game, table: Table) -> Sequence[ev.Event]:
        if not table.ended:
            begun = table.started and game.table_is == "waiting"
            return [ev.TableMoved(game.id, "playing")] if begun else []
        closed, winner = ev.TableMoved(game.id, "closed"), table.game.winner
        if not game.in_play:
            return [closed]
        one, other = table.game.scores
        played = ev.Score((one, other), 1 if winner else 0)
        result = forfeit(self.kept.tournament, game, True, True) if winner is None else played
        return [ev.Settled(game.id, result), closed]

    def _no_show(self, game: Game, missing: set[int]) -> Sequence[ev.Event]:
        t = self.kept.tournament
        if not missing or not self._is_late(game):
            return []
        nobody = len(missing) == len(self._expected(game))
        if not nobody and t.plan.absence == "stand_in":
            return []
        entries = tuple(it for it in game.entries if missing.intersection(t.entries[it].members))
        if not nobody and t.plan.partners == "changing":
            return [ev.Missed(game.id, entries)]
        gone = (nobody or not set(entries).isdisjoint(side) for side in game.sides)
        return [ev.Settled(game.id, forfeit(t, game, *gone))]

    def _is_late(self, game: Game) -> bool:
        """Nobody could come while the server was down."""
        back = self.context.monitor.last_outage + WAIT_MS
        return not game.starts_by or self.now >= max(game.starts_by, back)

    def _expected(self, game: Game) -> set[int]:
        entries = (self.kept.tournament.entries[it] for it in game.entries if it not in game.missed)
        return {person for entry in entries if not entry.withdrawn for person in entry.members}

    def _missing(self, game: Game, present: frozenset[str]) -> set[int]:
        people, here = self.kept.tournament.people, present - self.banned
        return {person for person in self._expected(game) if people[person].player not in here}

    def _players(self, game: Game) -> list[str | None]:
        expected = self._expected(game)
        seats = self.kept.tournament.seats(game)
        players = [it.player if it and it.number in expected else None for it in seats]
        # Two names can come to be one player, who has linked their devices.
        return [None if it in {*self.banned, *players[:n]} else it for n, it in enumerate(players)]


async def look_at_tables(context: Context, kept: Kept) -> dict[int, Sequence[ev.Event]]:
    """The news, by game."""
    t, now = kept.tournament, now_ms()
    barriers = await context.people.barriers(person.player for person in t.people.values())
    ids = [kept.table_id(game.id) for game in t.open_tables]
    look = Look(context, kept, now, barriers.banned, await context.presence.elsewhere(ids, now))
    news = {}
    async for game in paced(t.open_tables):
        with suppress(Refusal):  # Someone has just been banned. The next look will know.
            news[game.id] = await look.at(game)
    return news


def note(news: dict[int, Sequence[ev.Event]], seen: Kept, _: Kept, draft: Draft) -> None:
    """News of a game that has changed meanwhile is dropped, and found again by the next look."""
    for game_id, events in news.items():
        if draft.tournament.games[game_id] == seen.tournament.games[game_id]:
            draft.log(*events)
