"""Puts the server together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import Lifespan

from spades.server.config import Config
from spades.server.garbage import collect_garbage
from spades.server.http.api import serve_route
from spades.server.http.middleware import Middleware
from spades.server.http.operations import healthz, prometheus_metrics
from spades.server.http.page import page_files
from spades.server.http.previews import PICTURE, picture
from spades.server.http.socket import page_socket
from spades.server.logs import start_logging
from spades.server.process import Process
from spades.store.database import Database
from spades.store.location import locate

logger = logging.getLogger(__name__)


def create_app(config: Config, migrated: bool = False) -> Starlette:
    """Once the database is `migrated`, a process can start while it is unreachable."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        url = locate(config.db)
        database = Database(url) if migrated else await Database.open(url)
        process = app.state.process = Process(config, database)
        process.start()
        process.context.background.spawn(collect_garbage(process.limits.open_sockets))
        logger.info("started", extra={"host": config.host, "port": config.port})
        process.sharing.app_for = partial(app_for, process)
        try:
            if config.share:
                await process.sharing.open("internet")
            yield
        finally:
            await process.sharing.stop()
            await process.stop()
            await database.close()
            logger.info("stopped")

    return _app(config, lifespan)


def app_for(process: Process, config: Config) -> Starlette:
    """The same process behind another listener, whose `config` says whom it trusts."""
    app = _app(config)
    app.state.process = process
    return app


def _app(config: Config, lifespan: Lifespan[Starlette] | None = None) -> Starlette:
    routes = [
        WebSocketRoute("/api/tables/{table_id}/socket", page_socket),
        WebSocketRoute("/api/notices", page_socket),
        Route("/api/{address:path}", serve_route, methods=["GET", "POST", "DELETE"]),
        Route("/healthz", healthz),
        Route("/metrics", prometheus_metrics),
        Route(PICTURE, picture),
        Mount("/", page_files(config)),
    ]
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers={HTTPException: _problem})
    app.add_middleware(Middleware, config=config)
    return app


def create_worker_app() -> Starlette:
    """For each of `--workers N`, which get their settings through the environment."""
    config = Config()
    start_logging(config.log_level)
    return create_app(config, migrated=True)


def _problem(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return JSONResponse({"error": error.detail}, error.status_code)
