"""An export's PBN files come back as imports, which count for nothing."""

import asyncio
import re
from dataclasses import replace
from itertools import count
from math import inf
from posixpath import basename

from spades.app.background import in_thread
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.export import Brought, Outcome, Steps
from spades.app.history.archive import Archive
from spades.app.history.history import MOST_HANDS_IMPORTED, History, imported
from spades.records import Record, read_record
from spades.tables.ids import derived_id
from spades.tables.table import Refusal

_PBN = re.compile(r"(games|imports|boards|shares)/[^/]+\.pbn")


async def as_imports(
    context: Context, caller: Caller, brought: Brought, reading: asyncio.Lock
) -> Steps:
    archive = context[Archive]
    owned = await archive.saved_by(caller.player)
    games, _ = await archive.games_of(caller.player, inf)
    known = {key for summary in (*owned.values(), *games.values()) for key in summary.hand_keys}

    def keyed(record: Record, at: int) -> tuple[History, list[str]]:
        """With the id that it would have had after each hand."""
        keys = (history := imported("", record, caller.player, at)).summary.hand_keys
        ids = [derived_id("restored", caller.player, *keys[: n + 1]) for n in range(len(keys))]
        return replace(history, id=ids[-1]), ids

    async def step(name: str, at: int) -> Outcome:
        async with reading:
            file = await in_thread(brought.read, name)
            record = await context.thinker.parse(read_record, file, MOST_HANDS_IMPORTED)
            history, ids = await in_thread(keyed, record, at)
        if known.issuperset(history.summary.hand_keys):
            return "known"
        try:
            await context.policy.check_may_see(caller, history.deals)
        except Refusal:
            return "withheld"
        await archive.add(history, caller)
        known.update(history.summary.hand_keys)
        for earlier_stage in set(ids[:-1]).intersection(owned):
            await archive.delete(earlier_stage)
        return "imports"

    # The latest first, in case room runs out. A shared hand may be part of a game.
    names = sorted(filter(_PBN.fullmatch, brought.files), key=basename, reverse=True)
    names.sort(key=lambda it: it.startswith("shares/"))
    return map(step, names, count(now_ms(), -1))
