"""Databases with the schema and no players. Copying one is far quicker than migrating it."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from spades.store.database import Database
from spades.store.location import locate


def run_apart(coroutine):
    """In a thread of its own, as the caller's may be running an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def migrate(db):
    await (await Database.open(locate(db))).close()


def migrated_file(path):
    """What `--db` takes. All such files have the same name for their cookie."""
    Path(path).write_bytes(_migrated_bytes())
    return str(path)


@cache
def _migrated_bytes():
    with tempfile.TemporaryDirectory() as folder:
        run_apart(migrate(f"{folder}/spades.db"))
        return Path(folder, "spades.db").read_bytes()
