import asyncio
import os
import signal
import time
from dataclasses import replace
from unittest.mock import AsyncMock, patch

import psutil
import pytest
from prometheus_client import REGISTRY

from spades import Rules
from spades.app.history.replay import hand_outline
from spades.app.live.pacing import Pacing
from spades.bots.choose import choose
from spades.features.lobby.routes import Lobby
from spades.server.jobs.bots import Bots, NotYet
from spades.server.jobs.pool import NoWorker, Workers
from spades.tables import events as ev
from tests.databases import migrated_file
from tests.games import dealt
from tests.server.processes import Socket, eventually, open_process, store_table
from tests.tables.seated import Seated

pytestmark = [pytest.mark.anyio, pytest.mark.slow]
VIEW = dealt(Rules(blind_nil="off"), "AS KS 4S AH 3H 5D 9D").view(0)


@pytest.fixture
async def workers():
    pool = Workers(1, warm_up=int, niceness=0)
    yield pool
    await pool.stop()


def run(workers, function, *arguments, limit_s=60):
    return workers.run(function, *arguments, wait_s=60, limit_s=limit_s)


async def test_a_worker_that_dies_is_replaced(workers):
    first = await run(workers, os.getpid)
    with pytest.raises(NoWorker):
        await run(workers, os.kill, first, signal.SIGKILL)
    assert await run(workers, os.getpid) not in (first, os.getpid())


async def test_a_worker_that_dies_while_idle_is_replaced(workers):
    first = await run(workers, os.getpid)
    os.kill(first, signal.SIGKILL)
    await eventually(lambda: not psutil.pid_exists(first))
    assert await run(workers, os.getpid) not in (first, os.getpid())


async def test_a_worker_that_hangs_is_replaced(workers):
    first = await run(workers, os.getpid)
    with pytest.raises(NoWorker):
        await run(workers, time.sleep, 600, limit_s=0.1)
    assert await run(workers, os.getpid) != first


async def test_a_job_that_fails_keeps_its_worker(workers):
    first = await run(workers, os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await run(workers, int, "ace")
    assert await run(workers, os.getpid) == first


def weaker_moves(how):
    return REGISTRY.get_sample_value("spades_weaker_moves_total", {"how": how}) or 0


@pytest.fixture(scope="module")
async def bots():
    bots = Bots(1)
    await bots.workers.run(int, wait_s=250, limit_s=60)
    yield bots
    await bots.workers.stop()


async def test_expert_queues_at_full_effort_for_as_long_as_nobody_would_notice(bots):
    asked = [bots.choose_by(time.monotonic() + 60, "expert", VIEW, 1) for _ in range(6)]
    with patch("spades.server.jobs.bots.LIMIT_S", 60):
        chosen = await asyncio.gather(*asked)
    assert chosen == [await bots.choose("expert", VIEW, 1)] * 6


async def test_a_late_move_is_hurried_and_a_later_one_is_casuals_and_both_are_counted(bots):
    before = weaker_moves("hurried"), weaker_moves("casual")
    with patch("spades.server.jobs.bots.LIMIT_S", 60):
        assert (
            await bots.choose_by(time.monotonic() - 0.01, "expert", VIEW, 1)
        ).weaker == "hurried"
    busy = asyncio.create_task(run(bots.workers, time.sleep, 0.2))
    await asyncio.sleep(0)
    late, patient = await asyncio.gather(
        bots.choose_by(time.monotonic() - 60, "expert", VIEW, 1), bots.choose("expert", VIEW, 1)
    )
    await busy
    assert late == (choose("casual", VIEW, 1), None, "casual")
    assert patient.move in VIEW.legal_moves
    assert (weaker_moves("hurried"), weaker_moves("casual")) == (before[0] + 1, before[1] + 1)


def test_a_bot_has_the_time_that_the_page_takes_over_the_moves_before_it():
    seated, pacing, times = Seated().deal().steps(6), Pacing(), []
    for _ in range(3):
        times.append(pacing.next_move_at(seated.table.game, now=100))
        seated.step()
    assert times == pytest.approx([100.55, 101.1, 103.15])


@pytest.mark.parametrize("full_effort", [False, True])
async def test_a_stand_in_is_logged_and_shown_unless_the_table_will_have_none(
    tmp_path, bots, full_effort
):
    seated = Seated((None, "ann", None, None), kind="bots", full_effort=full_effort)
    seated.log([ev.Configured(replace(seated.table.settings, levels=("expert",) * 4))]).deal()
    async with open_process(migrated_file(tmp_path / "spades.db")) as process:
        await store_table(process, seated)
        with patch.object(process.bots, "workers", bots.workers):
            page = await Socket(process, "ann").open()
            await eventually(lambda: page.room.table.decision)
        bid = (await process.store.log.read("t"))[-1].event
    shown = page.shown["play"]["casual_stood_in"]
    assert (bid.weaker, shown) == ((None, []) if full_effort else ("casual", [0]))


async def test_a_hint_is_put_off_while_the_coach_warms_up():
    with pytest.raises(NotYet, match="warming up"):
        await Bots(1).hint(Seated().deal().table.game.view(0), 0)


async def test_the_review_says_which_moves_were_weaker(tmp_path):
    seated = Seated((None, "ann", None, None), kind="bots")
    seated.log([ev.Configured(replace(seated.table.settings, levels=("expert",) * 4))]).deal()
    seated.log([ev.BidMade(0, 3, weaker="casual")]).step()
    seated.log([ev.BidMade(2, 3, weaker="hurried")]).finish_hand()
    async with open_process(migrated_file(tmp_path / "spades.db")) as process:
        await store_table(process, seated)
        await process.archive.find("t")
        (hand,) = (await process.archive.stored("t")).hands
    stood_in, hurried = hand_outline(hand, "ann", {}).weaker_moves
    assert stood_in.startswith("Casual made 1 move for") and "in place of Expert" in stood_in
    assert hurried.startswith("Expert had less time than usual over 1 move")


async def test_the_end_of_a_game_is_announced_once(tmp_path):
    async with open_process(migrated_file(tmp_path / "spades.db")) as process:
        process[Lobby].table_ended = ended = AsyncMock()
        await store_table(process, Seated(("ann", None, None, None), kind="bots").deal())
        page = await Socket(process, "ann").open()
        await page.ask("leave")
        await process.hub.act(page.room, lambda _: [ev.Rematched("next")])
        await eventually(lambda: ended.await_count)
    assert [call.args[0].status for call in ended.call_args_list] == ["abandoned"]
