from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.remarking import REMARKING
from tests.servers import Server


def test_the_result_offers_a_partners_reason_and_not_an_opponents(new_player, tmp_path):
    player = new_player(size=PHONE)
    page = player.page
    with Server(tmp_path, command=REMARKING) as server:
        player.start(server.url)
        player.play_hand()
        expect(page.get_by_text("Seat 0.")).to_be_hidden()
        page.get_by_text("do that?").click()
        expect(page.get_by_text("Seat 0.")).to_be_visible()
        expect(page.get_by_text("Seat 1.")).to_have_count(0)
        assert player.accessibility_findings() == []
        page.goto("about:blank")
