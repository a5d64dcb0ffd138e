"""What is deleted, and when: the privacy page promises each of these."""

import pytest
import sqlalchemy as sa

from spades.app.caller import Caller
from spades.app.history.history import imported, shared
from spades.features.history.schema import histories
from spades.records import read_record
from spades.store import schema
from spades.store.feature import Ages
from spades.store.retention import expire
from spades.tables import events as ev
from spades.tables.ids import random_id
from tests.databases import migrated_file
from tests.records.sample import TEXT
from tests.server.processes import device, open_process
from tests.tables.seated import Seated

pytestmark = pytest.mark.anyio
DAY_MS = 86_400_000


async def store_tables(process, *tables):
    for seated in tables:
        await process.store.log.create(seated.table, seated.entries, device("ann"))


async def on_day(process, day):
    await expire(process.store, Ages.at(int(day * DAY_MS), process.context.site))


async def stored(process, column):
    return {value for (value,) in await process.store.database.rows(sa.select(column))}


async def test_only_idle_tables_where_no_person_moved_are_deleted(db):
    async with open_process(db) as process:
        await store_tables(
            process,
            Seated(table_id="waiting"),
            Seated(table_id="fresh").wait(86_400).log([ev.Hosted("bo")]),
            Seated(table_id="dealt").deal(),
            Seated((None, "ann", None, None), kind="bots", table_id="bot bid").deal().step(),
            Seated(table_id="played").deal().step(),
        )
        await process.store.chats.say("waiting", "ann", "Anyone?", 0, None)
        await on_day(process, 0.9)
        assert len(await stored(process, schema.tables.c.id)) == 5
        await on_day(process, 1.1)
        assert await stored(process, schema.events.c.table_id) == {"fresh", "played"}
        assert await stored(process, schema.chat.c.text) == set()
        from_here = schema.tables.select().where(schema.tables.c.opened_from == "here")
        assert [row.id for row in await process.store.database.rows(from_here)] == ["fresh"]
        await on_day(process, 10_000)
        assert await stored(process, schema.tables.c.id) == {"played"}
        assert await stored(process, schema.tables.c.opened_from) == {None}


async def test_a_rated_game_is_not_deleted_before_its_result_is_written(db):
    async with open_process(db, game_days=1) as process:
        await store_tables(process, Seated().deal())
        await process.store.database.rows(schema.tables.update().values(to_rate=True))
        await on_day(process, 2)
        assert await stored(process, schema.tables.c.opened_from) == {None}


@pytest.mark.parametrize("limited", [False, True])
async def test_chat_and_games_are_kept_unless_a_setting_ends_them(db, limited):
    settings = {"chat_days": 7, "game_days": 30} if limited else {}
    async with open_process(db, **settings) as process:
        store, resumed = process.store, Seated(table_id="resumed").deal().step()
        old = Seated(table_id="old").deal().finish_hand()
        await store_tables(process, old, resumed.wait(20 * 86_400).step())
        await process.archive.add(shared(await process.archive.find("old"), 0, "ann", 0))
        await process.archive.add(imported(random_id(), read_record(TEXT), "ann", 0))
        for day, text in ((1, "early"), (25, "late")):
            await store.chats.say("resumed", "ann", text, day * DAY_MS, None)
        await on_day(process, 31)
        games = {"resumed"} if limited else {"resumed", "old"}
        assert await stored(process, schema.events.c.table_id) == games
        assert await stored(process, histories.c.table_id) == games - {"resumed"} | {None}
        assert ("early" in await stored(process, schema.chat.c.text)) != limited
        assert "late" in await stored(process, schema.chat.c.text)


async def test_a_name_with_nothing_else_is_forgotten_unless_it_is_used_again(db):
    async with open_process(db) as process:
        guests = process.store.guests
        await store_tables(process, Seated().deal().step())
        await process.archive.add(imported(random_id(), read_record(TEXT), "importer", 0))
        for player in ("ann", "banned", "importer", "passer-by", "regular"):
            await guests.rename(player, player.title())
        await process.store.guests.set_banned("banned", 1)
        await on_day(process, 100)
        await on_day(process, 129)
        assert len(await stored(process, schema.guests.c.id)) == 5
        await guests.meet("regular")
        await on_day(process, 131)
        left = await stored(process, schema.guests.c.name)
        assert left == {"Ann", "Banned", "Importer", "Regular"}


async def test_an_import_with_no_cookie_lasts_a_day_unless_its_sender_comes_back(db):
    async with open_process(db) as process:
        for owner in ("script", "returned"):
            history = imported(owner, read_record(TEXT), owner, 0)
            await process.archive.add(history, Caller(owner, new=True))
        await process.archive.claim("returned")
        await on_day(process, 0.9)
        assert len(await stored(process, histories.c.owner)) == 2
        await on_day(process, 1.1)
        assert await stored(process, histories.c.owner) == {"returned"}


async def test_sqlite_finds_tables_and_what_has_expired_without_reading_every_row(tmp_path):
    async with open_process(migrated_file(tmp_path / "db"), chat_days=1, game_days=1) as process:
        store, plans = process.store, []
        await store.guests.rename("ann", "Ann")

        def explain(connection, cursor, statement, parameters, *_):
            if isinstance(parameters, list):
                return
            cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            plans.extend(row[-1] for row in cursor.fetchall())

        sa.event.listen(sa.Engine, "before_cursor_execute", explain)
        try:
            await store.directory.unfinished("ann", 9)
            await store.directory.listed(9)
            await store_tables(process, Seated().wait(2 * 86_400))
            await on_day(process, 2)
        finally:
            sa.event.remove(sa.Engine, "before_cursor_execute", explain)
    assert any("tables" in step for step in plans)
    scans = {step.split()[1] for step in plans if step.startswith("SCAN")}
    small = {
        "presence",
        "merges",
        "match_queue",
        "board_sets",
        "device_links",
        "passkey_challenges",
    }
    assert scans <= small | {"tables"}
    assert all("ix_tables_waiting" in step for step in plans if step.startswith("SCAN tables"))
