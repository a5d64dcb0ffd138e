"""Connecting to PostgreSQL. The driver reads most of libpq's URL options, and this the rest."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from spades.store.location import BadDatabase

POOL_SIZE = 5
CONNECT_TIMEOUT_S = 10
COMMAND_TIMEOUT_S = 60
# The driver would send these to the server as settings, and be refused.
_IGNORED = (
    "keepalives",  # A dead connection is found by the time limit on every command.
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
    "client_encoding",
    "fallback_application_name",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
)
_TRANSLATED = ("connect_timeout", "channel_binding", "gssencmode")


def connect_arguments(url: sa.URL) -> dict[str, Any]:
    options, timeout = url.query, str(url.query.get("connect_timeout", "0"))
    if not timeout.isdecimal():
        raise BadDatabase("connect_timeout must be a number of seconds")
    if options.get("gssencmode") == "require":
        raise BadDatabase("GSSAPI encryption is not supported, so use sslmode")
    url = url.difference_update_query((*_IGNORED, *_TRANSLATED))
    arguments: dict[str, Any] = {"timeout": int(timeout) or CONNECT_TIMEOUT_S}
    # The driver has no channel binding. Checking the certificate stops the same impostors.
    must_verify = options.get("channel_binding") == "require"
    if options.get("sslrootcert", "system" if must_verify else None) == "system":
        url, arguments["ssl"] = url.difference_update_query(["sslrootcert"]), True
    elif must_verify:
        arguments["ssl"] = "verify-full"
    return {"dsn": url.render_as_string(hide_password=False), **arguments}


async def connect(url: sa.URL) -> Any:
    import asyncpg

    return await asyncpg.connect(**connect_arguments(url), command_timeout=COMMAND_TIMEOUT_S)


def engine(url: sa.URL, timeout_s: float) -> AsyncEngine:
    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=lambda: connect(url),
        pool_size=POOL_SIZE,
        max_overflow=0,
        pool_timeout=timeout_s,
        hide_parameters=True,
    )


async def driver_pool(url: sa.URL) -> Any:
    """It connects only when it is used."""
    import asyncpg

    async def leave_as_it_is(_: object) -> None:
        """The default reset costs a round trip, and these connections keep no state."""

    return await asyncpg.create_pool(
        min_size=0, max_size=POOL_SIZE, connect=lambda *_, **__: connect(url), reset=leave_as_it_is
    )


def driver_errors() -> tuple[type[Exception], ...]:
    import asyncpg

    return asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError
