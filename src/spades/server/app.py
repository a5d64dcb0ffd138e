"""Puts the server together."""

import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI

from spades.server.config import Config
from spades.server.gate import Gate
from spades.server.hub import Hub
from spades.server.logs import start_logging
from spades.server.problems import explain_problems
from spades.server.rounds import Rounds
from spades.server.routes import lobby, operations, page, socket
from spades.server.routes.context import count_request
from spades.server.study import record
from spades.server.study import routes as study
from spades.store.database import Database
from spades.store.location import locate
from spades.store.store import Store

logger = logging.getLogger(__name__)


def create_app(config: Config) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = await Database.open(locate(config.db))
        hub = app.state.hub = Hub(config, Store(database))
        app.state.desk = study.Desk(hub)
        Rounds(hub).start()
        hub.thinking.live.start()
        # A full collection stops every table: keep the libraries out of it, and make it rare.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        logger.info("started", extra={"host": config.host, "port": config.port})
        try:
            yield
        finally:
            await hub.stop()
            await database.close()
            logger.info("stopped")

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Gate, config=config)
    explain_problems(app)
    for router in (lobby.router, study.router, record.router):
        app.include_router(router, prefix="/api", dependencies=[Depends(count_request)])
    app.include_router(socket.router)
    app.include_router(operations.router)
    app.include_router(page.router)
    return app


def create_worker_app() -> FastAPI:
    """For each of `--workers N`, which get their settings through the environment."""
    config = Config()
    start_logging(config.log_level)
    return create_app(config)
