"""A consistent copy of a live database into a new one, of either kind."""

from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from spades.store.database import Database, Unavailable
from spades.store.location import BadDatabase, describe, is_sqlite
from spades.store.migrate import migrate, revision_of
from spades.store.schema import chat, presence, processes, tables

_ROWS_AT_ONCE = 2000
_NOT_COPIED = (presence.name, processes.name, "alembic_version")


async def back_up(source_url: sa.URL, target_url: sa.URL) -> int:
    """Returns how many games were copied. The source is never written to, not even to migrate."""
    target_file = Path(str(target_url.database)) if is_sqlite(target_url) else None
    _check_files(source_url, target_file)
    source, target = Database(source_url), Database(target_url)
    try:
        async with source.transaction() as reading, target.transaction() as writing:
            # One snapshot for every table, while play goes on.
            isolate = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            await reading.exec_driver_sql(isolate if source.shared else "BEGIN")
            return await _copy(reading, writing)
    except (Unavailable, BadDatabase) as error:
        await target.close()
        _discard(target_file)
        route = f"{describe(source_url)} to {describe(target_url)}"
        raise BadDatabase(f"Cannot copy {route}: {error}.") from None
    finally:
        await source.close()
        await target.close()


async def _copy(reading: AsyncConnection, writing: AsyncConnection) -> int:
    revision = await reading.run_sync(revision_of)
    if revision is None:
        raise BadDatabase("Spades has stored nothing there")
    if await writing.run_sync(revision_of) is not None:
        raise BadDatabase("the destination is not empty")
    others = await writing.run_sync(lambda connection: sa.inspect(connection).get_table_names())
    await writing.run_sync(migrate, revision)
    made = sa.MetaData()
    await writing.run_sync(made.reflect)
    for table in made.sorted_tables:
        if table.name not in (*_NOT_COPIED, *others):
            columns = [sa.column(column.name, column.type.as_generic()) for column in table.c]
            rows = await reading.stream(sa.table(table.name, *columns).select())
            async for batch in rows.mappings().partitions(_ROWS_AT_ONCE):
                await writing.execute(table.insert(), [dict(row) for row in batch])
    if writing.dialect.name == "postgresql":
        sequence = sa.func.pg_get_serial_sequence(chat.name, chat.c.id.name)
        await writing.execute(sa.select(sa.func.setval(sequence, sa.func.max(chat.c.id))))
    return await writing.scalar(sa.select(sa.func.count()).select_from(tables)) or 0


def _check_files(source_url: sa.URL, target_file: Path | None) -> None:
    if is_sqlite(source_url) and not Path(str(source_url.database)).is_file():
        raise BadDatabase(f"There is no database at {describe(source_url)}.")
    if target_file and target_file.exists():
        raise BadDatabase(f"{target_file} exists already, and was left as it is.")


def _discard(file: Path | None) -> None:
    if file:
        file.unlink(missing_ok=True)
