"""Each player's entry in a set of boards, and their result on each board.

A level is entered like a person, with its name as its id.
"""

import json
from collections.abc import Collection
from typing import TYPE_CHECKING

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.app.background import load
from spades.features.daily.boards import SEAT, Entry
from spades.features.daily.schema import board_entries as entries
from spades.features.daily.schema import board_results as results
from spades.features.daily.scoring import Outcome, Result, read, written
from spades.store.database import Repository
from spades.store.directory import delete_tables
from spades.store.guests import banned_but

if TYPE_CHECKING:
    from spades.features.daily.field import Field

_ENTRY = entries.c["player_id", "ranked", "scores"]
_RESULT = sa.select(*results.c["player_id", "number", "history_id", "outcome"])


class Entries(Repository):
    async def find(self, set_id: str, player: str) -> Entry | None:
        query = sa.select(*_ENTRY).where(_of(entries, set_id, player))
        return next((_entry(*row) for row in await self._database.rows(query)), None)

    async def of_player(self, player: str) -> dict[str, Entry]:
        """By the set's id, oldest first."""
        query = sa.select(entries.c.set_id, *_ENTRY).where(entries.c.player_id == player)
        rows = await self._database.rows(query.order_by(entries.c.began_at))
        return {set_id: _entry(*entry) for set_id, *entry in rows}

    async def enter(self, set_id: str, player: str, ranked: bool, now: int) -> Entry:
        """Returns the entry as stored, which may be an earlier one."""
        row = {"set_id": set_id, "player_id": player, "ranked": ranked, "began_at": now}
        stored = await self._database.settle(entries, row | {"scores": written(())})
        return _entry(player, stored.ranked, stored.scores)

    async def begin(self, set_id: str, entry: Entry, number: int, history_id: str) -> str:
        """The id of the player's one try at the board: this one, unless another was first."""
        row = {"set_id": set_id, "player_id": entry.player, "number": number}
        row |= {"ranked": entry.ranked, "history_id": history_id}
        return str((await self._database.settle(results, row)).history_id)

    async def finish(self, history_id: str, outcome: Outcome) -> None:
        async with self._database.transaction() as connection:
            await finish_within(connection, history_id, outcome)

    async def field(self, set_id: str, viewer: str) -> "Field":
        """As two long strings: a row for each of 20,000 entries takes several times as long."""
        await load("numpy")
        from spades.features.daily.field import Field

        players = sa.func.aggregate_strings(entries.c.player_id, " ")
        scores = sa.func.aggregate_strings(entries.c.scores, ",")
        counted = entries.c.ranked, entries.c.player_id.not_in(banned_but(viewer))
        query = sa.select(players, scores).where(entries.c.set_id == set_id, *counted)
        ((ids, lists),) = await self._database.rows(query)
        return Field((ids or "").split(), lists or "")

    async def results_of(self, set_id: str, players: Collection[str]) -> list[Result]:
        query = _RESULT.where(results.c.set_id == set_id, results.c.player_id.in_(players))
        # Asked for in another order, SQLite reads the whole day through the index of scores.
        rows = await self._database.rows(query.order_by(*results.primary_key))
        return [_result(*row) for row in rows]

    async def finished_by(self, player: str) -> list[tuple[str, Result]]:
        """Every board that the player has finished, with its set's id."""
        query = _RESULT.add_columns(results.c.set_id).order_by(results.c.set_id, results.c.number)
        rows = await self._database.rows(
            query.where(results.c.player_id == player, results.c.score.is_not(None))
        )
        return [(set_id, _result(*result)) for *result, set_id in rows]

    async def best_results(self, set_id: str, number: int, viewer: str, most: int) -> list[Result]:
        query = _RESULT.where(_ranked_on(set_id, number, viewer)).limit(most)
        order = results.c.score.desc(), results.c.bid.desc(), results.c.player_id.desc()
        return [_result(*row) for row in await self._database.rows(query.order_by(*order))]

    async def tally(self, set_id: str, number: int, viewer: str) -> list[tuple[int, int, int]]:
        """(score, bid, how many) over the board's ranked results."""
        groups = results.c["score", "bid"]
        query = sa.select(*groups, sa.func.count()).where(_ranked_on(set_id, number, viewer))
        return [(s, bid, n) for s, bid, n in await self._database.rows(query.group_by(*groups))]


async def finish_within(connection: AsyncConnection, history_id: str, outcome: Outcome) -> None:
    """Writes a board's result, once, as part of a transaction."""
    stored = json.dumps([outcome.bids, outcome.tricks], separators=(",", ":"))
    finished = await connection.execute(
        results.update()
        .where(results.c.history_id == history_id, results.c.score.is_(None))
        .values(score=outcome.score, bid=outcome.bids[SEAT], outcome=stored)
        .returning(results.c.set_id, results.c.player_id)
    )
    for set_id, player in finished.all():
        scores = await connection.scalars(
            sa.select(results.c.score)
            .where(_of(results, set_id, player), results.c.score.is_not(None))
            .order_by(results.c.number)
        )
        entry = entries.update().where(_of(entries, set_id, player))
        await connection.execute(entry.values(scores=written(scores.all())))


async def drop_second_tries(
    connection: AsyncConnection, source: str, target: str, sets: Collection[str]
) -> None:
    """Of two tries at one set, the ranked try stays, then the further, then the earlier."""
    query = sa.select(entries.c.set_id, entries.c.began_at, *_ENTRY)
    tries: dict[str, list[tuple[bool, int, int, str]]] = {}
    for set_id, began_at, *row in await connection.execute(
        query.where(entries.c.player_id.in_((source, target)), entries.c.set_id.in_(sets))
    ):
        entry = _entry(*row)
        merit = entry.ranked, len(entry.scores), -began_at, entry.player
        tries.setdefault(set_id, []).append(merit)
    for set_id, both in tries.items():
        if len(both) > 1:
            *_, loser = min(both)
            gone = results.delete().where(_of(results, set_id, loser))
            rows = await connection.execute(gone.returning(results.c.history_id, results.c.score))
            await delete_tables(connection, [table_id for table_id, score in rows if score is None])
            await connection.execute(entries.delete().where(_of(entries, set_id, loser)))


def _of(table: sa.Table, set_id: str, player: str) -> sa.ColumnElement[bool]:
    return (table.c.set_id == set_id) & (table.c.player_id == player)


def _ranked_on(set_id: str, number: int, viewer: str) -> sa.ColumnElement[bool]:
    board = (results.c.set_id == set_id) & (results.c.number == number)
    board &= results.c.player_id.not_in(banned_but(viewer))
    return board & (results.c.ranked == sa.true()) & results.c.score.is_not(None)


def _entry(player: str, ranked: bool, scores: str) -> Entry:
    return Entry(player, ranked, read(scores))


def _result(player: str, number: int, history_id: str, stored: str | None) -> Result:
    outcome = Outcome(*map(tuple, json.loads(stored))) if stored else None
    return Result(player, number, history_id, outcome)
