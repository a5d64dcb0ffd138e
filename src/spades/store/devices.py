"""Which player each browser is.

A device's id is the hash of its cookie. One with no row is a player of that same id.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from spades.store.database import Repository
from spades.store.schema import devices

UNKNOWN = "A browser"
_CHANGED = "SELECT id, changed_at FROM devices WHERE changed_at >= $1"
_IDENTIFY = """
SELECT CASE WHEN devices.id IS NULL THEN asked.id ELSE devices.player_id END,
       devices.changed_at, devices.seen_at, guests.banned_at IS NOT NULL
FROM (SELECT CAST($1 AS TEXT) AS id) AS asked
LEFT JOIN devices ON devices.id = asked.id
LEFT JOIN guests ON guests.id = coalesce(devices.player_id, asked.id)
"""


@dataclass(frozen=True)
class Identity:
    player: str | None
    """None for a device that has been signed out."""
    changed_at: int | None
    seen_at: int | None
    banned: bool


@dataclass(frozen=True)
class Device:
    id: str
    label: str
    added_at: int
    seen_at: int


class Devices(Repository):
    async def identify(self, device: str) -> Identity:
        ((player, changed_at, seen_at, banned),) = await self._database.raw_rows(_IDENTIFY, device)
        return Identity(player, changed_at, seen_at, bool(banned))

    async def register(self, device: str, label: str, now: int) -> None:
        """Lists a player's first device, which needs no row until there can be a second."""
        await self._database.put(devices, own_row(device, label, now))

    async def note_seen(self, device: str, label: str, now: int) -> None:
        seen = devices.update().where(devices.c.id == device, devices.c.player_id.is_not(None))
        await self._database.rows(seen.values(label=label, seen_at=now))

    async def of(self, player: str) -> list[Device]:
        columns = devices.c.id, devices.c.label, devices.c.added_at, devices.c.seen_at
        query = sa.select(*columns).where(devices.c.player_id == player)
        return [Device(*row) for row in await self._database.rows(query.order_by("added_at", "id"))]

    async def sign_out(self, device: str, player: str, now: int) -> None:
        theirs = sa.and_(devices.c.id == device, devices.c.player_id == player)
        await self._database.rows(signing_out(theirs, now))

    async def reconnect(self, player: str, now: int) -> None:
        """Has every page of the player's connect again, in whichever process it is."""
        await self.register(player, UNKNOWN, now)
        theirs = devices.update().where(devices.c.player_id == player)
        await self._database.rows(theirs.values(changed_at=now))

    async def changed_since(self, since: int) -> Sequence[tuple[str, int]]:
        return await self._database.raw_rows(_CHANGED, since)


def own_row(device: str, label: str, now: int) -> dict[str, object]:
    return {"id": device, "player_id": device, "label": label, "added_at": now, "seen_at": now}


def signing_out(which: sa.ColumnElement[bool], now: int) -> sa.Update:
    """The row stays, empty: without it, the cookie would be the player of its own id again."""
    blank = {"player_id": None, "label": "", "added_at": 0, "seen_at": 0}
    return devices.update().where(which).values(**blank, changed_at=now)
