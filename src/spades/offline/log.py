"""The log in a browser. As on a server, its key settles a race: here, one between tabs.

    ["events", table, seq]    {"at", "body"}: a row of the server's log

The rows under "tables" and "snapshots" are an index and a cache of those.
"""

from collections.abc import Sequence
from typing import Any

from spades.app.caller import Caller
from spades.app.format import SNAPSHOT_VERSION, decode_table, encode, encode_table
from spades.app.ports.log import Directory, Log
from spades.store.rows import PLAYER, Changes, Row, Rows
from spades.tables.events import Entry
from spades.tables.ids import review_id
from spades.tables.table import Table


class BrowserLog(Log, Directory):
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def rows(self, table_id: str, start: int) -> Sequence[tuple[int, str]]:
        found = await self._rows.under("events", table_id, start=start)
        return [(row["at"], row["body"]) for _, row in found]

    async def snapshot(self, table_id: str) -> Table | None:
        row = await self._rows.get("snapshots", table_id)
        return decode_table(row["body"]) if row and row["version"] == SNAPSHOT_VERSION else None

    async def create(self, table: Table, entries: Sequence[Entry], opener: Caller | None) -> None:
        await self.append(table, entries, table)

    async def append(self, before: Table, entries: Sequence[Entry], after: Table) -> None:
        first = after.seq - len(entries)
        await self._rows.write(
            Changes(
                present=[("events", after.id, first - 1)] if first else [],
                add=[
                    (("events", after.id, seq), {"at": entry.at, "body": encode(entry.event)})
                    for seq, entry in enumerate(entries, first)
                ],
                put=[_index(after), *([] if after.game.in_play else _snapshot(after))],
            )
        )

    async def lengths(self, table_ids: Sequence[str]) -> dict[str, int]:
        if len(table_ids) == 1:  # An export asks for each of thousands in turn.
            row = await self._rows.get("tables", table_ids[0])
            return {table_ids[0]: row["length"]} if row else {}
        index = await self._index()
        return {each: index[each]["length"] for each in table_ids if each in index}

    async def unfinished(self, player: str, most: int) -> list[str]:
        in_play = [(row["at"], each) for each, row in (await self._index()).items() if row["open"]]
        return [table_id for _, table_id in sorted(in_play, reverse=True)[:most]]

    async def played_by(self, player: str) -> list[str]:
        index = await self._index()
        return sorted(index, key=lambda each: -index[each]["at"])

    async def reviewed_at(self, address: str) -> str | None:
        return next((each for each in await self._index() if review_id(each) == address), None)

    async def _index(self) -> dict[str, Any]:
        return {key[0]: row for key, row in await self._rows.under("tables")}


def _index(table: Table) -> Row:
    in_play = not table.ended and PLAYER in table.players
    return ("tables", table.id), {"length": table.seq, "at": table.updated_at, "open": in_play}


def _snapshot(table: Table) -> list[Row]:
    """Between hands, so that opening a table replays only the hand in play."""
    if not table.hands_played:
        return []
    return [(("snapshots", table.id), {"version": SNAPSHOT_VERSION, "body": encode_table(table)})]
