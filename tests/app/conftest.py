import logging

import pytest

from tests.app.hosts import OfflineHost, open_server
from tests.databases import migrated_file


@pytest.fixture(params=["sqlite", "offline"])
async def host(request, tmp_path, caplog):
    """`on(...)` names other hosts. A test fails if the host logs an error."""
    if request.param == "offline":
        yield (offline := OfflineHost())
        await offline.close()
    else:
        if request.param == "sqlite":
            db = migrated_file(tmp_path / "spades.db")
        else:
            db = request.getfixturevalue("postgres").migrated_database()
        async with open_server(db) as server:
            yield server
    errors = [it for it in caplog.get_records("call") if it.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])


@pytest.fixture
async def page(host):
    return host.tab()
