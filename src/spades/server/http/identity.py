"""From a browser's cookie to its player."""

from dataclasses import replace

from starlette.requests import HTTPConnection

from spades.players.devices import device_label
from spades.server.clock import now_ms
from spades.server.guest import Guest, new_token
from spades.store.players.devices import Devices
from spades.tables.table import Refusal

_SEEN_EVERY_MS = 3_600_000


class SignedOut(Exception):
    def __init__(self) -> None:
        super().__init__("This device has been signed out.")


class Banned(Refusal):
    def __init__(self) -> None:
        super().__init__("This server's owner has banned you from playing with other people.")


async def identify(devices: Devices, request: HTTPConnection) -> Guest:
    cookie: Guest = request.state.guest
    if cookie.new:
        return cookie
    found = await devices.identify(cookie.device)
    if found.player is None:
        request.state.token = new_token()  # Its next request is a new guest's.
        raise SignedOut
    if found.seen_at is not None and (now := now_ms()) - found.seen_at > _SEEN_EVERY_MS:
        await devices.note_seen(cookie.device, label_of(request), now)
    return replace(cookie, id=found.player, banned=found.banned, changed_at=found.changed_at)


def label_of(request: HTTPConnection) -> str:
    return device_label(request.headers.get("user-agent", ""))


def check_not_banned(guest: Guest) -> None:
    if guest.banned:
        raise Banned
