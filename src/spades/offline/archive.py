"""Finished hands. A table's history is made from its log when it is asked for, and then kept."""

import time
from contextlib import suppress
from typing import Any

from spades.history.from_log import HistoryBuilder, stamp
from spades.history.history import History, NoHistory, NotFinished, Summary, latest_first
from spades.offline.log import Log
from spades.offline.rows import PLAYER, Changes, Conflict, Rows, StorageFailed
from spades.store.format import (
    NewerFormat,
    decode_hands,
    decode_summary,
    encode_hands,
    encode_summary,
)


class Archive:
    def __init__(self, rows: Rows, log: Log) -> None:
        self._rows = rows
        self._log = log

    async def find(self, history_id: str, hand: int | None = None) -> History:
        if row := await self._rows.get("imports", history_id):
            summary, hands = decode_summary(row["summary"]), decode_hands(row["hands"])
            history = History(history_id, None, PLAYER, summary, hands)
        else:
            history = await self._of_table(history_id)
        if not 0 <= (hand or 0) < len(history.hands):
            raise NotFinished
        return history

    async def games(self, within_s: float) -> tuple[dict[str, Summary], int]:
        """Latest first, and how many more there was no time to update."""
        stored = {key[0]: row for key, row in await self._rows.under("summaries")}
        deadline, pending, games = time.monotonic() + within_s, 0, {}
        for table_id, length in (await self._log.lengths()).items():
            if summary := _if_current(stored.get(table_id), length):
                games[table_id] = summary
            elif time.monotonic() > deadline:
                pending += 1
            else:
                with suppress(NewerFormat, NoHistory):
                    games[table_id] = (await self._rebuild(table_id)).summary
        return latest_first({id: it for id, it in games.items() if PLAYER in it.parts}), pending

    async def imports(self) -> dict[str, Summary]:
        found = await self._rows.under("imports")
        return latest_first({key[0]: decode_summary(row["summary"]) for key, row in found})

    async def add_import(self, history: History) -> None:
        row = {"summary": encode_summary(history.summary), "hands": encode_hands(history.hands)}
        await self._rows.write(Changes(add=[(("imports", history.id), row)]))

    async def remove_import(self, history_id: str) -> None:
        gone = [(kind, history_id) for kind in ("imports", "reviews", "points_lost")]
        try:
            await self._rows.write(Changes(present=[gone[0]], delete=[*gone]))
        except Conflict:
            raise NoHistory from None

    async def _of_table(self, table_id: str) -> History:
        if (index := await self._rows.get("tables", table_id)) is None:
            raise NoHistory
        if summary := _if_current(await self._rows.get("summaries", table_id), index["length"]):
            hands = decode_hands(await self._rows.get("hands", table_id))
            return History(table_id, table_id, None, summary, hands)
        return await self._rebuild(table_id)

    async def _rebuild(self, table_id: str) -> History:
        if not (entries := await self._log.read(table_id)):
            raise NoHistory
        builder = HistoryBuilder(table_id, entries[0])
        for entry in entries[1:]:
            builder.add(entry)
        history = builder.history()
        summary = {"stamp": history.summary.stamp, "body": encode_summary(history.summary)}
        # Only a cache: a full device must still show, and export, its games.
        with suppress(Conflict, StorageFailed):
            await self._rows.write(
                Changes(
                    present=[("tables", table_id)],
                    put=[
                        (("summaries", table_id), summary),
                        (("hands", table_id), encode_hands(history.hands)),
                    ],
                )
            )
        return history


def _if_current(row: Any, length: int) -> Summary | None:
    return decode_summary(row["body"]) if row and tuple(row["stamp"]) == stamp(length) else None
