"""The settings of a server that is run for others."""

import sqlite3
from contextlib import closing

import httpx2
import pytest

from spades.server.config import BadConfig, load_config
from tests.guests import Guest
from tests.records.sample import TEXT
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {
        "site_name": "<b>Tom & Jo's</b>",
        "notice": '"><script>',
        "trusted_proxies": "127.0.0.1",
        "megabytes_per_day_per_address": 0.02,
    }
    with Server(tmp_path_factory.mktemp("server"), **settings) as running:
        yield running


def guest_at(server, number):
    """The address is only ever named in a header, by the test as the proxy."""
    return Guest(server, {"x-forwarded-for": f"192.0.2.{number}"})


def test_the_name_and_the_notice_stay_text(server):
    page = Guest(server).get("/t/anything").text
    assert "<title>&lt;b&gt;Tom &amp; Jo&#x27;s&lt;/b&gt;</title>" in page
    assert 'content="&quot;&gt;&lt;script&gt;"' in page
    assert Guest(server).get("/manifest.webmanifest").json()["name"] == "<b>Tom & Jo's</b>"


@pytest.mark.parametrize("bad", [{"chat_days": 0}, {"game_days": "inf"}, {"site_name": "x" * 31}])
def test_a_bad_setting_is_named(bad, monkeypatch):
    ((name, value),) = bad.items()
    monkeypatch.setenv(variable := f"SPADES_{name.upper()}", str(value))
    with pytest.raises(BadConfig, match=variable):
        load_config()


def test_an_address_may_store_only_so_much_however_many_guests_it_makes(server):
    answers = [guest_at(server, 1).post("/api/imports", content=TEXT) for _ in range(30)]
    assert (answers[0].status_code, answers[-1].status_code) == (200, 429)
    assert "stored a lot today" in answers[-1].json()["error"]
    assert guest_at(server, 1).post("/api/tables", json={"kind": "bots"}).status_code == 429

    neighbour = guest_at(server, 2)
    tab = neighbour.join(neighbour.new_table("friends"))
    answers = [tab.ask("rename", name=f"Name {number}") for number in range(25)]
    assert (answers[0]["type"], answers[-1].get("retry")) == ("ack", True)


def test_an_import_is_claimed_when_its_cookie_comes_back(server):
    def unclaimed():
        with closing(sqlite3.connect(server.db)) as database:
            return database.execute("SELECT count(unclaimed_since) FROM histories").fetchone()[0]

    with httpx2.Client(base_url=server.url, trust_env=False) as client:
        address = f"/api/histories/{client.post('/api/imports', content=TEXT).json()['id']}"
        assert Guest(server).get(address).status_code == 200 and unclaimed() == 1
        assert client.get(address).status_code == 200 and unclaimed() == 0
