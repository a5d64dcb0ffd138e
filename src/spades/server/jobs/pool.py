"""A pool of worker processes. Pebble replaces one that dies, or whose job runs out of time."""

import asyncio
import logging
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from itertools import chain, repeat
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from spades.server import metrics
from spades.server.logs import start_logging

T = TypeVar("T")
_RETRY_WAITS_S = (1, 5, 30)
logger = logging.getLogger(__name__)


class NoWorker(Exception):
    """None came free in time, or the one that took the job was lost."""


class Workers:
    """`warm_up` runs in each process before it takes a job."""

    def __init__(self, count: int, warm_up: Callable[[], object], niceness: int) -> None:
        self.count = count
        self.ready = False
        """Whether any process has warmed up."""
        self.started_at = 0.0
        """By the monotonic clock."""
        self._initargs = (warm_up, niceness)
        self._pool: ProcessPool | None = None
        # Jobs wait here and not in Pebble's queue, where cancelling one can kill its process.
        self._free = asyncio.Semaphore(0)
        self._jobs: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        if self._pool is None and self.count:
            self._pool, self.started_at = self._new_pool(), time.monotonic()
            for _ in range(self.count):
                self._start_job(os.getpid, (), None).add_done_callback(self._warmed_up)

    async def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            await asyncio.to_thread(self._pool.join)

    async def run(
        self,
        function: Callable[..., T],
        *arguments: Any,
        limit_s: float,
        wait_s: float | None = None,
    ) -> T:
        """Waits up to `wait_s` for a free process, and then `limit_s` for the answer."""
        await self.reserve(wait_s)
        return await self.run_reserved(function, *arguments, limit_s=limit_s)

    async def reserve(self, wait_s: float | None) -> None:
        """Takes a free process, in order of asking. `run_reserved` must follow at once."""
        self.start()
        try:
            async with asyncio.timeout(wait_s):
                await self._free.acquire()
        except TimeoutError:
            raise NoWorker from None

    async def run_reserved(self, function: Callable[..., T], *arguments: Any, limit_s: float) -> T:
        # The process stays busy even if the caller gives up, so the job outlives the caller.
        job = self._start_job(function, arguments, limit_s)
        try:
            # Pebble's limit leaves out the time that a replaced process takes to warm up.
            async with asyncio.timeout(limit_s):
                return await asyncio.shield(job)
        except TimeoutError:
            raise NoWorker from None

    def _new_pool(self) -> ProcessPool:
        context: Any = multiprocessing.get_context("spawn")
        return ProcessPool(self.count, 0, _start_worker, self._initargs, context)

    def _start_job(
        self, function: Callable[..., T], arguments: tuple[Any, ...], limit_s: float | None
    ) -> asyncio.Task[T]:
        job = asyncio.create_task(self._job(function, arguments, limit_s))
        self._jobs.add(job)
        job.add_done_callback(self._finished)
        return job

    async def _job(
        self, function: Callable[..., T], arguments: tuple[Any, ...], limit_s: float | None
    ) -> T:
        if self._pool is None or not self._pool.active:  # A process died holding the pool's lock.
            self._pool = self._new_pool()
        try:
            return await asyncio.wrap_future(self._pool.submit(function, limit_s, *arguments))
        except (ProcessExpired, BrokenExecutor, TimeoutError) as error:
            metrics.WORKERS_REPLACED.inc()
            logger.warning("worker_replaced", extra={"cause": str(error)})
            raise NoWorker from None

    def _finished(self, job: asyncio.Task[Any]) -> None:
        self._jobs.discard(job)
        self._free.release()
        if not job.cancelled():
            job.exception()  # Its caller may have given up, which is no error to report.

    def _warmed_up(self, job: asyncio.Task[int]) -> None:
        if not job.cancelled():
            self.ready = True
            logger.info("worker_ready", extra={"pid": None if job.exception() else job.result()})


def _start_worker(warm_up: Callable[[], object], niceness: int) -> None:
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"
    _lower_priority(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    start_logging("warning")
    # If this raised, Pebble would start another process at once, again and again.
    for wait_s in chain(_RETRY_WAITS_S, repeat(_RETRY_WAITS_S[-1])):
        try:
            warm_up()
            return
        except Exception:
            logger.exception("worker_did_not_start")
            time.sleep(wait_s)


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import psutil

        lowest, low = psutil.IDLE_PRIORITY_CLASS, psutil.BELOW_NORMAL_PRIORITY_CLASS
        psutil.Process().nice(lowest if niceness >= 10 else low)
    else:
        with suppress(OSError):
            os.nice(niceness)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
