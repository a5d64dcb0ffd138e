"""The connection to either kind of database, and what its errors mean."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any, Self, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert as postgresql_insert
from sqlalchemy.dialects.sqlite import insert as sqlite_insert
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from spades.app.background import right_of_way
from spades.app.errors import Conflict, Rejected, Unavailable
from spades.store import postgres, sqlite
from spades.store.location import BadDatabase, describe, is_sqlite
from spades.store.migrate import migrate

T = TypeVar("T")
TIMEOUT_S = 10
ROWS_A_WRITE = 100
"""On SQLite, every move waits while anything else is written."""
_WAL_TRIES = 200
_KEYS_ON_THE_LOOP = 100
"""More are looked up in a thread: each may have to come from the disk."""
# SQLSTATE classes: cardinality, bad data, bad SQL and a program's limit. Then "not allowed".
_COMMANDS_FAULT, _NOT_ALLOWED = ("21", "22", "42", "54"), "42501"
_SQLITE_COMMANDS_FAULT = ("SQLITE_ERROR", "SQLITE_TOOBIG", "SQLITE_MISMATCH", "SQLITE_RANGE")


class Database:
    """Connects only when it is used. `open` also brings the schema up to date."""

    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.shared = not is_sqlite(url)
        """Whether it is meant for many processes."""
        self._errors: tuple[type[Exception], ...] = (
            sa.exc.DBAPIError,
            sa.exc.TimeoutError,
            OSError,
        )
        self._drivers: Any = None
        self._quick_reader, self._quick_writer = sqlite.QuickReader(url), sqlite.QuickWriter(url)
        self._write_turn = _Turn()
        if self.shared:
            self._errors += postgres.driver_errors()
            self._engine = postgres.engine(url, TIMEOUT_S)
            self._reading = self._engine.execution_options(isolation_level="AUTOCOMMIT")
            self._writing = self._reading
        else:
            self._errors += (sqlite3.Error,)
            self._engine = self._writing = sqlite.engine(url, 1, TIMEOUT_S)
            self._reading = sqlite.engine(url, 2, TIMEOUT_S)

    @classmethod
    async def open(cls, url: sa.URL) -> Self:
        """Connects and migrates. Raises `BadDatabase`, and leaves what it found as it was."""
        database = cls(url)
        try:
            if not database.shared:
                await asyncio.to_thread(sqlite.create, url)
            async with database.transaction() as connection:
                upgraded = await connection.run_sync(migrate)
            if not database.shared:
                await asyncio.to_thread(sqlite.make_private, url)
                await database._use_wal()
                if upgraded:  # An earlier release may have left deleted text in free pages.
                    await database.rows(sa.text("VACUUM"))
        except (Unavailable, Rejected, BadDatabase, OSError, ValueError) as error:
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
        self._quick_reader.close()
        await self._quick_writer.close()
        await self._reading.dispose()
        await self._engine.dispose()

    def transaction(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._begin(self._engine)

    async def rows(
        self, statement: sa.Executable, parameters: dict[str, Any] | None = None
    ) -> Sequence[Any]:
        """Runs one statement by itself, which saves the round trips of BEGIN and COMMIT."""
        engine = self._reading if statement.is_select else self._writing
        async with self._begin(engine) as connection:
            result = await connection.execute(statement, parameters)
            return result.all() if result.returns_rows else ()

    async def column(self, query: sa.Select[T]) -> list[T]:
        return [row[0] for row in await self.rows(query)]

    async def value(self, query: sa.Select[T]) -> T | None:
        """None if there is no row."""
        return next(iter(await self.column(query)), None)

    async def put(self, table: sa.Table, row: dict[str, Any], *updated: str) -> None:
        """An `upsert` by itself."""
        await self.rows(self.upsert(table, *updated), row)

    async def settle(self, table: sa.Table, row: dict[str, Any]) -> sa.Row[Any]:
        """The row that stands: this one, unless another with its key was written first."""
        same = (column == row[column.name] for column in table.primary_key)
        async with self.transaction() as connection:
            await connection.execute(self.upsert(table), row)
            return (await connection.execute(table.select().where(*same))).one()

    async def few_at_a_time(
        self, column: sa.Column[str], value: str
    ) -> AsyncIterator[sa.ColumnElement[bool]]:
        """Conditions for a few rows with that value, until the caller has changed all of them."""
        key = column.table.primary_key
        some = sa.select(*key).where(column == value).correlate(None)
        while await self.rows(some.limit(1)):
            yield sa.tuple_(*key).in_(some.limit(ROWS_A_WRITE))

    async def raw_rows(self, sql: str, *values: object) -> Sequence[Any]:
        """`rows` for what every move or page runs, in SQL with `$1`, `$2`... for its values.

        It goes straight to the driver, as SQLAlchemy costs many times what such a query does.
        A `SELECT` must be quick, and find its rows by a key. `= ANY($1)` takes a list.
        """
        try:
            if self.shared:
                return await self._on_a_driver(lambda driver: driver.fetch(sql, *values))
            return await self._sqlite_rows(sqlite.translated(sql), values)
        except self._errors as error:
            raise _meaning_of(error) from error

    async def raw_write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        """One statement like those of `raw_rows` for each row of values, in one transaction."""
        if not self.shared:
            sql = sqlite.translated(sql)
            await self.write_sqlite(*((sql, sqlite.parameters(row)) for row in rows))
            return
        try:
            await self._on_a_driver(lambda driver: driver.executemany(sql, rows))
        except self._errors as error:
            raise _meaning_of(error) from error

    async def write_sqlite(self, *statements: sqlite.Statement) -> Sequence[Any]:
        """As one transaction, and as directly as `raw_rows`. Returns the rows of the last."""
        try:
            async with self._write_turn:
                return await self._quick_writer.run(statements)
        except self._errors as error:
            raise _meaning_of(error) from error

    def upsert(self, table: sa.Table, *updated: str) -> sa.Insert:
        """An insert that, where the key exists, sets only the `updated` columns."""
        insert = postgresql_insert(table) if self.shared else sqlite_insert(table)
        if not updated:
            return insert.on_conflict_do_nothing()
        changes = {name: insert.excluded[name] for name in updated}
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)

    async def _on_a_driver(self, run: Callable[[Any], Awaitable[Sequence[Any]]]) -> Sequence[Any]:
        pool = self._drivers = self._drivers or await postgres.driver_pool(self.url)
        async with asyncio.timeout(TIMEOUT_S):  # The pool's own limit costs a task.
            driver = await pool.acquire()
        try:
            return await run(driver)
        finally:
            await pool.release(driver, timeout=TIMEOUT_S)

    async def _sqlite_rows(self, sql: str, given: Sequence[object]) -> Sequence[Any]:
        values = sqlite.parameters(given)
        if not sql.lstrip().startswith("SELECT"):
            return await self.write_sqlite((sql, values))
        few = all(len(it) <= _KEYS_ON_THE_LOOP for it in given if isinstance(it, list))
        if few and (rows := self._quick_reader.rows(sql, values)) is not None:
            return rows
        async with self._begin(self._reading) as connection:
            return (await connection.exec_driver_sql(sql, values)).all()

    @asynccontextmanager
    async def _begin(self, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
        blocks_moves = not (self.shared or engine is self._reading)
        try:
            async with self._write_turn if blocks_moves else nullcontext():
                with right_of_way() if blocks_moves else nullcontext():
                    async with engine.begin() as connection:
                        yield connection
        except self._errors as error:
            raise _meaning_of(error) from error


class _Turn(asyncio.Lock):
    """SQLite has one writer at a time, and a queue is fairer than its retries."""

    async def __aenter__(self) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await self.acquire()
        except TimeoutError:
            raise sa.exc.TimeoutError from None


class Repository:
    """The queries on one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database


def in_batches(ids: Sequence[str], size: int = 500) -> Iterator[Sequence[str]]:
    """Both databases limit the parameters of one statement."""
    return (ids[start : start + size] for start in range(0, len(ids), size))


def _meaning_of(error: Exception) -> Conflict | Rejected | Unavailable:
    if isinstance(error, sa.exc.TimeoutError):
        return Unavailable("earlier commands are still waiting for the database")
    cause = getattr(error, "orig", None) or error
    reason = str(cause).partition("\n")[0] or type(cause).__name__
    state, name = getattr(cause, "sqlstate", None) or "", getattr(cause, "sqlite_errorname", "")
    if state.startswith("23") or isinstance(cause, sqlite3.IntegrityError):
        return Conflict()
    if (
        state.startswith(_COMMANDS_FAULT) and state != _NOT_ALLOWED
    ) or name in _SQLITE_COMMANDS_FAULT:
        return Rejected(reason)
    return Unavailable(reason)
