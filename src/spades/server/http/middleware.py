"""What every request passes first: its host and origin are checked, and its guest is named."""

import re
import socket
from ipaddress import IPv6Address, ip_network
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from spades.server.addresses import as_ip, is_loopback, networks_of, within
from spades.server.config import LOOPBACK, Config
from spades.server.http import identity

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
CONTENT_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "content-security-policy": CONTENT_POLICY,
}


class Middleware:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._config = config
        self._public = urlsplit(config.public_url or "")
        self._names = {config.host.lower(), self._public.hostname, *config.allowed_hosts}
        if not is_loopback(config.host):
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}
        self._metrics_from = networks_of(config.metrics_from)
        self._proxies = LOOPBACK + networks_of(config.trusted_proxies)
        serve: Any = self._serve
        self._through_proxies: Any = ProxyHeadersMiddleware(serve, self._proxies)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        host, port = scope.get("client") or ("", 0)
        scope["peer"] = str(as_ip(host) or host)  # Under `--host ::`, IPv4 comes as ::ffff:a.b.c.d.
        scope["client"] = scope["peer"], port
        headers = MutableHeaders(scope=scope)
        # nginx's `$host` has no port, and under HTTP/3 it has no `$http_host` to send instead.
        if self._public.netloc and headers.get("host") == self._public.hostname:
            headers["host"] = self._public.netloc
        await self._through_proxies(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        if refusal := self._refusal(request):
            status, reason = refusal
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # A 403 on the wire.
            return await JSONResponse({"error": reason}, status)(scope, receive, send)

        token = request.cookies.get(self._config.cookie) or request.cookies.get(identity.COOKIE, "")
        request.state.new = not identity.is_token(token)
        request.state.token = identity.new_token() if request.state.new else token
        request.state.address = _address_of(request)
        request.state.secure = self._is_secure(request)
        may_be_owner = self._config.owner_key is not None and scope["type"] == "http"
        request.state.direct = may_be_owner and self._is_direct(request)
        request.state.may_read_metrics = scope["path"] == "/metrics" and self._may_watch(request)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                # What may be cached is the same for everyone, and must carry nobody's cookie.
                if "cache-control" not in headers:
                    headers["cache-control"] = "no-store"
                    cookie = self._config.cookie, request.state.token, request.state.secure
                    headers.append("set-cookie", identity.cookie_header(*cookie))
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> tuple[int, str] | None:
        headers = request.headers
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            return 400, "This server does not answer to that name. Its owner can set --public-url."
        origin = headers.get("origin")
        ours = (None, f"http://{host}", f"https://{host}", self._config.public_url)
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        private = request.scope["path"].startswith(("/api/", "/metrics"))
        if origin not in ours or (from_elsewhere and private):
            return 403, "Requests from another site are refused."
        return None

    def _answers_to(self, host: str) -> bool:
        match = _HOST.fullmatch(host)
        if match is None:
            return False
        name = match[1] or match[2]
        # DNS rebinding needs a name, so once the network may connect, any bare address will do.
        by_address = as_ip(name) is not None and not is_loopback(self._config.host)
        return name in self._names or is_loopback(name) or by_address

    def _may_watch(self, request: HTTPConnection) -> bool:
        """A forwarded request counts only as the outside address that a trusted proxy gave it."""
        client, peer = request.scope["client"][0], request.scope["peer"]
        named = client != peer and not within(client, self._proxies)
        return within(client, self._metrics_from) and (named or not self._is_forwarded(request))

    def _is_direct(self, request: HTTPConnection) -> bool:
        peer = request.scope["peer"]
        return (is_loopback(peer) or peer == self._config.host) and not self._is_forwarded(request)

    def _is_forwarded(self, request: HTTPConnection) -> bool:
        host = request.url.hostname or ""
        # A proxy that adds no header still shows in the name asked for, or in nginx's HTTP/1.0.
        unusual = not (as_ip(host) or is_loopback(host)) or request.scope["http_version"] == "1.0"
        told = any(name.startswith(_PROXY_HEADERS) for name in request.headers)
        return told or (unusual and within(request.scope["peer"], self._proxies))

    def _is_secure(self, request: HTTPConnection) -> bool:
        behind_tls = self._config.public_url == f"https://{request.headers['host']}"
        return behind_tls or request.scope["scheme"] == "https"


def _address_of(request: HTTPConnection) -> str:
    address = as_ip(request.client.host) if request.client else None
    if isinstance(address, IPv6Address):
        return str(ip_network((address, 64), strict=False))  # One household holds a whole /64.
    return str(address)
