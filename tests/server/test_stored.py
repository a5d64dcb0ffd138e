"""A stored game, import, shared hand and review open whole."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from spades.records import read_record
from spades.server.http.identity import COOKIE
from spades.store.backup import back_up
from spades.store.location import locate
from spades.tables.ids import review_id
from tests.boards import QUICK, move_clock_to
from tests.guests import Guest
from tests.records.sample import TRICKS
from tests.servers import Server

SAMPLES = Path(__file__).parents[1] / "store" / "samples"
OWNERS_COOKIE = {"cookie": f"{COOKIE}={'s' * 43}"}


def restore(sample, path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    return locate(str(path))


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    restore("format-1-studies.sql", folder / "spades.db")
    with Server(folder) as server:
        yield Guest(server, OWNERS_COOKIE)


def kept(owner, kind):
    (found,) = (each for each in owner.get("/api/record").json()["kept"] if each["kind"] == kind)
    return f"/api/histories/{found['id']}"


def test_the_game_and_its_shared_hand(owner):
    (game,) = owner.get("/api/record").json()["games"]
    assert (game["scores"], game["outcome"]) == ([40, 72], "lost")
    (hand,) = read_record(owner.get(f"{kept(owner, 'share')}/export").content).hands
    assert (hand.names[2], hand.game.scores) == ("Zoë", (40, 72))


def test_the_import_and_its_review(owner):
    history = kept(owner, "import")
    assert read_record(owner.get(f"{history}/export").content).hands[0].game.tricks_won == TRICKS
    review = owner.post(f"{history}/reviews", json={"seat": 2, "hands": [0]}).json()["review"]
    bid = review["hands"][0]["judgements"][0]
    assert (bid["played"], bid["best"], bid["cost"]) == ("Bid 5", "Bid 4", 41.7)


def test_the_first_releases_database_shows_what_it_showed_at_the_same_addresses(tmp_path, empty_db):
    shown = json.loads((SAMPLES / "format-1-whole.json").read_text(encoding="utf-8"))
    # A backup keeps the old schema, so the server migrates it on either kind of database.
    asyncio.run(back_up(restore("format-1-whole.sql", tmp_path / "old.db"), locate(empty_db)))
    with Server(tmp_path, empty_db) as server:
        guest = Guest(server, {"cookie": f"{COOKIE}={'a' * 43}"})
        record, saved = guest.get("/api/record").json(), shown["record"].pop("kept")
        assert is_within(shown["record"], record)
        assert all(a.items() <= b.items() for a, b in zip(saved, record["kept"], strict=True))
        for history_id, pbn in shown["exports"].items():
            export = guest.get(f"/api/histories/{history_id}/export")
            assert read_record(export.text) == read_record(pbn)
        for table_id, expected in shown["tables"].items():
            tab = guest.join(table_id)
            tab.ask("ping")
            chat = {"chat": [line["text"] for line in tab.chat]}
            assert expected.items() <= (tab.play | chat).items()
            if tab.play["winner"] is None:
                tab.do(**tab.command)
        address = f"/api/histories/{shown['review']['id']}/reviews"
        (hand,) = guest.post(address, json={"seat": 2, "hands": [0]}).json()["review"]["hands"]
        judgements = [[j["move"], j["verdict"], j["reason"]] for j in hand["judgements"]]
        assert judgements == shown["review"]["judgements"]


def is_within(old, new):
    """A later release may add fields, at any depth. A table's review has its own address now."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return new in (old, review_id(old))


def test_the_second_releases_database_shows_what_it_showed_years_later(tmp_path, empty_db):
    shown = json.loads((SAMPLES / "format-2.json").read_text(encoding="utf-8"))
    asyncio.run(back_up(restore("format-2.sql", tmp_path / "old.db"), locate(empty_db)))
    server = Server(tmp_path, empty_db, command=QUICK)
    move_clock_to(server, time.time_ns() // 1_000_000 + 1000 * 86_400_000)
    with server:
        phone, bo = (Guest(server, {"cookie": f"{COOKIE}={it * 43}"}) for it in "pb")
        for path, expected in shown["answers"].items():
            assert is_within(expected, phone.get(path).json()), path
        for history_id, pbn in shown["exports"].items():
            export = phone.get(f"/api/histories/{history_id}/export")
            assert read_record(export.text) == read_record(pbn)
        review = shown["review"]
        wish = {"seat": review["seat"], "hands": [0]}
        answer = phone.post(f"/api/histories/{review['id']}/reviews", json=wish).json()
        judgements = answer["review"]["hands"][0]["judgements"]
        assert [[j["move"], j["verdict"]] for j in judgements] == review["judgements"]
        for table_id, expected in shown["tables"].items():
            tab = phone.join(table_id)
            tab.ask("ping")
            assert is_within(expected, tab.play | {"chat": [line["text"] for line in tab.chat]})
            tab.do(**tab.command)
        assert [person["name"] for person in bo.get("/api/blocks").json()["people"]] == ["Zoë"]
        (laptop := Guest(server)).post("/api/sign-in/code", json={"code": shown["code"]})
        assert laptop.get("/api/me").json()["name"] == "Zoë"


def test_a_game_with_an_unknown_rule_is_refused_as_newer_and_the_first_page_still_opens(tmp_path):
    restore("format-1-whole.sql", tmp_path / "spades.db")
    with closing(sqlite3.connect(tmp_path / "spades.db")) as file, file:
        file.execute("""UPDATE events SET body = replace(body, '"boston"', '"moon":1,"boston"')""")
        table_ids = [table_id for (table_id,) in file.execute("SELECT id FROM tables")]
    with Server(tmp_path) as server:
        guest = Guest(server, {"cookie": f"{COOKIE}={'a' * 43}"})
        assert guest.get("/api/home").json()["unfinished"] == []
        for table_id in table_ids:
            assert "newer release" in guest.connect(table_id).receive()["reason"]
