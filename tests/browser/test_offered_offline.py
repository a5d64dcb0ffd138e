"""A server that offers the static site, and what its pages do once it has gone."""

import re

from playwright.sync_api import expect

from tests.browser.file_host import STARTING_MS
from tests.browser.test_progress import STORAGE
from tests.servers import Server


def test_a_page_that_loses_the_server_leads_to_a_game_offline(new_player, site, tmp_path):
    player = new_player(bots="strong")
    player.context.set_default_timeout(STARTING_MS)
    page, play_offline = player.page, player.page.get_by_role("link", name="Play offline")
    with Server(tmp_path, offline_site=site) as server:
        page.goto(server.url)
        play_offline.click()
        expect(page.get_by_text("Ready to play offline")).to_be_visible(timeout=STARTING_MS)
        page.goto(server.url)
        page.get_by_role("button", name="Play now").click()
        player.prompt()
        table = page.url
        assert player.errors == []
    expect(page.get_by_text("Reconnecting…").get_by_role("link")).to_have_text("Play offline")

    page.reload()
    expect(page.get_by_role("heading")).to_have_text("The server cannot be reached")
    assert page.url == table
    play_offline.click()
    page.get_by_role("button", name="Play now").click()
    expect(player.button("Hint")).to_be_visible(timeout=STARTING_MS)
    player.play_until("card")
    expect(page.get_by_text("Casual stood in")).to_have_count(0)  # The policy lets the kernel run.
    page.close()
    player.forgive_outage()


def test_erasing_offline_leaves_the_online_sites_progress(new_player, site, tmp_path):
    player = new_player()
    page = player.page
    two_finished = page.get_by_text(re.compile(r"2 of \d+ lessons finished"))
    with Server(tmp_path, offline_site=site) as server:
        page.goto(f"{server.url}/healthz")
        page.evaluate("(kept) => void Object.assign(localStorage, kept)", STORAGE)
        page.goto(f"{server.url}/offline/#/learn")
        expect(two_finished).to_be_visible(timeout=STARTING_MS)
        page.goto(f"{server.url}/offline/#/record")
        player.press("Erase everything")
        with page.expect_event("load"):
            player.press("Erase it all")
        page.goto(f"{server.url}/offline/#/learn")
        expect(page.get_by_role("heading", name="Learn by playing")).to_be_visible(
            timeout=STARTING_MS
        )
        expect(two_finished).to_have_count(0)
        page.goto(f"{server.url}/learn")
        expect(two_finished).to_be_visible()
        page.close()
    player.errors[:] = [error for error in player.errors if "status of 404" not in error]
