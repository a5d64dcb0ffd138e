"""The player's own data: their statistics, all of it as a file, bringing that back, and erasing."""

import json
from contextlib import suppress
from math import inf

from spades.history.history import NoHistory, NotFinished, as_pbn
from spades.offline.backup import backup_files, restore
from spades.offline.clock import now_ms
from spades.offline.device import Device
from spades.offline.routing import Answer, route
from spades.offline.rows import NAMES, PLAYER, Changes
from spades.protocol import exports
from spades.protocol.messages.backup import BrowserNotes, Restored
from spades.protocol.messages.statistics import Statistics
from spades.protocol.present.statistics import statistics
from spades.store.format import NewerFormat

ANSWER_WITHIN_S = 1.0


@route("GET", "/record")
async def your_statistics(device: Device) -> Statistics:
    return await _statistics(device, ANSWER_WITHIN_S)


@route("POST", "/record/export")
async def export_all(device: Device, request: BrowserNotes) -> Answer:
    found, archive = await _statistics(device, inf), exports.Zip()
    for number, (folder, history_id) in enumerate(reversed(exports.listed(found)), 1):
        with suppress(NoHistory, NotFinished, NewerFormat):
            history = await device.archive.find(history_id)
            archive.add(exports.pbn_name(folder, history, number), as_pbn(history.hands, NAMES))
    archive.add("record.json", json.dumps(exports.figures(found), ensure_ascii=False, indent=1))
    async for name, text in backup_files(device, request.notes):
        archive.add(name, text)
    return Answer(archive.finish(), file_name=exports.file_name(now_ms(), "zip"))


@route("POST", "/record/restore")
async def bring_back(device: Device, body: bytes) -> Restored:
    return await restore(device, body)


@route("DELETE", "/record")
async def erase_all(device: Device) -> None:
    await device.rows.write(Changes(delete=[()]))


async def _statistics(device: Device, within_s: float) -> Statistics:
    games, pending = await device.archive.games(within_s)
    saved, points_lost = await device.archive.imports(), await device.reviews.points_lost()
    return statistics(PLAYER, games, saved, NAMES, points_lost, pending)
