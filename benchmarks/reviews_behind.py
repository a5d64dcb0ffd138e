"""Whether reviews delay live games: the wait for three `expert`s, with and without a full queue.

    python -m benchmarks.reviews_behind

The server is held to one core, so that reviews cannot simply take the other. Linux only.
"""

import os
import statistics
import tempfile
import time

import psutil

from tests.guests import Guest, Tab
from tests.records.sample import TEXT
from tests.servers import Server

HANDS = 32
STUDIES_QUEUED = 2


def waits_in_a_hand(tab: Tab) -> tuple[list[float], list[float]]:
    """For each card: until its acknowledgement, and then until the next turn, for each bot move."""
    acknowledgements, turns, hands = [], [], len(tab.sheet["hands"])
    while len(tab.sheet["hands"]) == hands:
        if not (command := tab.command):
            tab.receive()
            continue
        began = time.perf_counter()
        tab.do(**command)
        if command["type"] == "play":
            acknowledgements.append(time.perf_counter() - began)
            tab.until(lambda: tab.command)
            if bot_moves := tab.play["decision"] - command["decision"] - 1:
                turns.append((time.perf_counter() - began) / bot_moves)
    return acknowledgements, turns


def queue_reviews(guest: Guest) -> list[str]:
    histories = [
        guest.post("/api/imports", content=TEXT).json()["id"] for _ in range(STUDIES_QUEUED)
    ]
    for history in histories:
        for seat in range(4):
            ask_for_review(guest, history, seat)
    return histories


def ask_for_review(guest: Guest, history: str, seat: int) -> bool:
    answer = guest.post(f"/api/histories/{history}/reviews", json={"seat": seat, "hands": [0]})
    return answer.raise_for_status().json()["review"] is not None


def play_from_here(guest: Guest, history: str, seat: int) -> Tab:
    wish = {"move": 0, "seat": seat}
    return guest.join(
        guest.post(f"/api/histories/{history}/hands/0/tables", json=wish).json()["id"]
    )


def main() -> None:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    with tempfile.TemporaryDirectory() as folder, Server(folder, bot_workers=1) as server:
        os.sched_setaffinity(0, {min(cores)})
        guest = Guest(server)
        history = guest.post("/api/imports", content=TEXT).json()["id"]
        while not ask_for_review(guest, history, 0) or server.log.count("worker_ready") < 2:
            time.sleep(0.2)
        waits: dict[bool, tuple[list[float], list[float]]] = {False: ([], []), True: ([], [])}
        for number in range(HANDS):
            reviewing, player = bool(number % 2), Guest(server)
            queued = queue_reviews(guest) if reviewing else []
            tab = play_from_here(player, history, number // 2 % 4)
            for kept, new in zip(waits[reviewing], waits_in_a_hand(tab), strict=True):
                kept += new
            tab.close()
            assert not (queued and ask_for_review(guest, queued[-1], 3)), "The queue ran dry."
            for each in queued:
                guest.request("DELETE", f"/api/histories/{each}")
            wait_until_idle(server)
    for reviewing, (acknowledgements, turns) in waits.items():
        print(
            f"{'With' if reviewing else 'Without'} reviews: acknowledgement "
            f"{in_ms(acknowledgements)}; a bot's move {in_ms(turns)}"
        )


def wait_until_idle(server: Server) -> None:
    workers = psutil.Process(server.pid).children()
    while any(worker.status() == psutil.STATUS_RUNNING for worker in workers):
        time.sleep(0.2)


def in_ms(seconds: list[float]) -> str:
    times = [1000 * each for each in seconds]
    error = statistics.stdev(times) / len(times) ** 0.5
    return f"{statistics.fmean(times):.1f} ± {error:.1f} ms, longest {max(times):.0f}"


if __name__ == "__main__":
    main()
