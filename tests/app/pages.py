"""What a page does, on either host."""

import asyncio
import json
from itertools import count

from tests.guests import next_command
from tests.shown import Shown


class Page:
    """One tab. A host adds `player`, `context`, `request`, `connect`, `transmit` and `close`."""

    def __init__(self):
        self.state, self.heard = Shown(), []
        self._news = asyncio.Event()
        self._refs = count(1)

    async def fetch(self, method, path, body=b"", key=""):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        return await self.request(method, f"/api{path}", body, key)

    async def ask(self, method, path, body=b"", status=200, key=""):
        answer = await self.fetch(method, path, body, key)
        assert answer.status == status, answer.body
        return json.loads(answer.body)

    async def review(self, history_id, seat=2):
        path, request = f"/histories/{history_id}/reviews", {"seat": seat, "hands": [0]}
        while not (state := await self.ask("POST", path, request))["review"]:
            assert (state["done"], state["total"]) == (0, 1)
            await asyncio.sleep(0.02)
        return state["review"]

    def deliver(self, channel, message):
        self.heard += [self.state.hear(json.loads(line)) for line in message.split("\n")]
        self._news.set()

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def start(self, rules="standard", level="casual", **more):
        table = {"kind": "bots", "rules": rules, "partner": level, "opponents": "casual", **more}
        return await self.open((await self.ask("POST", "/tables", table))["id"])

    async def open(self, table_id):
        await self.close()
        self.table_id, self.state, self.heard = table_id, Shown(), []
        self.connect(table_id)
        await self.until(lambda: self.heard)
        return table_id

    async def command(self, type, **fields):
        return await self.say(json.dumps({"type": type, "ref": next(self._refs), **fields}))

    async def say(self, text):
        start = len(self.heard)

        def reply():
            unasked = "state", "chat", "notice"
            return next((m for m in self.heard[start:] if m["type"] not in unasked), None)

        await self.transmit(text)
        await self.until(reply)
        return reply()

    async def do(self, type, **fields):
        assert (reply := await self.command(type, **fields))["type"] == "ack", reply

    @property
    def table(self):
        return self.context.hub.rooms[self.table_id].table

    @property
    def view(self):
        return self.table.game.view(self.table.seat_of(self.player))

    @property
    def next_command(self):
        return next_command(self.state["room"], self.state["play"], self.state["deal"])

    async def play_until(self, condition):
        """By what it is shown. The other seats must be bots'."""
        while not condition():
            if command := self.next_command:
                await self.do(**command)
            else:
                await self.until(lambda: condition() or self.next_command)

    async def my_turn(self):
        """Deals if need be, and again after a misdeal. False if the hand ends first."""
        if not self.table.game.in_play and not self.table.ended:
            if self.table.hands_played or self.table.game.misdeal:
                await self.command("next_hand", hand_number=self.table.revealed_deal.hand_number)
            else:
                await self.command("entropy", hash=self.table.next_seal.hash, value="0" * 32)
        await self.until(lambda: self.table.bot_on_turn is None)
        if self.table.game.misdeal:
            return await self.my_turn()
        if self.table.game.in_play and self.view.hand is None:
            await self.command("look", hand_number=self.table.game.hand_number)
        return self.table.game.in_play

    async def move(self, choice=0):
        view = self.view
        at = {"seat": view.seat, "decision": self.table.decision}
        if view.phase == "bidding":
            return await self.command("bid", bid=3 + choice, **at)
        return await self.command("play", card=view.legal_cards[choice], **at)

    async def play_hand(self):
        played = self.table.hands_played
        while self.table.hands_played == played and await self.my_turn():
            assert (await self.move())["type"] == "ack"
