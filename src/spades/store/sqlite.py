"""Connecting to an SQLite file. Reads have connections of their own, and never wait for a write."""

import json
import re
import sqlite3
from collections.abc import Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

LOCK_WAIT_S = 5
"""For another process's write. Less than the pool waits, so that the lock is what is reported."""


def engine(url: sa.URL, connections: int, timeout_s: float) -> AsyncEngine:
    made = create_async_engine(
        url,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=timeout_s,
        pool_reset_on_return=None,
        connect_args={"timeout": LOCK_WAIT_S},
        hide_parameters=True,
    )

    @sa.event.listens_for(made.sync_engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.cursor().execute("PRAGMA synchronous=FULL")
        connection.cursor().execute("PRAGMA secure_delete=ON")  # Overwrites what is deleted.

    return made


class QuickReader:
    """Reads by key, on the event loop: handing one to a thread costs more than doing it."""

    def __init__(self, url: sa.URL) -> None:
        self._path = str(url.database)
        self._connection: sqlite3.Connection | None = None

    def rows(self, sql: str, parameters: dict[str, object]) -> list[Any] | None:
        """None if it would have to wait, as it must while the file is recovered after a crash."""
        if self._connection is None:
            self._connection = sqlite3.connect(self._path, timeout=0, check_same_thread=False)
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                return None
            raise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


@cache
def translated(sql: str) -> str:
    """SQLite has no arrays, so a list is passed as JSON."""
    return re.sub(r"= ANY\((\$\d+)\)", r"IN (SELECT value FROM json_each(\1))", sql)


def parameters(values: Sequence[object]) -> dict[str, object]:
    return {
        str(number): json.dumps(value) if isinstance(value, list) else value
        for number, value in enumerate(values, 1)
    }
