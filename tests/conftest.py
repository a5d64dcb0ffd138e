import gc
import os
import shutil
import tempfile
import time
from pathlib import Path

# Before NumPy loads. Its spare threads only spin, beside another worker's tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from spades.offline.build.site import build_site
from tests import chance
from tests.caddy import Caddy
from tests.databases import migrated_file
from tests.postgres import Postgres, find_programs
from tests.servers import Server

LONGEST = "browser", "training"

Server.may_fork = True
gc.set_threshold(50_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# It is about noon there, so the day of the daily deals does not turn under a test.
os.environ["SPADES_TIME_ZONE"] = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="spades-draws-")
    config.add_cleanup(folder.cleanup)
    os.environ[chance.FILE] = f"{folder.name}/draws"
    chance.install()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    chance.begin(item.nodeid)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if _starts_a_program(item) or item.path.name == "library.md":  # That asks the coach.
            item.add_marker("slow")
    # The long files first, so that no core is left with one of them at the end.
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda it: (it.path.parent.name not in LONGEST, it.path not in slow))


def pytest_collection_finish():
    gc.freeze()  # What has been imported stays.


def _starts_a_program(item):
    """A browser, a server, PostgreSQL or the site's build."""
    fixtures = {"browser", "postgres", "site"}.intersection(getattr(item, "fixturenames", ()))
    return fixtures or "postgresql" in item.name or hasattr(getattr(item, "module", 0), "Server")


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("PostgreSQL is not installed (on Debian: apt-get install postgresql)")
    with Postgres("-c fsync=off -c jit=off -c autovacuum=off") as server:
        yield server


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    if (program := shutil.which("caddy")) is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Caddy is not installed (on Debian: apt-get install caddy)")
    return Caddy(program, tmp_path_factory.mktemp("caddy"))


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    """What `--db` takes, for a database of each kind that has the schema and no players."""
    if request.param == "sqlite":
        return migrated_file(tmp_path / "spades.db")
    return request.getfixturevalue("postgres").migrated_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_db(request, tmp_path):
    """The same with no schema, to migrate or to restore a backup into."""
    if request.param == "sqlite":
        return str(tmp_path / "spades.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built static site, which no test may change. `scripts/test` names its own."""
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("host") / "spades"
    build_site(folder)
    return folder
