"""Every change, sent again after its answer was lost, leaves and answers what it did at first."""

import json
import re
from collections import Counter

import pytest

from spades.rules import Deal, Rules, parse_rules
from spades.tables import events as ev
from spades.tables.ids import known_as
from tests.app import samples
from tests.app.hostile import command_schemas
from tests.app.hosts import OWNER_KEY, OfflineHost, ServerHost
from tests.app.samples import PENALTY, SETUP, Authenticator, hand, imported, link_token, new_pad
from tests.push_service import Subscriber
from tests.records.sample import TEXT
from tests.tables.seated import OPEN, Seated

pytestmark = [pytest.mark.anyio, pytest.mark.slow]
CASES = {}
"""By route or command: each sets things up, and returns what to send."""
ONLY_ASK = {"ping", "hint", "check", "POST /sign-in/link/preview", "POST /record/export"}
ONLY_ASK |= {"POST /sharing", "POST /tournaments/{tournament_id}/list"}  # They store nothing.
_TIMES = re.compile(r'\b1\d{12}\b|"waited_ms":\d+')
_CHALLENGES = re.compile(r'"challenge":"[\w-]+"|^passkey_challenges .*')
"""Only the latest counts, and that is the one that the page holds."""


def case(*names, alone=True):
    """`alone` if it needs no second person."""

    def add(prepare):
        for name in names:
            CASES.setdefault(name, []).append(prepare)
        prepare.alone = alone
        return prepare

    return add


def fixed(name, body):
    async def body_alone(*_):
        return body

    case(name)(body_alone)


# A route's case returns its body, or the parts of its path and then its body.

fixed("POST /tables", {"kind": "bots"})
fixed("POST /scorepads", SETUP)
fixed("POST /imports", TEXT.encode())
fixed("POST /challenges", {})
fixed("POST /sets/{set_id}/tables", ("today", {}))
fixed("POST /me", {"name": "Ann", "face": "fox"})
fixed("POST /me/links", {})
fixed("POST /me/code", {})
fixed("POST /me/passkeys/options", {})
fixed("POST /sign-in/passkey/options", {})
fixed("POST /match", {})
fixed("POST /push", Subscriber().subscription)
fixed("POST /rating", {"listed": True})
fixed("POST /hiding", {"hiding": True})
fixed("POST /progress", {"replaces": [], "notes": {"spades.lessons": "{}"}})
fixed("POST /record/export", {"notes": {}})


@case("POST /tables/{table_id}/leave")
async def a_game(host, page):
    return await page.start(), {}


def pad_change(change):
    async def prepare(host, page):
        path = await new_pad(page, PENALTY, PENALTY, PENALTY, hand(1), hand(2, (0, 0, 13, 0)))
        return path.rpartition("/")[2], {"version": 5, "change": change}

    prepare.__name__ = change["type"]
    case("POST /scorepads/{pad_id}")(prepare)


pad_change(SETUP | {"names": [*"WXYZ"]})
pad_change(hand(1, (6, 7, 0, 0)))
pad_change(hand(3))
pad_change(PENALTY)
pad_change({"type": "remove_hand", "number": 1})
pad_change({"type": "remove_correction", "index": 0})


@case("POST /scorepads/{pad_id}/again", "DELETE /scorepads/{pad_id}")
async def a_finished_pad(host, page):
    return (await new_pad(page, hand(1), hand(2))).rpartition("/")[2], {}


@case("DELETE /histories/{history_id}")
async def an_import(host, page):
    return await imported(page), {}


@case("POST /histories/{history_id}/reviews")
async def a_seat(host, page):
    return await imported(page), {"seat": 0, "hands": [0]}


@case("POST /histories/{history_id}/hands/{hand}/tables")
@case("POST /histories/{history_id}/hands/{hand}/shares")
async def a_move(host, page):
    return await imported(page), 0, {"move": 9, "seat": 0}


@case("DELETE /record")
async def a_record(host, page):
    await new_pad(page)
    await imported(page)
    return {}


@case("POST /record/restore")
async def an_export(host, page):
    other = OfflineHost().tab()
    await new_pad(other, hand(1))
    await imported(other)
    return (await other.fetch("POST", "/record/export", {"notes": {}})).body


@case("DELETE /push")
async def a_subscription(host, page):
    await page.ask("POST", "/push", Subscriber().subscription)
    return {}


@case("DELETE /me/links")
async def a_link(host, page):
    await link_token(page)
    return {}


@case("POST /sign-in/link", "POST /sign-in/link/preview")
async def anothers_link(host, page):
    await imported(page)
    return {"token": await link_token(host.stranger()), "merge": True}


@case("POST /sign-in/code")
async def anothers_code(host, page):
    await imported(page)
    return await host.stranger().ask("POST", "/me/code") | {"merge": True}


@case("DELETE /me/devices/{handle}")
async def another_device(host, page):
    await host.stranger().ask("POST", "/sign-in/link", {"token": await link_token(page)})
    return next(it["id"] for it in (await page.ask("GET", "/me"))["devices"] if not it["this"]), {}


@case("POST /me/passkeys")
async def a_new_passkey(host, page):
    return await Authenticator().create(page)


@case("DELETE /me/passkeys/{handle}")
async def a_passkey(host, page):
    await page.ask("POST", "/me/passkeys", await Authenticator().create(page))
    return (await page.ask("GET", "/me"))["passkeys"][0]["id"], {}


@case("POST /sign-in/passkey")
async def anothers_passkey(host, page):
    owner, authenticator = host.stranger(), Authenticator()
    await owner.ask("POST", "/me/passkeys", await authenticator.create(owner))
    return await authenticator.get(page)


@case("POST /match")
async def three_waiting(host, page):
    for _ in range(3):
        await host.stranger().ask("POST", "/match", {})
    return {}


@case("POST /match/leave")
async def waiting(host, page):
    await page.ask("POST", "/match", {})
    return {}


@case("POST /tables/{table_id}/open-chat")
async def strangers(host, page):
    await three_waiting(host, page)
    return (await page.ask("POST", "/match", {}))["table"], {"open": True}


@case("POST /tables/{table_id}/blocks")
async def a_person(host, page):
    table_id = await samples.with_a_friend(page, host.stranger())
    seats = (await page.ask("GET", f"/tables/{table_id}/people"))["seats"]
    return table_id, {"person": seats[0]["person"]["id"]}


@case("POST /tables/{table_id}/reports")
async def a_complaint(host, page):
    table_id, request = await a_person(host, page)
    return table_id, request | {"reason": "chat", "note": "Rude."}


@case("DELETE /blocks/{person}")
async def a_block(host, page):
    table_id, request = await a_person(host, page)
    await page.ask("POST", f"/tables/{table_id}/blocks", request)
    return request["person"], {}


@case("POST /tables/{table_id}/code")
async def a_table_of_friends(host, page):
    return (await page.ask("POST", "/tables", {"kind": "friends"}))["id"], {}


@case("POST /sharing")
async def the_owner(host, page):
    return {"key": OWNER_KEY, "way": "wifi", "open": False}


@case("POST /people/{person}")
async def one_of_your_people(host, page):
    _, request = await a_person(host, page)
    await page.ask("GET", "/people")
    return request["person"], {"wanted": False}


@case("POST /invitations")
async def an_invitation(host, page):
    _, request = await a_person(host, page)
    return request | {"kind": "match", "place": "p" * 16}


@case("POST /invitations/{invitation_id}")
async def one_received(host, page):
    await samples.with_a_friend(page, friend := host.stranger())
    return await samples.invite(friend, page), {"reply": "join"}


@case("DELETE /invitations/{invitation_id}")
async def one_sent(host, page):
    await samples.with_a_friend(page, friend := host.stranger())
    return await samples.invite(page, friend), {}


fixed(
    "POST /tournaments", {"name": "Cup", "venue": "cards", "partners": "fixed", "rules": "standard"}
)


@case("DELETE /tournaments/{tournament_id}", "POST /tournaments/{tournament_id}/code")
@case("POST /tournaments/{tournament_id}/list")
async def a_tournament(host, page):
    return (await samples.round_in_play(page))["id"], {"text": "Ann & Bo"}


@case("POST /scorepads/for/{fixture_id}")
async def a_fixture(host, page):
    return (await samples.round_in_play(page))["you"]["game"]["fixture"], {}


def tournament_change(type, **fields):
    """One key serves every kind. These are the kinds that would show if it did not."""

    async def prepare(host, page):
        return (await samples.round_in_play(page))["id"], {"change": {"type": type, **fields}}

    prepare.__name__ = type
    case("POST /tournaments/{tournament_id}")(prepare)


tournament_change("enter", entries=[{"names": ["Flo", "Gus"]}])
tournament_change("substitute", entry=2, person=3, name="Cy")
tournament_change("clock", round=1, seconds=600)
tournament_change("result", game=2, revision=0, scores=[300, 100])


fixed("POST /clubs", {"name": "Family"})


def in_a_club(name, body, owner=True):
    async def a_club(host, page):
        both = [page, host.stranger()]
        club = await samples.new_club(*both[:: 1 if owner else -1])
        parts = {"link": club.split("/")[2], "person": known_as(page.player, both[1].player)}
        if "night_id" in name:
            parts["night_id"] = await samples.club_night(page, club)
        if body.get("change") == "allow_back":
            await page.ask("POST", f"{club}/members/{parts['person']}", {"change": "remove"})
        return *(parts[it] for it in re.findall(r"\{(\w+)\}", name)), body

    case(name)(a_club)


in_a_club("POST /clubs/{link}", {"name": "Cousins", "rules": "jokers"})
in_a_club("DELETE /clubs/{link}", {})
in_a_club("POST /clubs/{link}/link", {})
in_a_club("POST /clubs/{link}/leave", {}, owner=False)
in_a_club("POST /clubs/{link}/tables", {})
in_a_club("POST /clubs/{link}/seasons", {"number": 2, "name": "Spring"})
in_a_club("POST /clubs/{link}/nights", samples.night())
in_a_club("DELETE /clubs/{link}/nights/{night_id}", {})
for change in "remove", "allow_back", "hand_on":
    in_a_club("POST /clubs/{link}/members/{person}", {"change": change})


@case("POST /clubs/{link}/join")
async def anothers_club(host, page):
    return (await samples.new_club(host.stranger())).split("/")[2], {}


# A command's case opens a table, and returns the command's fields.


async def dealt(page, rules=OPEN, first_suit="S", *events):
    """Each seat has a whole suit, and the page's bids and leads first."""
    cards = sorted(rules.pack.cards, key=lambda card: (card[1] != first_suit, card[1]))
    seated = Seated((page.player, None, None, None), rules, "bots", hints=True)
    await page.open(await samples.store(page, seated.deal(Deal.of(cards, rules)).log(events)))
    return {"seat": 0, "decision": page.table.decision}


def bids(page, first=3):
    return [ev.BidMade(0, first, page.player), *(ev.BidMade(seat, 3, None) for seat in (1, 2, 3))]


@case("hint")
async def on_turn(host, page):
    return await dealt(page)


@case("bid")
async def a_bid(host, page):
    return await dealt(page) | {"bid": 3}


@case("check")
async def a_doubt(host, page):
    return await dealt(page) | {"move": "3"}


@case("play")
async def a_card(host, page):
    return await dealt(page, OPEN, "S", *bids(page)) | {"card": "AS"}


@case("claim", "take_back")
async def all_the_spades(host, page):
    return await dealt(page, OPEN, "S", *bids(page))


@case("throw_in")
async def no_spades(host, page):
    return await dealt(page, Rules(blind_nil="off", misdeal="no_spades"), "H")


@case("pass")
async def a_nil(host, page):
    rules = parse_rules("standard,blind_nil=off,nil_exchange=1")
    return await dealt(page, rules, "H", *bids(page, 0)) | {"cards": ["AH"]}


@case("look")
async def face_down(host, page):
    await dealt(page, Rules())
    return {"hand_number": 1}


@case("draw")
async def two_players(host, page):
    await page.start("two")
    await page.my_turn()
    return {"seat": page.view.seat, "decision": page.table.decision, "keep": True}


@case("entropy")
async def before_the_deal(host, page):
    await page.start()
    return {"hash": page.table.next_seal.hash, "value": "0" * 32}


async def one_hand_over(page, scores=()):
    seated = Seated((page.player, None, None, None), OPEN, "bots", scores=scores)
    await page.open(await samples.store(page, seated.deal().finish_hand()))


@case("next_hand")
async def between_hands(host, page):
    await one_hand_over(page)
    return {"hand_number": 1}


@case("rematch")
async def game_over(host, page):
    await one_hand_over(page, (0, 2000))
    return {}


@case("leave", "ping")
async def seated(host, page):
    await dealt(page)
    return {}


@case("back", alone=False)
async def stood_in_for(host, page):
    seated = Seated(("ann", page.player, None, None)).deal().log([ev.StoodIn(1, "clock")])
    await page.open(await samples.store(page, seated))
    return {}


def among_friends(type, **fields):
    async def friends(host, page):
        await samples.with_a_friend(page, host.stranger())
        await page.command("ping")
        person = {"person": page.state["room"]["seats"][0]["id"]}
        if type == "readmit":
            await page.do("remove", **person)
        return person if type in ("remove", "readmit") else fields

    case(type, alone=False)(friends)


among_friends("sit", seat=1)
among_friends("rename", name="Ann")
among_friends("chat", text="Hello")
among_friends("settings", clock=30)
among_friends("swap", seat=0, other=1)
among_friends("vacate", seat=0)
among_friends("remove")
among_friends("readmit")
among_friends("start")


def changes_on(host):
    return [f"{it.method} {it.path}" for it in host.routes if it.method != "GET"]


def cases(names_on):
    return pytest.mark.parametrize(
        ("host", "name", "prepare"),
        [
            (kind, name, prepare)
            for kind, host in (("sqlite", ServerHost), ("offline", OfflineHost))
            for name in names_on(host)
            for prepare in CASES.get(name, ())
            if prepare.alone or host is ServerHost
        ],
        indirect=["host"],
    )


async def stored(host):
    return Counter(_CHALLENGES.sub("challenge", _TIMES.sub("", row)) for row in await host.stored())


def test_every_change_has_a_case():
    assert CASES.keys() == {*changes_on(ServerHost), *changes_on(OfflineHost), *command_schemas()}


@cases(changes_on)
async def test_a_request_sent_again_is_made_once(host, page, name, prepare):
    *parts, body = given if isinstance(given := await prepare(host, page), tuple) else (given,)
    method, path = re.sub(r"\{\w+\}", "{}", name).format(*parts).split()
    before = await stored(host)
    lost, once = await page.fetch(method, path, body, "key"), await stored(host)
    assert lost.status == 200, lost.body
    assert (once == before) == (name in ONLY_ASK)

    again = await page.fetch(method, path, body, "key")
    assert await stored(host) == once
    if name.endswith("/reviews"):  # It has been made meanwhile.
        assert json.loads(again.body)["review"]
    elif name == "POST /record/restore":
        assert json.loads(again.body)["known"] == 2
    elif lost.file_name:  # It is named for the minute.
        assert re.sub(r"\d", "0", again.file_name) == re.sub(r"\d", "0", lost.file_name)
    elif (method, again.status) != ("DELETE", 404):  # The page takes that as done.
        first, second = (
            _CHALLENGES.sub("", _TIMES.sub("", it.body.decode())) for it in (lost, again)
        )
        assert (again.status, second) == (200, first)


@cases(lambda _: command_schemas())
async def test_a_command_sent_again_on_a_new_socket_is_made_once(host, page, name, prepare):
    key = {"key": "key"} if "key" in command_schemas()[name]["properties"] else {}
    command = json.dumps({"type": name, "ref": 1, **await prepare(host, page), **key})
    before = await stored(host)
    lost, once = await page.say(command), await stored(host)
    assert lost["type"] == "ack" or name in ONLY_ASK, lost
    assert (once == before) == (name in ONLY_ASK)

    await page.open(page.table_id)
    assert await page.say(command) == lost
    assert await stored(host) == once
