"""A stored game, import, shared hand and review open whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from spades.records import read_record
from spades.server.guest import COOKIE
from tests.guests import Guest
from tests.records.sample import TRICKS
from tests.servers import Server

SAMPLE = Path(__file__).parents[2] / "store" / "samples" / "format-1-studies.sql"
OWNERS_COOKIE = {"cookie": f"{COOKIE}={'s' * 43}"}


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with closing(sqlite3.connect(folder / "spades.db")) as file:
        file.executescript(SAMPLE.read_text(encoding="utf-8"))
    with Server(folder) as server:
        yield Guest(server, OWNERS_COOKIE)


def kept(owner, kind):
    (found,) = (each for each in owner.get("/api/record").json()["kept"] if each["kind"] == kind)
    return f"/api/studies/{found['id']}"


def test_the_game_and_its_shared_hand(owner):
    (game,) = owner.get("/api/record").json()["games"]
    assert (game["scores"], game["outcome"]) == ([40, 72], "lost")
    (hand,) = read_record(owner.get(f"{kept(owner, 'share')}/export").content).hands
    assert (hand.names[2], hand.game.scores) == ("Zoë", (40, 72))


def test_the_import_and_its_review(owner):
    study = kept(owner, "import")
    assert read_record(owner.get(f"{study}/export").content).hands[0].game.tricks_won == TRICKS
    review = owner.post(f"{study}/reviews", json={"seat": 2, "hands": [0]}).json()["review"]
    bid = review["hands"][0]["judgements"][0]
    assert (bid["played"], bid["best"], bid["cost"]) == ("Bid 5", "Bid 4", 41.7)
