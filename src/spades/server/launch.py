"""From settings to a listening server.

It listens before the slow imports, so that after a restart pages wait in line and are not refused.
"""

import asyncio
import errno
import gc
import os
import secrets
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from spades.server import listening
from spades.server.config import BadConfig, Config
from spades.server.logs import start_logging
from spades.server.sharing import tunnels
from spades.store.location import is_sqlite, locate

ACCEPTED_AT_ONCE = 32


def launch(config: Config, announce: Callable[[Config], None]) -> None:
    """Serves until told to stop. `announce` is called once connections are being accepted."""
    start_logging(config.log_level)
    if config.workers > 1 and is_sqlite(locate(config.db)):
        raise BadConfig("--workers needs PostgreSQL: add --db postgresql://...")
    key = _owner_key(config)
    _allow_many_sockets()
    with _listen(config.host, config.port) as listener, suppress(KeyboardInterrupt):
        from spades.server.app import create_app

        stored = asyncio.run(_open_database(config))
        port = listener.getsockname()[1]
        config = config.model_copy(update={"port": port, "owner_key": key, **stored})
        announce(config)
        if config.workers == 1:
            app = create_app(config, migrated=True)
            loop = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"
            options = uvicorn.Config(app, loop=loop, **listening.options(config))
            uvicorn.Server(options).run(_copies(listener))
        else:
            _run_several(config, listener)


def _owner_key(config: Config) -> str | None:
    """Only a server at home, in one process, can be opened further while it runs."""
    at_home = config.public_url is None and config.workers == 1
    if config.share and not at_home:
        raise BadConfig("--share cannot be used with --public-url or --workers.")
    if config.share and not tunnels.installed():
        need = "--share needs tailscale or cloudflared. To install cloudflared, run"
        raise BadConfig(f"{need}: {tunnels.install_command()}")
    return secrets.token_urlsafe(16) if at_home else None


def _run_several(config: Config, listener: socket.socket) -> None:
    from spades.server.metrics import SHARED_FOLDER

    gc.enable()
    with tempfile.TemporaryDirectory(prefix="spades-metrics-") as folder:
        os.environ.update(config.as_environment(), **{SHARED_FOLDER: folder})
        factory = "spades.server.app:create_worker_app"
        options = uvicorn.Config(
            factory, factory=True, workers=config.workers, **listening.options(config)
        )
        supervisor = _Supervisor(options, sockets=_copies(listener))
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise BadConfig("A server process could not start: the lines above say why.")


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before.difference(process.pid for process in self.processes):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listening.listen(host, port)
    except (OSError, UnicodeError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            reason = f"Port {port} is taken. Is Spades running already? Choose another with --port."
            raise BadConfig(reason) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise BadConfig(f"Cannot listen on {host} port {port}: {cause}.") from None


def _copies(listener: socket.socket) -> list[socket.socket]:
    """uvloop accepts one connection a socket in each turn of its loop.

    A busy server's turns are long, so a crowd would time out unanswered, and come again for ever.
    """
    more = 0 if sys.platform == "win32" else ACCEPTED_AT_ONCE - 1
    return [listener, *(listener.dup() for _ in range(more))]


def windows_loop() -> asyncio.AbstractEventLoop:
    """The other loop that Windows has cannot run engines, or hold more than 512 sockets."""
    loop: Any = asyncio.new_event_loop()
    _accepting_again(loop._proactor)
    return cast(asyncio.AbstractEventLoop, loop)


def _accepting_again(proactor: Any) -> Any:
    """Asyncio closes the listener if a connection is reset as it arrives (CPython issue 93821)."""
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> object:
        while listener.fileno() != -1:
            with suppress(OSError):
                return await accept_once(listener)
            await asyncio.sleep(0.01)
        raise asyncio.CancelledError

    proactor.accept = lambda listener: asyncio.ensure_future(accept(listener))
    return proactor


async def _open_database(config: Config) -> dict[str, str]:
    """Migrates it, and returns the settings that are kept in it."""
    from spades.store.database import Database
    from spades.store.schema import instance

    database = await Database.open(locate(config.db))
    try:
        ((cookie, local_name),) = await database.rows(instance.select())
    finally:
        await database.close()
    return {"cookie": cookie, "local_name": local_name}


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
