"""Scorepads for real cards. Nobody else can watch one here."""

from spades.offline.clock import now_ms
from spades.offline.device import Device
from spades.offline.routing import route
from spades.offline.rows import PLAYER
from spades.protocol import scorepad as commands
from spades.protocol.messages.scorepad import PadCard, PadEdit, PadSetup, PadState
from spades.protocol.present.scorepad import pad_card, pad_state
from spades.scorepad.editing import play_again
from spades.scorepad.pad import KeptPad
from spades.tables.ids import random_id


@route("GET", "/scorepads")
async def your_pads(device: Device) -> list[PadCard]:
    return [pad_card(kept) for kept in await device.scorepads.all()]


@route("POST", "/scorepads")
async def new_pad(device: Device, request: PadSetup) -> PadState:
    kept = await device.scorepads.add(random_id(), commands.start(request), now_ms())
    return pad_state(kept, PLAYER)


@route("GET", "/scorepads/{pad_id}")
async def read_pad(device: Device, pad_id: str, seen: int | None = None) -> PadState | None:
    kept = await device.scorepads.find(pad_id)
    return None if seen == kept.version else await _state(device, kept)


@route("POST", "/scorepads/{pad_id}")
async def edit_pad(device: Device, pad_id: str, request: PadEdit) -> PadState:
    kept = await device.scorepads.find(pad_id)
    if (pad := commands.edit(kept, PLAYER, request)) != kept.pad:
        kept = await device.scorepads.change(kept, pad, now_ms())
    return await _state(device, kept)


@route("POST", "/scorepads/{pad_id}/again")
async def next_game(device: Device, pad_id: str) -> PadState:
    kept = await device.scorepads.find(pad_id)
    following = await device.scorepads.add(commands.next_id(kept), play_again(kept.pad), now_ms())
    return pad_state(following, PLAYER)


@route("DELETE", "/scorepads/{pad_id}")
async def delete_pad(device: Device, pad_id: str) -> None:
    await device.scorepads.delete(pad_id)


async def _state(device: Device, kept: KeptPad) -> PadState:
    following = commands.next_id(kept)
    return pad_state(kept, PLAYER, following if await device.scorepads.exists(following) else None)
