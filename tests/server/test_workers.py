import asyncio
import os
import signal
import time
from unittest.mock import patch

import psutil
import pytest

from spades import Rules
from spades.bots.choose import choose
from spades.server.jobs.bots import Bots
from spades.server.jobs.pool import NoWorker, Workers
from tests.games import dealt
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio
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


async def test_casual_stands_in_until_the_kernel_is_ready():
    assert await Bots(1).choose("expert", VIEW, 1) == choose("casual", VIEW, 1)


async def test_expert_thinks_in_a_worker_and_less_under_load():
    bots = Bots(1)
    bots.workers.start()
    try:
        await bots.workers.run(int, wait_s=250, limit_s=60)
        with patch.object(bots.workers, "run", wraps=bots.workers.run) as asked:
            moves = await asyncio.gather(*(bots.choose("expert", VIEW, 1) for _ in range(4)))
        efforts = [call.args[-1] for call in asked.call_args_list]
        assert efforts[0] == 1 > efforts[-1]
        assert all(move in VIEW.legal_moves for move in moves)
    finally:
        await bots.workers.stop()
