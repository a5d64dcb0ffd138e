"""The append-only log. As on a server, its key settles a race: here, one between tabs."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import ValidationError

from spades.offline.clock import now_ms
from spades.offline.rows import PLAYER, Changes, Row, Rows
from spades.store.format import (
    NewerFormat,
    decode,
    decode_table,
    encode,
    encode_table,
    table_version,
)
from spades.tables.events import Entry, Event
from spades.tables.fold import advance, table_from
from spades.tables.ids import random_id
from spades.tables.shuffle import new_secret
from spades.tables.table import NoTable, Table
from spades.tables.upkeep import Context, new_table


class Log:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def read(self, table_id: str, start: int = 0) -> list[Entry]:
        found = await self._rows.under("events", table_id, start=start)
        return [Entry(row["at"], decode(row["body"])) for _, row in found]

    async def load(self, table_id: str) -> Table:
        table = await self._snapshot(table_id)
        for entry in await self.read(table_id, table.seq if table else 0):
            table = advance(table, entry) if table else table_from(table_id, [entry])
        if table is None:
            raise NoTable
        return table

    async def open(self, events: Sequence[Event], table_id: str | None = None) -> str:
        """Stores a table that begins with `events`, and returns its id."""
        entries, table = new_table(table_id or random_id(), events, Context(now_ms(), new_secret))
        await self.append(entries, table)
        return table.id

    async def append(self, entries: Sequence[Entry], after: Table) -> None:
        """Raises `Conflict` if another tab has written these places, or erased the table."""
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

    async def lengths(self) -> dict[str, int]:
        """How many events each table has."""
        return {key[0]: row["length"] for key, row in await self._rows.under("tables")}

    async def unfinished(self, most: int) -> list[Table]:
        """Latest first, less any that a newer release stored."""
        index = [
            (row["at"], key[0]) for key, row in await self._rows.under("tables") if row["open"]
        ]
        tables = []
        for _, table_id in sorted(index, reverse=True)[:most]:
            with suppress(NoTable, NewerFormat):
                tables.append(await self.load(table_id))
        return tables

    async def _snapshot(self, table_id: str) -> Table | None:
        row = await self._rows.get("snapshots", table_id)
        with suppress(ValidationError):
            if row and row["version"] == table_version():
                return decode_table(row["body"])
        return None


def _index(table: Table) -> Row:
    in_play = not table.ended and PLAYER in table.players
    return ("tables", table.id), {"length": table.seq, "at": table.updated_at, "open": in_play}


def _snapshot(table: Table) -> list[Row]:
    """Between hands, so that opening a table replays only the hand in play."""
    if not table.hands_played or decode_table(body := encode_table(table)) != table:
        return []
    return [(("snapshots", table.id), {"version": table_version(), "body": body})]
