import asyncio
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from spades.server import addresses
from spades.server.app import create_app
from spades.server.config import Config
from spades.server.wire import EXTENSION
from spades.tables.messages import PROTOCOL

HOME = "http://127.0.0.1:7777"


def wired(app):
    """Starlette's client has no `Wire`."""

    async def serve(scope, receive, send):
        def write(text):
            return asyncio.ensure_future(send({"type": "websocket.send", "text": text}))

        extensions = {EXTENSION: {"wire": SimpleNamespace(write=write, unread=0)}}
        await app(scope | {"extensions": extensions}, receive, send)

    return serve


@pytest.fixture
def visit(tmp_path):
    """The app in this process: no socket is opened, whatever the address."""

    def client(url=HOME, peer="127.0.0.1", **settings):
        app = create_app(Config(db=str(tmp_path / "db"), bot_workers=0, **settings))
        return TestClient(wired(app), base_url=url, client=(peer, 1))

    return client


def test_the_cookie_is_http_only_and_lax_and_keeps_the_guest(visit):
    with visit() as client:
        cookie = client.get("/api/home").headers["set-cookie"]
        assert "HttpOnly" in cookie and "SameSite=Lax" in cookie and "Secure" not in cookie
        assert client.get("/api/home").headers["set-cookie"] == cookie


@pytest.mark.parametrize(
    ("settings", "host", "status"),
    [
        ({}, "localhost:7777", 200),
        ({}, "[::1]:7777", 200),
        ({}, "rebound.example", 400),
        ({}, "localhost.example", 400),
        ({}, "192.0.2.7", 400),
        ({"host": "0.0.0.0"}, "192.0.2.7:7777", 200),
        ({"host": "0.0.0.0"}, "rebound.example", 400),
        ({"public_url": "https://Cards.example/"}, "cards.example", 200),
        ({"allowed_hosts": "a.example, b.example"}, "b.example:80", 200),
    ],
)
def test_only_expected_hosts_are_answered(visit, settings, host, status):
    with visit(**settings) as client:
        assert client.get("/healthz", headers={"host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:8000", "null"])
def test_another_origin_is_refused(visit, origin):
    with visit() as client:
        made = client.post("/api/tables", json={"kind": "bots"}, headers={"origin": HOME})
        refused = client.post("/api/tables", json={"kind": "bots"}, headers={"origin": origin})
        assert (made.status_code, refused.status_code) == (200, 403)
        url = f"ws://127.0.0.1:7777/api/tables/{made.json()['id']}/socket?protocol={PROTOCOL}"
        with client.websocket_connect(url, headers={"origin": HOME}) as socket:
            assert socket.receive_json()["type"] == "state"
        with pytest.raises(WebSocketDisconnect):
            client.websocket_connect(url, headers={"origin": origin}).__enter__()


def test_a_link_from_another_site_opens_the_page_but_not_the_api(visit):
    with visit() as client:
        headers = {"sec-fetch-site": "cross-site"}
        assert client.get("/t/abc", headers=headers).status_code == 200
        assert client.get("/api/home", headers=headers).status_code == 403


def test_a_large_body_is_refused_even_with_no_length_given(visit):
    with visit() as client:
        json = {"content-type": "application/json"}
        for content in (b" " * 2**21, iter([b" " * 2**21])):
            assert client.post("/api/tables", content=content, headers=json).status_code == 413


@pytest.mark.parametrize("path", ["/%2e%2e/app.py", "/assets/gone.js", "/api/nothing", "/a%00.b"])
def test_only_the_pages_own_files_are_served(visit, path):
    with visit() as client:
        assert client.get(path).status_code == 404


def test_metrics_are_not_for_the_public(visit):
    with visit(peer="192.0.2.7") as client:
        assert client.get("/metrics").status_code == 403


@pytest.mark.parametrize(
    ("settings", "base", "reach"),
    [
        ({}, HOME, "this_computer"),
        ({"host": "0.0.0.0"}, "http://192.0.2.7:7777", "home_network"),
        ({"host": "0.0.0.0", "public_url": "https://a.example:443"}, "https://a.example", "anyone"),
    ],
)
def test_an_invite_uses_the_best_address_there_is(visit, monkeypatch, settings, base, reach):
    monkeypatch.setattr(addresses, "home_address", lambda: "192.0.2.7")
    with visit(**settings) as client:
        table_id = client.post("/api/tables", json={"kind": "friends"}).json()["id"]
        invite = client.get(f"/api/tables/{table_id}/invite").json()
        assert (invite["url"], invite["reach"]) == (f"{base}/t/{table_id}", reach)


def test_behind_tls_the_cookie_is_secure(visit):
    with visit("http://cards.example", public_url="https://cards.example") as client:
        assert "Secure" in client.get("/api/home").headers["set-cookie"]
