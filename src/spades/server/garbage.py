"""Collects garbage on a timer, because a long collection stops every table.

Python collects when objects have grown in number. A move replaces as many as it makes, so the
young ones pile up unnoticed, and at 1,000 tables collecting them takes a fifth of a second.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from itertools import count

YOUNG_EVERY_S = 0.1
SIZE_CHECK_EVERY = 50
"""Counted in collections of the young."""
GROWTH = 2
"""Everything is collected once memory has grown this many times since it last was."""
BLOCKS_A_PAGE = 500
"""What a page and its share of a table hold. A crowd's arrival makes no garbage to stop for."""


async def collect_garbage(pages: Callable[[], int]) -> None:
    """Until cancelled. `pages` says how many are open."""
    gc.freeze()  # The libraries are never garbage.
    gc.disable()
    blocks, pages_then = sys.getallocatedblocks(), pages()
    try:
        for number in count(1):
            await asyncio.sleep(YOUNG_EVERY_S)
            gc.collect(1)
            if number % SIZE_CHECK_EVERY == 0:
                expected = blocks + BLOCKS_A_PAGE * max(0, pages() - pages_then)
                if sys.getallocatedblocks() > GROWTH * expected:
                    gc.collect()
                    blocks, pages_then = sys.getallocatedblocks(), pages()
    finally:
        gc.enable()
