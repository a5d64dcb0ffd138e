import pytest

from benchmarks import faults
from tests.postgres import Postgres


@pytest.mark.anyio
@pytest.mark.usefixtures("postgres")  # For its skip: this test crashes a server of its own.
async def test_kills_and_a_database_crash_lose_double_and_stick_nothing():
    with Postgres() as postgres:
        report = await faults.run(postgres, games=8, hands=2, seed=7, at_once=4, think_s=0.06)
    assert (report.games, report.lost, report.doubled, report.stuck) == (8, 0, 0, 0)
    assert report.kills and report.database_crashes and report.moves_acknowledged
    assert report.server_errors == 0
