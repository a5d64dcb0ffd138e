"""Tournaments on a server. tests/tournaments has the formats."""

import asyncio
import io
import json
from zipfile import ZipFile

import pytest

from spades.app.clock import now_ms
from spades.app.contests import Tournaments
from spades.features.scorepad.storage import Scorepads
from spades.features.tournaments import online
from spades.features.tournaments.director import Director
from spades.features.tournaments.schema import tournaments
from spades.features.tournaments.server import SqlTournaments
from spades.features.tournaments.tournament import WAIT_MS
from spades.store.feature import Ages
from spades.store.schema import blocks
from tests.app.hosts import on, open_server
from tests.app.samples import SETUP, change, edit, hand, link_token, new_tournament

pytestmark = pytest.mark.anyio


async def gather(host, page, people, stage=None, **plan):
    """A tournament that so many have entered: as teams with real cards, and alone online."""
    path = await new_tournament(page, plan.pop("venue", "cards"), plan.pop("partners", "fixed"))
    await change(
        page, path, "plan", stages=[{"format": "swiss", "rounds": 2} | (stage or {})], **plan
    )
    online = (await page.ask("GET", path))["plan"]["venue"] == "online"
    phones = [host.stranger() for _ in range(people)]
    for number, phone in enumerate(phones):
        names = [f"Ann {number}"] if online else [f"Ann {number}", f"Bo {number}"]
        await change(phone, path, "join", entry={"names": names})
    return path, phones


async def game_of(phone, path):
    return (await phone.ask("GET", path))["you"]["game"]


async def tend(host, path):
    await host.settle()
    for _ in range(2):
        await host.process[Director].tend(path.rpartition("/")[2])


@on("sqlite")
async def test_a_tables_scorepad_is_locked_shared_and_reports_by_itself(host, page):
    path, phones = await gather(host, page, 4, {"length": {"target": 300}})
    state = await change(page, path, "draw", after=0)
    ann, game = phones[0], await game_of(phones[0], path)
    others = {(await game_of(it, path))["id"] == game["id"]: it for it in phones[1:]}
    opponent, outsider = others[True], others[False]
    opening = f"/scorepads/for/{game['fixture']}"
    await outsider.ask("POST", opening, status=404)
    first, second = await asyncio.gather(*(it.ask("POST", opening) for it in (ann, opponent)))
    assert first == second and first["yours"] and first["rules"]["fields"]["target"] == 300
    pad = f"/scorepads/{first['id']}"
    assert not (await outsider.ask("POST", opening))["yours"]
    await edit(outsider, pad, 0, hand(1), 409)
    assert "sets this game’s rules" in (await edit(ann, pad, 0, SETUP, 409))["error"]
    await ann.ask("DELETE", pad, status=409)

    await edit(opponent, pad, 0, hand(1, (7, 6, 0, 0)))
    await change(page, path, "call_time", round=state["round"]["id"])
    arranged = (await ann.ask("GET", pad))["arranged"]
    assert arranged["time_is_up"] and not arranged["settled"]
    assert (await edit(ann, pad, 1, hand(2, (6, 7, 0, 0))))["winner"] is None  # A tie plays on.
    assert (await game_of(ann, path))["status"] == "playing"
    await edit(ann, pad, 2, hand(3, (8, 5, 0, 0)))
    assert (await game_of(ann, path))["reports"][0]["scores"] == [183, 61]
    await edit(opponent, pad, 3, {"type": "remove_hand", "number": 3})
    assert (await game_of(ann, path))["status"] == "playing"
    await edit(ann, pad, 4, hand(3, (8, 5, 0, 0)))
    await edit(opponent, pad, 5, hand(3, (5, 8, 0, 0)))
    (report,) = (await game_of(ann, path))["reports"]
    await change(ann, path, "report", game=game["id"], scores=report["scores"])
    assert (await game_of(ann, path))["result"] == {"scores": [61, 183], "winner": 1}
    assert "Ask the organizer" in (await edit(ann, pad, 6, hand(3), 409))["error"]
    assert (await ann.ask("GET", pad))["arranged"]["settled"]


async def test_those_who_press_at_once_in_two_processes_get_one_result(db):
    async with open_server(db) as one, open_server(db) as two:
        olive, oscar = one.tab(), two.stranger()
        path, phones = await gather(one, olive, 4)
        await change(oscar, path, "organize", 403, token="a guess")
        link = (await olive.ask("GET", f"{path}/organizers/invite"))["url"]
        state = await change(oscar, path, "organize", token=link.partition("=")[2])
        assert [it["name"] for it in state["desk"]["organizers"]] == ["Organizer 1", "Organizer 2"]

        await asyncio.gather(*(change(it, path, "draw", after=0) for it in (olive, oscar) * 2))
        (round,) = (await olive.ask("GET", f"{path}/board"))["rounds"]
        first, second = (game["id"] for game in round["games"])
        result = {"type": "result", "game": first, "revision": 0}
        answers = await asyncio.gather(
            olive.fetch("POST", path, {"change": result | {"scores": [300, 100]}}),
            oscar.fetch("POST", path, {"change": result | {"scores": [100, 300]}}),
        )
        assert sorted(it.status for it in answers) == [200, 409]

        here, there = [it for it in phones if (await game_of(it, path))["id"] == second]
        there._app = two.app
        score = {"game": second, "scores": [310, 90]}
        await asyncio.gather(*(change(it, path, "report", **score) for it in (here, there) * 2))
        lines = [line["text"].split()[0] for line in await oscar.ask("GET", f"{path}/log")]
        assert [lines.count(it) for it in ("Drew", "Reported", "Result:")] == [1, 2, 2]

        organizers = (await olive.ask("GET", path))["desk"]["organizers"]
        await change(oscar, path, "dismiss", 403, person=organizers[0]["person"])
        await change(olive, path, "dismiss", person=organizers[1]["person"])
        await change(oscar, path, "organize", 403, token=link.partition("=")[2])
        await change(oscar, path, "draw", 403, after=round["id"])


@on("sqlite")
async def test_a_table_online_starts_when_all_have_come_and_ends_at_time(host, page):
    path, (ann, bo) = await gather(host, page, 2, venue="online", partners="changing")
    await ann.listen()
    state = await change(page, path, "draw", after=0)
    await tend(host, path)
    assert "tournament" in ann.notices
    await ann.open(table_id := (await game_of(ann, path))["table_id"])
    await tend(host, path)
    assert ann.table.status == "waiting" and ann.state["room"]["your_name"] == "Ann 0"
    await (stranger := host.stranger()).open(table_id)
    assert "reserved" in (await stranger.command("sit", seat=3))["reason"]
    await bo.open(table_id)
    await tend(host, path)
    assert ann.table.status == "playing" and not ann.table.stand_ins

    await bo.do("leave")
    await bo.close()
    await ann.play_until(lambda: ann.table.game.tricks)
    await change(page, path, "call_time", round=state["round"]["id"])
    await tend(host, path)
    await ann.play_until(lambda: ann.table.ended)
    await host.settle()
    scores = [it.scores for it in ann.table.results]
    assert all(one == other for one, other in scores[:-1]) and ann.state["room"]["last_hand"]
    assert (await game_of(bo, path))["result"]["scores"] == list(scores[-1])
    assert (await ann.fetch("POST", "/record/export", {"notes": {}})).status == 200
    assert not await host.process.store.database.value(
        tournaments.select().with_only_columns(tournaments.c.due_at)
    )


@on("sqlite")
@pytest.mark.parametrize(
    ("partners", "absence", "come", "status", "losses"),
    [
        ("fixed", "stand_in", 1, "playing", 0),
        ("fixed", "forfeit", 3, "abandoned", 1),
        ("fixed", "stand_in", 0, "abandoned", 2),
        ("changing", "forfeit", 3, "playing", 0),
    ],
)
async def test_after_three_minutes_nobody_is_waited_for(
    host, page, monkeypatch, partners, absence, come, status, losses
):
    path, phones = await gather(host, page, 4, venue="online", partners=partners, absence=absence)
    await change(page, path, "draw", after=0)
    await tend(host, path)
    game = await game_of(phones[3], path)
    for phone in (page, *phones[:come]):
        await phone.open(game["table_id"])
    monkeypatch.setattr(online, "now_ms", lambda: game["starts_by"] - 1)
    await tend(host, path)
    assert page.table.status == "waiting"
    monkeypatch.setattr(online, "now_ms", lambda: now_ms() + WAIT_MS)
    await tend(host, path)
    assert page.table.status == status
    standings = (await page.ask("GET", f"{path}/board"))["standings"]
    assert sum(row["losses"] for row in standings) == losses
    if absence == "stand_in" and come:
        await phones[3].open(game["table_id"])
        await phones[3].command("ping")
        assert len(page.table.stand_ins) == 2
    elif partners == "changing":
        side = (await phones[3].ask("GET", path))["you"]["side"]
        await change(page, path, "result", game=game["id"], revision=0, scores=None, winner=side)
        await tend(host, path)
        assert page.table.ended and phones[3].player not in page.table.players
    if absence == "forfeit":
        assert (await phones[3].ask("GET", path))["you"]["standing"]["losses"] == 1


@on("sqlite")
async def test_a_block_holds_at_the_door_and_cannot_wreck_a_table(host, page):
    path, (ann, bo) = await gather(host, page, 2, venue="online", partners="changing")
    for blocked in (bo, outsider := host.stranger()):
        await host.process.store.database.put(
            blocks, {"player_id": ann.player, "blocked_id": blocked.player}
        )
    await change(outsider, path, "join", 403, entry={"names": ["Cy"]})
    await change(page, path, "draw", after=0)
    await tend(host, path)
    await bo.open((await game_of(bo, path))["table_id"])
    assert {ann.player, bo.player} < set(bo.table.players)


@on("sqlite", "postgresql")
async def test_a_players_share_is_exported_merged_erased_and_expired(host, page):
    path, (ann, bo) = await gather(host, page, 2, {"rounds": 1})
    alone = await new_tournament(ann)
    await change(page, path, "draw", after=0)
    you = (await ann.ask("GET", path))["you"]
    result = {"game": you["game"]["id"], "revision": 0, "scores": None, "winner": you["side"]}
    await change(page, path, "result", **result)
    assert (await bo.ask("GET", "/tournaments"))[0]["line"] == "Won by Ann 0 & Bo 0"
    code = (await bo.ask("POST", f"{path}/code"))["code"]
    assert await host.stranger().ask("GET", f"/codes/{code}") == {"path": path}

    laptop = host.stranger()
    await ann.ask("POST", "/sign-in/link", {"token": await link_token(laptop), "merge": True})
    assert (await laptop.ask("GET", path))["you"]["person"] == you["person"]
    export = ZipFile(io.BytesIO((await laptop.fetch("POST", "/record/export", {"notes": {}})).body))
    assert ["Ann 0"] in [
        it["your_names"] for it in json.loads(export.read("record.json"))["tournaments"]
    ]
    assert any(
        "Ann 0 & Bo 0" in export.read(name).decode()
        for name in export.namelist()
        if name.endswith("games.csv")
    )

    await laptop.ask("DELETE", "/record")
    assert not [row for row in await host.stored() if "Ann 0" in row]
    assert (await bo.ask("GET", path))["winner"] == "Former player & Bo 0"
    await bo.ask("GET", alone, status=404)

    await host.process[SqlTournaments].expire(Ages(now_ms(), *[now_ms() + 1] * 2, 0, now_ms() + 1))
    await bo.ask("GET", path)
    await host.process[SqlTournaments].expire(Ages(*[now_ms() + 1] * 5))
    assert not [row for row in await host.stored() if row.startswith("tournament")]


@on("sqlite")
async def test_a_game_counts_for_those_who_played_it_and_not_their_substitutes(host, page):
    path, (ann, _) = await gather(host, page, 2)
    await host.process.store.database.rows(tournaments.update().values(club_id="club"))
    await change(page, path, "draw", after=0)
    you = (await ann.ask("GET", path))["you"]
    scores = [100, 100][: you["side"]] + [300, 100][: 2 - you["side"]]
    await change(page, path, "result", game=you["game"]["id"], revision=0, scores=scores)
    await change(
        page, path, "substitute", entry=you["entry"]["id"], person=you["person"], name="Cy"
    )
    outcomes = await host.process[Tournaments].outcomes("club", 0, now_ms() + 1)
    won = {(it.player, it.name, it.margin) for it in outcomes if it.won}
    assert won == {(ann.player, "Ann 0", 200), (None, "Bo 0", 200)} and len(outcomes) == 4


@on("sqlite")
async def test_people_alone_are_not_counted_as_teams_and_no_name_reorders_the_log(host, page):
    path = await new_tournament(page, "cards", "fixed")
    entries = [{"names": names} for names in (["שרה", "דוד"], ["Ann"], ["Bo"], ["Cy"])]
    state = await change(page, path, "enter", entries=entries)
    assert (state["entries"], state["alone"]) == (4, 3)
    assert (await page.ask("GET", "/tournaments"))[0]["line"] == "2 teams so far"
    await change(page, path, "draw", after=0)
    (game,) = (await page.ask("GET", f"{path}/board"))["rounds"][0]["games"]
    await change(page, path, "result", game=game["id"], revision=game["revision"], scores=[9, 5])
    assert "\u2068שרה & דוד\u2069 " in (await page.ask("GET", f"{path}/log"))[0]["text"]


@on("sqlite")
async def test_a_tables_scorepad_keeps_no_name_outlives_its_opener_and_follows_the_clock(
    host, page
):
    path, (ann, bo) = await gather(host, page, 2, {"length": {"target": 300}})
    latest = (await change(page, path, "draw", after=0))["round"]["id"]
    its_id, number = (await game_of(ann, path))["fixture"].split("-")
    await ann.ask("POST", f"/scorepads/for/{its_id}-0{number}", status=404)
    pad = f"/scorepads/{(await ann.ask('POST', f'/scorepads/for/{its_id}-{number}'))['id']}"
    await change(page, path, "call_time", round=latest)
    assert (await edit(ann, pad, 0, hand(1)))["winner"] == 0
    await change(page, path, "clock", round=latest, seconds=900)
    assert (await edit(bo, pad, 1, hand(2)))["winner"] is None
    assert (await game_of(bo, path))["status"] == "playing"

    await ann.ask("DELETE", "/record")
    assert not [row for row in await host.stored() if "Ann 0" in row]
    state = await bo.ask("GET", pad)
    assert len(state["hands"]) == 2 and {"Former player", "Ann 1"} < set(state["names"])
    await host.process[Scorepads].expire(Ages(now_ms(), 0, 0, 0, now_ms() + 1))
    await bo.ask("GET", pad, status=404)


@on("sqlite")
async def test_time_called_online_by_mistake_can_be_taken_back(host, page):
    path, phones = await gather(host, page, 2, venue="online", partners="changing")
    latest = (await change(page, path, "draw", after=0))["round"]["id"]
    await tend(host, path)
    for phone in phones:
        await phone.open((await game_of(phone, path))["table_id"])
    for type, hands in (("call_time", 1), ("stop_clock", None)):
        await change(page, path, type, round=latest)
        await tend(host, path)
        assert phones[0].table.game.rules.hands == hands


@on("sqlite")
async def test_those_who_miss_a_game_one_after_another_all_miss_it(host, page):
    path, phones = await gather(
        host, page, 4, venue="online", partners="changing", absence="forfeit"
    )
    await change(page, path, "draw", after=0)
    await tend(host, path)
    game, director = await game_of(phones[0], path), host.process[Director]
    for phone in phones[:3]:
        await phone.open(game["table_id"])
    await change(page, path, "stop_waiting", game=game["id"])
    await host.settle()
    await phones[2].close()
    await tend(host, path)
    kept = await director.storage.find(path.rpartition("/")[2])
    assert phones[0].table.started and len(kept.tournament.games[game["id"]].missed) == 2
