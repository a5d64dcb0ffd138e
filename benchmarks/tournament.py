"""How long the largest tournament takes to draw, and what a move at another table waits meanwhile.

    python -m benchmarks.tournament [--db postgresql] [--rounds N]

On a real server, 256 entries play Swiss rounds with random results: as teams with real cards, with
changing partners, and online, where 128 tables open. All the while a guest plays against bots as
fast as the server answers, and each move is timed from sending it to its acknowledgement.
"""

import argparse
import random
import statistics
import threading
import time
from contextlib import ExitStack

from benchmarks.crowd import scratch_database
from spades.features.tournaments.plan import MOST_ENTRIES
from tests.app.hosts import NO_HURRY
from tests.guests import Guest
from tests.servers import Server

KINDS = ("cards", "fixed"), ("cards", "changing"), ("online", "fixed")
WATCH_S = 1.5
"""After a draw, for the tables to open."""


def play(guest: Guest, waits: list[tuple[float, float]], stop: threading.Event) -> None:
    while not stop.is_set():
        tab = guest.join(guest.new_table(partner="casual", opponents="casual"))
        while tab.room["status"] == "playing" and not stop.is_set():
            if command := tab.command:
                sent = time.perf_counter()
                tab.do(**command)
                waits.append((sent, time.perf_counter()))
                time.sleep(0.01)
            else:
                tab.receive()
        tab.close()


def draws(organizer: Guest, venue: str, partners: str, rounds: int) -> list[tuple[float, float]]:
    """When each began and ended."""
    setup = {"name": "Nationals", "venue": venue, "partners": partners, "rules": "standard"}
    path = f"/api/tournaments/{organizer.post('/api/tournaments', json=setup).json()['id']}"

    def change(type: str, **fields: object) -> None:
        organizer.post(path, json={"change": {"type": type, **fields}}).raise_for_status()

    size, after, spans = 2 if partners == "fixed" else 1, 0, []
    change("plan", stages=[{"format": "swiss", "rounds": rounds}])
    change("enter", entries=[{"names": [f"Player {n}"] * size} for n in range(MOST_ENTRIES)])
    for _ in range(rounds):
        began = time.perf_counter()
        change("draw", after=after)
        spans.append((began, time.perf_counter()))
        latest = organizer.get(f"{path}/board").json()["rounds"][-1]
        time.sleep(WATCH_S)
        for game in latest["games"]:
            change("result", game=game["id"], revision=0, scores=random.sample(range(500), 2))
        after = latest["id"]
    return spans


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", default="sqlite", choices=("sqlite", "postgresql"))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, _ = scratch_database(stack, options.db)
        server = stack.enter_context(Server(folder, db, **NO_HURRY))
        waits: list[tuple[float, float]] = []
        player = threading.Thread(
            target=play, args=(Guest(server), waits, stop := threading.Event())
        )
        player.start()
        stack.callback(player.join)
        stack.callback(stop.set)
        for venue, partners in KINDS:
            spans = draws(Guest(server), venue, partners, options.rounds)
            during = [
                1000 * (answered - sent)
                for sent, answered in waits
                if any(answered > began and sent < ended + WATCH_S for began, ended in spans)
            ]
            print(
                f"{venue}, {partners}: longest draw {max(b - a for a, b in spans):.2f} s; "
                f"{len(during)} moves meanwhile, median {statistics.median(during):.0f} ms, "
                f"longest {max(during):.0f} ms"
            )


if __name__ == "__main__":
    main()
