"""Your people, and inviting them."""

import asyncio
import io
import json
import zipfile
from itertools import count

import pytest

from spades.app.clock import now_ms
from spades.app.ports.notices import Notices
from spades.features.people import invitations, meetings
from spades.features.people.server import People
from spades.rules import parse_rules
from spades.store.feature import Ages
from spades.tables import events as ev
from spades.tables import seating
from spades.tables.ids import known_as, random_id
from tests.app import samples
from tests.app.hosts import ServerTab, on, open_server
from tests.server.test_stored import restore
from tests.tables.seated import OPEN, Seated

pytestmark = pytest.mark.anyio
sqlite, both = on("sqlite"), on("sqlite", "postgresql")
PARTY = "p" * 16
_times = count(1)


class Heard(Notices):
    """Everyone is here, unless they are `away`."""

    def __init__(self):
        self.away, self.told, self.pushed = set(), [], []

    def tell(self, players, topic):
        self.told += [(player, topic) for player in players]

    async def here(self, players):
        return set(players) - self.away

    def push(self, player, title, path, tag):
        self.pushed.append((player, title, path))

    def by(self, page):
        """The topics since last asked."""
        own = [topic for player, topic in self.told if player == page.player]
        self.told = [it for it in self.told if it[0] != page.player]
        return own


@pytest.fixture
def heard(host):
    host.process.context.notices = Heard()
    return host.process.context.notices


@pytest.fixture
async def four(host, heard):
    pages = [host.stranger() for _ in range(4)]
    for page, name in zip(pages, ("Ann", "Bo", "Cy", "Di"), strict=True):
        await page.context.people.rename(page.player, name)
    return pages


async def sit(*pages, winner=None, rules=OPEN, then=(), **settings):
    """A stored table, in the order of its seats. With a `winner`, that side has won."""
    players = [page and page.player for page in pages] + [None] * 4
    scores = () if winner is None else tuple(2000 * (s == winner) for s in range(rules.sides))
    seated = Seated(players, rules, table_id=random_id(), scores=scores, **settings)
    seated.wait(next(_times)).log(then or [ev.ClockRestarted()])
    if winner is not None:
        seated.do(seating.start, seated.table.host).deal().finish_hand()
    return await samples.store(pages[0], seated)


async def people(page, query=""):
    return {it["name"]: it for it in (await page.ask("GET", f"/people{query}"))["people"]}


async def others(page, query=""):
    return {it["name"]: it["asked"] for it in await page.ask("GET", f"/people/others{query}")}


async def want(page, other, wanted=True, status=200):
    path = f"/people/{known_as(page.player, other.player)}"
    await page.ask("POST", path, {"wanted": wanted}, status)


async def team_up(page, other, status=200):
    request = {"person": known_as(page.player, other.player), "kind": "match", "place": PARTY}
    return await page.ask("POST", "/invitations", request, status)


async def received(page):
    return (await page.ask("GET", "/invitations"))["received"]


async def sent(page):
    return (await page.ask("GET", "/invitations"))["sent"]


async def reply(page, invitation_id, how, status=200):
    return await page.ask("POST", f"/invitations/{invitation_id}", {"reply": how}, status)


async def exported(page):
    answer = await page.fetch("POST", "/record/export", {"notes": {}})
    return json.loads(zipfile.ZipFile(io.BytesIO(answer.body)).read("record.json"))


@both
async def test_the_record_together_and_against_each_other(host, four):
    ann, bo, cy, di = four
    await sit(ann, bo, cy, di, winner=0)
    await sit(ann, bo, cy, None, winner=0)
    await sit(ann, cy, bo, None, winner=1)
    await sit(ann, bo, cy, None, winner=2, rules=parse_rules("solo,blind_nil=off"))
    await sit(ann, bo)
    await asyncio.gather(*map(people, four))
    records = {name: (it["together"], it["against"]) for name, it in (await people(ann)).items()}
    assert records == {"Bo": ([0, 1], [2, 0]), "Cy": ([2, 0], [0, 2]), "Di": ([0, 0], [1, 0])}
    assert (await people(cy))["Ann"]["against"] == [2, 0]


@sqlite
async def test_those_who_are_here_come_first_and_then_the_latest(host, four, heard):
    ann, bo, cy, di = four
    for other in bo, cy, di:
        await sit(ann, other)
    heard.away = {di.player, cy.player}
    listed = [(name, it["here"]) for name, it in (await people(ann)).items()]
    assert listed == [("Bo", True), ("Di", False), ("Cy", False)]
    few = await ann.ask("GET", "/people?most=1")
    assert (len(few["people"]), few["total"]) == (1, 3)


@sqlite
async def test_a_seat_makes_one_of_your_people_until_the_host_removes_them(host, four):
    ann, bo, cy, _ = four
    table_id = await samples.with_a_friend(ann, bo)
    await cy.open(table_id)
    assert ([*await people(ann)], [*await people(bo)], await people(cy)) == (["Bo"], ["Ann"], {})
    await ann.do("settings", listed=True)
    await cy.do("sit", seat=1)
    assert ([*await people(ann)], await others(ann)) == (["Bo"], {"Cy": False})
    await ann.do("remove", person=ann.state["room"]["seats"][0]["id"])
    assert await people(ann) == await people(bo) == {}


@both
async def test_a_stranger_becomes_one_when_both_have_asked(host, four, heard):
    ann, bo, cy, di = four
    table_id = await sit(ann, bo, winner=0, hosted=False)
    await sit(ann, cy, hosted=False)
    await want(ann, di, status=404)
    await want(ann, bo)
    assert await others(ann, f"?table_id={table_id}") == {"Bo": True}
    assert await others(cy, f"?table_id={table_id}") == {}
    assert (await people(ann), await others(bo), heard.by(bo)) == ({}, {"Ann": False}, [])
    assert "only your people" in (await team_up(ann, bo, 409))["error"]

    await want(ann, bo, False)
    await want(bo, ann)
    assert await people(bo) == {}
    heard.by(bo)
    await want(ann, bo)
    assert ((await people(bo))["Ann"]["against"], heard.by(bo)) == ([0, 1], ["people"])
    await host.process[People].expire(Ages(*[now_ms()] * 5))
    assert ((await people(ann))["Bo"]["against"], await others(ann)) == ([0, 0], {"Cy": False})


async def drop(host, page, other):
    await want(page, other, False)


async def block(host, page, other):
    await host.process.store.blocks.add(page.player, other.player)


async def hide(host, page, other):
    await page.ask("POST", "/hiding", {"hiding": True})


@sqlite
@pytest.mark.parametrize("shut_out", [drop, block, hide])
async def test_one_who_is_shut_out_sees_just_what_they_would_of_someone_away(
    host, four, heard, shut_out
):
    ann, bo, *_ = four
    await sit(ann, bo, winner=0)

    async def all_that_bo_gets():
        await team_up(bo, ann)
        await host.settle()
        (invitation,) = await sent(bo)
        record = await exported(bo)
        seen = await bo.ask("GET", "/people"), await others(bo), record["people"], heard.by(bo)
        return invitation.pop("id"), (invitation, record["invitations"], *seen)

    heard.away = {ann.player}
    _, while_away = await all_that_bo_gets()
    heard.away = set()
    await shut_out(host, ann, bo)
    assert heard.by(bo) == ([] if shut_out is block else ["people"])  # As if she had gone.
    heard.by(ann), heard.pushed.clear()

    await host.process[People].came_or_went({ann.player})
    invitation_id, now = await all_that_bo_gets()
    assert now == while_away
    arrived = [bool(it) for it in (await received(ann), heard.by(ann), heard.pushed)]
    assert arrived == [shut_out is hide] * 3
    await reply(ann, invitation_id, "decline")
    assert (await received(ann), heard.by(bo)) == ([], [])
    assert [it["declined"] for it in await sent(bo)] == [False]


@sqlite
@pytest.mark.parametrize("shut_out", [drop, hide])
async def test_coming_by_the_link_does_not_tell_whether_an_invitation_arrived(host, four, shut_out):
    ann, bo, *_ = four
    await sit(ann, bo)
    await shut_out(host, ann, bo)
    await samples.invite(bo, ann)
    (invitation,) = await sent(bo)
    await ann.open(invitation["address"].removeprefix("/t/"))
    for each in await received(ann):
        await reply(ann, each["id"], "arrive")
    assert await sent(bo) == [invitation]
    await ann.do("sit", seat=0)
    assert await sent(bo) == []


@sqlite
async def test_someone_is_invited_from_a_table_that_there_was_no_time_to_read(four, monkeypatch):
    ann, bo, *_ = four
    await sit(ann, bo)
    monkeypatch.setattr(meetings, "READ_FOR_S", -1)
    for _ in range(5):
        await bo.ask("POST", "/tables", {"kind": "friends"})
    await samples.invite(bo, ann)
    assert len(await received(ann)) == 1


@sqlite
async def test_a_drop_outlasts_another_table_and_can_be_undone(host, four):
    ann, bo, *_ = four
    await sit(ann, bo)
    await want(ann, bo, False)
    await sit(bo, ann)
    assert (await people(ann), await others(ann)) == ({}, {"Bo": False})
    await want(ann, bo)
    assert (await people(ann))["Bo"]["here"] and (await people(bo))["Ann"]["here"]


@sqlite
async def test_one_who_hides_sees_nobody_and_invites_nobody(host, four, heard):
    ann, bo, *_ = four
    await sit(ann, bo)
    await team_up(ann, bo)
    await hide(host, ann, bo)
    heard.by(ann)
    await host.process[People].came_or_went({bo.player})
    assert ((await people(ann))["Bo"]["here"], heard.by(ann), await received(bo)) == (False, [], [])
    assert "Stop hiding" in (await team_up(ann, bo, 409))["error"]
    await ann.ask("POST", "/hiding", {"hiding": False})
    heard.by(ann)
    await host.process[People].came_or_went({bo.player})
    assert ((await people(ann))["Bo"]["here"], heard.by(ann)) == (True, ["people"])


@sqlite
async def test_a_banned_player_has_nobody_and_is_nobodys(host, four, heard):
    ann, bo, *_ = four
    await sit(ann, bo)
    await team_up(bo, ann)
    await team_up(ann, bo)
    await host.settle()
    await host.process.store.guests.set_banned(bo.player, 1)
    heard.by(bo)
    await host.process[People].came_or_went({ann.player})
    for page in ann, bo:
        assert not (await people(page) or await others(page) or await received(page))
    assert heard.by(bo) == []
    await team_up(bo, ann, 403)


@both
async def test_joining_takes_the_partners_seat(host, four, heard):
    ann, bo, cy, _ = four
    await sit(ann, bo, cy)
    invitation_id = await samples.invite(ann, bo)
    await host.settle()
    (it,) = await received(bo)
    assert (it["other"]["name"], heard.by(bo)) == ("Ann", ["invitations"])
    assert heard.pushed == [(bo.player, "Ann invites you to a table", it["address"])]
    await reply(cy, invitation_id, "join", 404)
    await reply(bo, invitation_id, "join")
    table_id = await ann.open(it["address"].removeprefix("/t/"))
    assert ann.table.players == (bo.player, None, ann.player, None)
    assert await received(bo) == await sent(ann) == []
    assert [*await people(ann, f"?table_id={table_id}")] == ["Cy"]
    assert {*await people(cy, f"?table_id={table_id}")} == {"Ann", "Bo"}


@sqlite
async def test_every_way_that_an_invitation_ends(host, four, heard, monkeypatch):
    ann, bo, cy, _ = four
    await sit(ann, bo, cy)

    async def ends(how):
        table_id = (await ann.ask("POST", "/tables", {"kind": "friends"}))["id"]
        invitation_id = await samples.invite(ann, bo, table_id)
        assert len(await received(bo)) == 1
        await how(invitation_id, table_id)
        assert await received(bo) == []
        assert "has ended" in (await reply(bo, invitation_id, "join", 404))["error"]

    async def a_blocker_sits(_, table_id):
        await block(host, cy, bo)
        await reply(cy, await samples.invite(ann, cy, table_id), "join")

    async def lapse(*_):
        later = now_ms() + invitations.LASTS_MS
        monkeypatch.setattr(invitations, "now_ms", lambda: later)

    await ends(lambda it, _: reply(bo, it, "decline"))
    assert [it["declined"] for it in await sent(ann)] == [True]
    await ends(lambda it, _: ann.ask("DELETE", f"/invitations/{it}"))
    await ends(lambda _, table_id: ann.ask("POST", f"/tables/{table_id}/leave"))
    await ends(a_blocker_sits)
    await ends(lapse)
    await host.process[People].expire(Ages.at(invitations.now_ms() + 1, ann.context.site))
    assert not [row for row in await host.stored() if row.startswith("invitations")]


@sqlite
async def test_an_invitation_needs_your_own_table_with_a_seat_to_spare(host, four):
    ann, bo, cy, di = four
    await sit(ann, bo)
    for table_id, reason in [
        (await sit(cy, di), "You have no seat"),
        (await sit(ann, bo), "have a seat here already"),
        (await sit(ann, cy, rules=parse_rules("two")), "no seat for them"),
        ((await ann.ask("POST", "/tables", {"kind": "bots"}))["id"], "no seat for them"),
    ]:
        request = {"person": known_as(ann.player, bo.player), "kind": "table", "place": table_id}
        assert reason in (await ann.ask("POST", "/invitations", request, 409))["error"]


@sqlite
async def test_invitations_are_limited_to_one_person_and_in_all(host, four):
    ann, *rest = four
    for _ in range(4):
        rest.append(more := host.stranger())
        await more.context.people.meet(more.player)
    for other in rest:
        await sit(ann, other)
    for other in rest[:6]:
        for _ in range(5):
            await team_up(ann, other)
        assert "invited them 5 times" in (await team_up(ann, other, 429))["error"]
    assert "30 invitations" in (await team_up(ann, rest[6], 429))["error"]
    assert (len(await received(rest[0])), await received(rest[6])) == (1, [])


@sqlite
async def test_a_rematch_invites_those_with_a_seat_at_it(host, four, heard):
    ann, bo, cy, di = four
    await ann.open(await sit(ann, bo, cy, di, winner=0))
    await want(cy, ann, False)
    await block(host, di, ann)
    heard.by(cy)
    await ann.do("rematch")
    (it,) = await received(bo)
    assert (it["kind"], it["address"]) == ("rematch", f"/t/{ann.table.rematch}")
    assert (heard.by(bo), [it[0] for it in heard.pushed]) == (["invitations"], [bo.player])
    assert await received(cy) == await received(di) == heard.by(cy) == []
    assert await sent(ann) == []
    await reply(bo, it["id"], "decline")
    assert (await received(bo), [it["other"]["name"] for it in await sent(ann)]) == ([], ["Bo"])


@both
async def test_it_is_all_exported_merged_and_erased(host, four):
    ann, phone, cy, di = four
    await sit(ann, cy, winner=0)
    await sit(phone, cy, di, winner=0)
    await sit(ann, phone, winner=1)
    await people(cy)
    await sit(phone, cy, winner=1)
    await want(phone, di, False)
    await want(phone, ann)
    await team_up(phone, ann)
    await team_up(cy, phone)
    await hide(host, phone, None)
    await phone.ask(
        "POST", "/sign-in/link", {"token": await samples.link_token(ann), "merge": True}
    )

    record = await exported(ann)
    assert {it.pop("name"): it for it in record["people"]} == {
        "Cy": {"yours": True, "asked": False, "dropped": False}
        | {"together": [0, 0], "against": [2, 1]},
        "Di": {"yours": False, "asked": False, "dropped": True}
        | {"together": [1, 0], "against": [0, 0]},
    }
    assert (record["hiding"], record["invitations"]) == (True, [{"from": "Cy", "kind": "match"}])
    assert [*await people(cy)] == ["Di", "Ann"] and (await people(cy))["Ann"]["against"] == [1, 2]

    await sit(cy, ann)
    await ann.ask("DELETE", "/record")
    assert ([*await people(cy)], await sent(cy)) == (["Di"], [])
    ours = tuple(it.table.name for it in People.owned)
    rows = [row for row in await host.stored() if row.startswith(ours)]
    assert rows and not [row for row in rows if ann.player in row or phone.player in row]


@sqlite
async def test_many_games_are_read_a_few_at_a_time_and_only_once(host, four, monkeypatch):
    ann, bo, cy, _ = four
    await sit(ann, bo)
    await sit(ann, cy)
    monkeypatch.setattr(meetings, "READ_FOR_S", -1)
    answers = [await ann.ask("GET", "/people") for _ in range(2)]
    assert [(it["total"], it["counting"]) for it in answers] == [(1, True), (2, False)]
    monkeypatch.delattr(type(ann.context.log), "rows")
    assert [*await people(bo)] == ["Ann"]


@pytest.mark.parametrize(
    ("sample", "cookie", "friend"),
    [("format-1-whole.sql", "a", "Guest 503"), ("format-2.sql", "p", "Bo")],
)
async def test_tables_that_earlier_releases_stored_count(tmp_path, sample, cookie, friend):
    restore(sample, tmp_path / "old.db")
    async with open_server(str(tmp_path / "old.db")) as server:
        assert [*await people(ServerTab(server, cookie * 43))] == [friend]
