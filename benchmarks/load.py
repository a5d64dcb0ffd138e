"""Holds more and more tables of four scripted players, each table moving every two seconds.

    python -m benchmarks.load --db postgresql --tables 50 500 1000

A move's time runs from its sending until the last of the four players has been told of it.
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

from benchmarks.crowd import ONE_ADDRESS_FOR_ALL, Player, cpu_seconds, scratch_database
from benchmarks.stored import MOVES_A_HAND, open_store, store_game
from spades.store.store import Store
from tests.servers import Server

MOVE_EVERY_S = 2
GIVE_UP_S = 60


class Table:
    def __init__(self) -> None:
        self.players = [Player(self._told) for _ in range(4)]
        self._decision = -1
        self._all_told = asyncio.Event()

    async def open(self, table_id: str, servers: list[Server], first: int) -> None:
        for number, player in enumerate(self.players, first):
            await player.join(servers[number % len(servers)], table_id)

    async def move(self) -> float:
        """Also looks at cards and presses "Next hand" on the way, untimed."""
        async with asyncio.timeout(GIVE_UP_S):
            while True:
                for player in self.players:
                    if command := player.command:
                        self._decision = command.get("decision", -1)
                        self._all_told.clear()
                        began = time.perf_counter()
                        answer = await player.ask(command)
                        while answer.get("retry"):
                            answer = await player.ask(command)
                        assert answer["type"] == "ack", answer
                        if "decision" in command:
                            await self._all_told.wait()
                            return time.perf_counter() - began
                await asyncio.sleep(0.005)

    async def keep_moving(self, first_at: float, until: float, times: list[float]) -> None:
        while first_at < until and time.perf_counter() < until:
            await asyncio.sleep(first_at - time.perf_counter())
            times.append(await self.move())
            first_at += MOVE_EVERY_S

    def _told(self, _: Player) -> None:
        if all(p.state and p.state["play"]["decision"] > self._decision for p in self.players):
            self._all_told.set()


async def measure(tables: list[Table], seconds: float, pids: dict[str, list[int]]) -> str:
    def cpu() -> list[float]:
        return [sum(map(cpu_seconds, group)) for group in pids.values()] + [time.process_time()]

    def bytes_heard() -> int:
        return sum(player.bytes_heard for table in tables for player in table.players)

    random, times = Random(len(tables)), list[float]()
    gc.collect()
    gc.disable()  # The players' own pauses are not the server's.
    before, heard, start = cpu(), bytes_heard(), time.perf_counter()
    await asyncio.gather(
        *(
            t.keep_moving(start + random.uniform(0, MOVE_EVERY_S), start + seconds, times)
            for t in tables
        )
    )
    elapsed = max(time.perf_counter() - start, seconds)
    gc.enable()
    spent = [b - a for a, b in zip(before, cpu(), strict=True)]
    cores = [f"{each / elapsed:.2f}" for each in spent]
    marks = statistics.quantiles(times, n=100)
    memory = max(psutil.Process(pid).memory_info().rss for pid in pids["servers"]) / 1e6
    return (
        f"{len(tables):6} {len(times) / elapsed:8.0f} {1000 * marks[49]:7.1f} "
        f"{1000 * marks[98]:7.1f} {1000 * max(times):7.0f} {memory:6.0f}  {' '.join(cores)}"
        f"{1000 * spent[0] / len(times):37.2f} {(bytes_heard() - heard) / len(times):13.0f}"
    )


async def ramp(
    servers: list[Server], sizes: list[int], seconds: float, postgres: list[int]
) -> None:
    pids = {"servers": [server.pid for server in servers], "postgres": postgres}
    tables, random, door = list[Table](), Random(0), asyncio.Semaphore(16)

    async def open_one(store: Store) -> None:
        async with door:
            tables.append(table := Table())
            # Part of the way through a hand, so that the tables do not all end one together.
            ids, moves = [player.id for player in table.players], random.randrange(MOVES_A_HAND)
            await table.open(await store_game(store, ids, moves, random), servers, moves)

    print(
        "tables  moves/s  p50 ms  p99 ms  max ms     MB  cores: servers, PostgreSQL, players"
        "  CPU ms a move  bytes a move"
    )
    async with open_store(servers[0].db) as store:
        for size in sorted(sizes):
            await asyncio.gather(*(open_one(store) for _ in range(size - len(tables))))
            print(await measure(tables, seconds, pids), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=["postgresql", "sqlite"], default="postgresql")
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--processes", type=int, default=1, help="each table is spread over all")
    parser.add_argument("--seconds", type=float, default=60, help="at each size")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, postgres = scratch_database(stack, options.db)
        servers = [
            stack.enter_context(Server(f"{folder}/{n}", db, **ONE_ADDRESS_FOR_ALL))
            for n in range(options.processes)
        ]
        uvloop.run(ramp(servers, options.tables, options.seconds, postgres))


if __name__ == "__main__":
    main()
