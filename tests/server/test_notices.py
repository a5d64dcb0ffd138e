"""Word of a change reaches a player's pages, wherever they are."""

import asyncio
from contextlib import AsyncExitStack
from unittest.mock import patch

import pytest
import sqlalchemy as sa

from spades.app.clock import now_ms
from spades.app.feature import Feature
from spades.store import notices
from spades.store.presence import HEARTBEAT_LASTS_MS
from tests.app.hosts import ServerTab, open_server
from tests.databases import migrated_file
from tests.server.processes import eventually

pytestmark = pytest.mark.anyio
EVERYTHING = ["people", "invitations", "match", "tournament", "clubs"]


@pytest.fixture
async def host(tmp_path):
    limits = {"sockets_per_guest": 2, "max_unsent_messages": 8}
    async with open_server(migrated_file(tmp_path / "spades.db"), **limits) as server:
        yield server


@pytest.fixture
async def two(postgres):
    db = postgres.migrated_database()
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(open_server(db)) for _ in range(2)]


@pytest.fixture
def news():
    """Each call of the features' `came_or_went`."""
    heard = []

    async def came_or_went(feature, players):
        if type(feature).__name__ == "Lobby":
            heard.append(set(players))

    with patch.object(Feature, "came_or_went", came_or_went):
        yield heard


async def known(tab):
    await tab.ask("POST", "/me", {"name": "Ann"})
    await tab.listen()
    return tab


async def publish(host):
    await host.process.scheduler.publish_presence()
    await asyncio.sleep(0)


async def test_a_notice_reaches_each_page_of_that_player_and_nobody_elses(host):
    idle, playing, other = host.tab(), host.tab(), host.stranger()
    await idle.listen()
    await playing.start()
    await other.listen()
    host.process.context.notices.tell([idle.player, idle.player], "invitations")
    for tab in idle, playing, other:
        await tab.beat()
    assert [tab.notices for tab in (idle, playing, other)] == [["invitations"], ["invitations"], []]


async def test_a_reload_is_neither_a_going_nor_a_coming(host, news):
    ann, here = await known(host.tab()), host.process.context.notices.here
    await publish(host)
    with patch.object(notices, "LINGER_S", 3600):
        await ann.close()
    await publish(host)
    assert await here([ann.player, "nobody"]) == {ann.player}
    await ann.listen()
    await publish(host)
    assert news == [{ann.player}]
    with patch.object(notices, "LINGER_S", 0):
        await ann.close()
    await publish(host)
    assert (await here([ann.player]), news) == (set(), [{ann.player}] * 2)


async def test_idle_pages_are_limited_and_keep_nobody_from_a_table(host):
    answers = [await host.tab().listen() for _ in range(3)]
    assert [it.get("cause") for it in answers] == [None, None, "limit"]
    await (tab := host.tab()).start()
    assert tab.heard[0]["type"] == "state"
    assert (await host.stranger(cookie=False).listen())["cause"] == "no_guest"


async def test_a_slow_reader_a_command_and_signing_out_each_close_the_socket(host):
    tab = await known(host.tab())
    tab.reading = False
    for _ in range(10):
        host.process.context.notices.tell([tab.player], "people")
    await tab._socket
    await tab.listen()
    await tab.transmit('{"type":"start"}')
    await tab._socket
    await tab.listen()
    devices = host.process.store.devices
    await devices.register(tab.player, "", now_ms())
    await devices.sign_out(tab.player, tab.player, now_ms())
    await host.process.store.watch.check()
    await tab._socket
    assert (await tab.listen())["cause"] == "signed_out"


async def test_another_sites_page_gets_no_socket(host):
    class Foreign(ServerTab):
        def _scope(self, *given):
            scope = super()._scope(*given)
            return scope | {"headers": [*scope["headers"], (b"origin", b"https://other.example")]}

    (tab := Foreign(host, host.tab().token)).connect()
    await tab._socket
    assert await host.process.context.notices.here([tab.player]) == set()


async def test_a_visitor_with_nothing_stored_causes_no_write(two, news):
    host = two[0]
    await (tab := host.tab()).listen()
    before = await host.stored()
    await publish(host)
    assert (await host.stored(), news) == (before, [])
    await tab.ask("POST", "/me", {"name": "Ann"})
    await publish(host)
    assert await two[1].process.context.notices.here([tab.player]) == {tab.player}


async def test_the_people_of_a_process_that_dies_have_gone(two, news):
    dying, living = two
    ann = await known(dying.tab())
    await publish(dying)
    later = now_ms() + HEARTBEAT_LASTS_MS
    assert await living.process.store.notices.take_news(now_ms()) == set()
    assert await living.process.store.notices.take_news(later) == {ann.player}
    with patch.object(notices, "now_ms", return_value=later):
        assert await living.process.context.notices.here([ann.player]) == set()


async def test_notices_cross_processes_and_a_page_looks_again_when_any_may_be_lost(two):
    ann, bo = await known(two[0].tab()), await known(two[1].tab())
    for host, tab in zip(two, (ann, bo), strict=True):
        host.process.scheduler.start()
        await tab.until(lambda tab=tab: tab.notices == EVERYTHING)
    two[1].process.context.notices.tell([ann.player], "invitations")
    await ann.until(lambda: ann.notices == [*EVERYTHING, "invitations"])
    assert bo.notices == EVERYTHING

    # Only a notifier's connection has run these.
    await two[0].process.store.database.rows(
        sa.text(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND query ~ '^(LISTEN|SELECT (1$|pg_notify))'"
        )
    )
    await eventually(lambda: bo.notices == 2 * EVERYTHING and ann.notices.count("match") == 2)
