"""A table as it stood after a hand or as its server stopped, so that opening it replays little.

A snapshot is only a cache of the log. It is made from `Table`'s own annotations, so a new field
needs no work here. One of another `SNAPSHOT_VERSION` is not used.
"""

from spades.app.format import SNAPSHOT_VERSION, decode_table, encode_table
from spades.store.database import Database
from spades.tables.table import Table

_READ = "SELECT body FROM snapshots WHERE table_id = $1 AND version = $2"
# A table that has just been deleted must not get one.
_WRITE = """
INSERT INTO snapshots (table_id, version, body)
SELECT id, CAST($2 AS integer), CAST($3 AS text) FROM tables
WHERE id = $1 AND opened_at = $4 {lock}
ON CONFLICT (table_id) DO UPDATE SET version = excluded.version, body = excluded.body
"""


class Snapshots:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._write = _WRITE.format(lock="FOR KEY SHARE" if database.shared else "")
        self._unsaved: dict[str, Table] = {}

    async def find(self, table_id: str) -> Table | None:
        rows = await self._database.raw_rows(_READ, table_id, SNAPSHOT_VERSION)
        return decode_table(rows[0][0]) if rows else None

    def keep(self, table: Table) -> None:
        """The next `save` stores it: no move waits for a cache."""
        self._unsaved[table.id] = table

    async def save_all(self) -> None:
        while self._unsaved:
            await self.save(most=200)

    async def save(self, most: int = 20) -> None:
        tables = [self._unsaved.pop(table_id) for table_id in list(self._unsaved)[:most]]
        if rows := [(it.id, SNAPSHOT_VERSION, encode_table(it), it.opened_at) for it in tables]:
            await self._database.raw_write_many(self._write, rows)
