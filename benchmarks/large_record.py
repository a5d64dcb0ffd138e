"""What a player with thousands of games costs a real server, and the table next to theirs.

    python -m benchmarks.large_record [--db postgresql] [--games N] [--upgraded]

Two games of ten hands are played, one with bots and one rated against three strangers, and their
rows are copied. One hand in five has a review. The player then opens their record, exports it,
becomes part of another player, and is erased, while another table moves every 50 ms. It fails if a
move waits over 100 ms by the clock, so run it on a quiet machine. "Hold" is the longest
that the event loop was held up, in processor time, as in `benchmarks.stalls`.
"""

import argparse
import asyncio
import io
import sys
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from random import Random
from zipfile import ZipFile

import httpx2
import sqlalchemy as sa

from benchmarks.crowd import ONE_ADDRESS_FOR_ALL, cpu_seconds, http_client, scratch_database
from benchmarks.stalls import Visitor
from benchmarks.watched import WATCHED
from spades import Game, Rules
from spades.app.clock import now_ms
from spades.app.history.format import encode_review
from spades.coach.results import Decision, SeatReview
from spades.features.history.queue import Subject
from spades.features.matches.rating import rate_game
from spades.features.people.meetings import catch_up
from spades.records import write_record
from spades.server.http.identity import COOKIE, id_of, new_token
from spades.store.database import Database
from spades.store.location import locate
from spades.store.schema import merges, metadata
from spades.tables import events as ev
from tests.app import samples
from tests.app.hosts import NO_HURRY
from tests.games import random_move, seeded_deal
from tests.server.processes import Process, open_process, store_table
from tests.servers import Server
from tests.tables.seated import RATED, Seated

MOST_WAIT_MS = 100
HANDS, RESTORED_HANDS = 10, 2000
VETERAN = new_token()
MARK = "-COPY-"
"""In each id that differs from copy to copy."""


async def store_original(process: Process, seated: Seated) -> None:
    """Everyone bids 13, but for one bid that keeps the game from a tie."""
    seated.wait(now_ms() // 1000).deal().log([ev.BidMade(0, 1, "ann")]).finish_hand()
    for _ in range(HANDS - 1):
        seated.log([ev.Ready(seat) for seat in seated.table.active_seats]).wait(3).finish_hand()
    table, queue = seated.table, process.review_queue
    assert table.ended and table.hands_played == HANDS
    await store_table(process, seated)
    process.store.log.snapshots.keep(table)
    await process.store.log.snapshots.save()
    await process.archive.find(table.id)
    await rate_game(process.context, table)
    decisions = (Decision(4, 0, "card", 1, "a", "best", "Why. " * 60, "a"),) * 14
    await queue.enqueue(Subject(table.id, 0, 1), range(HANDS // 5), table.id, "ann", 0)
    while job := await queue.take(1, 0):
        await queue.finish(job, encode_review(SeatReview(0, decisions, 0, 0.5, 0.5)), 0)


def copied(column: sa.Column[object], mark: sa.Column[str], upgraded: bool) -> object:
    if not isinstance(column.type, sa.Text):
        return column + int(upgraded) if column.name == "version" else column
    text = sa.func.replace(column, '"stamp":[', '"stamp":[-') if upgraded else column
    text = sa.func.replace(sa.func.replace(text, MARK, mark), '"ann"', f'"{id_of(VETERAN)}"')
    return sa.case((column == "ann", id_of(VETERAN)), else_=text)


async def fill(db: str, games: int, upgraded: bool) -> None:
    """The originals stay with the player "ann"."""
    rules, random = Rules(blind_nil="off", hands=HANDS), Random(1)
    people = "ann", *(f"stranger{MARK}{seat}" for seat in "123")
    marks = sa.Table("marks", sa.MetaData(), sa.Column("mark", sa.Text))
    async with open_process(db) as process:
        await store_original(process, Seated(("ann", None, None, None), rules, "bots", f"b{MARK}"))
        await store_original(process, Seated(people, rules, "friends", f"r{MARK}", **RATED))
        await catch_up(process.context, "ann", everything=True)
        await process.store.guests.meet(id_of(VETERAN))
        async with process.store.database.transaction() as connection:
            await connection.run_sync(marks.create)
            rows = [{"mark": random.randbytes(10).hex()} for _ in range(games // 2)]
            await connection.execute(marks.insert(), rows)
            for table in metadata.sorted_tables:
                ids = (it for it in table.primary_key if isinstance(it.type, sa.Text))
                marked = sa.or_(False, *(it.contains(MARK) for it in ids))
                original = table.select().where(marked).cte().prefix_with("MATERIALIZED")
                values = (copied(it, marks.c.mark, upgraded) for it in original.c)
                copies = sa.select(*values).select_from(marks.join(original, sa.true()))
                await connection.execute(table.insert().from_select(table.c.keys(), copies))
            await connection.run_sync(marks.drop)


class Run:
    def __init__(self, server: Server, http: httpx2.AsyncClient, games: int) -> None:
        self._server, self._http, self._games = server, http, games
        self._waits: list[float] = []
        self.longest = 0.0

    def visitor(self, token: str | None = None) -> Visitor:
        return Visitor(self._server, self._http, token or new_token())

    async def keep_moving(self) -> None:
        page = self.visitor()
        while True:
            await page.start()
            while page.state["room"]["status"] != "over":
                if command := page.next_command:
                    began = time.monotonic()
                    await page.do(**command)
                    self._waits.append(1000 * (time.monotonic() - began))
                await asyncio.sleep(0.05)

    @asynccontextmanager
    async def timed(self, name: str) -> AsyncIterator[list[str]]:
        began, used, notes = time.monotonic(), cpu_seconds(self._server.pid), []
        self._waits.clear()
        yield notes
        took, used = time.monotonic() - began, cpu_seconds(self._server.pid) - used
        await asyncio.sleep(0.2)  # For a move that is still waiting.
        waits = sorted(self._waits)
        self.longest = max(self.longest, waits[-1])
        holds = (it.split() for it in (self._server.folder / "holds").read_text().splitlines())
        hold = max((1000 * float(it[2]) for it in holds if float(it[0]) > began), default=0)
        moves = f"{len(waits):6} {waits[len(waits) // 2]:7.0f} {waits[-1]:8.0f} {hold:5.0f}"
        print(f"{name:24} {took:7.2f} {used:10.2f} {moves}  {', '.join(notes)}", flush=True)

    async def games_of(self, page: Visitor) -> int:
        record = await page.ask("GET", "/record")
        return len(record["games"]) + record["older"]

    async def export(self) -> tuple[float, bytes]:
        """With the time to its first byte."""
        url, headers = f"{self._server.url}/api/record/export", {"cookie": f"{COOKIE}={VETERAN}"}
        began = time.monotonic()
        async with self._http.stream("POST", url, json={"notes": {}}, headers=headers) as answer:
            pieces = [(time.monotonic(), it) async for it in answer.aiter_bytes()]
        return pieces[0][0] - began, b"".join(it for _, it in pieces)

    async def measure(self, database: Database) -> None:
        veteran, newcomer = self.visitor(VETERAN), self.visitor()
        await asyncio.sleep(2)
        async with self.timed("Nothing else"):
            await asyncio.sleep(2)
        for path in "/record", f"/record/games?skip={self._games // 2}", "/mistakes":
            async with self.timed(f"GET {path.partition('?')[0]}") as notes:
                notes.append(f"{len((await veteran.fetch('GET', path)).body) / 1e3:.0f} KB")

        async with self.timed("The export") as notes:
            first_byte_s, file = await self.export()
            notes += f"first byte in {first_byte_s:.2f} s", f"{len(file) / 1e6:.1f} MB"
        files = await asyncio.to_thread(ZipFile, io.BytesIO(file))
        names = [it for it in files.namelist() if it.startswith("games/")]
        assert len(names) == self._games

        link = await newcomer.ask("POST", "/me/links", {})
        async with self.timed("The merge") as notes:
            began, wish = time.monotonic(), {"token": link["url"].partition("#")[2], "merge": True}
            await veteran.ask("POST", "/sign-in/link", wish)
            notes.append(f"answered in {time.monotonic() - began:.1f} s")
            counts = [await self.games_of(newcomer)]
            while await database.rows(merges.select()):
                await asyncio.sleep(3)
                counts.append(await self.games_of(newcomer))
            notes.append(f"at most {self._games - min(counts)} missing in {len(counts)} looks")
        assert set(counts) == {self._games}

        async with self.timed("The erasure"):
            await newcomer.ask("DELETE", "/record")
        async with self.timed("Its purge, for 3 s"):
            await asyncio.sleep(3)

        some = await asyncio.to_thread(different_games, RESTORED_HANDS // HANDS)
        async with self.timed(f"Restoring {RESTORED_HANDS:,} hands"):
            restored = await self.visitor().ask("POST", "/record/restore", some)
        assert restored["imports"] == RESTORED_HANDS // HANDS


def different_games(how_many: int) -> bytes:
    """An export of them. They share all hands but the last, which is enough to be read in full."""
    random = Random(2)

    def hand() -> str:
        game = Game(rules := Rules(blind_nil="off")).apply(seeded_deal(rules, random))
        while game.in_play:
            game = game.apply(random_move(game, random))
        return write_record(game)

    start = "\n".join(hand() for _ in range(HANDS - 1))
    return samples.zipped({f"games/{n}.pbn": f"{start}\n{hand()}" for n in range(how_many)})


async def measure(server: Server, games: int) -> float:
    database = Database(locate(server.db))
    async with http_client() as http, asyncio.TaskGroup() as group:
        http.timeout = None
        run = Run(server, http, games)
        moving = group.create_task(run.keep_moving())
        await run.measure(database)
        moving.cancel()
    await database.close()
    return run.longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=["postgresql", "sqlite"], default="sqlite")
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--upgraded", action="store_true", help="every cache is out of date")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder, db, _ = scratch_database(stack, options.db)
        asyncio.run(fill(db, options.games, options.upgraded))
        settings = ONE_ADDRESS_FOR_ALL | NO_HURRY
        server = stack.enter_context(Server(folder, db, command=WATCHED, **settings))
        print(f"{'':24} seconds  processor  moves  median  longest  hold (ms)")
        longest = asyncio.run(measure(server, options.games // 2 * 2))
        errors = [line for line in server.log.splitlines() if '"level": "error"' in line]
    print(*errors, sep="\n")
    sys.exit(bool(errors) or longest > MOST_WAIT_MS)


if __name__ == "__main__":
    main()
