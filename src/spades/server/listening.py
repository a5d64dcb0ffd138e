"""Sockets that listen, and how Uvicorn serves them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from spades.server.config import Config
from spades.server.wire import Http, Wire

BACKLOG = 2048
OVERSIZE_FACTOR = 8
"""A frame up to this many times the limit is refused in words; a larger one closes the socket."""


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        backlog=BACKLOG,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def options(config: Config, lifespan: str = "on") -> dict[str, Any]:
    return {
        "lifespan": lifespan,
        "log_config": None,
        "access_log": False,  # A table's address is its key.
        "server_header": False,
        "backlog": BACKLOG,
        "proxy_headers": False,  # The middleware needs the proxy's own address too.
        "timeout_graceful_shutdown": 5,
        "http": Http,
        "ws": Wire,
        "ws_max_size": OVERSIZE_FACTOR * config.max_frame_bytes,
        "ws_per_message_deflate": False,  # It costs more memory than all else about a socket.
        "ws_ping_interval": 60,  # Only a backstop: pages have a quicker heartbeat of their own.
        "ws_ping_timeout": 20,
    }


@asynccontextmanager
async def serving(app: ASGIApp, config: Config, listener: socket.socket) -> AsyncIterator[None]:
    """Beside the main server. At the end, the connections that came this way are closed."""
    server = _SideServer(uvicorn.Config(app, **options(config, lifespan="off")))
    running = asyncio.create_task(server.serve([listener.dup()]))
    try:
        yield
    finally:
        server.should_exit = True
        await asyncio.shield(running)


class _SideServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # They are the main server's.
