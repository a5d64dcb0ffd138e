"""A record is sent, merged and erased in pieces, which here are tiny. A benchmark times it."""

import asyncio
import io
import json
from zipfile import ZipFile

import pytest

from spades.app.errors import Unavailable
from spades.features.backup.messages import BrowserNotes
from spades.features.backup.routes import export_all
from spades.features.daily import server as daily
from spades.features.daily.schema import board_entries, board_results
from spades.features.history import record
from spades.features.people.meetings import catch_up, met_by
from spades.features.players import merging
from spades.features.players.erasure import erase
from spades.features.players.merging import finish_merges, join
from spades.store import database
from spades.store.schema import metadata
from spades.tables.table import Refusal
from tests.server.processes import device, open_process, store_table
from tests.server.test_statistics import ALONE, keep_review, one_hand_game

pytestmark = pytest.mark.anyio
on_sqlite = pytest.mark.parametrize("db", ["sqlite"], indirect=True)
GAMES = {
    "alone": ALONE,
    "again": ALONE,
    "with bo": ("ann", "bo", None, None),
    "with eve": ("ann", "bo", "eve", None),
}


@pytest.fixture
async def process(db, monkeypatch):
    monkeypatch.setattr(database, "ROWS_A_WRITE", 1)
    monkeypatch.setattr(record, "GAMES_A_PAGE", 3)
    async with open_process(db) as process:
        for table_id, players in GAMES.items():
            kind = "bots" if players == ALONE else "friends"
            await store_table(process, one_hand_game(table_id, players, kind).finish_hand())
            await process.archive.find(table_id)
            await keep_review(process, table_id, 0, 5)
        await catch_up(process.context, "ann", everything=True)
        yield process


async def games_of(process, player):
    """With no time to make anything again from a log."""
    return set((await process.archive.games_of(player, -1))[0])


async def traces(process, player):
    found = {it: await process.store.database.rows(it.select()) for it in metadata.sorted_tables}
    return {table.name for table, rows in found.items() if f"'{player}'" in str(rows)}


@on_sqlite
async def test_the_figures_are_of_every_page_and_each_game_is_on_one(process):
    first = await record.statistics_of(process.context, "ann")
    second = await record.past_games(process.context, "ann", 3)
    assert (first.figures.games, len(first.games), first.older, second.older) == (4, 3, 1, 0)
    assert sorted(it.table_id for it in (*first.games, *second.games)) == sorted(GAMES)


async def test_no_game_is_missing_at_any_step_of_a_merge(process, monkeypatch):
    done, seen = merging._table_done, []

    async def table_done(*arguments):
        seen.append(await games_of(process, "eve"))
        return await done(*arguments)

    monkeypatch.setattr(merging, "_table_done", table_done)
    await join(process.store, device("ann"), "eve")
    await finish_merges(process.context)
    assert [*seen, await games_of(process, "eve")] == [set(GAMES)] * 5
    assert await traces(process, "ann") == {"devices"}
    (met,) = await met_by(process.context, ["bo"], True)
    assert (met.other, met.as_friends) == ("eve", 3)

    # Only the game in which both sat has to be made again, and the rest are as if they had been.
    assert (await process.archive.games_of("eve", -1))[1] == 1
    for table_id in GAMES:
        assert await process.archive.find(table_id) == await process.archive._rebuild(table_id)

    await erase(process.context, "eve")
    assert await traces(process, "eve") == {"devices"}


async def test_boards_merge_latest_first_and_leave_one_try_at_each_set(process, monkeypatch):
    monkeypatch.setattr(daily, "SETS_A_WRITE", 1)
    put, rows = process.store.database.put, process.store.database.rows
    for player, day, ranked in ("ann", 1, 1), ("eve", 1, 0), ("ann", 2, 0), ("ann", 3, 0):
        entry = {"set_id": str(day), "player_id": player, "ranked": bool(ranked)}
        await put(board_entries, entry | {"began_at": day, "scores": "0"})
        await put(board_results, entry | {"number": 1, "history_id": f"{player}{day}", "score": 0})

    async def eves():
        tables = board_entries, board_results
        entries, results = [await rows(it.select().where(it.c.player_id == "eve")) for it in tables]
        assert {(it.set_id, it.ranked) for it in entries} == {(r.set_id, r.ranked) for r in results}
        return sorted(it.history_id for it in results)

    await join(process.store, device("ann"), "eve")
    assert await eves() == ["ann3", "eve1"]
    await finish_merges(process.context)
    assert await eves() == ["ann1", "ann2", "ann3"]
    assert await traces(process, "ann") == {"devices"}


@on_sqlite
async def test_one_merge_cannot_overtake_another_and_strand_its_games(process):
    await join(process.store, device("ann"), "eve")
    with pytest.raises(Refusal, match="still arriving"):
        await join(process.store, device("eve"), "bo")
    await finish_merges(process.context)
    await join(process.store, device("eve"), "bo")
    assert await games_of(process, "bo") == set(GAMES)


@on_sqlite
async def test_an_export_is_made_only_as_fast_as_it_is_taken(process, monkeypatch):
    find, found = process.archive.find, []
    monkeypatch.setattr(process.archive, "find", lambda it: found.append(it) or find(it))
    tasks, pieces = asyncio.all_tasks(), await exported(process)
    assert (await anext(pieces)).startswith(b"PK") and not found
    while not found:
        await anext(pieces)
    await pieces.aclose()
    await asyncio.wait(asyncio.all_tasks() - tasks)
    assert len(found) == 1

    file = ZipFile(io.BytesIO(b"".join([it async for it in await exported(process)])))
    assert sum(name.startswith("games/") for name in file.namelist()) == 4
    assert len(json.loads(file.read("record.json"))["games"]) == 4


@on_sqlite
async def test_an_export_that_fails_midway_does_not_end_as_if_whole(process, monkeypatch):
    async def outage(_):
        raise Unavailable("down")

    monkeypatch.setattr(process.archive, "find", outage)
    with pytest.raises(Unavailable):
        [it async for it in await exported(process)]


async def exported(process):
    return (await export_all(process.context, device("ann"), BrowserNotes(notes={}))).pieces
