from playwright.sync_api import expect

from tests.browser.driver import SIZES
from tests.browser.friends import chair, open_table, play_out_hand, sit
from tests.browser.layout import faults_of
from tests.patient import PATIENT
from tests.servers import Server


def test_two_who_have_played_meet_again_after_a_restart_and_queue_together(new_player, tmp_path):
    with Server(tmp_path, command=PATIENT) as server:
        both = ada, ben = new_player(size=SIZES[0]), new_player(size=SIZES[0])
        table = open_table(ada, server.url, "Ada", "standard,hands=1,blind_nil=off")
        ben.page.goto(f"{server.url}/t/{table}")
        sit(ben, "Ben", "North")
        expect(chair(ada, "North")).to_contain_text("Ben")
        ada.press("Start game")
        play_out_hand(both)
        while ada.prompt() != "over":  # A tie goes to another hand.
            for player in both:
                player.answer("next hand")
            play_out_hand(both)
        record = "1–0" if ada.page.get_by_role("heading", name="You won").count() else "0–1"
        for player in both:
            player.page.goto("about:blank")
        server.stop()
        server.start()

        ada.page.goto(server.url)
        row = ada.page.get_by_role("region", name="Your people").get_by_role("listitem")
        expect(row).to_have_text(f"Ben{record} together Invite")
        ben.start(server.url)
        expect(row).to_contain_text("Here")
        ben.prompt()
        ada.press("Invite Ben")
        expect(ben.button("Join Ada")).to_be_visible()
        assert faults_of(ben.page) == []
        ben.press("Join Ada")
        expect(chair(ada, "North")).to_contain_text("Ben")
        expect(ben.page).to_have_url(ada.page.url)

        for player in both:
            player.page.get_by_role("link", name="Home").click()
        ben.press("Team up with Ada")
        expect(ada.button("Join Ben")).to_be_visible()
        assert ada.accessibility_findings() == []
        ada.press("Join Ben")
        for player, partner in (ada, "Ben"), (ben, "Ada"):
            expect(player.page.get_by_text(f"You are with \u2068{partner}")).to_be_visible()
        for player in both:
            player.page.close()
