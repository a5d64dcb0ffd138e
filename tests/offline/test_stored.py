"""What a device stored, and what it exported, in each format. The samples are never edited."""

import json
from pathlib import Path

import pytest

from tests.app.hosts import open_server
from tests.databases import migrated_file
from tests.offline.browser import Disk, Tab
from tests.offline.test_record import restore, review

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).parent / "samples"
FINISHED, IN_PLAY = "82620b4edc603f67f23b7dcb", "d1564520c6deebd80e057cc3"
HOUSE = {
    "table_minimum": 10,
    "first_hand_minimum": 3,
    "ten_for_200": True,
    "ten_value": 250,
    "blind_contract": 6,
    "blind_set_doubled": True,
    "sets_running_to_lose": 2,
    "renege": "set",
}
NOTES = {
    "spades.lessons": '{"finished":["tricks","bags"]}',
    "spades.houses": '{"houses":[{"name":"Zoë’s","text":"standard,table_minimum=10,'
    "first_hand_minimum=3,ten_for_200=true,ten_value=250,blind_contract=6,blind_set_doubled=true,"
    'sets_running_to_lose=2,renege=set","at":1798757987138}],"forgotten":[]}',
}


@pytest.mark.parametrize("source", ["database", "export"])
async def test_the_first_format_opens_whole(source):
    if source == "database":
        tab = Tab(Disk(json.loads((SAMPLES / "format-1.json").read_text())), kernel=False)
    else:
        tab = Tab(kernel=False)
        restored = await restore(tab, (SAMPLES / "format-1.zip").read_bytes())
        assert restored.pop("notes") == {"spades.settings": '{"sound":false}'}
        assert restored == {"games": 2, "imports": 1, "scorepads": 1}

    record = await tab.ask("GET", "/record")
    scores = {game["table_id"]: game["scores"] for game in record["games"]}
    assert scores == {FINISHED: [70, 51], IN_PLAY: [43, 60]}
    assert (await review(tab, FINISHED))["hands"][0]["points_lost"] == 53.5
    replay = await tab.ask("GET", f"/histories/{record['kept'][0]['id']}/hands/0")
    assert sum(replay["frames"][-1]["tricks"]) == 13
    [pad] = await tab.ask("GET", "/scorepads")
    sides = (await tab.ask("GET", f"/scorepads/{pad['id']}"))["sides"]
    assert [(side["name"], side["score"]) for side in sides] == [("Ada & Cy", 61), ("Bo & Di", 60)]

    assert [game["id"] for game in (await tab.ask("GET", "/home"))["unfinished"]] == [IN_PLAY]
    await tab.open(IN_PLAY)
    assert " ".join(tab.view.hand) == "TD JD KD TH QH KH AH 5S 7S QS AS"
    assert tab.view.trick.cards == ("2D", "AD", "3D")
    await tab.play_hand()
    assert tab.table.hands_played == 2


async def check_pad(page, pad_id=None):
    """Every sample of schema 0012's release has this pad: a ten, a renege and a correction."""
    [card] = await page.ask("GET", "/scorepads")
    assert (card["sides"], card["scores"]) == (["Zoë & Cy", "Bo & Di"], [300, -30])
    pad = await page.ask("GET", f"/scorepads/{pad_id or card['id']}")
    assert HOUSE.items() <= pad["rules"]["fields"].items()
    points = [[side["points"] for side in hand["sides"]] for hand in pad["hands"]]
    assert points == [[250, 30], [60, -60]]
    assert [(it["points"], it["note"]) for it in pad["corrections"]] == [(-10, "Table talk")]


@pytest.mark.parametrize("source", ["database", "export"])
async def test_the_second_format_opens_whole(source):
    table_id = "00c6b886e7576e0fc4802ecd"
    if source == "database":
        rows = json.loads((SAMPLES / "format-2.json").read_text(encoding="utf-8"))
        tab = Tab(Disk(rows), kernel=False)
    else:
        tab = Tab(kernel=False)
        restored = await restore(tab, (SAMPLES / "format-2.zip").read_bytes())
        assert restored == {"notes": NOTES, "games": 1, "scorepads": 1}

    await check_pad(tab, "2213fe4d22203d708ce6e8b8")
    [game] = (await tab.ask("GET", "/record"))["games"]
    assert (game["id"], game["scores"]) == ("6bf1a0bda3d66388baaa792a", [-60, 54])
    assert [game["id"] for game in (await tab.ask("GET", "/home"))["unfinished"]] == [table_id]
    await tab.open(table_id)
    assert HOUSE.items() <= tab.state["room"]["rules"]["fields"].items()
    assert [side["sets_running"] for side in tab.state["play"]["sides"]] == [1, 0]
    assert " ".join(tab.view.hand) == "5C 6C 7C 2D 3D 8D KD AD TH JH 5S 6S 8S"
    assert tab.view.bids == (4, 4, None, 1)
    assert (await tab.move())["type"] == "ack"


async def test_the_third_releases_server_export_comes_to_either_host(tmp_path):
    async with open_server(migrated_file(tmp_path / "spades.db")) as server:
        for page in server.tab(), Tab(kernel=False):
            restored = await restore(page, (SAMPLES / "server-3.zip").read_bytes())
            assert restored == {"notes": NOTES, "imports": 3, "scorepads": 1}
            await check_pad(page)
            kept = (await page.ask("GET", "/record"))["kept"]
            assert sorted((it["names"], it["scores"]) for it in kept) == [
                (["Bo", "Wren", "Zoë", "Finch"], [-80, 135]),
                (["Zoë", "Cy", "Bo", "Di"], [82, -80]),
                (["Zoë", "East", "South", "West"], [95, 201]),
            ]
