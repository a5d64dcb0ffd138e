"""Background tasks, and the outages that interrupt them."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine
from typing import Any

from spades.server import metrics
from spades.server.clock import now_ms
from spades.store.database import Unavailable
from spades.store.format import NewerFormat
from spades.tables.table import NoTable

Work = Coroutine[Any, Any, object]
OVER_AFTER_S = 5
"""An outage is over when nothing has failed for this long."""
logger = logging.getLogger(__name__)


class Outages:
    def __init__(self) -> None:
        self.last_at = now_ms()
        """When this process last started, woke from sleep or lost the database."""
        self._failed_at = -math.inf

    @property
    def database_just_failed(self) -> bool:
        return time.monotonic() - self._failed_at < OVER_AFTER_S

    def record(self, error: Unavailable) -> None:
        if not self.database_just_failed:  # One line for an outage, not one for each query.
            logger.warning("outage", extra={"cause": str(error)})
        metrics.OUTAGES.inc()
        self._failed_at, self.last_at = time.monotonic(), now_ms()

    def record_time_jump(self, cause: str) -> None:
        logger.warning("outage", extra={"cause": cause})
        self.last_at = now_ms()


class Background:
    """What an outage interrupts is not retried here: a lease or the scheduler takes it up again."""

    def __init__(self, outages: Outages) -> None:
        self._outages = outages
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Work) -> None:
        task = asyncio.create_task(self.run_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def every(self, seconds: float, work: Callable[[], Work]) -> None:
        async def repeat() -> None:
            while True:
                await self.run_logged(work())
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def run_logged(self, work: Work) -> None:
        """Logs a failure rather than raising it."""
        try:
            await work
        except Unavailable as error:
            self._outages.record(error)
        except (NoTable, NewerFormat):
            pass  # Expired or erased meanwhile, or for a newer release's process to serve.
        except Exception:
            logger.exception("background_work_failed")

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)
