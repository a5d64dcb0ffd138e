"""Becoming your player on this device: by a link, a recovery code or a passkey."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from spades.players.recovery import read_code
from spades.protocol.messages import players as messages
from spades.server.clock import now_ms
from spades.server.http.dependencies import TheGuest, TheHub, TheLimits, TheStore, TheWatch
from spades.server.http.identity import label_of
from spades.server.http.players.me import has_history, profile_of
from spades.server.http.players.webauthn import Ceremony
from spades.server.live.merging import finish_merges
from spades.store.players.merging import LINK_USED
from spades.tables.table import Refusal

MERGE_WITHIN_S = 2.0
"""Finished games that there is no time for follow in the background."""
router = APIRouter(prefix="/sign-in")


@dataclass(frozen=True)
class Device:
    """The one that is signing in."""

    store: TheStore
    hub: TheHub
    watch: TheWatch
    limits: TheLimits
    guest: TheGuest
    request: Request

    async def owner_of_link(self, token: str) -> str:
        with self.limits.guess(self.guest):
            link = await self.store.credentials.link(token)
            if link is None:
                raise Refusal(
                    "This link does not work: it was cancelled, is old, or is not complete. "
                    "Make a new one on your other device."
                )
        if link.player != self.guest.id:
            if link.used:
                raise Refusal(LINK_USED)
            if link.expires_at <= now_ms():
                raise Refusal("This link has expired. Make a new one on your other device.")
        return link.player

    async def check_may_become(self, player: str) -> None:
        if player == self.guest.id:
            return
        if self.guest.banned:
            raise Refusal("This device's player is banned, and cannot be joined to another.")
        if len(await self.store.devices.of(self.guest.id)) > 1:
            own = await profile_of(self.store, self.guest.id)
            raise Refusal(
                f"That is someone else's player: this device is {own.name}, who has other devices "
                "too. To change, sign this one out first, under Your player."
            )

    async def become(self, player: str, merge: bool, link: str | None = None) -> None:
        store, guest = self.store, self.guest
        await self.check_may_become(player)
        if player != guest.id:
            if not merge and await has_history(store, guest.id):
                raise Refusal("This device has games of its own now. Reload the page to go on.")
            label = label_of(self.request)
            await store.merges.join(guest.device, label, guest.id, player, now_ms(), link)
        await finish_merges(store, self.hub, player, MERGE_WITHIN_S)
        await self.watch.check()


ThisDevice = Annotated[Device, Depends()]


@router.post("/link/preview")
async def preview_link(device: ThisDevice, wish: messages.SignInByLink) -> messages.LinkOffer:
    player = await device.owner_of_link(wish.token)
    await device.check_may_become(player)
    profile = await profile_of(device.store, player)
    return messages.LinkOffer(**vars(profile), already=player == device.guest.id)


@router.post("/link")
async def by_link(device: ThisDevice, wish: messages.SignInByLink) -> None:
    await device.become(await device.owner_of_link(wish.token), wish.merge, wish.token)


@router.post("/code")
async def by_code(device: ThisDevice, wish: messages.SignInByCode) -> None:
    code = read_code(wish.code)
    with device.limits.guess(device.guest):
        if (player := await device.store.credentials.owner_of_code(code)) is None:
            raise Refusal("That code is wrong, or a newer one has replaced it.")
    await device.become(player, wish.merge)


@router.post("/passkey/options")
async def passkey_options(store: TheStore, guest: TheGuest, request: Request) -> dict[str, object]:
    return await Ceremony(store.credentials, guest, request).begin_signing_in()


@router.post("/passkey")
async def by_passkey(device: ThisDevice, wish: messages.SignInByPasskey) -> None:
    ceremony = Ceremony(device.store.credentials, device.guest, device.request)
    with device.limits.guess(device.guest):
        player = await ceremony.signed_in(wish.credential)
    await device.become(player, wish.merge)
