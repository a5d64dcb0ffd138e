"""Scorepads. Each is one row, written whole if its version is still the one that was read."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from spades.scorepad.pad import KeptPad, NoScorepad, Pad
from spades.scorepad.totals import add_up
from spades.store.database import Database
from spades.store.format import NewerFormat, decode_pad, encode_pad
from spades.store.schema import scorepads

_VERSION = "SELECT version FROM scorepads WHERE id = $1"


class Scorepads:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, pad_id: str) -> KeptPad:
        for row in await self._database.rows(scorepads.select().where(scorepads.c.id == pad_id)):
            return _kept(row)
        raise NoScorepad

    async def version(self, pad_id: str) -> int | None:
        rows = await self._database.raw_rows(_VERSION, pad_id)
        return next((version for (version,) in rows), None)

    async def kept_by(self, player: str, most: int, unfinished: bool = False) -> list[KeptPad]:
        """Latest first, less any that a newer release stored."""
        query = scorepads.select().where(scorepads.c.player_id == player)
        if unfinished:
            query = query.where(scorepads.c.status != "over")
        query = query.order_by(scorepads.c.updated_at.desc()).limit(most)
        found = []
        for row in await self._database.rows(query):
            with suppress(NewerFormat):
                found.append(_kept(row))
        return found

    async def count(self, player: str) -> int:
        query = sa.select(sa.func.count()).where(scorepads.c.player_id == player)
        [(count,)] = await self._database.rows(query)
        return int(count)

    async def add(self, pad_id: str, player: str, pad: Pad, now: int) -> KeptPad:
        """One that has this id already stays as it is."""
        row = {"id": pad_id, "player_id": player, "version": 0, **_contents(pad, now)}
        await self._database.rows(self._database.upsert(scorepads), row)
        return await self.find(pad_id)

    async def change(self, kept: KeptPad, pad: Pad, now: int) -> KeptPad | None:
        """None if someone else has changed it first."""
        version = kept.version + 1
        same = scorepads.c.id == kept.id, scorepads.c.version == kept.version
        update = scorepads.update().where(*same).values(version=version, **_contents(pad, now))
        changed = await self._database.rows(update.returning(scorepads.c.id))
        return replace(kept, version=version, updated_at=now, pad=pad) if changed else None

    async def delete(self, pad_id: str) -> None:
        await self._database.rows(scorepads.delete().where(scorepads.c.id == pad_id))


def _kept(row: Any) -> KeptPad:
    return KeptPad(row.id, row.player_id, row.version, row.updated_at, decode_pad(row.body))


def _contents(pad: Pad, now: int) -> dict[str, object]:
    status = "playing" if pad.hands or pad.corrections else "blank"
    status = status if add_up(pad).now.winner is None else "over"
    return {"status": status, "updated_at": now, "body": encode_pad(pad)}
