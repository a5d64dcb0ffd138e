"""Clubs: who gets in, who is seen, the one button, seasons and nights."""

import asyncio
import io
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical

from spades.app.clock import now_ms
from spades.app.contests import Clubs
from spades.features.clubs import membership, nights, playing
from spades.features.clubs.club import id_in
from spades.features.clubs.server import KEPT_MS, SqlClubs
from spades.rules import Deal, parse_rules
from spades.store.feature import Ages
from spades.tables import events as ev
from spades.tables import seating
from spades.tables.ids import known_as
from tests.app import samples
from tests.app.hosts import on, open_server
from tests.app.test_people import Heard, exported, sit, want
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio
sqlite, both = on("sqlite"), on("sqlite", "postgresql")
ONE_HAND = "standard,hands=1,blind_nil=off"
MARGIN = 127
"""Of a side that bids 6 and takes 13, over one that bids 6."""


@pytest.fixture
def heard(host):
    host.process.context.notices = Heard()
    return host.process.context.notices


async def named(host, *names):
    pages = [host.stranger() for _ in names]
    for page, name in zip(pages, names, strict=True):
        await page.context.people.rename(page.player, name)
    return pages


@pytest.fixture
async def four(host, heard):
    return await named(host, "Ann", "Bo", "Cy", "Di")


@pytest.fixture
async def club(four):
    """Its path. Ann owns it."""
    return await samples.new_club(*four, rules=ONE_HAND)


async def members(page, club, **having):
    found = (await page.ask("GET", club))["members"]
    return [it["name"] for it in found if having.items() <= it.items()]


async def change(page, club, other, how, status=200):
    path = f"{club}/members/{known_as(page.player, other.player)}"
    return await page.ask("POST", path, {"change": how}, status)


async def press(page, club, **request):
    return (await page.ask("POST", f"{club}/tables", request))["id"]


async def season(page, club, number=1):
    rows = await page.ask("GET", f"{club}/seasons/{number}")
    return [(it["rank"], it["name"], it["won"], it["lost"], it["margin"]) for it in rows]


async def link_device(old, new):
    await old.ask("POST", "/sign-in/link", {"token": await samples.link_token(new), "merge": True})


async def win(page, table_id):
    """The game's one hand, in which the page's player has every spade."""

    def whole_game(table):
        seated, rules = Seated(), table.game.rules
        seated.table, seated.entries = table, []
        seated.context = replace(seated.context, now=now_ms(), present=frozenset(table.players))
        cards = sorted(rules.pack.cards, key=lambda card: (card[1] != "S", card[1]))
        turn = 13 * -table.seat_of(page.player)
        seated.do(seating.start, table.host).deal(Deal.of(cards[turn:] + cards[:turn], rules))
        for _ in rules.seats:
            seat = seated.table.game.turn
            seated.log([ev.BidMade(seat, 3, table.players[seat])])
        return [entry.event for entry in seated.finish_hand().entries]

    assert (await page.context.hub.change(table_id, whole_game)).status == "over"


async def game(club, winner, *others):
    """The second to sit is the first's partner."""
    (table_id,) = {await press(page, club) for page in (winner, *others)}
    await win(winner, table_id)
    return table_id


@sqlite
async def test_the_link_shows_a_stranger_only_the_door(host, four, club):
    (eve,) = await named(host, "Eve")
    assert await eve.ask("GET", club) == {"type": "door", "name": "Family", "members": 4}
    assert await eve.ask("GET", "/clubs") == []
    for path in "invite", "tournaments", "seasons/1", "nights/x/calendar":
        await eve.ask("GET", f"{club}/{path}", status=403)
    await eve.ask("POST", f"{club}/tables", {}, 403)
    assert await eve.context[Clubs].place(id_in(club.split("/")[2]), eve.player) is None
    await eve.ask("POST", f"{club}/join")
    assert await members(eve, club) == ["Ann", "Bo", "Cy", "Di", "Eve"]
    (card,) = await eve.ask("GET", "/clubs")
    assert (card["name"], card["here"]) == ("Family", ["Ann", "Bo", "Cy", "Di"])


@sqlite
async def test_only_the_owner_changes_the_club(host, four, club):
    _, bo, cy, _ = four
    before = await host.stored()
    for method, path, body in (
        ("POST", "", {"name": "Mine"}),
        ("POST", "/link", {}),
        ("POST", "/seasons", {"number": 2, "name": "Mine"}),
        ("POST", "/nights", samples.night()),
        ("DELETE", "/nights/x", {}),
        ("DELETE", "", {}),
    ):
        await bo.ask(method, club + path, body, 403)
    for how in "remove", "allow_back", "hand_on":
        await change(bo, club, cy, how, 403)
    await change(bo, club, bo, "hand_on", 403)
    assert await host.stored() == before


@sqlite
async def test_an_old_link_lets_in_members_and_nobody_else(host, four, club):
    ann, bo, *_ = four
    (eve,) = await named(host, "Eve")
    await ann.ask("POST", f"{club}/link")
    new = f"/clubs/{(await bo.ask('GET', club))['link']}"
    assert new != club and (await bo.ask("GET", f"{club}/invite"))["url"].endswith(new)
    for old in club, club.partition("-")[0]:
        await eve.ask("GET", old, status=404)
        await eve.ask("POST", f"{old}/join", status=404)
    await eve.ask("POST", f"{new}/join")


@sqlite
async def test_someone_removed_stays_out_until_allowed_back(four, club):
    ann, bo, *_ = four
    await game(club, bo, ann)
    await change(ann, club, bo, "remove")
    await bo.ask("POST", f"{club}/leave")
    await bo.ask("POST", f"{club}/join", status=403)
    await bo.ask("GET", club, status=403)
    assert await bo.ask("GET", "/clubs") == []
    assert await members(ann, club) == ["Ann", "Cy", "Di"]
    assert await season(ann, club) == [(1, "Ann", 1, 0, MARGIN)]
    await change(ann, club, bo, "hand_on", 404)
    await change(ann, club, bo, "allow_back")
    await bo.ask("POST", f"{club}/join")
    assert len(await season(bo, club)) == 2


@both
async def test_a_club_always_has_one_owner_and_goes_with_its_last_member(host, four, club):
    ann, bo, cy, di = four
    await change(ann, club, di, "hand_on")
    assert await members(bo, club, owner=True) == ["Di"]
    await host.process.store.guests.set_banned(di.player, now_ms())
    assert await members(bo, club, owner=True) == ["Ann"]
    await host.process.store.guests.set_banned(di.player, None)
    await di.ask("DELETE", "/record")
    assert await members(bo, club, owner=True) == ["Ann"]
    await ann.ask("POST", f"{club}/leave")
    await bo.ask("POST", f"{club}/nights", samples.night())
    await asyncio.gather(bo.ask("POST", f"{club}/leave"), cy.ask("DELETE", "/record"))
    assert [row for row in await host.stored() if row.startswith("club")] == []


@both
async def test_a_merged_owner_keeps_the_club_and_each_game_counts_once(host, four, club):
    ann, bo, cy, di = four
    await game(club, ann, bo)
    await game(club, ann, cy)
    await link_device(ann, bo)
    assert await members(cy, club, owner=True) == ["Bo"]
    assert await season(cy, club) == [(1, "Bo", 2, 0, 2 * MARGIN), (2, "Cy", 1, 0, MARGIN)]
    await change(bo, club, di, "remove")
    await link_device(cy, di)
    assert await members(cy, club) == ["Bo", "Di"]


@sqlite
async def test_a_players_share_is_exported_and_erased(host, four, club):
    ann, bo, *_ = four
    await game(club, ann, bo)
    record = await exported(bo)
    assert [(it["name"], it["role"]) for it in record["clubs"]] == [("Family", "member")]
    assert [(it["club"], it["margin"]) for it in record["club_results"]] == [("Family", MARGIN)]
    await bo.ask("DELETE", "/record")
    assert not any(row.startswith("club") and bo.player in row for row in await host.stored())
    assert await season(ann, club) == [(1, "Ann", 1, 0, MARGIN)]


@sqlite
async def test_a_club_that_nobody_opens_expires(host, four, club):
    for later, left in (KEPT_MS - 60_000, True), (KEPT_MS + 60_000, False):
        await host.process[SqlClubs].expire(Ages(now_ms() + later, 0, 0, 0, 0))
        assert any(row.startswith("club") for row in await host.stored()) == left


@both
async def test_the_limit_on_members_holds_when_they_come_at_once(host, four, monkeypatch):
    monkeypatch.setattr(membership, "_MEMBERS", replace(membership._MEMBERS, most=3))
    club = await samples.new_club(four[0])
    answers = await asyncio.gather(*(page.fetch("POST", f"{club}/join") for page in four[1:]))
    assert sorted(it.status for it in answers) == [200, 200, 429]


@sqlite
@pytest.mark.parametrize("how", ["hide", "drop", "block"])
async def test_whoever_hides_drops_or_blocks_is_not_seen_to_be_here(host, four, club, heard, how):
    ann, bo, cy, _ = four
    if how == "hide":
        await bo.ask("POST", "/hiding", {"hiding": True})
    elif how == "drop":
        await sit(bo, cy)
        await want(bo, cy, False)
    else:
        await host.process.store.blocks.add(bo.player, cy.player)
    assert await members(cy, club, here=False) == ["Bo"]
    assert "Cy" not in await members(bo, club, here=True)
    heard.told.clear()
    await host.process[SqlClubs].came_or_went({bo.player})
    await press(bo, club)
    assert heard.by(cy) == []
    assert heard.by(ann) == ([] if how == "hide" else ["clubs", "clubs"])
    tables = (await cy.ask("GET", club))["tables"]
    assert [it["names"] for it in tables] == ([] if how == "block" else [[]])
    assert (await cy.ask("GET", "/clubs"))[0]["here"] == ["Ann", "Di"]


@sqlite
async def test_in_a_crowd_an_arrival_is_not_told_to_all(host, four, club, heard, monkeypatch):
    monkeypatch.setattr("spades.features.clubs.club.CROWD", 3)
    ann, bo, _, di = four
    for away, told in (set(), []), ({di.player}, ["clubs"]):
        heard.away, heard.told = away, []
        await host.process[SqlClubs].came_or_went({bo.player})
        assert heard.by(ann) == told


@sqlite
async def test_a_block_parts_two_members_and_the_owners_keeps_someone_out(host, four, club):
    ann, bo, cy, di = four
    await game(club, cy, ann, di)
    (eve,) = await named(host, "Eve")
    for blocker, blocked in (di, cy), (ann, cy), (ann, eve):
        await host.process.store.blocks.add(blocker.player, blocked.player)
    assert await members(di, club) == ["Ann", "Bo", "Di"]
    assert await members(ann, club, blocked=True) == ["Cy"]
    assert await season(di, club) == [(1, "Ann", 1, 0, MARGIN), (3, "Di", 0, 1, -MARGIN)]
    await eve.ask("POST", f"{club}/join", status=403)
    first, second = await press(cy, club), await press(di, club)
    assert first != second == await press(ann, club)
    assert await press(bo, club) == first


@sqlite
async def test_a_banned_member_is_on_no_list_and_can_do_nothing(host, four, club):
    ann, bo, *_ = four
    await game(club, ann, bo)
    await host.process.store.guests.set_banned(bo.player, now_ms())
    assert await members(ann, club) == ["Ann", "Cy", "Di"]
    assert await season(ann, club) == [(1, "Ann", 1, 0, MARGIN)]
    assert await bo.ask("GET", "/clubs") == []
    await bo.ask("GET", club, status=403)
    await bo.ask("POST", f"{club}/tables", {}, 403)
    await bo.ask("POST", "/clubs", {"name": "Mine"}, 403)


@both
async def test_nine_who_press_at_once_and_twice_fill_tables_in_turn(host, heard):
    url = host.process.store.database.url.render_as_string(hide_password=False)
    async with open_server(url) as other:
        pages = await named(host, *"ABCDE") + await named(other, *"FGHI")
        club = await samples.new_club(*pages, rules="jokers")
        led = await asyncio.gather(*(press(page, club) for page in pages * 2))
    assert led[:9] == led[9:]
    tables = [await host.process.hub.load(it) for it in set(led)]
    assert sorted(it.players.count(None) for it in tables) == [0, 0, 3]
    assert {it.settings.rules for it in tables} == {parse_rules("jokers")}


@sqlite
async def test_a_game_under_way_is_joined_unless_a_new_one_is_asked_for(host, four, club):
    ann, bo, cy, di = four
    begun = await press(ann, club)
    await ann.context.hub.change(begun, lambda table: seating.start(table, ann.player))
    assert await press(bo, club) == begun
    fresh = await press(cy, club, new_game=True)
    assert fresh != begun and await press(di, club) == fresh
    shown = (await ann.ask("GET", club))["tables"]
    assert [(it["id"], it["names"], it["hand_number"]) for it in shown] == [
        (begun, ["Bo"], 1),
        (fresh, ["Di", "Cy"], None),
    ]


@sqlite
async def test_nobody_is_led_to_a_table_long_deserted(host, four, club, monkeypatch):
    ann, bo, *_ = four
    old = await press(ann, club)
    monkeypatch.setattr(playing, "now_ms", lambda: now_ms() + playing.WAITS_MS + 1000)
    await host.process.store.presence.publish({(old, ann.player)}, now_ms())
    assert [it["id"] for it in (await bo.ask("GET", club))["tables"]] == [old]
    await host.process.store.presence.publish(set(), now_ms())
    assert await press(bo, club) != old


@sqlite
async def test_a_season_counts_games_and_rematches_between_members(host, four, club):
    ann, bo, cy, di = four
    await game(club, di)
    await ann.open(await game(club, ann, bo, cy))
    await ann.do("rematch")
    assert await press(di, club) == ann.table.rematch
    await win(cy, ann.table.rematch)
    first = [
        (1, "Di", 1, 0, MARGIN),
        *((2, name, 1, 1, 0) for name in ("Ann", "Bo", "Cy")),
    ]
    assert await season(bo, club) == first

    await asyncio.sleep(0.002)
    asked = (ann.ask("POST", f"{club}/seasons", {"number": 2, "name": "Spring"}) for _ in "ab")
    await asyncio.gather(*asked)
    assert [it["name"] for it in (await bo.ask("GET", club))["seasons"]] == ["Spring", "Season 1"]
    await game(club, cy, di)
    assert await season(bo, club, 2) == [(1, "Cy", 1, 0, MARGIN), (1, "Di", 1, 0, MARGIN)]
    assert await season(bo, club) == first
    await bo.ask("GET", f"{club}/seasons/3", status=404)


@sqlite
async def test_a_tournaments_games_count_with_their_corrections(four, club):
    ann, bo, cy, _ = four
    await game(club, ann, bo)
    setup = {"name": "Cup", "venue": "cards", "partners": "fixed", "rules": "standard"}
    created = await bo.ask("POST", "/tournaments", setup | {"club": club.split("/")[2]})
    path = f"/tournaments/{created['id']}"
    await samples.change(cy, path, "join", entry={"names": ["Cyrus", "Uncle Joe"]})
    await samples.change(bo, path, "enter", entries=[{"names": ["ann", "Flo"]}])
    state = await samples.change(bo, path, "draw", after=0)
    assert state["club"] == {"name": "Family", "path": club}
    assert [it["name"] for it in await ann.ask("GET", f"{club}/tournaments")] == ["Cup"]
    played = (await cy.ask("GET", path))["you"]["game"]["id"]
    tables = []
    for revision, scores in enumerate(([300, 100], [100, 300])):
        await samples.change(bo, path, "result", game=played, revision=revision, scores=scores)
        tables.append({name: rest for _, name, *rest in await season(ann, club)})
    won, lost = sorted(tables, key=lambda it: it["Cy"], reverse=True)
    assert won == {
        **{name: [1, 0, 200] for name in ("Cy", "Uncle Joe")},
        **{"Bo": [1, 0, MARGIN], "Ann": [1, 1, MARGIN - 200], "Flo": [0, 1, -200]},
    }
    assert (lost["Ann"], lost["Cy"]) == ([2, 0, MARGIN + 200], [0, 1, -200])

    removal = f"{club}/members/{known_as(ann.player, bo.player)}"
    await ann.ask("POST", removal, {"change": "remove"})
    await samples.change(bo, path, "result", 403, game=played, revision=2, scores=[999, 0])
    assert (await ann.ask("GET", path))["desk"]["owner"]


def at(*moment):
    return int(datetime(*moment, tzinfo=UTC).timestamp()) * 1000


def weekly(starts, zone):
    return samples.night() | {"starts": starts, "zone": zone}


def calendar_starts(text):
    """Read with another library, and by the file's own account of its zone."""
    lines = text.replace("\r\n ", "").split("\r\n")
    described = lines[lines.index("BEGIN:VTIMEZONE") : lines.index("END:VTIMEZONE") + 1]
    zone = tzical(io.StringIO("\n".join(described))).get()
    event = lines[lines.index("BEGIN:VEVENT") :]
    rule = "\n".join(it for it in event if it.startswith(("DTSTART", "RRULE")))
    return (int(it.timestamp()) * 1000 for it in rrulestr(rule, tzids=lambda _: zone))


@sqlite
@pytest.mark.parametrize(
    ("starts", "zone", "expected"),
    [
        ("2031-03-07T19:30", "America/New_York", [(3, 8, 0, 30), (3, 14, 23, 30)]),
        ("2031-10-24T20:00", "Europe/London", [(10, 24, 19), (10, 31, 20)]),
        ("2031-04-04T19:00", "Australia/Lord_Howe", [(4, 4, 8), (4, 11, 8, 30)]),
        ("2031-03-07T19:30", "Asia/Calcutta", [(3, 7, 14), (3, 14, 14)]),
    ],
)
async def test_a_weekly_night_keeps_its_hour(four, club, monkeypatch, starts, zone, expected):
    ann, bo, *_ = four
    first, second = (at(2031, *it) for it in expected)
    monkeypatch.setattr(nights, "now_ms", lambda: now)
    now = at(2031, 1, 1)
    await ann.ask("POST", f"{club}/nights", weekly(starts, zone))
    for now, start in (first - 1, first), (first + 1, first), (first + nights.LASTS_MS, second):
        (night,) = (await bo.ask("GET", club))["nights"]
        assert (night["at"], night["on"]) == (start, now > start)
    text = (await bo.fetch("GET", f"{club}/nights/{night['id']}/calendar")).body.decode()
    for now in islice(calendar_starts(text), 0, 200, 25):
        assert (await bo.ask("GET", club))["nights"][0]["at"] == now


@sqlite
async def test_a_single_night_passes_and_bad_times_are_refused(host, four, club, monkeypatch):
    ann = four[0]
    monkeypatch.setattr(nights, "now_ms", lambda: now)
    now = at(2031, 1, 1)
    for starts in "2030-12-30T19:00", "2034-01-01T19:00", "2031-02-30T19:00", "0001-01-01T00:00":
        await ann.ask("POST", f"{club}/nights", weekly(starts, "Asia/Tokyo"), 400)
    await ann.ask("POST", f"{club}/nights", weekly("2031-01-03T19:00", "America"), 400)
    once = weekly("2031-01-03T19:00", "Asia/Tokyo") | {"weekly": False}
    await ann.ask("POST", f"{club}/nights", once)
    night = (await ann.ask("GET", "/clubs"))[0]["night"]
    text = (await ann.fetch("GET", f"{club}/nights/{night['id']}/calendar")).body
    assert b"DTSTART:20310103T100000Z" in text and b"RRULE" not in text
    now = at(2031, 1, 3, 13, 1)
    assert (await ann.ask("GET", club))["nights"] == []
    monkeypatch.setattr("spades.features.clubs.server.KEPT_MS", now)  # The club itself stays.
    await host.process[SqlClubs].expire(Ages(now, 0, 0, 0, 0))
    assert not any(row.startswith("club_nights") for row in await host.stored())


@sqlite
async def test_names_stay_text_in_a_calendar_file(four, club):
    ann = four[0]
    await ann.ask("POST", club, {"name": "A;B,C:\\n\\N\\ 牌♠" + "é" * 20})
    await ann.ask("POST", f"{club}/nights", samples.night() | {"name": "x\r\nEND:VEVENT\u2028y"})
    (night,) = (await ann.ask("GET", club))["nights"]
    answer = await ann.fetch("GET", f"{club}/nights/{night['id']}/calendar")
    assert ann.headers["content-type"].startswith("text/calendar")
    assert all(len(line) <= 75 and line.decode() for line in answer.body.splitlines())
    lines = answer.body.decode().replace("\r\n ", "").splitlines()
    assert lines.count("END:VEVENT") == 1
    shown = [line.replace("\u2060", "") for line in lines]
    assert r"SUMMARY:A\;B\,C:\\n\\N\\ 牌♠" + "é" * 20 + ": x END:VEVENT y" in shown
