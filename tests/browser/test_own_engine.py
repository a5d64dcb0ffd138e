from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.server.test_engines import flag
from tests.servers import Server


def test_an_engine_is_chosen_like_a_level_and_its_failure_is_shown(new_player, tmp_path):
    player = new_player(size=PHONE, alwaysShowCards=True)
    page = player.page
    with Server(tmp_path, arguments=[flag("nine"), flag("cheats")]) as server:
        page.goto(server.url)
        player.press("Change rules")
        page.get_by_role("group", name="Your partner").get_by_role("radio", name="cheats").click()
        page.get_by_role("group", name="Opponents").get_by_role("radio", name="nine").click()
        player.press("Done")
        expect(page.get_by_text("cheats partner · nine opponents")).to_be_visible()
        player.press("Play now")
        player.play_until("card")
        expect(page.get_by_text("nine", exact=True)).to_have_count(2)
        expect(page.get_by_text("cheats failed")).to_be_visible()
        expect(page.get_by_text("Casual stood in")).to_have_count(1)
        page.goto("about:blank")
