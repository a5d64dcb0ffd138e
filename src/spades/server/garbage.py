"""Collects garbage on a timer, because a long collection stops every table.

Python collects when objects have grown in number. A move replaces as many as it makes, so the
young ones pile up unnoticed, and at 1,000 tables collecting them takes a fifth of a second.
"""

import asyncio
import gc
import sys
from itertools import count

YOUNG_EVERY_S = 0.1
SIZE_CHECK_EVERY = 50
"""Counted in collections of the young."""
GROWTH = 2
"""Everything is collected once memory has grown this many times since it last was."""


async def collect_garbage() -> None:
    """Until cancelled."""
    gc.freeze()  # The libraries are never garbage.
    gc.disable()
    blocks = sys.getallocatedblocks()
    try:
        for number in count(1):
            await asyncio.sleep(YOUNG_EVERY_S)
            gc.collect(1)
            if number % SIZE_CHECK_EVERY == 0 and sys.getallocatedblocks() > GROWTH * blocks:
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()
