from playwright.sync_api import expect

from tests.servers import Server


def test_a_communitys_name_notice_and_privacy_page_follow_its_settings(new_player, tmp_path):
    settings = {"site_name": "Maple <Club>", "notice": "Back at 9 & no later.", "chat_days": 7}
    with Server(tmp_path, contact="host@example.org", game_days=365, **settings) as server:
        player = new_player()
        page = player.page
        page.goto(server.url)
        expect(page.get_by_role("heading", level=1)).to_have_text("Maple <Club>")
        expect(page.get_by_role("note")).to_have_text("Back at 9 & no later.")
        page.get_by_role("link", name="Privacy").click()
        expect(page).to_have_title("Privacy · Maple <Club>")
        expect(page.get_by_text("For 7 days")).to_be_visible()
        expect(page.get_by_text("Until 365 days after the last move")).to_be_visible()
        contact = page.get_by_role("link", name="host@example.org")
        expect(contact).to_have_attribute("href", "mailto:host@example.org")
        assert player.accessibility_findings() == []


def test_with_no_settings_the_privacy_page_promises_no_deletion(new_player, url):
    page = new_player().page
    page.goto(f"{url}/privacy")
    expect(page.get_by_text("Until you erase it, and never for longer")).to_be_visible()
    expect(page.get_by_text("after the last move")).to_have_count(0)
    expect(page.get_by_text("can be reached at")).to_have_count(0)
