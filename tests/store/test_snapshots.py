"""A table is opened from its snapshot, and is exactly what its whole log would make."""

import asyncio
from dataclasses import replace
from unittest.mock import patch

import pytest
import sqlalchemy as sa

from spades import Rules
from spades.app.format import KINDS, SNAPSHOT_VERSION, decode, decode_table, encode_table
from spades.rules import PRESETS, ThrowIn
from spades.store import schema
from spades.tables import events as ev
from spades.tables import fold, playing
from spades.tables.fold import advance, table_from
from spades.tables.present.table import TableView
from tests.games import deal_with
from tests.server.processes import open_process, store_table
from tests.store import golden
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio
ENDLESS = Rules(blind_nil="off", target=None, hands=50)


@pytest.fixture
async def process(db):
    async with open_process(db) as process:
        yield process


def played(hands, moves=0):
    seated = Seated(rules=ENDLESS).deal()
    for number in range(1, hands + 1):
        seated.finish_hand().do(playing.next_hand, "ann", number).wait(20)
    return seated.steps(moves)


async def replayed_to_load(log):
    with patch("spades.app.ports.log.advance", wraps=advance) as folded:
        return await log.load("t"), folded.call_count


@pytest.mark.parametrize("preset", PRESETS)
def test_a_table_survives_json_after_every_event(preset):
    seated = Seated(("ann", None, "bo", "cy"), Rules.preset(preset), clock=30).deal()
    seated.steps(9).log([ev.StoodIn(2, "clock"), ev.Removed("eve")]).finish_hand()
    table = table_from("t", seated.entries[:1])
    for entry in seated.entries[1:]:
        table = advance(table, entry)
        copy = decode_table(encode_table(table))
        assert copy == table
        assert repr(copy.game) == repr(table.game)
        assert {type(card) for card in copy.game.plays} == {type(c) for c in table.game.plays}


def test_so_does_one_whose_hand_was_thrown_in():
    rules = Rules.preset("cookout")
    seated = Seated(rules=rules).deal(deal_with(rules))
    table = seated.do(playing.move, "ann", seated.table.decision, ThrowIn(0)).table
    assert decode_table(encode_table(table)) == table


def test_snapshots_of_this_version_are_read_as_their_logs_would_be_replayed():
    stored, renew = golden.stored(), "run python -m tests.store.golden"
    assert stored["version"] == SNAPSHOT_VERSION, renew
    assert golden.misread(stored) == [], f"Raise SNAPSHOT_VERSION, and {renew}"
    kinds = {type(decode(body)) for game in stored["games"] for _, body in game["log"]}
    assert kinds == set(KINDS.values()), f"Add the new event to a game there, and {renew}"


def test_which_a_change_to_the_fold_would_not_be(monkeypatch):
    monkeypatch.setattr(fold, "NEXT_HAND_WAIT_MS", 1)
    assert golden.misread({"games": golden.stored()["games"][:1]})


async def test_opening_a_table_replays_no_finished_hand(process):
    log, seated = process.store.log, played(1, moves=55)
    await store_table(process, seated)
    for play_on in (seated.step, lambda: seated.do(playing.next_hand, "ann", 2).wait(20).steps(5)):
        before = seated.table
        await log.append(before, play_on().entries[before.seq :], seated.table)
    await log.snapshots.save()
    assert await replayed_to_load(log) == (seated.table, seated.table.seq - before.seq)


@pytest.mark.parametrize("spoilt", [{"version": 0}, {"body": "{"}, {"body": '{"id": "t"}'}])
async def test_a_snapshot_of_another_version_or_a_damaged_one_is_made_again(process, spoilt):
    log, seated = process.store.log, played(2)
    await store_table(process, seated)
    log.snapshots.keep(replace(seated.table, host="wrong"))
    await log.snapshots.save()
    await process.store.database.rows(schema.snapshots.update().values(spoilt))
    assert await replayed_to_load(log) == (seated.table, seated.table.seq - 1)
    await log.snapshots.save()
    assert await replayed_to_load(log) == (seated.table, 0)


async def test_no_snapshot_is_kept_that_would_outlive_its_table(process):
    store, seated = process.store, Seated()
    await store_table(process, seated)
    store.log.snapshots.keep(seated.table)
    await store.directory.delete(["t"])
    await store.log.snapshots.save()
    assert await store.database.rows(sa.select(schema.snapshots)) == []


async def test_pages_that_come_together_share_one_load_though_the_first_gives_up(process):
    await store_table(process, played(1))

    async def visit():
        async with process.hub.room("t") as room:
            return room

    with patch.object(process.store.log, "load", wraps=process.store.log.load) as load:
        first, *others = [asyncio.create_task(visit()) for _ in range(4)]
        await asyncio.sleep(0)
        first.cancel()
        assert len(set(await asyncio.gather(*others))) == 1
    assert load.call_count == 1
    assert not process.hub.rooms


def test_a_table_stops_growing_and_its_scoresheet_says_what_it_leaves_out(monkeypatch):
    monkeypatch.setattr(fold, "RESULTS_KEPT", 2)
    table, before = played(3).table, played(1).table
    assert (table.decision, len(table.answers), len(table.game.history)) == (168, 100, 1)
    shown = TableView(table, {}, frozenset(), None).sheet
    assert (shown.earlier, [hand.number for hand in shown.hands]) == (1, [2, 3])
    assert shown.opening_scores == list(before.game.scores)
