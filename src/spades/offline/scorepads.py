"""Scorepads. The version is in the key, so of two tabs that change one, only the first does."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from spades.offline.rows import PLAYER, Changes, Conflict, Row, Rows
from spades.protocol.scorepad import PadChanged
from spades.scorepad.pad import KeptPad, NoScorepad, Pad
from spades.store.format import NewerFormat, decode_pad, encode_pad


class Scorepads:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    async def find(self, pad_id: str) -> KeptPad:
        for (version,), row in await self._rows.under("scorepads", pad_id):
            return _kept(pad_id, version, row)
        raise NoScorepad

    async def exists(self, pad_id: str) -> bool:
        return bool(await self._rows.under("scorepads", pad_id))

    async def all(self) -> list[KeptPad]:
        """Latest first, less any that a newer release stored."""
        found = []
        for (pad_id, version), row in await self._rows.under("scorepads"):
            with suppress(NewerFormat):
                found.append(_kept(pad_id, version, row))
        return sorted(found, key=lambda kept: -kept.updated_at)

    async def add(self, pad_id: str, pad: Pad, now: int) -> KeptPad:
        """One that has this id already stays as it is."""
        if not await self.exists(pad_id):
            with suppress(Conflict):
                await self._rows.write(Changes(add=[_row(KeptPad(pad_id, PLAYER, 0, now, pad))]))
        return await self.find(pad_id)

    async def change(self, kept: KeptPad, pad: Pad, now: int) -> KeptPad:
        changed = replace(kept, version=kept.version + 1, updated_at=now, pad=pad)
        old, _ = _row(kept)
        try:
            await self._rows.write(Changes(present=[old], delete=[old], add=[_row(changed)]))
        except Conflict:
            raise PadChanged from None
        return changed

    async def delete(self, pad_id: str) -> None:
        await self._rows.write(Changes(delete=[("scorepads", pad_id)]))


def _kept(pad_id: str, version: int, row: Any) -> KeptPad:
    return KeptPad(pad_id, PLAYER, version, row["at"], decode_pad(row["body"]))


def _row(kept: KeptPad) -> Row:
    return ("scorepads", kept.id, kept.version), {
        "at": kept.updated_at,
        "body": encode_pad(kept.pad),
    }
