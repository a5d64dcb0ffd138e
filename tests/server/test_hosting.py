"""Proxies, cookies and the address that a start opens, on real servers."""

import asyncio
import socket

import httpx2
import pytest

from spades.server.http.identity import new_token
from spades.store.backup import back_up
from spades.store.location import locate
from tests.guests import Guest
from tests.servers import Server
from tests.store.test_files import restore

PUBLIC = "https://cards.example:8443"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("proxied"), public_url=PUBLIC, tables_per_address=1) as it:
        yield it


def test_behind_a_proxy_on_loopback_each_address_has_its_own_limits(server):
    def open_table(address):
        guest = Guest(server, {"x-forwarded-for": address})
        return guest.post("/api/tables", json={"kind": "bots"}).status_code

    # The last has made up an address, and the proxy has added the true one.
    chains = "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"
    assert [open_table(chain) for chain in chains] == [200, 200, 429]


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "cards.example"},
        {"x-forwarded-for": "192.0.2.1"},
        {"x-forwarded-for": "127.0.0.1"},
        {"x-real-ip": "192.0.2.1"},
        {"forwarded": "for=192.0.2.1"},
        {"x-forwarded-proto": "https"},
    ],
)
def test_a_forwarded_request_may_not_read_the_metrics(server, headers):
    assert Guest(server).get("/metrics").status_code == 200
    assert Guest(server, headers).get("/metrics").status_code == 403


def test_nor_may_one_that_nginx_passes_on_with_nothing_set(server):
    with socket.create_connection(("127.0.0.1", server.port)) as proxy:
        proxy.sendall(f"GET /metrics HTTP/1.0\r\nHost: 127.0.0.1:{server.port}\r\n\r\n".encode())
        assert b" 403 " in proxy.recv(100)


def test_a_proxy_may_leave_the_port_out_of_the_host(server):
    guest = Guest(server, {"host": "cards.example", "origin": PUBLIC})
    assert "Secure" in guest.get("/api/home").headers["set-cookie"]


def test_two_servers_on_one_host_each_keep_their_player_wherever_they_move(tmp_path, empty_db):
    def games(server):
        return len(browser.get(f"{server.url}/api/home").json()["unfinished"])

    def play(server):
        browser.post(f"{server.url}/api/tables", json={"kind": "bots"}).raise_for_status()

    browser = httpx2.Client(trust_env=False)  # Like a browser, it ignores a cookie's port.
    browser.cookies.set("spades_guest", new_token(), domain="127.0.0.1")
    with browser, Server(tmp_path / "one") as one:
        with Server(tmp_path / "other", tmp_path / "other.db") as other:
            Guest(one, {"cookie": f"spades_guest={browser.cookies['spades_guest']}"}).new_table()
            play(other)
            browser.delete(f"{other.url}/api/record").raise_for_status()
            assert (games(one), games(other)) == (1, 0)
            play(other)
        asyncio.run(back_up(locate(other.db), locate(empty_db)))
        with Server(tmp_path / "moved", empty_db) as moved:
            assert (games(one), games(moved)) == (1, 1)


def test_a_new_database_opens_at_localhost_and_an_older_one_where_its_players_are(tmp_path):
    restore("format-2.sql", tmp_path / "old.db")
    for name, host in ("new", "localhost"), ("old", "127.0.0.1"):
        for start in "first", "second":
            with Server(tmp_path / name / start, tmp_path / f"{name}.db") as server:
                assert f"Spades is at http://{host}:{server.port} " in server.log
                table_id = (guest := Guest(server)).new_table("friends")
                invite = guest.get(f"/api/tables/{table_id}/invite").json()
                assert invite["url"].startswith(f"http://{host}:")
