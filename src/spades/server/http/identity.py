"""From a browser's cookie to its player. Only a hash of it is stored, as its device's id."""

import re
import secrets
from dataclasses import replace

from starlette.requests import HTTPConnection

from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.errors import SignedOut
from spades.server.http.user_agent import device_label
from spades.store.devices import Devices
from spades.tables.ids import hashed, random_id

COOKIE = "spades_guest"
"""What every server once called its cookie. It is read until the server has set its own."""
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_LIFETIME_S = 400 * 24 * 3600  # The most that browsers allow; each visit renews it.
_SEEN_EVERY_MS = 3_600_000


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def id_of(token: str) -> str:
    return hashed(token)[:32]


def cookie_header(name: str, token: str, secure: bool) -> str:
    flags = "; Secure" if secure else ""
    return f"{name}={token}; Max-Age={_LIFETIME_S}; Path=/; HttpOnly; SameSite=Lax{flags}"


def visitor(request: HTTPConnection) -> Caller:
    """By the cookie alone, which costs no query."""
    scope, state, device = request.scope, request.state, id_of(request.state.token)
    change = request.headers.get("idempotency-key") or random_id()
    return Caller(
        player=device,
        address=state.address,
        new=state.new,
        direct=state.direct,
        key=hashed(f"{state.token} {scope.get('method')} {scope['path']} {change}"),
        device=device,
        label=device_label(request.headers.get("user-agent", "")),
        origin=f"{'https' if state.secure else 'http'}://{request.headers['host'].lower()}",
        forget=lambda: setattr(state, "token", new_token()),
    )


async def identify(devices: Devices, caller: Caller) -> tuple[Caller, int | None]:
    """With when their device was last linked, or told to connect again."""
    if caller.new:
        return caller, None
    found = await devices.identify(caller.device)
    if found.player is None:
        caller.forget()
        raise SignedOut
    if found.seen_at is not None and (now := now_ms()) - found.seen_at > _SEEN_EVERY_MS:
        await devices.note_seen(caller.device, caller.label, now)
    return replace(caller, player=found.player, banned=found.banned), found.changed_at
