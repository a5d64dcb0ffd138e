"""`--workers`: a server process that dies is replaced, whatever state the database is in."""

import time
from contextlib import suppress

import httpx2
import psutil

from tests.guests import Guest
from tests.postgres import Postgres
from tests.servers import Server


def until(condition):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            if condition():
                return
        time.sleep(0.2)
    raise AssertionError("It never came true.")


def test_processes_that_die_in_an_outage_are_replaced_and_leave_no_gauge(tmp_path, postgres):
    with (
        Postgres() as database,  # Of its own, as it is crashed.
        Server(tmp_path, database.new_database(), arguments=["--workers", "2"]) as server,
    ):
        guest = Guest(server)
        table_id = guest.new_table()
        guest.join(table_id)
        assert "spades_sockets 1.0" in guest.get("/metrics").text
        until(lambda: server.log.count('"started"') == 2)

        database.crash()
        for child in psutil.Process(server.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        until(lambda: server.log.count('"started"') == 4)
        assert guest.get("/healthz").status_code == 503
        assert "spades_sockets 0.0" in guest.get("/metrics").text

        database.start()
        until(lambda: guest.get("/healthz").status_code == 200)
        assert server.process.poll() is None
