"""Histories over HTTP, on a real server."""

import time

from tests.eager import EAGER
from tests.guests import Guest
from tests.records.sample import TEXT, changed
from tests.servers import Server

BIDS_ONLY = changed("3 Nil", "12 Nil").partition("[Play")[0]


def ok(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


def imported(guest, text=TEXT):
    return ok(guest.post("/api/imports", content=text))["id"]


def reviewed(guest, history_id, seat, hands=(0,)):
    for _ in range(2000):
        wish = {"seat": seat, "hands": [*hands]}
        if (state := ok(guest.post(f"/api/histories/{history_id}/reviews", json=wish)))["review"]:
            return state["review"]
        assert state["done"] < state["total"] == len(hands)
        time.sleep(0.1)
    raise AssertionError("The review never came.")


def test_a_review_outlives_its_process_and_is_kept_for_every_other(tmp_path, postgres):
    db = postgres.migrated_database()
    with Server(tmp_path / "a", db) as first, Server(tmp_path / "b", db, command=EAGER) as second:
        guest = Guest(first)
        history_id = imported(guest, BIDS_ONLY * 2)
        wish = {"seat": 3, "hands": [0, 1]}
        assert ok(guest.post(f"/api/histories/{history_id}/reviews", json=wish))["review"] is None
        first.kill()
        review = reviewed(Guest(second), history_id, 3, (0, 1))
        moment = review["costliest"][0]
        assert (moment["judgement"]["played"], len(moment["held"])) == ("Bid 12", 13)
        assert review["hands"][1]["points_lost"] > 0

        first.start()
        assert ok(guest.post(f"/api/histories/{history_id}/reviews", json=wish))["review"] == review
