"""Things for a player to have, made as a page makes them."""

import asyncio
import io
import zipfile
from datetime import date, timedelta
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from pydantic_core import to_json
from webauthn.helpers import bytes_to_base64url as text_of
from webauthn.helpers import encode_cbor

from spades.app.caller import Caller
from spades.features.learn.puzzles.puzzle import shipped
from spades.tables.ids import known_as
from tests.records.sample import TEXT

SETUP = {"type": "setup", "rules": "standard,target=100", "names": [*"ABCD"], "dealer": 0}
PENALTY = {"type": "correct", "side": 0, "points": -10, "bags": 0, "note": ""}


def hand(number, tricks=(7, 6, 0, 0)):
    return {"type": "hand", "number": number, "bids": [3] * 4, "tricks": tricks, "reneges": []}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """An export that holds these."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as new:
        for name, text in ({"record.json": "{}"} | files).items():
            new.writestr(name, text)
    return buffer.getvalue()


async def new_pad(page, *changes):
    """Its path."""
    path = f"/scorepads/{(await page.ask('POST', '/scorepads', SETUP))['id']}"
    for version, change in enumerate(changes):
        await edit(page, path, version, change)
    return path


async def edit(page, path, version, change, status=200, key=""):
    return await page.ask("POST", path, {"version": version, "change": change}, status, key)


async def new_tournament(page, venue="cards", partners="fixed"):
    """Its path."""
    setup = {"name": "Saturday", "venue": venue, "partners": partners, "rules": "standard"}
    return f"/tournaments/{(await page.ask('POST', '/tournaments', setup))['id']}"


async def change(page, path, type, status=200, **fields):
    """To a tournament. Returns the state that it leaves."""
    answer = await page.ask("POST", path, {"change": {"type": type, **fields}}, status)
    return answer.get("state", answer)


async def round_in_play(page):
    """The player organizes, and is at a table. Returns the tournament's state."""
    path = await new_tournament(page)
    await change(page, path, "join", entry={"names": ["Ann", "Bo"]})
    await change(page, path, "enter", entries=[{"names": [name] * 2} for name in "CDE"])
    return await change(page, path, "draw", after=0)


async def new_club(owner, *others, rules="standard"):
    """Its path."""
    link = (await owner.ask("POST", "/clubs", {"name": "Family", "rules": rules}))["id"]
    for page in others:
        await asyncio.sleep(0.002)  # So that it is plain who has been a member longest.
        await page.ask("POST", f"/clubs/{link}/join")
    return f"/clubs/{link}"


def night():
    starts = f"{date.today() + timedelta(days=3)}T19:30"
    return {"name": "Fridays", "starts": starts, "zone": "America/Chicago", "weekly": True}


async def club_night(page, club):
    """Its id."""
    await page.ask("POST", f"{club}/nights", night())
    return (await page.ask("GET", club))["nights"][0]["id"]


async def imported(page, text=TEXT):
    return (await page.ask("POST", "/imports", text.encode()))["id"]


async def store(page, seated):
    """A table whose cards and moves the test has chosen."""
    await page.context.people.meet(page.player)
    await page.context.log.create(seated.table, seated.entries, Caller(page.player, "here"))
    return seated.table.id


async def with_a_friend(page, friend):
    table_id = await page.open((await page.ask("POST", "/tables", {"kind": "friends"}))["id"])
    await friend.open(table_id)
    await friend.do("sit", seat=0)
    return table_id


async def invite(page, other, table_id=None):
    """To a new table, unless one is given. Returns the invitation's id."""
    place = table_id or (await page.ask("POST", "/tables", {"kind": "friends"}))["id"]
    request = {"person": known_as(page.player, other.player), "kind": "table", "place": place}
    await page.ask("POST", "/invitations", request)
    return (await page.ask("GET", "/invitations"))["sent"][0]["id"]


async def link_token(page):
    return (await page.ask("POST", "/me/links", {}))["url"].partition("#")[2]


class Authenticator:
    """Holds one passkey for `http://localhost`."""

    def __init__(self):
        self._key = Ed25519PrivateKey.generate()
        self._id = self._key.public_key().public_bytes_raw()

    async def create(self, page):
        challenge = (await page.ask("POST", "/me/passkeys/options"))["challenge"]
        key = bytes(16) + len(self._id).to_bytes(2) + self._id
        data = self._data(0x45) + key + encode_cbor({1: 1, 3: -8, -1: 6, -2: self._id})
        attestation = encode_cbor({"fmt": "none", "attStmt": {}, "authData": data})
        return self._answer(self._client("create", challenge), attestationObject=attestation)

    async def get(self, page):
        challenge = (await page.ask("POST", "/sign-in/passkey/options"))["challenge"]
        client, data = self._client("get", challenge), self._data(0x05)
        signature = self._key.sign(data + sha256(client).digest())
        return self._answer(client, authenticatorData=data, signature=signature)

    def _data(self, flags):
        return sha256(b"localhost").digest() + bytes([flags, 0, 0, 0, 0])

    def _client(self, type, challenge):
        fields = {"type": f"webauthn.{type}", "challenge": challenge, "origin": "http://localhost"}
        return to_json(fields)

    def _answer(self, client, **parts):
        response = {name: text_of(it) for name, it in (parts | {"clientDataJSON": client}).items()}
        ids = {"id": text_of(self._id), "rawId": text_of(self._id)}
        return {"credential": ids | {"type": "public-key", "response": response}}


async def real_values(page, friend=None):
    """Gives the player one of everything. By a field's name, values that lead to them."""
    history_id, puzzle = await imported(page), next(iter(shipped().values()))
    pad_id = (await new_pad(page, hand(1))).rpartition("/")[2]
    real = {
        "table_id": [(await page.ask("POST", "/tables", {"kind": "bots"}))["id"]],
        "history_id": [history_id],
        "mistake_id": [f"{history_id}-0-0"],
        "pad_id": [pad_id],
        "puzzle_id": [puzzle.id],
        "answer": [puzzle.right[0].split()[0]],
        "name": ["tricks"],
        "names": [[*"ABCD"]],
        "rules": ["standard"],
        "version": [1],
        "number": [1],
        "points": [10],
        "bids": [[3] * 4],
        "tricks": [[7, 6, 0, 0]],
        "reneges": [[]],
        "answers": [""],
    }
    if friend:
        table_id = await with_a_friend(page, friend)
        seats = (await page.ask("GET", f"/tables/{table_id}/people"))["seats"]
        real["table_id"] = [table_id]
        real["person"] = [seats[0]["person"]["id"]]
        real["place"] = [table_id]
        real["invitation_id"] = [await invite(friend, page), await invite(page, friend)]
        real["set_id"] = ["today", (await page.ask("POST", "/challenges"))["id"]]
        state = await round_in_play(page)
        real["tournament_id"] = [state["id"], (await new_tournament(page)).rpartition("/")[2]]
        real["fixture_id"] = [state["you"]["game"]["fixture"]]
        real["game"], real["round"] = [state["you"]["game"]["id"]], [state["round"]["id"]]
        real["entry"], real["other"], real["revision"] = [2], [4, 6, 8], [0]
        real["scores"] = [[300, 100]]
        club = await new_club(page, friend)
        real["link"], real["night_id"] = [club.split("/")[2]], [await club_night(page, club)]
        real["starts"], real["zone"] = [night()["starts"]], [night()["zone"]]
        real["token"] = [await link_token(page)]
        real["code"] = [(await page.ask("POST", "/me/code"))["code"]]
        await page.ask("POST", "/me/passkeys", await Authenticator().create(page))
        real["handle"] = [(await page.ask("GET", "/me"))["passkeys"][0]["id"]]
    return real


def for_route(route, real):
    """Some names mean another thing in a question for the coach."""
    if route.path == "/ask":
        return {"hand": ["AS,KS,4S,3S,AH,KH,7H,KD,8D,5D,2D,9C,2C"]}
    return real
