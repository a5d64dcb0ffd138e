"""The browser's database, as rows of JSON under keys that are lists.

These are the stored format, and every later release must read them:

    ["events", table, seq]              {"at", "body"}: a row of the server's log
    ["imports", history]                {"summary", "hands"}
    ["reviews", history, hand, seat]    {"version", "body"}
    ["scorepads", pad, version]         {"at", "body"}

Every other row is an index or a cache of those.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from spades.offline.host import Host
from spades.tables.table import Refusal

Key = tuple[str | int, ...]
Row = tuple[Key, Any]
PLAYER = "you"
"""The one player's id. It is the same on every device, so that games can move between them."""
NAMES = {PLAYER: "You"}


class Conflict(Exception):
    """Another tab has written first."""


class StorageFailed(Refusal):
    def __init__(self, full: bool = False) -> None:
        super().__init__(
            "This device’s storage is full, so that was not saved. Free some space and try again."
            if full
            else "This browser would not let Spades use its storage. Try again, or reload the page."
        )


@dataclass
class Changes:
    """Made in this order, and all or none."""

    present: list[Key] = field(default_factory=list)
    """Keys that must exist."""
    delete: list[Key] = field(default_factory=list)
    """Each goes with all the keys that begin with it."""
    add: list[Row] = field(default_factory=list)
    """Rows that must be new."""
    put: list[Row] = field(default_factory=list)


class Rows:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def under(self, *prefix: str | int, start: int = 0) -> list[tuple[list[Any], Any]]:
        """The rows whose keys begin with `prefix`, each with the rest of its key."""
        if not (found := await self._host.read(json.dumps(prefix), start)):
            raise StorageFailed
        return [(key[len(prefix) :], value) for key, value in json.loads(found)]

    async def get(self, *key: str | int) -> Any:
        return next((value for rest, value in await self.under(*key) if not rest), None)

    async def write(self, changes: Changes) -> None:
        """Returns once they are on disk."""
        outcome = await self._host.write(json.dumps(vars(changes)))
        if outcome == "conflict":
            raise Conflict
        if outcome != "done":
            raise StorageFailed(full=outcome == "full")
