"""SQLite's files and connections. Reads have their own, and never wait for a write."""

import asyncio
import glob
import json
import re
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from spades.store.location import BadDatabase, default_file, file_of

LOCK_WAIT_S = 5
"""For another process's write. Less than the pool waits, so that the lock is what is reported."""
UPGRADE_COPY_DAYS = 7
"""The privacy page says so too."""
SPARE = "__spare_"
"""In the name of whatever a purge has made."""
_UPGRADE_COPY = ".before-upgrade-"
Statement = tuple[str, Sequence[object]]
"""SQL with `?1`, `?2`..., and the values for those."""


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
        _configure(connection)

    return made


def _configure(connection: sqlite3.Connection) -> sqlite3.Connection:
    # Without `fullfsync`, macOS leaves a write in the drive's cache.
    for pragma in "synchronous=FULL", "fullfsync=ON", "secure_delete=ON":
        connection.cursor().execute(f"PRAGMA {pragma}")
    return connection


def create(url: sa.URL) -> None:
    """Makes the file if it is missing. SQLite gives its other files the same permissions."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise BadDatabase(
            f"Spades needs SQLite 3.35 or newer, and this Python has {sqlite3.sqlite_version}. "
            "Install a newer Python, or use PostgreSQL"
        )
    file_of(url).parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file_of(url).touch(0o600, exist_ok=False)


def make_private(url: sa.URL) -> None:
    """The folder too, unless it is one that the user chose, and may share."""
    file = file_of(url)
    paths = [Path(f"{file.resolve()}{ending}") for ending in ("", "-wal", "-shm")]
    for path in [*paths, file.parent] if file == default_file() else paths:
        with suppress(FileNotFoundError, PermissionError):
            path.chmod(path.stat().st_mode & 0o700)


def copy_before_upgrade(url: sa.URL, revision: str) -> None:
    copy = Path(f"{url.database}{_UPGRADE_COPY}{revision}")
    unfinished = Path(f"{copy}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)
        with _connect(file_of(url)) as source, _connect(unfinished) as target:
            source.backup(target)
        unfinished.replace(copy)
    except (OSError, sqlite3.Error) as error:
        unfinished.unlink(missing_ok=True)
        reason = getattr(error, "strerror", error)
        raise BadDatabase(f"it could not be copied before its upgrade ({reason})") from None


def expire_upgrade_copies(url: sa.URL) -> None:
    file = file_of(url)
    for copy in file.parent.glob(f"{glob.escape(file.name)}{_UPGRADE_COPY}*"):
        if time.time() - copy.stat().st_mtime >= UPGRADE_COPY_DAYS * 86_400:
            copy.unlink(missing_ok=True)


def empty_log(url: sa.URL) -> bool:
    """False while a long read, such as a backup, needs the log: to wait would hold up writes."""
    with _connect(file_of(url)) as connection:
        connection.execute("PRAGMA busy_timeout=20")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # Most of the work, with no lock.
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def renamed(definition: str, name: str, table: str) -> str:
    """The SQL that made a table or an index, for one of another name and on another table."""
    head, _, rest = definition.partition("(")
    if head.startswith("CREATE TABLE"):
        return f"CREATE TABLE {name} ({rest}"
    return f"{head.partition('INDEX')[0]}INDEX {name} ON {table} ({rest}"


def detach_spares(connection: sa.Connection) -> list[str]:
    """Drops a purge's triggers, and names the tables that it has left."""
    for name, _, _ in _spares(connection, "trigger"):
        connection.exec_driver_sql(f"DROP TRIGGER {name}")
    return [name for name, _, _ in _spares(connection, "table")]


def restore_schema(connection: sa.Connection) -> None:
    """As migrations expect it. An index cannot be renamed, so a purge leaves its mark on them."""
    for spare in detach_spares(connection):
        connection.exec_driver_sql(f"DROP TABLE {spare}")
    for name, table, definition in _spares(connection, "index"):
        connection.exec_driver_sql(f"DROP INDEX {name}")
        connection.exec_driver_sql(renamed(definition, name.partition(SPARE)[0], table))


def _spares(connection: sa.Connection, kind: str) -> Sequence[Any]:
    query = "SELECT name, tbl_name, sql FROM sqlite_master WHERE type = ? AND instr(name, ?)"
    return connection.exec_driver_sql(query, (kind, SPARE)).all()


def _connect(file: Path) -> closing[sqlite3.Connection]:
    return closing(_configure(sqlite3.connect(file, timeout=LOCK_WAIT_S)))


class QuickReader:
    """Reads by key, on the event loop: handing one to a thread costs more than doing it."""

    def __init__(self, url: sa.URL) -> None:
        self._path = str(url.database)
        self._connection: sqlite3.Connection | None = None

    def rows(self, sql: str, parameters: Sequence[object]) -> list[Any] | None:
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


class QuickWriter:
    """Writes in one trip to a thread. SQLAlchemy makes several for each statement."""

    def __init__(self, url: sa.URL) -> None:
        self._path = str(url.database)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._connection: sqlite3.Connection | None = None

    async def run(self, statements: Sequence[Statement]) -> list[Any]:
        """As one transaction. Returns the rows of the last."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._run, statements)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._close)

    def _run(self, statements: Sequence[Statement]) -> list[Any]:
        if self._connection is None:
            self._connection = _configure(
                sqlite3.connect(self._path, timeout=LOCK_WAIT_S, isolation_level=None)
            )
        rows = []
        with self._connection as connection:
            if len(statements) > 1:
                connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                rows = connection.execute(sql, values).fetchall()
        return rows

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


@cache
def translated(sql: str) -> str:
    """SQLite has no arrays, so a list is passed as JSON."""
    listed = re.sub(r"= ANY\((\$\d+)\)", r"IN (SELECT value FROM json_each(\1))", sql)
    return re.sub(r"\$(?=\d)", "?", listed)


def parameters(values: Sequence[object]) -> tuple[object, ...]:
    return tuple([json.dumps(value) if isinstance(value, list) else value for value in values])
