"""Each limit refuses, while a game at another table goes on."""

import json
import socket
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from tests.guests import Guest, friends_table
from tests.servers import Server

# They are only ever named in a header, by the test as the proxy.
ADDRESSES = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {
        "trusted_proxies": "127.0.0.1",
        "max_name_length": 8,
        "max_chat_length": 20,
        "max_frame_bytes": 500,
        "chats_per_minute": 3,
        "sockets_per_guest": 2,
        "sockets_per_address": 3,
        "tables_per_guest": 2,
        "tables_per_address": 3,
    }
    with Server(tmp_path_factory.mktemp("server"), **limits) as running:
        yield running


def household(server, people=1):
    headers = {"x-forwarded-for": next(ADDRESSES)}
    return [Guest(server, headers) for _ in range(people)]


def seated(server, kind="friends"):
    (guest,) = household(server)
    return guest.join(guest.new_table(kind))


def plays_a_trick(tab):
    return tab.play_until(lambda: tab.play["last_trick"]).play["last_trick"]


@pytest.fixture
def bystander(server):
    tab = seated(server, "bots")
    yield
    assert plays_a_trick(tab)


def test_names_chat_and_frames_have_lengths(server, bystander):
    tab = seated(server)
    tab.do("rename", name="x" * 8)
    tab.do("chat", text="x" * 20)
    assert "at most 8 characters" in tab.refusal("rename", name="x" * 9)
    assert "at most 20 characters" in tab.refusal("chat", text="x" * 21)
    assert "limit is 500 bytes" in tab.refusal("chat", text="x" * 501)


def test_chat_has_a_rate(server, bystander):
    tab = seated(server)
    for _ in range(3):
        tab.do("chat", text="Hello")
    assert "3 messages a minute" in tab.refusal("chat", text="Hello")


def test_sockets_are_limited_for_a_guest_and_an_address(server, bystander):
    ann, bo = household(server, 2)
    table_id = ann.new_table("friends")
    tabs = [ann.join(table_id), ann.join(table_id)]
    assert "close some tabs" in ann.connect(table_id).receive()["reason"]
    tabs.append(bo.join(table_id))
    assert "from your network" in bo.connect(table_id).receive()["reason"]
    tabs[0].close()
    assert any(bo.connect(table_id).receive()["type"] == "state" for _ in range(100))


def test_open_tables_are_limited_for_a_guest_and_an_address(server, bystander):
    ann, bo = household(server, 2)
    first, *_ = ann.new_table(), ann.new_table(), bo.new_table()
    for guest, reason in ((ann, "You have too many"), (bo, "from your network")):
        answer = guest.post("/api/tables", json={"kind": "bots"})
        assert answer.status_code == 429 and reason in answer.json()["error"]
    ann.join(first).do("leave")
    assert ann.new_table()


@pytest.mark.parametrize(
    ("limit", "reason"), [("guest", "Too many messages:"), ("address", "from your network")]
)
def test_messages_have_a_rate(tmp_path, limit, reason):
    settings = {f"messages_per_second_per_{limit}": 6, "trusted_proxies": "127.0.0.1"}
    with Server(tmp_path, **settings) as server:
        tab, bystander = seated(server), seated(server, "bots")
        answers = (tab.ask("ping") for _ in range(2000))
        refusal = next(answer for answer in answers if answer["type"] == "refused")
        assert reason in refusal["reason"] and refusal["retry"]
        assert plays_a_trick(bystander)


def test_a_slow_reader_is_dropped_and_the_table_goes_on(tmp_path):
    with Server(tmp_path, max_unsent_messages=64, messages_per_second_per_guest=10**5) as server:
        _, (host,) = friends_table(server, people=1, start=False)
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        slow = Guest(server).connect(host.room["id"], sock=narrow, max_queue=1)
        host.until(lambda: host.room["spectators"])
        for number in range(5000):
            host.do("settings", rules=("standard", "cookout")[number % 2])
            if not host.room["spectators"]:
                break
        assert not host.room["spectators"]
        with pytest.raises(ConnectionClosed):
            while json.loads(slow.socket.recv(30)):
                pass
        host.do("start")
        assert plays_a_trick(host)


def test_questions_for_the_coach_are_limited_by_address(server):
    (asker,), (stranger,) = household(server), household(server)
    question = {"hand": ",".join(rank + "S" for rank in "23456789TJQKA")}
    statuses = (asker.get("/api/ask", params=question).status_code for _ in range(300))
    assert 429 in statuses
    assert stranger.get("/api/ask", params=question).status_code != 429
