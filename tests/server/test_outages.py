"""What players and whoever runs the server see when the database or the clock goes wrong."""

import asyncio
from unittest.mock import patch

import pytest
import sqlalchemy as sa

from spades.app.clock import now_ms
from spades.app.live.hub import no_events
from spades.server import health, monitor
from spades.store.database import Unavailable
from tests.databases import migrated_file
from tests.server.processes import Socket, eventually, open_process, store_table
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(health, "PROBE_LASTS_S", 0)
    monkeypatch.setattr(health, "ANSWER_WITHIN_S", 60)
    monkeypatch.setattr(monitor, "OVER_AFTER_S", 600)


def outages_in(caplog):
    return [record.cause for record in caplog.records if record.message == "outage"]


async def test_a_read_only_database_is_unhealthy_and_logged_once_from_the_start(db, caplog):
    async with open_process(db) as process:
        assert await process.health.is_good()
        database = process.store.database
        # The pool has made only this one connection.
        switch = (
            "SET default_transaction_read_only = on" if database.shared else "PRAGMA query_only=1"
        )
        await database.rows(sa.text(switch))
        assert not await process.health.is_good()
        assert not await process.health.is_good()
    (cause,) = outages_in(caplog)
    assert "readonly" in cause.replace("-", "")


async def test_a_full_disk_is_unhealthy_though_small_writes_fit_and_recovers(tmp_path, monkeypatch):
    async with open_process(migrated_file(tmp_path / "db")) as process:
        await process.store.database.rows(sa.text("PRAGMA max_page_count=1"))
        assert await process.health.is_good()
        await process.context.background.run_logged(
            process.store.chats.say("t", "ann", "x" * 99_999, 0, None)
        )
        assert not await process.health.is_good()
        monkeypatch.setattr(monitor, "OVER_AFTER_S", 0)
        assert await process.health.is_good()


async def test_a_frozen_database_is_unhealthy_without_being_waited_for(postgres, monkeypatch):
    monkeypatch.setattr(health, "ANSWER_WITHIN_S", 0.05)
    async with open_process(postgres.migrated_database()) as process:
        async with process.store.database.transaction() as connection:
            await connection.execute(sa.text("LOCK TABLE processes"))
            assert not await process.health.is_good()
        monkeypatch.setattr(health, "ANSWER_WITHIN_S", 60)
        monkeypatch.setattr(monitor, "OVER_AFTER_S", 0)
        assert await process.health.is_good()


async def test_a_command_that_the_database_rejects_is_refused_once_and_is_no_outage(postgres):
    async with open_process(postgres.migrated_database()) as process:
        await store_table(process, Seated())
        await process.store.database.rows(sa.text("ALTER TABLE chat ALTER text TYPE varchar(3)"))
        page, last_outage = await Socket(process, "ann").open(), process.monitor.last_outage
        refused = await page.ask("chat", text="Too long for it")
        assert (refused.retry, "would not take" in refused.reason) == (False, True)
        assert process.monitor.last_outage == last_outage and await process.health.is_good()


async def test_a_move_in_an_outage_is_put_off_and_not_refused(tmp_path):
    async with open_process(migrated_file(tmp_path / "db")) as process:
        await store_table(process, Seated().deal())
        page = await Socket(process, "ann").open()
        with patch.object(process.store.log, "append", side_effect=Unavailable("gone")):
            assert (await page.ask("bid", seat=0, decision=0, bid=4)).retry
        assert (await page.ask("bid", seat=0, decision=0, bid=4)).type == "ack"


async def test_stand_ins_and_deadlines_go_on_after_the_clock_is_set_back(db, caplog):
    async with open_process(db, away_seconds=45) as process:
        began = now_ms()
        await store_table(process, Seated().wait(began / 1000).deal())
        bots = Seated((None, "ann", None, None), table_id="bots").wait(began / 1000).deal()
        await store_table(process, bots)
        page = await Socket(process, "ann").open()
        with patch("spades.app.clock.time") as clock:
            clock.time_ns.return_value = (began - 3_600_000) * 10**6
            async with process.hub.room("bots") as room:
                await process.scheduler.take_deadlines()
                await eventually(lambda: room.table.decision)
            await process.hub.act(page.room, no_events)
            assert not page.room.table.stand_ins
            clock.time_ns.return_value += 45 * 10**9
            await asyncio.wait_for(process.hub.act(page.room, no_events), 60)
            assert set(page.room.table.stand_ins) == {1, 2, 3}
    assert outages_in(caplog) == ["the clock was set back"]
