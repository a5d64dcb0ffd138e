import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chance
from tests.browser.driver import PATIENCE_MS, Player, launch
from tests.patient import PATIENT
from tests.servers import Server

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright's event loop would be in the way of the async tests.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    # With no memory for them, it lays pages out and paints few pixels, which nobody would see.
    unseen = () if os.environ.get("SCREENSHOTS") else ("--force-gpu-mem-available-mb=1",)
    # No page lives long enough to repay the optimizing of its code, or collecting garbage early.
    unoptimized = (
        "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering --no-maglev"
        " --no-turbofan --single-threaded-gc --min-semi-space-size=32"
    )
    with launch(playwright, unoptimized, *unseen) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def url(tmp_path_factory):
    """Of a server that the tests share."""
    with Server(tmp_path_factory.mktemp("server"), command=PATIENT) as server:
        yield server.url


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops it, or leaves on it what other tests would see."""
    with Server(tmp_path, command=PATIENT) as server:
        yield server


@pytest.fixture
def new_player(browser):
    """Makes a `Player`. The test fails if any of their pages leaves an error in the console."""
    players = []

    def make(**options):
        players.append(Player(browser, **options))
        players[-1].context.add_init_script(f"({chance.IN_A_PAGE})({len(players)})")
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.context.close()
    assert errors == []
