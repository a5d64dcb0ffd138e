"""What one player waits for: the start, and each move's acknowledgement.

python -m benchmarks.first_game
"""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import httpx2

from tests.guests import Guest
from tests.servers import Server

STARTS = 7
GAMES = 3
PLAY = Path(__file__).parent.parent / "scripts" / "play"


def seconds_to_first_page(folder: str) -> float:
    began = time.perf_counter()
    command = [str(PLAY), "--no-browser", "--port", "0", "--db", f"{folder}/spades.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as play:
        assert play.stdout
        url = play.stdout.readline().split()[3].decode()
        httpx2.get(url, verify=False, trust_env=False).raise_for_status()
        seconds = time.perf_counter() - began
        play.terminate()
    return seconds


def acknowledgement_times(server: Server) -> list[float]:
    guest, times = Guest(server), []
    tab = guest.join(guest.new_table())
    while tab.room["status"] != "over":
        if command := tab.command:
            began = time.perf_counter()
            tab.do(**command)
            times += [time.perf_counter() - began] * ("decision" in command)
        else:
            tab.receive()
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        _cold, *starts = [seconds_to_first_page(folder) for _ in range(1 + STARTS)]
        median = statistics.median(starts)
        print(f"Warm start to first page: {median:.2f} s ({min(starts):.2f} to {max(starts):.2f})")
        with Server(folder, bot_workers=1) as server:
            while "worker_ready" not in server.log:
                time.sleep(0.1)
            times = [t for _ in range(GAMES) for t in acknowledgement_times(server)]
    marks = [1000 * mark for mark in statistics.quantiles(times, n=100)]
    print(f"Move to ack, of {len(times)}: median {marks[49]:.1f} ms, p99 {marks[98]:.1f}")


if __name__ == "__main__":
    main()
