"""Puts the server together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI

from spades.server.config import Config
from spades.server.garbage import collect_garbage
from spades.server.http import (
    ask,
    boards,
    histories,
    lessons,
    lobby,
    operations,
    players,
    privacy,
    puzzles,
    scorepads,
    socket,
    statistics,
)
from spades.server.http.dependencies import count_request
from spades.server.http.errors import add_error_handlers
from spades.server.http.middleware import Middleware
from spades.server.http.page import page_files
from spades.server.http.state import State
from spades.server.logs import start_logging
from spades.store.database import Database
from spades.store.location import locate
from spades.store.store import Store

logger = logging.getLogger(__name__)


def create_app(config: Config, migrated: bool = False) -> FastAPI:
    """Once the database is `migrated`, a process can start while it is unreachable."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        url = locate(config.db)
        database = Database(url) if migrated else await Database.open(url)
        state = app.state.spades = State.of(config, Store(database))
        state.start()
        state.background.spawn(collect_garbage())
        logger.info("started", extra={"host": config.host, "port": config.port})
        try:
            yield
        finally:
            await state.stop()
            await database.close()
            logger.info("stopped")

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.add_middleware(Middleware, config=config)
    add_error_handlers(app)
    app.include_router(socket.router)  # First: routes are tried in order, and sockets crowd in.
    for router in (
        lobby.router,
        histories.router,
        statistics.router,
        boards.router,
        players.router,
        lessons.router,
        puzzles.router,
        ask.router,
        scorepads.router,
    ):
        app.include_router(router, prefix="/api", dependencies=[Depends(count_request)])
    app.include_router(privacy.router, prefix="/api")
    app.include_router(operations.router)
    app.mount("/", page_files(config))
    return app


def create_worker_app() -> FastAPI:
    """For each of `--workers N`, which get their settings through the environment."""
    config = Config()
    start_logging(config.log_level)
    return create_app(config, migrated=True)
