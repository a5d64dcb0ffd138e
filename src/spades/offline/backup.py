"""Everything stored, as files in an export, and the way back from them.

Bringing a file back only ever adds. A game that went on differently here and there is kept twice.
"""

import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from spades.history.history import History
from spades.offline.device import Device
from spades.offline.reviews import review_rows
from spades.offline.rows import PLAYER, Changes, Conflict, StorageFailed
from spades.protocol.messages.backup import Restored
from spades.protocol.present.scorepad import pad_state
from spades.records import BadRecord
from spades.scorepad.pad import KeptPad
from spades.store.format import (
    NewerFormat,
    decode,
    decode_hands,
    decode_pad,
    decode_review,
    decode_summary,
)
from spades.tables.events import Entry
from spades.tables.fold import table_from
from spades.tables.ids import derived_id

FORMAT = 1
MOST_BYTES = 20_000_000
"""Of one file inside the export. A long game, all reviewed, is under a tenth of this."""
_ABOUT = "backup/about.json"
_ITEM = re.compile(r"backup/(games|imports|scorepads)/([\w-]{1,64})\.json")
_NOT_A_BACKUP = "That file was not made by “Export everything” in Spades offline, or is damaged."


@dataclass(frozen=True)
class _About:
    format: int
    notes: dict[str, str]


@dataclass(frozen=True)
class _Item:
    """A game has `events`, an import the next two, and a scorepad the two after those."""

    events: list[tuple[int, str]] = field(default_factory=list)
    summary: str = ""
    hands: str = ""
    at: int = 0
    body: str = ""
    reviews: list[tuple[int, int, str]] = field(default_factory=list)
    """(hand, the coach's version, body)."""


_ITEMS = TypeAdapter(_Item)


async def backup_files(device: Device, notes: dict[str, str]) -> AsyncIterator[tuple[str, str]]:
    """Names and contents. Nothing is decoded, so even a newer release's games go in."""
    yield _ABOUT, json.dumps(vars(_About(FORMAT, notes)))
    for table_id in await device.log.lengths():
        events = [
            (row["at"], row["body"]) for _, row in await device.rows.under("events", table_id)
        ]
        yield await _file(device, "games", table_id, {"events": events})
    for (history_id,), row in await device.rows.under("imports"):
        yield await _file(device, "imports", history_id, row)
    for (pad_id, _), row in await device.rows.under("scorepads"):
        yield await _file(device, "scorepads", pad_id, row)


async def _file(device: Device, folder: str, its_id: str, item: dict[str, Any]) -> tuple[str, str]:
    found = await device.rows.under("reviews", its_id)
    reviews = [(hand, row["version"], row["body"]) for (hand, _), row in found]
    return f"backup/{folder}/{its_id}.json", json.dumps(item | {"reviews": reviews})


async def restore(device: Device, file: bytes) -> Restored:
    try:
        archive = zipfile.ZipFile(io.BytesIO(file))
        about = TypeAdapter(_About).validate_json(_read(archive, _ABOUT))
    except Exception:
        raise BadRecord(_NOT_A_BACKUP) from None
    if about.format > FORMAT:
        raise BadRecord("A newer release of Spades made that file. Update this one first.")
    counts: Counter[str] = Counter()
    for name in filter(None, map(_ITEM.fullmatch, archive.namelist())):
        folder, its_id = name.groups()
        try:
            item = _ITEMS.validate_json(_read(archive, name.string))
            added = await _RESTORERS[folder](device, its_id, item)
            counts[folder if added else "known"] += 1
        except StorageFailed:
            raise
        except NewerFormat:
            counts["newer"] += 1
        except Exception:  # A log that has been altered can break any rule.
            counts["damaged"] += 1
    return Restored(notes=about.notes, **counts)


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:
        return file.read(MOST_BYTES)  # What is cut short is no longer JSON.


async def _restore_game(device: Device, table_id: str, item: _Item) -> bool:
    entries = [Entry(at, decode(body)) for at, body in item.events]
    while True:
        here = await device.log.read(table_id)
        pairs = zip(here, entries, strict=False)
        if (fork := next((theirs for ours, theirs in pairs if ours != theirs), None)) is None:
            break
        table_id = derived_id("fork", table_id, fork.at)
    if news := entries[len(here) :]:
        table = table_from(table_id, entries)
        if table.kind != "bots" or table.people - {PLAYER}:
            raise ValueError("Not a game on a device.")
        with suppress(Conflict):  # Another tab is bringing back the same file.
            await device.log.append(news, table)
    await _restore_reviews(device, table_id, item)
    return bool(news)


async def _restore_import(device: Device, history_id: str, item: _Item) -> bool:
    history = History(
        history_id, None, PLAYER, decode_summary(item.summary), decode_hands(item.hands)
    )
    if not all(hand.played.game for hand in history.hands) or not history.hands:
        raise ValueError("No hands.")
    if new := await device.rows.get("imports", history_id) is None:
        await device.archive.add_import(history)
    await _restore_reviews(device, history_id, item)
    return new


async def _restore_scorepad(device: Device, pad_id: str, item: _Item) -> bool:
    pad = decode_pad(item.body)
    pad_state(KeptPad(pad_id, PLAYER, 0, item.at, pad), PLAYER)  # Fails if it cannot be added up.
    while await device.scorepads.exists(pad_id):
        if (await device.scorepads.find(pad_id)).pad == pad:
            return False
        pad_id = derived_id("fork", pad_id, item.at)
    await device.scorepads.add(pad_id, pad, item.at)
    return True


async def _restore_reviews(device: Device, history_id: str, item: _Item) -> None:
    here = {tuple(key) for key, _ in await device.rows.under("points_lost", history_id)}
    reviews = ((hand, decode_review(body), version) for hand, version, body in item.reviews)
    rows = [
        row
        for hand, review, version in reviews
        if (hand, review.seat) not in here
        for row in review_rows(history_id, hand, review, version)
    ]
    if rows:
        await device.rows.write(Changes(put=rows))


_RESTORERS = {"games": _restore_game, "imports": _restore_import, "scorepads": _restore_scorepad}
