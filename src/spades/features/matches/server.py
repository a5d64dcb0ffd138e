"""The feature's part in a server."""

from collections.abc import Iterable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.export import Export
from spades.app.feature import Job
from spades.features.matches import people, quick_match, rating
from spades.features.matches.ledger import Ratings, keep_one_rating
from spades.features.matches.matchmaker import Matchmaker
from spades.features.matches.queue import IN_A_MATCH, Queue
from spades.features.matches.reports import Reports
from spades.features.matches.schema import match_queue, ratings, reports, results
from spades.store.feature import Ages, SqlFeature
from spades.tables.table import Table

RATE_EVERY_S = 10
MATCH_EVERY_S = 1


class Matches(SqlFeature):
    routes = (*quick_match.route, *rating.route, *people.route)
    origins = ("rated", "match")
    owned = (
        *(it.c.player_id for it in (ratings, results, match_queue, reports)),
        reports.c.reported_id,
    )
    many = (results.c.player_id,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._queue = Queue(self.database)
        self._matchmaker = Matchmaker(context, self._queue)
        self.parts = self._queue, self._matchmaker, Ratings(self.database), Reports(self.database)

    def jobs(self) -> Iterable[Job]:
        yield RATE_EVERY_S, partial(rating.rate_overdue, self.context)
        yield MATCH_EVERY_S, lambda: self._matchmaker.tick(now_ms())

    async def table_ended(self, table: Table) -> None:
        await rating.rate_game(self.context, table)

    async def export(self, player: str, export: Export) -> None:
        own = await self.rows_of(player, ratings, "mu", "sigma", "games", "provisional", "listed")
        games = await self.rows_of(
            player, results, "at", "outcome", "before", "after", "provisional"
        )
        made = await self.rows_of(player, reports, "at", "name", "reason", "note")
        export.record |= {"rating": next(iter(own), None), "rated_games": games, "reports": made}

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        await keep_one_rating(connection, old, new)
        waiting = match_queue.c.player_id.in_((old, new)), ~IN_A_MATCH
        await connection.execute(match_queue.delete().where(*waiting))
        await super().merge(connection, old, new)

    async def expire(self, ages: Ages) -> None:
        await self._queue.expire(ages.now)
