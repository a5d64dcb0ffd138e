"""The connection to either kind of database."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from spades.store.location import BadDatabase, describe, is_sqlite
from spades.store.migrate import migrate

POOL_SIZE = 5
TIMEOUT_S = 10
_WAL_TRIES = 200
_UNIQUE_VIOLATION = "23505"


class Unavailable(Exception):
    """The database did not answer. A write may or may not have been made."""


class Conflict(Exception):
    """Someone else has written these rows first. Nothing of this write was made."""


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.shared = not is_sqlite(url)
        """Whether it is meant for many processes."""
        self._faults: tuple[type[Exception], ...] = (
            sa.exc.DBAPIError,
            sa.exc.TimeoutError,
            OSError,
        )
        if self.shared:
            import asyncpg

            self._faults += (
                asyncpg.PostgresError,
                asyncpg.InterfaceError,
                asyncpg.InternalClientError,
            )
        self._drivers: Any = None
        self._engine = self._postgres_engine() if self.shared else self._sqlite_engine()
        self._autocommit = self._engine.execution_options(isolation_level="AUTOCOMMIT")

    @classmethod
    async def open(cls, url: sa.URL) -> Self:
        """Connects and migrates. Raises `BadDatabase`, and leaves what it found as it was."""
        database = cls(url)
        try:
            if not database.shared:
                await asyncio.to_thread(_make_folder, Path(str(url.database)))
            async with database.transaction() as connection:
                await connection.run_sync(migrate)
            if database.shared:
                database._drivers = await database._driver_pool()
            else:
                await database._use_wal()
        except (Unavailable, BadDatabase, OSError, ValueError) as error:
            await database.close()
            raise BadDatabase(f"Cannot use the database {describe(url)}: {error}.") from None
        return database

    async def _use_wal(self) -> None:
        """SQLite does not wait for this lock, which another process that is starting may hold."""
        for tries_left in reversed(range(_WAL_TRIES)):
            try:
                await self.rows(sa.text("PRAGMA journal_mode=WAL"))
                return
            except Unavailable as error:
                if not tries_left or "locked" not in str(error):
                    raise
            await asyncio.sleep(TIMEOUT_S / _WAL_TRIES)

    async def close(self) -> None:
        if self._drivers:
            self._drivers.terminate()
        await self._engine.dispose()

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._begin(self._engine)

    async def rows(
        self, statement: sa.Executable, parameters: dict[str, Any] | None = None
    ) -> Sequence[Any]:
        """Runs one statement by itself, which saves the round trips of BEGIN and COMMIT."""
        async with self._begin(self._autocommit if self.shared else self._engine) as connection:
            result = await connection.execute(statement, parameters)
            return result.all() if result.returns_rows else ()

    async def raw_rows(self, sql: str, *values: object) -> Sequence[Any]:
        """`rows` for what every move runs, in SQL with `$1`, `$2`... for its values.

        On PostgreSQL it goes straight to the driver: SQLAlchemy would be a third of a move's cost.
        """
        if not self.shared:
            named = {str(number): value for number, value in enumerate(values, 1)}
            async with self.transaction() as connection:
                result = await connection.exec_driver_sql(sql, named)
                return result.all() if result.returns_rows else ()
        try:
            async with self._drivers.acquire(timeout=TIMEOUT_S) as driver:
                rows: Sequence[Any] = await driver.fetch(sql, *values)
                return rows
        except self._faults as error:
            if getattr(error, "sqlstate", None) == _UNIQUE_VIOLATION:
                raise Conflict from None
            raise _unavailable(error) from error

    async def raw_write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        """One statement like those of `raw_rows` for each row of values, in one transaction."""
        numbered = [{str(number): value for number, value in enumerate(row, 1)} for row in rows]
        async with self.transaction() as connection:
            await connection.exec_driver_sql(
                sql, list(map(tuple, rows)) if self.shared else numbered
            )

    @asynccontextmanager
    async def _begin(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        try:
            async with engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise Conflict from None
        except self._faults as error:
            raise _unavailable(error) from error

    def upsert(self, table: sa.Table, *updated: str) -> sa.Insert:
        """An insert that, where the key exists, sets only the `updated` columns."""
        insert = postgresql.insert(table) if self.shared else sqlite.insert(table)
        if not updated:
            return insert.on_conflict_do_nothing()
        changes = {name: insert.excluded[name] for name in updated}
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)

    async def connect_to_postgres(self) -> Any:
        """The driver reads the URL itself, so that `sslmode` and its like work as in libpq."""
        import asyncpg

        dsn = self.url.render_as_string(hide_password=False)
        return await asyncpg.connect(dsn, timeout=TIMEOUT_S, command_timeout=6 * TIMEOUT_S)

    async def _driver_pool(self) -> Any:
        import asyncpg

        async def leave_as_it_is(_: object) -> None:
            """The default reset costs a round trip, and these connections keep no state."""

        return await asyncpg.create_pool(
            min_size=0,
            max_size=POOL_SIZE,
            connect=lambda *_, **__: self.connect_to_postgres(),
            reset=leave_as_it_is,
        )

    def _postgres_engine(self) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect_to_postgres,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=TIMEOUT_S,
            hide_parameters=True,
        )

    def _sqlite_engine(self) -> AsyncEngine:
        # SQLite has one writer at a time, and the pool's queue is fairer than its retries.
        engine = create_async_engine(
            self.url,
            pool_size=1,
            max_overflow=0,
            pool_timeout=TIMEOUT_S,
            pool_reset_on_return=None,
            connect_args={"timeout": TIMEOUT_S},
            hide_parameters=True,
        )

        @sa.event.listens_for(engine.sync_engine, "connect")
        def make_commits_durable(connection: sqlite3.Connection, _: object) -> None:
            connection.cursor().execute("PRAGMA synchronous=FULL")

        return engine


def in_batches(ids: Sequence[str], size: int = 500) -> Iterator[Sequence[str]]:
    """Both databases limit the parameters of one statement."""
    return (ids[start : start + size] for start in range(0, len(ids), size))


def _make_folder(file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)


def _unavailable(error: Exception) -> Unavailable:
    cause = getattr(error, "orig", None) or error
    return Unavailable(str(cause).partition("\n")[0] or type(cause).__name__)
