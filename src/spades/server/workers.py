"""Processes to think in, each replaced when it dies or hangs."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from spades.server import metrics

T = TypeVar("T")
_RESTART_WAIT_S = (0.2, 1, 5, 30)

logger = logging.getLogger(__name__)


class NoWorker(Exception):
    """None came free in time, or the one that took the job was lost."""


class _Worker:
    def __init__(self, niceness: int) -> None:
        self.pid: int | None = None
        self.lost = asyncio.Event()
        self.executor = ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _enter_worker, (niceness,)
        )

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.wrap_future(self.executor.submit(function, *arguments))

    def end(self) -> None:
        self.executor.shutdown(wait=False, cancel_futures=True)
        for child in multiprocessing.active_children():
            if child.pid == self.pid:
                child.kill()


class Workers:
    """`warm_up` runs in each process before it takes a job."""

    def __init__(self, count: int, warm_up: Callable[[], object], niceness: int) -> None:
        self.count = count
        self.ready = 0
        self.waiting = 0
        self._warm_up = warm_up
        self._niceness = niceness
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        self._keepers: list[asyncio.Task[None]] = []
        self._jobs: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        if not self._keepers:
            self._keepers = [asyncio.create_task(self._keep_one()) for _ in range(self.count)]

    async def stop(self) -> None:
        tasks = [*self._keepers, *self._jobs]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def run(
        self, function: Callable[..., T], *arguments: Any, wait_s: float | None, limit_s: float
    ) -> T:
        """Waits up to `wait_s` for a free process, and then `limit_s` for the answer."""
        self.start()
        self.waiting += 1
        try:
            async with asyncio.timeout(wait_s):
                worker = await self._idle.get()
        except TimeoutError:
            raise NoWorker from None
        finally:
            self.waiting -= 1
        # The process stays busy even if the caller gives up, so the job outlives the caller.
        job = asyncio.create_task(self._attend(worker, function, arguments, limit_s))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return await asyncio.shield(job)

    async def _attend(
        self,
        worker: _Worker,
        function: Callable[..., T],
        arguments: tuple[Any, ...],
        limit_s: float,
    ) -> T:
        try:
            async with asyncio.timeout(limit_s):
                return await worker.call(function, *arguments)
        except (BrokenExecutor, TimeoutError):
            worker.lost.set()
            raise NoWorker from None
        finally:
            if not worker.lost.is_set():
                self._idle.put_nowait(worker)

    async def _keep_one(self) -> None:
        failures = 0
        while True:
            worker = _Worker(self._niceness)
            try:
                worker.pid = await worker.call(os.getpid)
                await worker.call(self._warm_up)
                failures = 0
                await self._offer(worker)
            except Exception:
                failures += 1
                logger.exception("worker_did_not_start")
            finally:
                worker.end()
            metrics.WORKERS_REPLACED.inc()
            logger.warning("worker_replaced", extra={"pid": worker.pid})
            await asyncio.sleep(_RESTART_WAIT_S[min(failures, len(_RESTART_WAIT_S) - 1)])

    async def _offer(self, worker: _Worker) -> None:
        self.ready += 1
        self._idle.put_nowait(worker)
        logger.info("worker_ready", extra={"pid": worker.pid})
        try:
            await worker.lost.wait()
        finally:
            self.ready -= 1


def _enter_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"
    with suppress(AttributeError, OSError):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
