"""Two processes match, rate and link at once, on each kind of database."""

import asyncio
from collections import Counter
from unittest.mock import patch

import pytest

from spades.duplicate.boards import BoardSet
from spades.duplicate.scoring import Outcome
from spades.players.matching import BOTS_AFTER_MS
from spades.players.results import GIVEN_UP_AFTER_MS
from spades.protocol.messages.strangers import WaitForMatch
from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.http.players.matches import seek_match
from spades.server.http.statistics import erase
from spades.server.live.merging import finish_merges
from spades.server.live.rating import rate_game, rate_overdue
from spades.server.live.viewer import Viewer
from spades.store.players.safety import Report
from spades.store.schema import metadata, tables
from spades.tables.table import Refusal
from tests.players.test_ratings import ALONE, ONE_HAND
from tests.server.processes import open_process, store_table
from tests.tables.seated import PEOPLE, Seated

pytestmark = pytest.mark.anyio


@pytest.fixture
async def processes(db):
    async with open_process(db) as one, open_process(db) as other:
        yield one, other


def seek(process, player, now, **wish):
    return seek_match(process.store, player, WaitForMatch(**wish), ["casual"], now)


async def rated_game(process, table_id, players=PEOPLE, kind="friends", finished=True):
    seated = Seated(players, ONE_HAND, kind, table_id, rated=True).wait(now_ms() // 1000).deal()
    await store_table(process, seated.finish_hand() if finished else seated)
    return seated.table


async def test_nobody_is_seated_at_two_matches(processes):
    players, store = [f"p{number}" for number in range(14)], processes[0].store
    for player in players:
        await store.queue.wait(player, None, 0)
    for _ in range(5):
        # Each has a tab on each process.
        found = await asyncio.gather(*(seek(it, p, 1) for p in players for it in processes))
    made = [await store.log.load(row.id) for row in await store.database.rows(tables.select())]
    assert Counter(Counter(p for table in made for p in table.players).values()) == {1: 12}
    seats = {player: table.id for table in made for player in table.players}
    assert [state.table for state in found[::2]] == [seats.get(player) for player in players]


async def test_a_restart_in_the_queue_keeps_the_place_and_the_partner(db):
    party = "p" * 16
    async with open_process(db) as process:
        await seek(process, "ann", 0, party=party)
        await seek(process, "bo", 1, party=party)
    async with open_process(db) as process:
        later = 1 + BOTS_AFTER_MS
        assert (
            await seek(process, "cy", later)
        ).others == 0  # Nobody is counted who has gone quiet.
        await seek(process, "bo", later, party=party)
        state = await seek(process, "ann", later, party=party)
        assert (state.waited_ms, state.bots_offered, state.others) == (BOTS_AFTER_MS, True, 1)
        table_id = (await seek(process, "ann", later, party=party, bots=True)).table
        assert set((await process.hub.load(table_id)).players) == {"ann", "bo", "cy", None}


async def test_no_result_is_rated_twice_and_none_is_lost(processes):
    games = [await rated_game(processes[0], f"t{number}") for number in range(4)]
    await asyncio.gather(
        *(rate_game(it.store, game) for game in games for it in processes),
        *(rate_overdue(it.store, it.hub) for it in processes),
    )
    ratings = processes[0].store.ratings
    assert [each.games for each in (await ratings.of(PEOPLE)).values()] == [4] * 4
    results = await ratings.results_of("ann")
    steps = Counter(r.after for r in results) - Counter(r.before for r in results)
    assert (len(results), list(steps)) == (4, [(await ratings.of(["ann"]))["ann"].shown])


async def test_a_rated_game_left_for_a_week_is_lost(processes):
    table = await rated_game(processes[0], "t", ALONE, "bots", finished=False)
    for days_ms, expected in (GIVEN_UP_AFTER_MS - 1, []), (GIVEN_UP_AFTER_MS + 1, ["quit"]):
        with patch("spades.server.live.rating.now_ms", return_value=table.updated_at + days_ms):
            await asyncio.gather(*(rate_overdue(it.store, it.hub) for it in processes))
        results = await processes[0].store.ratings.results_of("ann")
        assert [result.outcome for result in results] == expected


async def test_one_link_used_on_two_devices_at_once_links_one(processes):
    store = processes[0].store
    await store.guests.meet("ann", "Ann")
    await store.credentials.add_link("ann", "token", 2**60)
    tries = (
        it.store.merges.join(device, "", device, "ann", 1, "token")
        for it, device in zip(processes, ("one", "two"), strict=True)
    )
    answers = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(isinstance(answer, Refusal) for answer in answers) == [False, True]
    assert len(await store.devices.of("ann")) == 2


async def test_a_device_signed_out_in_one_process_loses_its_socket_in_the_other(processes):
    one, other = processes
    await one.store.devices.register("ann", "", 0)
    with other.watch.watching(Guest("ann", "here", device="ann"), viewer := Viewer("ann", 1)):
        await other.watch.check()
        assert not viewer.dropped.is_set()
        await one.store.devices.sign_out("ann", "ann", now_ms())
        await other.watch.check()
        assert viewer.dropped.is_set()


async def test_a_merge_cut_short_is_finished_by_any_process_and_erasing_then_leaves_nothing(
    processes,
):
    one, other = processes
    store = one.store
    await rate_game(store, await rated_game(one, "rated", ALONE, "bots"))
    await rated_game(one, "unrated", ALONE, "bots")
    await store.guests.meet("eve", "Eve")
    await store.safety.block("ann", "bo")
    await store.safety.block("bo", "ann")
    await store.safety.report(Report("bo", "ann", "t", 0, "name", "", "Ann"))
    await store.credentials.replace_code("ann", "code", 0)
    for set_id, player, played in ("both", "ann", 2), ("both", "eve", 1), ("hers", "ann", 1):
        await store.boards.add(BoardSet(set_id, set_id, owner="ann"), 0)
        entry = await store.entries.enter(set_id, player, True, 0)
        for number in range(1, played + 1):
            await store.entries.begin(set_id, entry, number, name := f"{set_id}{played}{number}")
            await store.entries.finish(name, Outcome((3, 3, 3, 3), (4, 3, 3, 3)))

    async def traces(player):
        rows = {name: await store.database.rows(t.select()) for name, t in metadata.tables.items()}
        return {name for name in rows if f"'{player}'" in str(rows[name])}

    await store.merges.join("ann", "", "ann", "eve", 1)
    await rate_overdue(store, one.hub)
    await asyncio.gather(*(finish_merges(it.store, it.hub) for it in processes))
    await rate_overdue(other.store, other.hub)
    assert await traces("ann") == {"devices"}
    assert (await store.ratings.of(["eve"]))["eve"].games == 2
    assert set((await store.archive.games_of("eve", 60))[0]) == {"rated", "unrated"}
    entries = await store.entries.of_player("eve")
    assert {key: len(entry.scores) for key, entry in entries.items()} == {"both": 2, "hers": 1}
    assert await store.safety.blocked_by("bo") == ["eve"]
    assert await store.credentials.owner_of_code("code") == "eve"

    await erase(store, one.hub, "eve")
    assert await traces("eve") == {"devices"}
    assert (await store.devices.identify("ann")).player is None
