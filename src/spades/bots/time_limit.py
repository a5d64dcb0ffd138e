"""How long one choice may take. With a limit, the same seed no longer promises the same move."""

import math
from collections.abc import Callable
from time import perf_counter


class TimeLimit:
    """A search asks before each batch of deals, and is timed from one batch to the next."""

    def __init__(
        self, seconds: float = math.inf, clock: Callable[[], float] = perf_counter
    ) -> None:
        self._clock, self._end = clock, clock() + seconds
        self._batch: tuple[float, int] | None = None
        self._seconds_a_deal: float | None = None
        self.cut_short = False

    def allows(self, deals: int) -> bool:
        """Whether these deals should end in time. The first batch always may."""
        now = self._clock()
        if self._batch:
            self._seconds_a_deal = (now - self._batch[0]) / self._batch[1]
        pace = self._seconds_a_deal
        in_time = pace is None or now + deals * pace <= self._end
        self._batch = (now, deals) if in_time else None
        self.cut_short |= not in_time
        return in_time
