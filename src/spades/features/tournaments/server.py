"""The feature's part in a server."""

from collections.abc import Iterable
from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import in_thread
from spades.app.context import Context
from spades.app.errors import NewerFormat
from spades.app.export import Export
from spades.app.feature import Job
from spades.features.tournaments.board import board
from spades.features.tournaments.director import Director
from spades.features.tournaments.routes import route
from spades.features.tournaments.schema import people, tournaments
from spades.features.tournaments.sheets import as_csv
from spades.features.tournaments.storage import delete
from spades.features.tournaments.tournament import NoTournament
from spades.store.feature import Ages, SqlFeature
from spades.tables.table import Table

LOOK_EVERY_S = 1
_MOST_AT_ONCE = 10


class SqlTournaments(SqlFeature):
    routes = route
    origins = ("tournament",)
    owned = (people.c.player_id,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._director = Director(context, self.database)
        self.parts = (self._director,)

    def jobs(self) -> Iterable[Job]:
        yield LOOK_EVERY_S, self._director.tend_overdue

    async def table_ended(self, table: Table) -> None:
        if (origin := table.settings.origin) and origin.kind == "tournament":
            await self._director.tend(origin.id)

    async def export(self, player: str, export: Export) -> None:
        export.record["tournaments"] = listed = []
        for number, card in enumerate(await self._director.cards_for(player, None), 1):
            with suppress(NoTournament, NewerFormat):
                kept = await self._director.storage.find(card.id)
                names = [it.name for it in kept.tournament.people.values() if it.player == player]
                listed.append({"name": card.name, "at": card.at, "your_names": names})
                whole = await in_thread(board, kept)
                for sheet in ("standings", "games"):
                    text = await in_thread(as_csv, whole, sheet)
                    export.add(f"tournaments/{number}-{sheet}.csv", text)

    async def merge(self, connection: AsyncConnection, old: str, new: str) -> None:
        await self._touch(connection, old)
        await super().merge(connection, old, new)

    async def erase(self, connection: AsyncConnection, player: str) -> None:
        """Their results stay, with no name. A tournament that is nobody else's goes whole."""
        over = tournaments.c.status == "over"
        await self._touch(
            connection, player, line=sa.case((over, "Finished"), else_=tournaments.c.line)
        )
        theirs, other = people.c.player_id == player, people.alias()
        shared = sa.exists().where(
            other.c.tournament_id == people.c.tournament_id, other.c.player_id != player
        )
        alone = await connection.scalars(sa.select(people.c.tournament_id).where(theirs, ~shared))
        await delete(connection, alone.all())
        await connection.execute(
            people.update().where(theirs).values(player_id=None, name="", team="")
        )

    async def expire(self, ages: Ages) -> None:
        at, unplayed = tournaments.c.updated_at, tournaments.c.status == "entering"
        # Entries may be taken months ahead, so only one that nobody has entered goes early.
        empty = ~sa.exists().where(people.c.tournament_id == tournaments.c.id, people.c.number > 1)
        for old in (unplayed & empty & (at < ages.guests), at < ages.games):
            query = sa.select(tournaments.c.id).where(old).limit(_MOST_AT_ONCE)
            if ids := await self.database.column(query):
                async with self.database.transaction() as connection:
                    await delete(connection, ids)

    async def _touch(self, connection: AsyncConnection, player: str, **values: object) -> None:
        """So that every process reads the people again."""
        theirs = sa.select(people.c.tournament_id).where(people.c.player_id == player)
        update = tournaments.update().where(tournaments.c.id.in_(theirs))
        await connection.execute(update.values(version=tournaments.c.version + 1, **values))
