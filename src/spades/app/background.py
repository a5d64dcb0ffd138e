"""Work that must not hold up the event loop."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeVar

from spades.app.ports.monitor import Monitor

Work = Coroutine[Any, Any, object]
T = TypeVar("T")
_REST_S = 0.005
_CANCEL_AGAIN_S = 1
_urgent: set[object] = set()


@contextmanager
def right_of_way() -> Iterator[None]:
    """For work in a thread that live games wait on. Meanwhile whatever is `paced` rests.

    That thread asks for the GIL hundreds of times, and a busy loop makes it wait for each.
    """
    _urgent.add(token := object())
    try:
        yield
    finally:
        _urgent.remove(token)


async def paced(items: Iterable[T], at_once: int = 1) -> AsyncIterator[T]:
    """The items, with a turn for live games after every few."""
    for number, item in enumerate(items, 1):
        yield item
        if number % at_once == 0 and sys.platform != "emscripten":
            await asyncio.sleep(_REST_S if _urgent else 0)


async def in_thread(function: Callable[..., T], *arguments: Any) -> T:
    """A browser has no threads, and nobody else to keep waiting."""
    if sys.platform == "emscripten":
        return function(*arguments)
    return await asyncio.to_thread(function, *arguments)


async def load(module: str) -> None:
    """Before a slow import that waits for its first use."""
    await in_thread(import_module, module)


class Background:
    """What an outage interrupts is not retried here: a lease or the scheduler takes it up again."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Work) -> None:
        task = asyncio.create_task(self.run_logged(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # It may be canceled before it begins.

    def every(self, seconds: float, work: Callable[[], Work]) -> None:
        async def repeat() -> None:
            while True:
                await self.run_logged(work())
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def run_logged(self, work: Work) -> None:
        """Reports a failure rather than raising it."""
        try:
            await work
        except Exception as error:
            self._monitor.failed(error)

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            # A library may swallow a cancellation, as `wait_for` can before Python 3.12.
            await asyncio.wait(self._tasks, timeout=_CANCEL_AGAIN_S)
