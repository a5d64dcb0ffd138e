"""A page that has lost its socket says what it last saw, and is sent the rest."""

import json

import pytest

from spades.app.live.room import MOST_STEPS_MISSED
from spades.app.live.viewer import Seen
from spades.tables import playing, seating
from tests.app.hosts import open_server
from tests.server.processes import Socket, open_process, store_table
from tests.shown import SECTIONS
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio


async def come_back(tmp_path, seated, meanwhile, player="bo", **claimed):
    """To another process. Returns what it is sent, having checked where that leaves it."""
    db, before = str(tmp_path / "spades.db"), seated.table
    async with open_process(db) as process:
        await store_table(process, seated)
        page = await Socket(process, player).open()
        await page.close()
        if entries := meanwhile(seated).entries[before.seq :]:
            await process.store.log.append(before, entries, seated.table)
        await process.store.log.snapshots.save()
    async with open_process(db) as page.process:
        page.everything_sent()
        seen = {name: page.shown[name] for name in ("seq", "digest")} | claimed
        await page.open(seen=Seen(**seen))
        new = await Socket(page.process, player).open()
        assert [page.shown[name] for name in SECTIONS] == [new.shown[name] for name in SECTIONS]
    return [it for it in map(json.loads, page.everything_sent()) if it["type"] != "chat"]


def in_second_hand():
    seated = Seated().deal().finish_hand()
    return seated.do(playing.next_hand, "ann", 1).wait(20).steps(5)


async def test_it_is_not_sent_the_rules_or_the_sheet_again(tmp_path):
    (state,) = await come_back(tmp_path, in_second_hand(), lambda seated: seated)
    assert "rules" not in state["room"] and state["sheet"] is None


async def test_it_is_shown_each_card_that_it_missed(tmp_path):
    seated = in_second_hand()
    state, *cards = await come_back(tmp_path, seated, lambda seated: seated.steps(5))
    assert state["event"] is None
    assert [it["card"] for it in cards] == list(seated.table.game.plays[1:])


@pytest.mark.parametrize(
    ("seated", "meanwhile"),
    [
        pytest.param(in_second_hand, lambda it: it.steps(MOST_STEPS_MISSED + 1), id="long away"),
        pytest.param(lambda: Seated().deal().steps(54), Seated.finish_hand, id="a hand has ended"),
        pytest.param(
            in_second_hand,
            lambda it: it.do(seating.leave, "bo").do(seating.sit, "eve", 1),
            id="its seat has gone",
        ),
    ],
)
async def test_or_else_it_is_sent_the_table_as_it_is(tmp_path, seated, meanwhile):
    (state,) = await come_back(tmp_path, seated := seated(), meanwhile)
    assert state["seq"] == seated.table.seq


@pytest.mark.parametrize("claimed", [{"seq": 0}, {"seq": 10**8}, {"digest": "0" * 12}])
async def test_whatever_it_claims_to_have_seen(tmp_path, claimed):
    (state,) = await come_back(tmp_path, Seated(), lambda seated: seated, "eve", **claimed)
    assert ("rules" in state["room"]) == ("digest" in claimed)


async def test_a_server_that_stops_leaves_its_tables_nothing_to_replay(tmp_path):
    db = str(tmp_path / "spades.db")
    async with open_server(db) as host:
        await (page := host.tab()).start()
        await page.my_turn()
        table = page.table
        await page.close(code=1012)
    async with open_process(db) as process:
        assert await process.store.log.snapshot(table.id) == table
