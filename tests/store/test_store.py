import asyncio
import sqlite3
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st

from spades import Rules
from spades.app.caller import Caller
from spades.app.errors import NewerFormat
from spades.app.format import KINDS, decode, encode
from spades.app.history.format import decode_hands, encode_hands
from spades.app.history.history import HistoryHand, Lineup, imported
from spades.app.site import Site
from spades.features import ON_A_SERVER, routes_of
from spades.records import read_record
from spades.rules import PlayedHand
from spades.store import group_commit, schema
from spades.store.backup import back_up
from spades.store.database import Conflict, Database
from spades.store.location import BadDatabase, locate
from spades.store.presence import HEARTBEAT_LASTS_MS, SqlPresence
from spades.store.store import Store
from spades.tables.ids import random_id
from tests.games import any_rules, seeds
from tests.records.sample import TEXT
from tests.records.test_round_trip import random_game
from tests.server.processes import eventually
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio
SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
async def store(db):
    database = await Database.open(locate(db))
    yield Store(database, Site())
    await database.close()


async def create(store, seated):
    await store.log.create(seated.table, seated.entries, Caller("ann"))
    return seated


async def test_the_migrations_make_the_schema(store):
    routes_of(ON_A_SERVER)  # Imports every feature, with its tables.
    async with store.database.transaction() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
    assert differences == []


async def test_several_processes_can_migrate_at_the_same_moment(empty_db):
    code = (
        "import asyncio, sys; from spades.store import database as d, location as l\n"
        "async def main(): await (await d.Database.open(l.locate(sys.argv[1]))).close()\n"
        "print(flush=True); input(); asyncio.run(main())"
    )
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    starters = [
        await asyncio.create_subprocess_exec(sys.executable, "-c", code, empty_db, **pipes)
        for _ in range(3)
    ]
    for starter in starters:
        await starter.stdout.readline()
    await asyncio.gather(*(starter.communicate(b"go\n") for starter in starters))
    assert [starter.returncode for starter in starters] == [0, 0, 0]


@pytest.mark.parametrize("preset", ["standard", "classic", "jokers", "solo"])
async def test_the_log_replays_to_the_same_table(store, preset):
    seated = await create(store, Seated(rules=Rules.preset(preset)).deal())
    while seated.table.game.in_play:
        await next_move(store, seated)
    assert await store.log.load("t") == seated.table


async def test_a_place_in_the_log_is_written_once_and_all_or_nothing(store):
    seated = await create(store, Seated().deal())
    before = seated.table
    await store.log.append(before, seated.step().entries[before.seq :], seated.table)
    with pytest.raises(Conflict):
        await store.log.append(before, seated.step().entries[before.seq :], seated.table)
    assert await store.log.lengths(["t", "none"]) == {"t": before.seq + 1}


def next_move(store, seated):
    before = seated.table
    return store.log.append(before, seated.step().entries[before.seq :], seated.table)


async def test_tables_written_together_fail_apart(store):
    tables = [await create(store, Seated(table_id=f"t{n}").deal()) for n in range(9)]
    late, erased = tables[2], tables[7]
    stale = late.table
    await next_move(store, late)
    await store.directory.delete([erased.table.id])

    writes = [next_move(store, seated) for seated in tables if seated is not late]
    writes.insert(2, store.log.append(stale, late.entries[stale.seq :], late.table))
    outcomes = await asyncio.gather(*writes, return_exceptions=True)

    assert [n for n, outcome in enumerate(outcomes) if outcome] == [2, 7]
    assert all(isinstance(outcome, Conflict) for outcome in filter(None, outcomes))
    assert await store.log.read(erased.table.id) == []
    for seated in tables:
        assert seated is erased or await store.log.load(seated.table.id) == seated.table


async def test_a_full_group_waits_for_no_other_table(store, monkeypatch):
    for name in "GATHER_S", "MOST_GATHER_S", "SLOW_WRITE_S":
        monkeypatch.setattr(group_commit, name, 3600)
    numbers = range(group_commit.FULL_GROUP + 1)
    first, *rest = [await create(store, Seated(table_id=f"t{n}").deal()) for n in numbers]
    await next_move(store, first)
    async with asyncio.timeout(60):
        await asyncio.gather(*(next_move(store, seated) for seated in rest))
    for seated in rest:
        assert await store.log.load(seated.table.id) == seated.table


async def test_a_locked_table_does_not_hold_up_the_others(postgres):
    store = Store(await Database.open(locate(postgres.new_database())), Site())
    locked, free = [await create(store, Seated(table_id=name).deal()) for name in "ab"]
    async with store.database.transaction() as connection:
        await connection.execute(sa.text("SELECT FROM tables WHERE id = 'a' FOR UPDATE"))
        waiting = asyncio.create_task(next_move(store, locked))
        await asyncio.sleep(0.01)
        await next_move(store, free)
        assert not waiting.done()
    await waiting
    assert await store.log.load("a") == locked.table
    await store.database.close()


async def test_presence_lasts_as_long_as_its_heartbeat(store):
    other = SqlPresence(store.database)
    await other.publish({("t", "ann"), ("t", "bo")}, now=0)
    assert await other.publish({("t", "ann")}, now=1) == {"t"}
    assert await store.presence.elsewhere(["t"], now=HEARTBEAT_LASTS_MS) == {"t": {"ann"}}
    assert await store.presence.elsewhere(["t"], now=HEARTBEAT_LASTS_MS + 1) == {"t": set()}
    await store.presence.forget_dead(expired_before=10**6)
    await other.publish({("t", "ann")}, now=10**6)
    assert await store.presence.elsewhere(["t"], now=10**6) == {"t": {"ann"}}


async def test_notifications_reach_other_processes_however_much_is_sent(postgres):
    database = await Database.open(locate(postgres.new_database()))
    one, other, heard, echoed = Store(database, Site()), Store(database, Site()), set(), set()
    tasks = [
        asyncio.create_task(one.presence.notifier.run(lambda table, topic: echoed.add(table))),
        asyncio.create_task(other.presence.notifier.run(lambda table, topic: heard.add(table))),
    ]
    await eventually(lambda: one.presence.notifier.notify("first", "log") or heard)
    for number in range(1000):
        one.presence.notifier.notify(f"{number:024}", "people")
    await eventually(lambda: len(heard) == 1001)
    assert not echoed
    for task in tasks:
        task.cancel()
    await database.close()


@pytest.fixture
def format_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "format-1.db")) as file:
        file.executescript((SAMPLES / "format-1.sql").read_text(encoding="utf-8"))
    return locate(str(tmp_path / "format-1.db"))


async def test_format_1_is_restored_to_either_database_and_opens_whole(format_1, empty_db):
    assert await back_up(format_1, locate(empty_db)) == 3
    store = Store(await Database.open(locate(empty_db)), Site())
    friends, bots, left = [await store.log.load(name) for name in ("friends", "bots", "left")]
    assert (friends.status, friends.game.scores, friends.game.bags) == ("over", (-168, 71), (2, 1))
    assert friends.game.rules == Rules.preset("classic", blind_nil="always", hands=1)
    assert friends.players == ("ann", None, "bo", None)
    assert (bots.status, bots.game.scores, bots.game.plays) == (
        "playing",
        (-260, -260),
        ("AH", "7H"),
    )
    assert (left.status, left.game.rules.deck) == ("abandoned", "joker_joker_deuce")
    kinds = {type(e.event) for t in (friends, bots, left) for e in await store.log.read(t.id)}
    assert len(kinds) == 21 and kinds <= set(KINDS.values())
    await store.chats.say("friends", "ann", "Thanks", 9, None)
    chat = [(line.name, line.text) for line in await store.chats.recent("friends")]
    assert chat == [("李雷", "Well played ♠"), ("Zoë", "Thanks")]
    await store.database.close()


async def test_a_backup_holds_every_row_and_never_overwrites(store, tmp_path):
    seated = await create(store, Seated().deal().steps(9))
    copy = locate(str(tmp_path / "copy.db"))
    assert await back_up(store.database.url, copy) == 1
    for taken in (copy, store.database.url):
        with pytest.raises(BadDatabase, match=r"exists already|not empty"):
            await back_up(copy, taken)
    restored = Store(await Database.open(copy), Site())
    assert await restored.log.load("t") == seated.table
    await restored.database.close()


async def test_a_database_from_a_newer_release_is_refused(store):
    await store.database.rows(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadDatabase, match="newer release"):
        await Database.open(store.database.url)


@pytest.mark.parametrize("body", ['{"type": "teleported"}', '{"type": "opened", "version": 2}'])
def test_an_event_from_a_newer_release_is_not_misread(body):
    with pytest.raises(NewerFormat):
        decode(body)


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        ('"boston":', '"moon":true,"boston":'),
        ('"bag_limit":10', '"bag_limit":777'),
        ('"bidding":"free"', '"bidding":"sealed"'),
    ],
)
def test_a_rule_or_a_value_from_a_newer_release_is_never_left_out(known, unknown):
    history = imported(random_id(), read_record(TEXT), "ann", 0)
    event, hands = encode(Seated().entries[0].event), encode_hands(history.hands)
    assert decode_hands(hands) == history.hands
    for read, text in (decode, event), (decode_hands, hands):
        with pytest.raises(NewerFormat):
            read(text.replace(known, unknown))


@settings(max_examples=40)
@given(any_rules, seeds, st.integers(0, 70))
def test_any_hand_is_stored_as_it_was_played(rules, seed, moves):
    (whole,) = random_game(rules, Random(seed), most_hands=1).history
    played = PlayedHand(whole.before, whole.deal, whole.moves[:moves])
    hands = (HistoryHand(played, Lineup(("ann", None, None, None)), (3,), date(2026, 1, 2)),)
    assert decode_hands(encode_hands(hands)) == hands
