"""Scorepads for real cards. Anyone with the id may watch; only the keeper may change one."""

from typing import Annotated

from fastapi import APIRouter, Path

from spades.protocol import scorepad as commands
from spades.protocol.messages.lobby import Invite
from spades.protocol.messages.scorepad import PadCard, PadEdit, PadSetup, PadState
from spades.protocol.present.scorepad import pad_card, pad_state
from spades.scorepad.editing import play_again
from spades.scorepad.pad import KeptPad, Pad
from spades.server.addresses import invite_base, qr_image
from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.http.dependencies import TheConfig, TheGuest, TheLimits, TheStore
from spades.server.http.limits import COMMAND_BYTES, TABLE_BYTES, Limits, OverLimit
from spades.store.store import Store
from spades.tables.ids import random_id
from spades.tables.table import Refusal
from spades.tables.text import default_name

MOST_KEPT = 500
PadId = Annotated[str, Path(pattern=r"^[\w-]{1,64}$")]
router = APIRouter(prefix="/scorepads")


@router.get("")
async def your_pads(store: TheStore, guest: TheGuest) -> list[PadCard]:
    return [pad_card(kept) for kept in await store.scorepads.kept_by(guest.id, MOST_KEPT)]


@router.post("")
async def new_pad(store: TheStore, limits: TheLimits, guest: TheGuest, setup: PadSetup) -> PadState:
    kept = await _add(store, limits, guest, random_id(), commands.start(setup))
    return pad_state(kept, guest.id)


@router.get("/{pad_id}")
async def read_pad(
    store: TheStore, guest: TheGuest, pad_id: PadId, seen: int | None = None
) -> PadState | None:
    if seen is not None and seen == await store.scorepads.version(pad_id):
        return None
    return await _state(store, await store.scorepads.find(pad_id), guest)


@router.post("/{pad_id}")
async def edit_pad(
    store: TheStore, limits: TheLimits, guest: TheGuest, pad_id: PadId, request: PadEdit
) -> PadState:
    kept = await store.scorepads.find(pad_id)
    pad = commands.edit(kept, guest.id, request)
    if pad == kept.pad:
        return await _state(store, kept, guest)
    limits.count_stored(guest, COMMAND_BYTES)
    if (changed := await store.scorepads.change(kept, pad, now_ms())) is None:
        raise commands.PadChanged
    return await _state(store, changed, guest)


@router.post("/{pad_id}/again")
async def next_game(store: TheStore, limits: TheLimits, guest: TheGuest, pad_id: PadId) -> PadState:
    kept = await store.scorepads.find(pad_id)
    commands.check_keeper(kept, guest.id)
    following = await _add(store, limits, guest, commands.next_id(kept), play_again(kept.pad))
    # A new version, so that those who watch are shown the way.
    await store.scorepads.change(kept, kept.pad, kept.updated_at)
    return pad_state(following, guest.id)


@router.delete("/{pad_id}", status_code=204)
async def delete_pad(store: TheStore, guest: TheGuest, pad_id: PadId) -> None:
    commands.check_keeper(await store.scorepads.find(pad_id), guest.id)
    await store.scorepads.delete(pad_id)


@router.get("/{pad_id}/invite")
async def invite(store: TheStore, config: TheConfig, pad_id: PadId) -> Invite:
    kept, (base, reach) = await store.scorepads.find(pad_id), invite_base(config)
    url = f"{base}/scorepad/{kept.id}"
    return Invite(url=url, qr=qr_image(url), reach=reach)


async def _add(store: Store, limits: Limits, guest: Guest, pad_id: str, pad: Pad) -> KeptPad:
    if guest.new:
        raise Refusal("Spades needs its cookie to know who keeps the score.")
    if await store.scorepads.count(guest.id) >= MOST_KEPT:
        raise OverLimit("guest_scorepads", f"You have {MOST_KEPT} scorepads: delete some first.")
    limits.count_stored(guest, TABLE_BYTES)
    await store.guests.meet(guest.id, default_name(guest.id))
    return await store.scorepads.add(pad_id, guest.id, pad, now_ms())


async def _state(store: Store, kept: KeptPad, guest: Guest) -> PadState:
    followed = await store.scorepads.version(commands.next_id(kept)) is not None
    return pad_state(kept, guest.id, commands.next_id(kept) if followed else None)
