"""Restarts a server under tables of four in their fifth hand, and times their pages' return.

    python -m benchmarks.restart --db sqlite --tables 500

The time runs from the signal that stops the old server until every page has its table again.
Most upgrades are plain restarts. The last run is one that raises `SNAPSHOT_VERSION`.
"""

import argparse
import asyncio
import time
from contextlib import ExitStack, suppress
from random import Random

import psutil
import uvloop
from websockets.exceptions import WebSocketException

from benchmarks.crowd import ONE_ADDRESS_FOR_ALL, Player, cpu_seconds, scratch_database
from benchmarks.stored import MOVES_A_HAND, open_store, store_game
from spades.store.schema import snapshots
from tests.servers import Server

# As in web/src/net/socket.ts, once a server has said that it is restarting.
RETRY_DELAYS_S = (*[0.6] * 20, 0.3, 0.6, 1.2, 2.4, 4, 4, 4, 4, *[8] * 10)
PATIENCE_S = 10
"""For the socket to open. After that a page waits, as the server tells those in its queue to."""


async def come_back(player: Player, server: Server, table_id: str, random: Random) -> float:
    before = player.state["play"]
    while player.connected:
        player.news.clear()
        await player.news.wait()
    del player.state["play"]
    for delay in RETRY_DELAYS_S:
        await asyncio.sleep(delay * random.uniform(0.25, 1))
        with suppress(OSError, WebSocketException):
            await player.join(server, table_id, PATIENCE_S)
            assert player.state["play"] == before
            return time.perf_counter()
    return float("inf")


async def restart(server: Server, pages: dict[Player, str], replay: bool, random: Random) -> str:
    returns = asyncio.gather(*(come_back(p, server, table, random) for p, table in pages.items()))
    began, memory = time.perf_counter(), 0
    await asyncio.to_thread(server.stop)
    stopped = time.perf_counter()
    if replay:
        async with open_store(server.db) as store:
            await store.database.rows(snapshots.update().values(version=0))
    server.launch()
    process = psutil.Process(server.pid)
    while not (await asyncio.wait([returns], timeout=0.1))[0]:
        memory = max(memory, process.memory_info().rss)
    times = sorted(at - began for at in returns.result())
    workers = sum(child.memory_info().rss for child in process.children())
    return (
        f"{stopped - began:7.1f} {times[0]:6.1f} {times[len(times) // 2]:6.1f} {times[-1]:6.1f} "
        f"{memory / 1e6:10.0f} {workers / 1e6:11.0f} {cpu_seconds(server.pid):6.1f}"
    )


async def run(server: Server, tables: int, restarts: int) -> None:
    random, pages = Random(0), dict[Player, str]()
    async with open_store(server.db) as store:
        for _ in range(tables):
            players, moves = [Player() for _ in range(4)], random.randrange(MOVES_A_HAND)
            ids = [player.id for player in players]
            table_id = await store_game(store, ids, 4 * MOVES_A_HAND + moves, random)
            pages |= dict.fromkeys(players, table_id)
    await asyncio.to_thread(server.start)
    for player, table_id in pages.items():
        await player.join(server, table_id)
    print("         stopped  first   half    all  server MB  workers MB  CPU s")
    for replay in [False] * restarts + [True]:
        line = await restart(server, pages, replay, random)
        print("replay " if replay else "restart", "", line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=["postgresql", "sqlite"], default="postgresql")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--restarts", type=int, default=2, help="then one with no valid snapshots")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, _ = scratch_database(stack, options.db)
        server = Server(folder, db, bot_workers=1, **ONE_ADDRESS_FOR_ALL)
        stack.callback(lambda: server.process and server.stop())
        uvloop.run(run(server, options.tables, options.restarts))


if __name__ == "__main__":
    main()
