"""Quick match, ratings and safety, through a running server."""

import pytest
from typer.testing import CliRunner

from spades.cli import app
from tests.guests import Guest, friends_table
from tests.server.test_devices import ok, refusal
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strangers")) as running:
        yield running


def wait(guest, **wish):
    return ok(guest.post("/api/match", json=wish))


def quick_match(server):
    guests = [Guest(server) for _ in range(4)]
    assert [wait(guest)["others"] for guest in guests[:3]] == [0, 1, 2]
    table_id = wait(guests[3])["table"]
    assert {wait(guest)["table"] for guest in guests} == {table_id}
    return guests, [guest.join(table_id) for guest in guests], f"/api/tables/{table_id}"


def heard(tab):
    tab.ask("ping")
    return [line["text"] for line in tab.chat]


def person_at(guest, table, tab):
    return ok(guest.get(f"{table}/people"))["seats"][tab.room["you"]]["person"]["id"]


def admin(server, *words, code=0):
    result = CliRunner().invoke(app, ["admin", *words, "--db", server.db])
    assert result.exit_code == code, result.output
    return result.output


def test_only_a_standard_game_against_bots_can_be_opened_as_rated(server):
    ann = Guest(server)
    for wish in {"kind": "friends"}, {"kind": "bots", "rules": "standard,hands=1"}:
        assert "standard rules" in refusal(ann.post("/api/tables", json=wish | {"rated": True}))
    room = ann.join(ann.new_table(rated=True, partner="casual")).room
    assert (room["rated"], room["hints"]) == (True, False)


def test_what_strangers_type_is_sent_only_to_those_who_turn_it_on_and_have_not_blocked_them(server):
    (ann, *_), (anns, bos, cys, _), table = quick_match(server)
    watcher = Guest(server).join(anns.room["id"])
    assert "Only the players" in watcher.refusal("chat", text="Hello!")
    for text in "Good luck", "You fool":
        bos.do("chat", text=text)
    assert heard(bos) == ["Good luck", "You fool"]
    assert heard(anns) == heard(watcher) == ["Good luck"] and "fool" not in str(anns.heard)
    ok(ann.post(f"{table}/open-chat", json={"open": True}))
    assert (heard(anns), heard(cys)) == (["Good luck", "You fool"], ["Good luck"])

    person = person_at(ann, table, bos)
    assert "Only a player" in refusal(
        Guest(server).post(f"{table}/blocks", json={"person": person})
    )
    ok(ann.post(f"{table}/blocks", json={"person": person}))
    assert heard(anns) == heard(ann.join(anns.room["id"])) == []
    ok(ann.request("DELETE", f"/api/blocks/{person}"))
    assert len(heard(anns)) == 2


def test_a_public_table_is_among_strangers_too(server):
    _, (host, other) = friends_table(server, people=2, start=False, listed=True)
    for text in "Hello!", "Buy gold":
        other.do("chat", text=text)
    assert heard(host) == ["Hello!"]


def test_a_blocked_player_is_never_matched_again(server):
    guests, tabs, table = quick_match(server)
    ok(guests[0].post(f"{table}/blocks", json={"person": person_at(guests[0], table, tabs[1])}))
    for guest in guests:
        guest.post(f"{table}/leave")
    assert [wait(guest)["table"] for guest in guests * 2] == [None] * 8
    for guest in guests:
        ok(guest.post("/api/match/leave", json={}))


def test_partners_by_link_sit_opposite(server):
    ann, bo, cy, di = (Guest(server) for _ in range(4))
    party = "p" * 20
    assert ok(ann.get(f"/api/match/invite?party={party}"))["url"].endswith(f"/match?party={party}")
    assert wait(ann, party=party)["partner"] is None
    assert wait(cy)["others"] == 0
    assert wait(bo, party=party)["partner"] == ok(ann.get("/api/me"))["name"]
    assert "Two partners" in refusal(di.post("/api/match", json={"party": party}))
    table_id = wait(di)["table"]
    assert abs(ann.join(table_id).room["you"] - bo.join(table_id).room["you"]) == 2


def test_the_owner_reads_a_report_clears_the_name_bans_unbans_and_closes_the_table(server):
    (ann, bo, *_), (anns, bos, *_), table = quick_match(server)
    seat = bos.room["you"]
    bos.do("rename", name="Rude Name")
    bos.do("chat", text="You fool")
    report = {"person": person_at(ann, table, bos), "reason": "chat", "note": "All game\x1b[2J"}
    ok(ann.post(f"{table}/reports", json=report))
    listed = admin(server, "reports")
    assert all(part in listed for part in (bo.id[:12], "Rude Name", "All game", "You fool"))
    assert "\x1b" not in listed and bo.id[:12] in admin(server, "players", "rude")
    assert "No player has" in admin(server, "ban", "zzzzzzzz", code=1)

    admin(server, "clear-name", bo.id[:12])
    anns.until(lambda: "Rude Name" in str(anns.heard) and "Rude" not in str(anns.room))
    admin(server, "ban", bo.id[:12])
    anns.until(lambda: anns.room["seats"][seat]["occupant"] == "bot")
    assert admin(server, "reports") == "There are no reports.\n"
    for path, wish in [
        ("/api/match", {}),
        ("/api/tables", {"kind": "friends"}),
        ("/api/rating", {"listed": True}),
        ("/api/me", {"name": "Rude Name"}),
    ]:
        assert "banned" in refusal(bo.post(path, json=wish), 403)
    visitor = bo.join(ann.new_table("friends"))
    assert "banned" in visitor.refusal("sit", seat=0)
    assert "banned" in visitor.refusal("chat", text="Hello!")
    bo.new_table("bots")
    admin(server, "unban", bo.id[:12])
    bo.new_table("friends")

    admin(server, "close", f"{server.url}/t/{anns.room['id']}")
    anns.until(lambda: anns.room["closed"])
    assert ok(ann.get(f"{table}/people"))["change"] is None
    assert ok(ann.get("/api/rating"))["games"] == 0
    assert "ended already" in admin(server, "close", anns.room["id"], code=1)
