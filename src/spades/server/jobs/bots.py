"""Bots' moves and hints, off the event loop and always on time."""

import asyncio
import logging
import time

from spades.bots.choose import choose
from spades.coach.results import Advice
from spades.levels import Level
from spades.rules import Move, View
from spades.server import metrics
from spades.server.jobs import tasks
from spades.server.jobs.pool import NoWorker, Workers
from spades.tables.table import Refusal

# Together these stay inside a table's lease.
WAIT_S = 1.5
LIMIT_S = 3.0
LEAST_EFFORT = 0.1
_NEED_THE_KERNEL = ("strong", "expert")

logger = logging.getLogger(__name__)


class Bots:
    def __init__(self, workers: int) -> None:
        self.workers = Workers(workers, tasks.warm_up, niceness=5)

    async def choose(self, level: Level, view: View, seed: int) -> Move:
        """`casual` stands in while the kernel compiles, and when no worker answers."""
        if len(moves := view.legal_moves) == 1:
            return moves[0]
        began = time.perf_counter()
        move = await self._in_worker(level, view, seed) if level in _NEED_THE_KERNEL else None
        if move is None:
            level = "casual" if level in _NEED_THE_KERNEL else level
            move = await asyncio.to_thread(choose, level, view, seed)
        metrics.BOT_SECONDS.labels(level).observe(time.perf_counter() - began)
        return move

    async def hint(self, view: View, seed: int) -> Advice:
        if not self.workers.count:
            raise Refusal("This server runs without the coach.")
        try:
            return await self.workers.run(tasks.hint, view, seed, wait_s=WAIT_S, limit_s=LIMIT_S)
        except NoWorker:
            state = "busy" if self.workers.ready else "still warming up"
            raise Refusal(f"The coach is {state}. Ask again in a moment.") from None

    async def _in_worker(self, level: Level, view: View, seed: int) -> Move | None:
        if not self.workers.ready:
            return None
        effort = max(1 / (1 + self.workers.waiting / self.workers.count), LEAST_EFFORT)
        try:
            move = await self.workers.run(
                choose, level, view, seed, effort, wait_s=WAIT_S, limit_s=LIMIT_S
            )
            view.check(move)
        except NoWorker:
            return None
        except Exception:
            logger.exception("bot_failed", extra={"bot": level})
            return None
        return move
