import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from spades.cli.serve import _announce
from spades.server import addresses
from spades.server.config import Config
from tests.guests import Guest, friends_table, play_together
from tests.servers import Server
from tests.tunnels import come_to_an_end


def spades(*arguments, **environment):
    command = [sys.executable, "-m", "spades", *map(str, arguments)]
    env = os.environ | environment
    return subprocess.run(command, capture_output=True, text=True, timeout=90, env=env)


def one_line_of(failed):
    assert failed.returncode == 1 and not failed.stdout
    (line,) = failed.stderr.splitlines()
    return line


def test_a_taken_port_gets_one_line_from_plain_spades(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in one_line_of(
            spades("--port", port, "--db", tmp_path / "db")
        )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["text", "another program's", "cut short"])
def test_an_unreadable_database_gets_one_line_and_is_left_as_it_was(tmp_path, kind):
    file = tmp_path / "db"
    with closing(sqlite3.connect(file)) as other:
        other.executescript("CREATE TABLE recipes (name); CREATE TABLE wines (name);")
    contents = {"text": b"Dear diary" * 99, "cut short": file.read_bytes()[:3000]}
    file.write_bytes(before := contents.get(kind, file.read_bytes()))
    assert f"Cannot use the database {file}" in one_line_of(spades("--port", 0, "--db", file))
    assert file.read_bytes() == before and list(tmp_path.iterdir()) == [file]


def test_a_database_that_will_not_have_us_is_named_without_the_password(postgres):
    url = f"postgresql://spades:hunter2@127.0.0.1:{postgres.port}/postgres"
    line = one_line_of(spades("serve", "--port", 0, "--db", url))
    assert "password authentication failed" in line and "hunter2" not in line


@pytest.mark.parametrize(
    ("arguments", "environment", "message"),
    [
        (["--workers", 2], {}, "--workers needs PostgreSQL"),
        (["--public-url", "cards.example"], {}, "--public-url cannot be 'cards.example'"),
        ([], {"SPADES_SOCKETS_PER_GUEST": "lots"}, "SPADES_SOCKETS_PER_GUEST cannot be 'lots'"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, arguments, environment, message):
    assert message in one_line_of(spades("--db", tmp_path / "db", *arguments, **environment))


def test_on_the_home_network_the_address_and_its_code_are_printed(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "home_address", lambda: "192.0.2.7")
    _announce(Config(host="0.0.0.0", no_browser=True))
    printed = capsys.readouterr().out
    assert "can open http://192.0.2.7:7777" in printed and "█" in printed


def test_several_workers_share_tables_and_stop_together(tmp_path, postgres):
    with Server(
        tmp_path, postgres.new_database(), arguments=["--workers", "2"], cold=True
    ) as server:
        _, tabs = friends_table(server)
        play_together(tabs, lambda: tabs[0].play["last_trick"])
        assert "spades_sockets 4.0" in Guest(server).get("/metrics").text
        children = psutil.Process(server.process.pid).children(recursive=True)
    assert not psutil.wait_procs(children, timeout=30)[1]
    assert '"event": "stopped"' in server.log


def test_thinking_processes_do_not_outlive_a_killed_server(tmp_path):
    with Server(tmp_path, bot_workers=1, cold=True) as server:
        while '"worker_ready"' not in server.log:
            time.sleep(0.1)
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.kill()
        assert children and come_to_an_end(children)


def test_a_backup_of_a_running_server_can_be_served(tmp_path):
    with Server(tmp_path) as server:
        guest = Guest(server)
        tab = guest.join(guest.new_table())
        tab.play_until(lambda: tab.play["legal_cards"])
        done = spades("backup", tmp_path / "copy.db", "--db", server.db)
        assert done.stdout.startswith("Copied 1 game to")
    assert '"event": "stopped"' in server.log
    with Server(tmp_path / "again", tmp_path / "copy.db") as restored:
        assert guest.join(tab.room["id"], restored).play == tab.play


def test_help_needs_neither_the_server_nor_the_kernel():
    code = "import sys, spades.cli; print({'numba', 'fastapi', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
