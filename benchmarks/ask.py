"""How long `/ask` takes to answer, over HTTP, on a server whose coach has warmed up.

python -m benchmarks.ask [QUESTIONS]
"""

import sys
import tempfile
import time
from itertools import count, islice
from statistics import median

from spades.bots.choose import choose
from spades.rules import PRESETS, Deal, Game, Rules
from tests.guests import Guest
from tests.servers import Server

PAUSE_S = 1
"""From one question to the next, to keep within an address's limit."""


def question(number: int) -> dict[str, str]:
    """From a real auction, across the presets and the seats."""
    preset = list(PRESETS)[number % len(PRESETS)]
    rules = Rules.preset(preset)
    game, bids = Game(rules, hand_number=2).apply(Deal.shuffled(rules, number)), []
    while True:
        view = game.view(game.turn)
        if view.phase == "bidding" and view.hand and len(bids) == number // 3 % rules.players:
            return {"hand": ",".join(view.hand), "bids": ",".join(bids), "rules": preset}
        game = game.apply(choose("beginner", view, number))
        bids = [str(game.bids[seat]) for seat in game.bidding_order if game.bids[seat] is not None]


def main() -> None:
    wanted, times = int(sys.argv[1]) if sys.argv[1:] else 60, []
    with tempfile.TemporaryDirectory() as folder, Server(folder, bot_workers=1) as server:
        guest = Guest(server)
        for query in islice(map(question, count()), wanted):
            while True:
                started = time.perf_counter()
                answer = guest.get("/api/ask", params=query).json()
                taken = time.perf_counter() - started
                time.sleep(max(PAUSE_S - taken, 0))
                if answer["advice"]:
                    break
            times.append(taken)
    print(f"{wanted} questions: median {median(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    main()
