"""The append-only log, whose key settles every race, and the index that finds its tables."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from spades.app.background import paced
from spades.app.caller import Caller
from spades.app.format import decode
from spades.tables.events import Entry
from spades.tables.fold import advance, table_from
from spades.tables.table import Table

_EVENTS_AT_ONCE = 100
"""More than a hand has. A longer replay lets live games go on meanwhile, and is not done twice."""


class Log(ABC):
    async def read(self, table_id: str, start: int = 0) -> list[Entry]:
        rows = await self.rows(table_id, start)
        return [Entry(at, decode(body)) async for at, body in paced(rows, _EVENTS_AT_ONCE)]

    async def load(self, table_id: str) -> Table | None:
        table = await self.snapshot(table_id)
        entries = await self.read(table_id, table.seq if table else 0)
        table = await _replayed(table_id, table, entries)
        if table and len(entries) > _EVENTS_AT_ONCE:
            self.keep_snapshot(table)
        return table

    async def look_back(self, table_id: str, seq: int) -> tuple[Table, list[Entry]] | None:
        """The table at `seq`, and what has followed. None if that is before its snapshot."""
        table = await self.snapshot(table_id)
        if seq < (start := table.seq if table else 0):
            return None
        entries = await self.read(table_id, start)
        table = await _replayed(table_id, table, entries[: seq - start])
        return (table, entries[seq - start :]) if table else None

    @abstractmethod
    async def rows(self, table_id: str, start: int) -> Sequence[tuple[int, str]]:
        """(when, the event as stored)."""

    @abstractmethod
    async def snapshot(self, table_id: str) -> Table | None:
        """The table after its last finished hand or later, if one of this version has been kept."""

    def keep_snapshot(self, table: Table) -> None:
        """For a replay that was too long to do twice, or as a server stops."""

    @abstractmethod
    async def create(self, table: Table, entries: Sequence[Entry], opener: Caller | None) -> None:
        """Raises `Conflict` if it exists, and `OverLimit` if the opener has too many."""

    @abstractmethod
    async def append(self, before: Table, entries: Sequence[Entry], after: Table) -> None:
        """Returns once they are on disk.

        Raises `Conflict` if someone else has written these places, or deleted the table.
        """

    @abstractmethod
    async def lengths(self, table_ids: Sequence[str]) -> dict[str, int]:
        """How many events each has. Tables that no longer exist are left out."""


async def _replayed(table_id: str, table: Table | None, entries: Sequence[Entry]) -> Table | None:
    async for entry in paced(entries, _EVENTS_AT_ONCE):
        table = advance(table, entry) if table else table_from(table_id, [entry])
    return table


class Directory(ABC):
    @abstractmethod
    async def unfinished(self, player: str, most: int) -> list[str]:
        """Where the player has a seat, latest first."""

    @abstractmethod
    async def played_by(self, player: str) -> list[str]:
        """Every game begun at which the player has sat, by any of their `ids_of`, latest first."""

    async def ids_of(self, player: str) -> set[str]:
        """With those that a merge has yet to replace in all of their games."""
        return {player}

    @abstractmethod
    async def reviewed_at(self, address: str) -> str | None:
        """The table that has this `review_id`."""

    async def listed(self, most: int) -> list[str]:
        """Public tables with a free seat, and someone there."""
        return []
