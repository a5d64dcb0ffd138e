"""Finding histories. A table's is made from its log when it is asked for, and then kept."""

import asyncio
import re
import time
from contextlib import suppress

from spades.history.from_log import HistoryBuilder, stamp
from spades.history.history import History, NoHistory, NotFinished, Summary, latest_first
from spades.store.directory import Directory
from spades.store.format import NewerFormat
from spades.store.histories import Histories
from spades.store.log import Log

_EVENTS_AT_ONCE = 20
"""Live games get the event loop back after this many."""


class Archive:
    def __init__(self, histories: Histories, log: Log, directory: Directory) -> None:
        self._histories = histories
        self._log = log
        self._directory = directory

    async def find(self, history_id: str, hand: int | None = None) -> History:
        """Up to date, or at least as far as `hand`: a finished hand never changes."""
        if not re.fullmatch(r"[\w-]{1,64}", history_id):
            raise NoHistory
        history = await self._histories.find(history_id)
        has_hand = history is not None and hand is not None and hand < len(history.hands)
        if history is None or (history.summary.kind == "table" and not has_hand):
            length = (await self._log.lengths([history_id])).get(history_id)
            if length is None:
                raise NoHistory
            if history is None or history.summary.stamp != stamp(length):
                history = await self._rebuild(history_id)
        if history is None:
            raise NoHistory
        if not 0 <= (hand or 0) < len(history.hands):
            raise NotFinished
        return history

    async def games_of(self, player: str, within_s: float) -> tuple[dict[str, Summary], int]:
        """The player's games, latest first, and how many more there was no time to update."""
        ids = await self._directory.played_by(player)
        lengths, stored = await self._log.lengths(ids), await self._histories.summaries(ids)
        deadline, pending = time.monotonic() + within_s, 0
        games = {}
        for table_id in filter(lengths.__contains__, ids):
            summary = stored.get(table_id)
            if summary is None or summary.stamp != stamp(lengths[table_id]):
                if time.monotonic() > deadline:
                    pending += 1
                else:
                    with suppress(NewerFormat):
                        history = await self._rebuild(table_id)
                        summary = history.summary if history else None
            if summary and player in summary.parts:
                games[table_id] = summary
        return latest_first(games), pending

    async def saved_by(self, player: str) -> dict[str, Summary]:
        """Imports and shares, latest first."""
        owned = await self._histories.owned_by(player)
        return latest_first(await self._histories.summaries(owned))

    async def _rebuild(self, table_id: str) -> History | None:
        if not (entries := await self._log.read(table_id)):
            return None
        builder = HistoryBuilder(table_id, entries[0])
        for count, entry in enumerate(entries[1:]):
            builder.add(entry)
            if count % _EVENTS_AT_ONCE == 0:
                await asyncio.sleep(0)
        history = builder.history()
        await self._histories.save(history)
        if not await self._log.lengths([table_id]):  # Erased meanwhile: leave nothing of it.
            await self._directory.delete([table_id])
            return None
        return history
