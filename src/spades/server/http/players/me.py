"""Your player: a name, a face, your devices, and the ways to add one."""

import secrets
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request

from spades.players.faces import FACES
from spades.players.recovery import new_code
from spades.protocol.messages import players as messages
from spades.server.addresses import invite_base, qr_image
from spades.server.clock import now_ms
from spades.server.guest import Guest, new_token
from spades.server.http.dependencies import TheConfig, TheGuest, TheHub, TheStore, TheWatch
from spades.server.http.identity import check_not_banned, label_of
from spades.server.http.limits import OverLimit
from spades.server.http.players import webauthn
from spades.store.erasure import tables_touched_by
from spades.store.people import Profile
from spades.store.players.devices import Device
from spades.store.store import Store
from spades.tables.ids import derived_id
from spades.tables.text import default_name, tidy

LINK_LASTS_MS = 15 * 60_000
MOST_LIVE_LINKS = 20
MOST_PASSKEYS = 20
router = APIRouter(prefix="/me")


@router.get("")
async def me(store: TheStore, guest: TheGuest, request: Request) -> messages.Me:
    now, credentials = now_ms(), store.credentials
    profile = await profile_of(store, guest.id)
    devices = await store.devices.of(guest.id) or [
        Device(guest.device, label_of(request), now, now)
    ]
    return messages.Me(
        name=profile.name,
        face=profile.face,
        faces=list(FACES),
        banned=guest.banned,
        has_history=await has_history(store, guest.id),
        devices=[
            messages.DeviceInfo(
                **vars(replace(each, id=_handle(each.id))), this=each.id == guest.device
            )
            for each in devices
        ],
        live_links=await credentials.live_links(guest.id, now),
        passkeys=[
            messages.PasskeyInfo(id=_handle(each.id), label=each.label, added_at=each.added_at)
            for each in await credentials.passkeys_of(guest.id)
        ],
        passkeys_possible=webauthn.site_of(request) is not None,
        code_added_at=await credentials.code_added_at(guest.id),
    )


@router.post("")
async def change(
    store: TheStore,
    hub: TheHub,
    config: TheConfig,
    guest: TheGuest,
    request: Request,
    wish: messages.ChangeMe,
) -> messages.Me:
    if wish.name is not None:
        check_not_banned(guest)
        await store.guests.rename(guest.id, tidy(wish.name, "name", config.max_name_length))
    if wish.face is not None:
        await store.guests.meet(guest.id, default_name(guest.id))
        await store.guests.set_face(guest.id, None if wish.face == "none" else wish.face)
    await hub.show_people(await store.directory.unfinished(guest.id, 100))
    return await me(store, guest, request)


@router.post("/links")
async def new_link(
    store: TheStore,
    config: TheConfig,
    guest: TheGuest,
    request: Request,
    wish: messages.NewDeviceLink,
) -> messages.DeviceLink:
    now, token = now_ms(), secrets.token_urlsafe(24)
    if await store.credentials.live_links(guest.id, now) >= MOST_LIVE_LINKS:
        reason = f"You have {MOST_LIVE_LINKS} unused links. Cancel them under Your player."
        raise OverLimit("device_links", reason)
    await _register(store, guest, request)
    await store.credentials.add_link(guest.id, token, now + LINK_LASTS_MS)
    base, reach = invite_base(config)
    # After the #, the token reaches no proxy's log, and no link preview can spend it.
    url = f"{base}/link{f'?table={wish.table}' if wish.table else ''}#{token}"
    return messages.DeviceLink(
        url=url, qr=qr_image(url), reach=reach, expires_at=now + LINK_LASTS_MS
    )


@router.delete("/links")
async def cancel_links(store: TheStore, guest: TheGuest) -> None:
    await store.credentials.cancel_links(guest.id)


@router.post("/code")
async def new_recovery_code(
    store: TheStore, guest: TheGuest, request: Request
) -> messages.RecoveryCode:
    code = new_code()
    await _register(store, guest, request)
    await store.credentials.replace_code(guest.id, code, now_ms())
    return messages.RecoveryCode(code=code)


@router.delete("/devices/{handle}")
async def sign_out(
    store: TheStore, watch: TheWatch, guest: TheGuest, request: Request, handle: str
) -> None:
    await _register(store, guest, request)
    theirs = {_handle(each.id): each.id for each in await store.devices.of(guest.id)}
    if handle not in theirs:
        raise HTTPException(404, "That is not one of your devices.")
    await store.devices.sign_out(theirs[handle], guest.id, now_ms())
    await watch.check()
    if theirs[handle] == guest.device:
        request.state.token = new_token()


@router.post("/passkeys/options")
async def passkey_options(store: TheStore, guest: TheGuest, request: Request) -> dict[str, object]:
    held = await store.credentials.passkeys_of(guest.id)
    if len(held) >= MOST_PASSKEYS:
        raise OverLimit("passkeys", f"You have {MOST_PASSKEYS} passkeys. Remove one first.")
    name = (await profile_of(store, guest.id)).name
    return await webauthn.Ceremony(store.credentials, guest, request).begin_adding(name, held)


@router.post("/passkeys")
async def add_passkey(
    store: TheStore, guest: TheGuest, request: Request, wish: messages.NewPasskey
) -> None:
    passkey = await webauthn.Ceremony(store.credentials, guest, request).added(wish.credential)
    await _register(store, guest, request)
    await store.credentials.add_passkey(passkey)


@router.delete("/passkeys/{handle}")
async def remove_passkey(store: TheStore, guest: TheGuest, handle: str) -> None:
    theirs = {_handle(each.id): each.id for each in await store.credentials.passkeys_of(guest.id)}
    if handle not in theirs:
        raise HTTPException(404, "That is not one of your passkeys.")
    await store.credentials.remove_passkey(theirs[handle])


async def profile_of(store: Store, player: str) -> Profile:
    return (await store.guests.profiles([player])).get(player, Profile(default_name(player)))


async def has_history(store: Store, player: str) -> bool:
    tables = await tables_touched_by(store.database, player)
    return bool(tables.alone or tables.touched or await store.histories.owned_by(player))


async def _register(store: Store, guest: Guest, request: Request) -> None:
    await store.guests.meet(guest.id, default_name(guest.id))
    await store.devices.register(guest.device, label_of(request), now_ms())


def _handle(stored_id: str) -> str:
    """A first device's id is its player's, which pages are never sent."""
    return derived_id("handle", stored_id)
