from datetime import date

from playwright.sync_api import expect

from tests.browser.driver import SIZES
from tests.browser.friends import chair, textbox
from tests.browser.layout import faults_of


def test_a_club_is_started_joined_from_another_zone_and_seats_both(new_player, url):
    ada, ben = new_player(size=SIZES[0]), new_player(size=SIZES[0])
    for player, zone in (ada, "America/Phoenix"), (ben, "Pacific/Honolulu"):
        browser = player.context.new_cdp_session(player.page)
        browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    ada.page.goto(url)
    ada.press(ada.page.get_by_role("link", name="Tournaments and clubs"))
    ada.press("Start a club")
    textbox(ada, "Club name").fill("<b>Cousins</b>")
    textbox(ada, "Your name").fill("Ada")
    ada.press("Create club")
    ada.press("Add a club night")
    ada.page.get_by_label("Day").fill(f"{date.today().year + 1}-06-06")
    ada.press("Add night")
    expect(ada.page.get_by_role("region", name="Club nights")).to_contain_text("Jun 6")
    ada.press("Invite")
    link = textbox(ada, "Club link").input_value()
    ada.press("Close")

    ben.page.goto(f"{url}/clubs/{link.rpartition('/')[2]}")
    textbox(ben, "Your name").fill("Ben")
    ben.press("Join the club")
    expect(ben.page.get_by_role("region", name="Club nights")).to_contain_text("4:00 PM HST")
    with ben.page.expect_download() as saved:
        ben.press(ben.page.get_by_role("link", name="Add Club night to your calendar"))
    assert b"SUMMARY:<b>Cousins</b>: Club night" in saved.value.path().read_bytes()
    expect(ada.page.get_by_role("heading", name="Ben\u2069 is here")).to_be_visible()
    assert faults_of(ada.page) + ada.accessibility_findings() == []

    ben.go("Play")
    ada.press("Open a table")
    clubs = ben.page.get_by_role("list", name="Your clubs")
    expect(clubs).to_contain_text("<b>Cousins</b> \u2068Ada\u2069 is waiting at a table")
    ben.press(clubs.get_by_role("link"))
    ben.press("Take a seat")
    expect(chair(ada, "North")).to_contain_text("Ben")
    ben.press(ben.page.get_by_role("link", name="Back to the club"))
    expect(ben.button("Back to your table")).to_be_visible()
