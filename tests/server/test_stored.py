"""What each release stored opens whole."""

import asyncio
import json
import sqlite3
import time
from base64 import urlsafe_b64decode
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import jwt
import pytest

from spades.app import clock
from spades.records import read_record
from spades.server.config import Config
from spades.server.http.identity import COOKIE
from spades.server.launch import _open_database
from spades.store.backup import back_up
from spades.store.feature import Ages
from spades.store.location import locate
from spades.store.retention import expire
from spades.tables.ids import review_id
from tests.app import hosts
from tests.app.samples import change
from tests.boards import QUICK, move_clock_to
from tests.guests import Guest
from tests.offline.test_stored import HOUSE, NOTES, check_pad
from tests.push_service import public_key, push_service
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


THIRD_WRITTEN_AT, DAY_MS = 1_798_758_014_000, 86_400_000
CLUB = "/clubs/4a332af4df5ed8fb-4ce7b0d7c5041e29"
CUP, ONLINE = "/tournaments/db966f4f9cf6df93369b4081", "/tournaments/202471fcf91402c3a891142e"
PUSH_KEY = "BMG3yg6Xrv_OxSGljNXrk9HCCo_96ZsMLh_5WBiKvvank-5_azeycXMY7rkzBFT0ok0ZJY3UeikfvBZSPgo8Hic"


@pytest.fixture
async def third(request, tmp_path, empty_db, monkeypatch):
    """A server on the third release's database, so many days after that was written."""
    now = THIRD_WRITTEN_AT + request.param * DAY_MS
    monkeypatch.setattr(clock, "time", SimpleNamespace(time_ns=lambda: now * 1_000_000))
    monkeypatch.setattr(hosts, "COOKIE", "spades_guest_8cb0e40f")  # The name that it gave out.
    await back_up(restore("format-3.sql", tmp_path / "old.db"), locate(empty_db))
    settings = await _open_database(Config(db=empty_db))
    async with push_service() as service, hosts.open_server(empty_db, **settings) as server:
        await expire(server.process.store, Ages.at(now, server.process.context.site))
        server.push_service = service
        yield server


def browsers(server, letters):
    """Zoë has z and, on a linked phone, p. Bo, Cy and Di have their initials."""
    tabs = [hosts.ServerTab(server, letter * 43) for letter in letters]
    return [server._opened(tab) for tab in tabs]


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


async def standings(page, path):
    rows = (await page.ask("GET", f"{path}/board"))["standings"]
    return columns(rows, "name", "wins", "losses", "difference")


@pytest.mark.anyio
@pytest.mark.parametrize("third", [0], indirect=True)
async def test_an_evening_goes_on_after_an_upgrade_from_the_third_release(third):
    zoe, bo, cy = browsers(third, "zbc")
    table = "/t/f9ee2b95c9afc77d9c52afaa"
    (invitation,) = (await bo.ask("GET", "/invitations"))["received"]
    assert (invitation["other"]["name"], invitation["address"]) == ("Zoë", table)
    assert (await cy.ask("GET", "/codes/024816226"))["path"] == table
    assert (await cy.ask("GET", "/codes/308627567"))["path"] == CUP
    waiting = columns((await bo.ask("GET", CLUB))["tables"], "id", "yours", "free_seats")
    assert waiting == [("7599aa63c4639c48733b203d", True, 3)]
    pad = await bo.ask("GET", "/scorepads/079187f3eac465f1557ae792")
    assert columns(pad["sides"], "name", "score") == [("Bo & Uncle Joe", 61), ("Cy & Flo", 60)]
    assert (pad["yours"], pad["arranged"]["place"]["path"]) == (True, CUP)
    laptop = third.stranger()
    await laptop.ask("POST", "/sign-in/link", {"token": "8bf560beaa2aa41b65bf5dc7"})
    assert (await laptop.ask("GET", "/me"))["name"] == "Zoë"

    endpoint = "https://fcm.googleapis.com/fcm/send/sample"
    assert await zoe.ask("GET", "/push") == {"key": PUSH_KEY, "endpoint": endpoint}
    third.process.context.notices.push(zoe.player, title="Your turn", path=table, tag="turn")
    await third.settle()
    assert third.push_service.asked == [endpoint]
    ((headers, _),) = third.push_service.received
    token = headers["authorization"].removeprefix("vapid t=").removesuffix(f", k={PUSH_KEY}")
    jwt.PyJWS().decode(token, public_key(urlsafe_b64decode(PUSH_KEY + "=")), ["ES256"])


@pytest.mark.anyio
@pytest.mark.parametrize("third", [365], indirect=True)
async def test_the_third_releases_players_and_games_a_year_later(third):
    zoe, cy, di = browsers(third, "pcd")
    me = await zoe.ask("GET", "/me")
    assert (me["name"], me["face"], len(me["devices"]), len(me["passkeys"])) == ("Zoë", "owl", 2, 1)
    assert list((await zoe.ask("GET", "/progress"))["copies"].values()) == [NOTES]
    people = columns((await zoe.ask("GET", "/people"))["people"], "name", "together", "against")
    assert sorted(people) == [("Bo", [1, 1], [0, 0]), ("Cy", [0, 0], [1, 0])]  # She dropped Di.
    assert (await cy.ask("GET", "/people"))["hiding"]
    assert columns((await di.ask("GET", "/blocks"))["people"], "name") == [("Bo",)]
    laptop = third.stranger()
    await laptop.ask("POST", "/sign-in/code", {"code": "3HTG-6WYP-PCZ7-K3YC-79RR"})
    assert (await laptop.ask("GET", "/me"))["name"] == "Zoë"

    record = await zoe.ask("GET", "/record")
    assert columns(record["games"], "id", "partner", "opponents", "scores", "outcome") == [
        ("0789a613cd4899c896263e6d", "Bo", ["Cy", "Di"], [82, -80], "won"),
        ("b1cccd43dca687066e631e14", "Bo", ["Finch", "Wren"], [-80, 135], "lost"),
    ]
    assert columns(record["kept"], "id", "scores") == [("335a9c16eb0240d7de6cc4db", [95, 201])]
    replay = await zoe.ask("GET", "/histories/b1cccd43dca687066e631e14/hands/0")
    assert replay["frames"][-1]["tricks"] == [2, 0, 3, 8]
    await check_pad(zoe, "4e59b73f8501537b0e54b575")

    await zoe.open("adffb21a4f2960db0b4eb67c")
    await zoe.beat()
    said = [line["text"] for it in zoe.heard if it["type"] == "chat" for line in it["lines"]]
    assert said == ["Good luck, Bo"]
    assert columns(zoe.state["play"]["sides"], "score", "sets_running") == [(-80, 1), (135, 0)]
    await zoe.open("41ed858be9656d557d2fb62f")
    assert HOUSE.items() <= zoe.state["room"]["rules"]["fields"].items()
    assert " ".join(zoe.state["play"]["hand"]) == "5C 8C TC JC QC 6D 7D KD 3H 5H KH AH 7S"
    assert zoe.state["play"]["trick"]["cards"] == [{"seat": 1, "card": "AC"}]
    await zoe.do(**zoe.next_command)


@pytest.mark.anyio
@pytest.mark.parametrize("third", [365], indirect=True)
async def test_the_third_releases_club_and_tournaments_a_year_later(third):
    async def season(number):
        rows = await zoe.ask("GET", f"{CLUB}/seasons/{number}")
        return columns(rows, "name", "won", "lost", "margin")

    zoe, bo, cy, di = browsers(third, "pbcd")
    club = await zoe.ask("GET", CLUB)
    assert (club["name"], f"/clubs/{club['link']}") == ("Family", CLUB)
    assert HOUSE.items() <= club["rules"]["fields"].items()
    assert columns(club["members"], "name", "owner") == [
        ("Zoë", True),
        ("Bo", False),
        ("Cy", False),
    ]
    assert columns(club["removed"], "name") == [("Di",)]
    await di.ask("GET", CLUB, status=403)
    # 31 December 2027 at 19:30 in Chicago.
    assert columns(club["nights"], "name", "at") == [("Fridays", 1_830_303_000_000)]
    assert columns(club["seasons"], "name") == [("Spring",), ("Season 1",)]
    assert await season(1) == [("Bo", 0, 1, -215), ("Zoë", 0, 1, -215)]
    assert await season(2) == [
        *((name, 1, 0, 190) for name in ("Bo", "Uncle Joe")),
        *((name, 1, 0, 100) for name in ("Cy", "Flo")),
        *((name, 0, 1, -100) for name in ("Ida", "Jo")),
        *((name, 0, 1, -190) for name in ("Gus", "Hal")),
    ]

    assert columns(await zoe.ask("GET", "/tournaments"), "name", "line") == [
        ("Online night", "Round 1 of 2"),
        ("Winter Cup", "Final"),
    ]
    assert await standings(zoe, CUP) == [
        ("Aces", 1, 0, 190),
        ("Cy & Flo", 1, 0, 100),
        ("Ida & Jo", 0, 1, -100),
        ("Gus & Hal", 0, 1, -190),
    ]
    lines = {line["seq"]: line["text"] for line in await zoe.ask("GET", f"{CUP}/log")}
    assert "\u2068Gus & Hal\u2069 beat" in lines[8] and "\u2068Aces\u2069 beat" in lines[9]
    final = (await bo.ask("GET", CUP))["you"]["game"]
    assert columns(final["sides"], "names") == [(["Bo", "Uncle Joe"],), (["Cy", "Flo"],)]
    await change(cy, CUP, "organize", token="0c590df27dec33cfaa75f002")
    state = await change(cy, CUP, "result", game=final["id"], revision=0, scores=[510, 340])
    assert (state["winner"], state["club"]["path"]) == ("Aces", CLUB)

    assert await standings(cy, ONLINE) == [
        ("Zoë", 1, 0, 162),
        ("Bo", 1, 0, 162),
        ("Di", 0, 1, -162),
        ("Cy", 0, 1, -162),
    ]
    game = (await di.ask("GET", ONLINE))["you"]["game"]
    assert (game["table_id"], game["result"]["scores"]) == ("fad270b3ee46b6631556e53b", [82, -80])
    assert (await change(cy, ONLINE, "draw", after=1))["round"]["name"] == "Round 2 of 2"
