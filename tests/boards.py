"""Servers and players for the daily deals.

`Server(..., command=QUICK)` is `spades` with two changes. `casual` does the thinking for the levels
that search, as five boards cost them half a minute. The clock runs ahead by the milliseconds in the
file `ahead`, in the server's folder.
"""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

from spades.bots.choose import decide

QUICK = (sys.executable, "-P", __file__)


async def choose_quickly(_, level, view, seed):
    """In place of `Bots.choose`."""
    return decide("beginner" if level == "beginner" else "casual", view, seed)


def move_clock_to(server, at):
    """Forward only."""
    written = server.folder / "ahead.new"
    written.write_text(str(at - time.time_ns() // 1_000_000))
    written.replace(server.folder / "ahead")


def set_state(guest, set_id="today"):
    """Once the levels have caught up with the guest."""
    for _ in range(600):
        answer = guest.get(f"/api/sets/{set_id}")
        assert answer.status_code == 200, answer.text
        if not answer.json()["waiting"]:
            return answer.json()
        time.sleep(0.2)
    raise AssertionError("The levels never played.")


def next_table(guest, set_id="today"):
    answer = guest.post(f"/api/sets/{set_id}/tables")
    assert answer.status_code == 200, answer.text
    return answer.json()["id"]


def finish(tab):
    tab.play_until(lambda: tab.room["status"] == "over").close()
    return tab


def play_board(guest, set_id="today"):
    return finish(guest.join(next_table(guest, set_id)))


if __name__ == "__main__":
    from spades.app import clock
    from spades.cli import main
    from spades.server.jobs.bots import Bots

    def time_ns(ahead=Path("ahead")):
        return time.time_ns() + (1_000_000 * int(ahead.read_text()) if ahead.exists() else 0)

    clock.time = SimpleNamespace(time_ns=time_ns)
    Bots.choose = choose_quickly
    main()
