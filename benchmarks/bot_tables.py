"""Holds more and more default tables: one person, an `expert` partner and `casual` opponents.

    python -m benchmarks.bot_tables --tables 100 250

Each person moves every five seconds. Their wait runs from sending a move until it is their turn
again, or the hand is over. The page's own pacing is not in it.
"""

import argparse
import asyncio
import gc
import statistics
import time
from contextlib import ExitStack
from random import Random

import psutil
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.crowd import ONE_ADDRESS_FOR_ALL, Player, http_client, scratch_database
from benchmarks.stored import MOVES_A_HAND, open_store, store_game
from tests.servers import Server

MOVE_EVERY_S = 5
GIVE_UP_S = 60


async def next_command(player: Player) -> dict[str, object]:
    async with asyncio.timeout(GIVE_UP_S):
        while not (command := player.command):
            player.news.clear()
            await player.news.wait()
    return command


async def keep_moving(player: Player, at: float, until: float, waits: list[float]) -> None:
    while at < until:
        await asyncio.sleep(at - time.perf_counter())
        while "decision" not in (command := await next_command(player)):
            await player.ask(command)
        began = time.perf_counter()
        assert (await player.ask(command))["type"] == "ack"
        await next_command(player)
        waits.append(time.perf_counter() - began)
        at += MOVE_EVERY_S


async def counts(server: Server) -> list[float]:
    """Choices made by `expert` itself, those of them that were hurried, and those by a stand-in."""
    async with http_client() as http:
        text = (await http.get(f"{server.url}/metrics")).text
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    found = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    wanted = [("spades_bot_seconds_count", "expert")]
    wanted += [("spades_weaker_moves_total", how) for how in ("hurried", "casual")]
    return [found.get(key, 0) for key in wanted]


async def measure(server: Server, players: list[Player], seconds: float) -> str:
    def cpu() -> list[float]:
        process = psutil.Process(server.pid)
        workers = sum(sum(child.cpu_times()[:2]) for child in process.children())
        return [sum(process.cpu_times()[:2]), workers]

    random, waits = Random(len(players)), list[float]()
    gc.collect()
    before, start = await counts(server) + cpu(), time.perf_counter()
    await asyncio.gather(
        *(
            keep_moving(player, start + random.uniform(0, MOVE_EVERY_S), start + seconds, waits)
            for player in players
        )
    )
    after, elapsed = await counts(server) + cpu(), time.perf_counter() - start
    own, hurried, stood_in, serving, thinking = (b - a for a, b in zip(before, after, strict=True))
    marks = statistics.quantiles(waits, n=100)
    return (
        f"{len(players):6} {own + stood_in:8.0f} {(own - hurried) / (own + stood_in):11.1%} "
        f"{stood_in:8.0f} {1000 * marks[49]:7.0f} {1000 * marks[98]:7.0f}  "
        f"{serving / elapsed:.2f} {thinking / elapsed:.2f}"
    )


async def ramp(server: Server, sizes: list[int], seconds: float) -> None:
    random, players = Random(0), list[Player]()
    print("tables  choices full effort stood in  p50 ms  p99 ms  cores: server, worker")
    async with open_store(server.db) as store:
        for size in sorted(sizes):
            while len(players) < size:
                players.append(player := Player())
                # Anywhere in the first five hands, as the score changes how `expert` searches.
                moves = random.randrange(5 * MOVES_A_HAND)
                await player.join(server, await store_game(store, [player.id], moves, random))
                await next_command(player)
            print(await measure(server, players, seconds), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=["postgresql", "sqlite"], default="sqlite")
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 250])
    parser.add_argument("--seconds", type=float, default=60, help="at each size")
    parser.add_argument("--workers", type=int, default=1, help="as `SPADES_BOT_WORKERS`")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, _ = scratch_database(stack, options.db)
        settings = {"bot_workers": options.workers, "log_level": "info", **ONE_ADDRESS_FOR_ALL}
        server = stack.enter_context(Server(folder, db, **settings))
        while server.log.count("worker_ready") < options.workers:
            time.sleep(0.1)
        uvloop.run(ramp(server, options.tables, options.seconds))


if __name__ == "__main__":
    main()
