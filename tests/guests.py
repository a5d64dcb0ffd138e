"""Scripted guests, who use a server as the page does."""

import io
import json
from hashlib import sha256
from itertools import count
from zipfile import ZipFile

import httpx2
from websockets.sync.client import connect

from spades.server.http.identity import COOKIE, id_of, new_token
from spades.tables.messages import PROTOCOL
from spades.tables.messages.state import DealState, PlayState, RoomState, Sheet
from tests.shown import SECTIONS, Shown

WAIT_S = 30
MODELS = dict(zip(SECTIONS, (RoomState, PlayState, Sheet, DealState), strict=True))


def socket_url(server, table_id, protocol=PROTOCOL):
    return f"ws://127.0.0.1:{server.port}/api/tables/{table_id}/socket?protocol={protocol}"


def next_command(room, play, deal):
    """What a dull but willing player would send now, if anything."""
    seat = room["you"]
    if seat is None or room["status"] != "playing":
        return None
    if deal["next"] and seat not in deal["next"]["added"]:
        value = sha256(f"{seat}:{deal['next']['hash']}".encode()).hexdigest()[:32]
        return {"type": "entropy", "hash": deal["next"]["hash"], "value": value}
    if play["phase"] == "dealing":
        pressed = room["seats"][seat]["ready"] or not play["last_trick"]
        return None if pressed else {"type": "next_hand", "hand_number": play["hand_number"]}
    if play["hand"] is None:
        return {"type": "look", "hand_number": play["hand_number"]}
    if play["turn"] != seat:
        return None
    decision = {"seat": seat, "decision": play["decision"]}
    if play["offered"]:
        return {"type": "draw", "keep": play["decision"] % 3 > 0, **decision}
    if play["legal_bids"]:
        bid = 3 if 3 in play["legal_bids"] else play["legal_bids"][0]
        return {"type": "bid", "bid": bid, **decision}
    if play["must_pass"]:
        return {"type": "pass", "cards": play["hand"][: play["must_pass"]], **decision}
    return {"type": "play", "card": play["legal_cards"][-1], **decision}


class Guest:
    """One browser: a cookie, and any number of tabs."""

    def __init__(self, server, headers=None):
        self.server = server
        self.token = new_token()
        self.id = id_of(self.token)
        self.headers = {"cookie": f"{COOKIE}={self.token}", **(headers or {})}

    def request(self, method, path, headers=None, **options):
        with httpx2.Client(verify=False, trust_env=False, timeout=WAIT_S) as client:
            headers = self.headers | (headers or {})
            return client.request(method, self.server.url + path, headers=headers, **options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def export(self):
        return ZipFile(io.BytesIO(self.post("/api/record/export", json={"notes": {}}).content))

    def new_table(self, kind="bots", **wish):
        answer = self.post("/api/tables", json={"kind": kind, **wish})
        assert answer.status_code == 200, answer.text
        return answer.json()["id"]

    def connect(self, table_id, server=None, protocol=PROTOCOL, **options):
        url = socket_url(server or self.server, table_id, protocol)
        options = {"max_queue": None, "close_timeout": 1, **options}
        return Tab(connect(url, additional_headers=self.headers, proxy=None, **options).__enter__())

    def join(self, table_id, server=None):
        tab = self.connect(table_id, server)
        return tab.until(lambda: tab.room)


class Tab:
    """A table's socket, with the state that it has been sent so far."""

    def __init__(self, socket):
        self.socket = socket
        self.room = self.play = self.sheet = self.deal = None
        self.chat, self.heard = [], []
        self._shown, self._unread, self._refs = Shown(), [], count(1)

    def receive(self, timeout=WAIT_S):
        self._unread = self._unread or self.socket.recv(timeout).split("\n")
        message = self._shown.hear(json.loads(self._unread.pop(0)))
        self.heard.append(message)
        if message["type"] == "state":
            for name in filter(message.get, SECTIONS):
                part = message[name]
                assert MODELS[name].model_validate(part).model_dump(mode="json") == part
                setattr(self, name, part)
        elif message["type"] == "chat":
            self.chat = ([] if message["backlog"] else self.chat) + message["lines"]
        return message

    def until(self, condition):
        while not condition():
            self.receive()
        return self

    def answer(self):
        while (message := self.receive())["type"] in ("state", "chat", "notice"):
            pass
        return message

    def ask(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "ref": next(self._refs), **fields}))
        return self.answer()

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "ack", answer

    def refusal(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "refused", answer
        return answer["reason"]

    @property
    def command(self):
        return next_command(self.room, self.play, self.deal)

    def play_until(self, condition):
        """Plays this seat; the others must be bots."""
        while not condition():
            if command := self.command:
                self.do(**command)
            else:
                self.receive()
        return self

    def close(self):
        self.socket.close()


def play_together(tabs, condition):
    while not condition():
        for tab in tabs:
            tab.ask("ping")
            if not condition() and (command := tab.command):
                tab.do(**command)


def friends_table(server, people=4, rules="standard", servers=None, start=True, **settings):
    """Guests and their tabs, the host first."""
    guests = [Guest(servers[i % len(servers)] if servers else server) for i in range(people)]
    table_id = guests[0].new_table("friends", rules=rules)
    tabs = [guest.join(table_id) for guest in guests]
    for tab, seat in zip(tabs[1:], (3, 0, 1), strict=False):
        tab.do("sit", seat=seat)
    if settings:
        tabs[0].do("settings", **settings)
    if start:
        tabs[0].do("start")
        for tab in tabs:
            tab.until(lambda tab=tab: tab.room["status"] == "playing")
    return guests, tabs
