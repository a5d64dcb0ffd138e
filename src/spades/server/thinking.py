"""Bots' moves, off the event loop and always on time."""

import asyncio
import logging
import time

from spades.bots import levels
from spades.review.results import Advice
from spades.rules import Move, View
from spades.server import metrics
from spades.server.workers import NoWorker, Workers
from spades.tables.settings import Level
from spades.tables.table import Refusal

# Together these stay inside a table's lease.
WAIT_S = 1.5
LIMIT_S = 3.0
LEAST_EFFORT = 0.1
_NEED_THE_KERNEL = ("strong", "expert")

logger = logging.getLogger(__name__)


class Thinking:
    def __init__(self, count: int) -> None:
        self.live = Workers(count, warm_up, niceness=5)
        """For bots and hints: someone is waiting."""
        self.background = Workers(1, warm_up, niceness=19)
        """For reviews. It starts with its first job, and gets only the CPU that nobody wants."""

    async def stop(self) -> None:
        await self.live.stop()
        await self.background.stop()

    async def choose(self, level: Level, view: View, seed: int) -> Move:
        """`casual` stands in while the kernel compiles, and when no worker answers."""
        if len(moves := view.legal_moves) == 1:
            return moves[0]
        began = time.perf_counter()
        move = await self._in_worker(level, view, seed) if level in _NEED_THE_KERNEL else None
        if move is None:
            level = "casual" if level in _NEED_THE_KERNEL else level
            move = await asyncio.to_thread(levels.choose, level, view, seed)
        metrics.BOT_SECONDS.labels(level).observe(time.perf_counter() - began)
        return move

    async def advise(self, view: View, seed: int) -> Advice:
        if not self.live.count:
            raise Refusal("This server runs without the coach.")
        try:
            return await self.live.run(_hint, view, seed, wait_s=WAIT_S, limit_s=LIMIT_S)
        except NoWorker:
            state = "busy" if self.live.ready else "still warming up"
            raise Refusal(f"The coach is {state}. Ask again in a moment.") from None

    async def _in_worker(self, level: Level, view: View, seed: int) -> Move | None:
        if not self.live.ready:
            return None
        effort = max(1 / (1 + self.live.waiting / self.live.ready), LEAST_EFFORT)
        try:
            move = await self.live.run(
                levels.choose, level, view, seed, effort, wait_s=WAIT_S, limit_s=LIMIT_S
            )
            view.check(move)
        except NoWorker:
            return None
        except Exception:
            logger.exception("bot_failed", extra={"bot": level})
            return None
        return move


# These run in the workers, and import there: the server itself never loads Numba.


def _hint(view: View, seed: int) -> Advice:
    from spades.review.hints import hint

    return hint(view, seed)


def warm_up() -> None:
    from spades.bots import warm

    warm.warm_up()
