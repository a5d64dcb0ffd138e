import re

from playwright.sync_api import expect

from tests.browser.driver import NEWS_MS, PHONE
from tests.browser.friends import (
    chair,
    manage,
    open_chat,
    open_table,
    play_together,
    say,
    sit,
    textbox,
    two_friends,
)

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_stranger_finds_a_public_table_and_the_host_arranges_it(new_player, own_server):
    url = own_server.url
    ada, ben = new_player(), new_player(by="keyboard", size=(360, 640), theme="dark")
    table = open_table(ada, url, "Ada")
    link = f"{url}/t/{table}".replace("127.0.0.1", "localhost")
    expect(textbox(ada, "Invite link")).to_have_value(link)
    expect(ada.page.get_by_text("Nobody else can open this link")).to_be_visible()
    expect(ada.page.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    for choice in "List publicly", "Allow hints", "Beginner", "30 s":
        ada.page.get_by_label(choice).check()
    ada.press("Change rules")
    ada.page.get_by_role("radio", name=re.compile("^Whiz")).check()
    ada.press("Done")
    expect(ada.page.get_by_role("region", name="The game")).to_contain_text("Whiz")

    ben.page.goto(url)
    ben.press(ben.page.get_by_role("link", name=re.compile("^Ada .*Whiz.* 3 seats")))
    expect(ben.page.get_by_role("definition")).to_have_text(["Beginner", "30 s", "On", "Public"])
    expect(ben.button(re.compile("^Sit"))).to_have_count(3)
    expect(ben.button("Start game")).to_have_count(0)
    textbox(ben, "Your name").fill("B" * 33)
    expect(ben.page.get_by_role("alert")).to_have_text("A name is at most 32 characters long.")
    sit(ben, "Ben", "North")
    expect(chair(ben, "North")).to_be_focused()
    expect(chair(ada, "North")).to_contain_text(re.compile("Ben.*partner of .Ada"))
    assert ada.accessibility_findings() == ben.accessibility_findings() == []
    assert ben.page.evaluate("document.documentElement.scrollWidth") == 360

    ada.press(ada.button(re.compile("^Move or remove Ben")))
    assert ada.accessibility_findings() == []
    ada.press(ada.button(re.compile("^Move to East")))
    expect(chair(ben, "East")).to_contain_text("you")
    manage(ada, "Ben", "Free the seat")
    sit(ben, "Ben", "West")
    expect(chair(ada, "West")).to_contain_text("Ben")

    ada.press("Leave the table")
    expect(ben.button("Start game")).to_be_visible()
    ada.page.goto(ben.page.url)
    sit(ada, "Ada", "South")
    manage(ada, "Ben", "Remove from the table")  # She opened the table, so it is hers again.
    ada.press("Remove")
    expect(ben.page.get_by_text("The host has removed you")).to_be_visible()
    expect(ben.button(re.compile("^Sit"))).to_have_count(0)


def test_names_and_messages_stay_text_and_a_speaker_can_be_muted(new_player, url):
    ada, ben = two_friends(new_player, url, MARKUP, by="touch", size=PHONE)
    ada.press("Start game")
    expect(ada.button("Players")).to_be_visible()
    ada.stop_timers(*NEWS_MS)
    ben.press("Good luck")
    expect(ada.page.locator(".seat[data-place=top] .speech")).to_have_text("Good luck")
    expect(ada.page.get_by_role("log", name="New messages")).to_contain_text(f"{MARKUP} says")
    expect(ada.button("Chat, 1 unread")).to_be_visible()

    heard = open_chat(ada)
    open_chat(ben)
    for text, direction in ("<b>מה</b> &amp; 你好 🂡", "ltr"), ("حظا سعيدا!", "rtl"):
        say(ben, text)
        expect(heard.get_by_text(text, exact=True)).to_have_css("direction", direction)
    expect(ada.page.locator("img[src=x], [role=log] :is(img, b)")).to_have_count(0)
    say(ben, "x" * 301)
    expect(ben.page.get_by_text("A message is at most 300 characters long.")).to_be_visible()
    expect(textbox(ben, "Message")).to_have_value("x" * 301)
    assert ada.accessibility_findings() == []

    ada.press(ada.button(re.compile("^Mute .<img")))
    ada.page.reload()
    expect(ada.button("Chat")).to_be_visible()
    ada.stop_timers(*NEWS_MS)
    say(ben, "Can you hear me?")
    expect(ben.page.get_by_role("dialog")).to_contain_text("Can you hear me?")
    open_chat(ada)
    ada.press("Thanks")
    # Her own line comes after his, so his has arrived too.
    expect(ada.page.locator(".speech")).to_have_text(["Thanks"])
    expect(ada.button("Chat")).to_be_visible()
    expect(open_chat(ada)).not_to_contain_text("hear me")
    ada.press(ada.button(re.compile("^Unmute")))
    expect(heard).to_contain_text("Can you hear me?")
    ada.page.get_by_label("Mute everyone").check()
    expect(heard).not_to_contain_text("hear me")


def test_no_seat_hides_what_a_partner_says_on_a_phone(new_player, url):
    ada, ben = two_friends(new_player, url, size=PHONE)
    ada.press("Start game")
    ben.prompt()
    ben.stop_timers(*NEWS_MS)
    open_chat(ada)
    say(ada, "Watch out, they have no hearts left")
    hidden_by = ben.page.locator(".seat[data-place=top] .speech").evaluate("""speech => {
        const a = speech.getBoundingClientRect();
        return [...document.querySelectorAll(".seat")].filter((seat) => {
            const b = seat.getBoundingClientRect();
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }).map((seat) => seat.dataset.place);
    }""")
    assert hidden_by == []


def test_two_tabs_share_a_seat(new_player, url):
    ada = new_player(alwaysShowCards=True)
    open_table(ada, url, "Ada")
    first, second = ada.page, ada.context.new_page()
    second.goto(first.url)
    ada.press("Start game")
    ada.play_until("card")
    for ada.page, left in (second, 12), (first, 11):
        ada.prompt()
        expect(ada.hand).to_have_count(left + 1)
        ada.play_card()


def test_a_latecomer_watches_without_seeing_a_hand_then_takes_a_bots_seat(new_player, url):
    ada, cy = new_player(alwaysShowCards=True), new_player(by="touch", size=PHONE)
    table = open_table(ada, url, "Ada")
    ada.press("Start game")
    ada.play_until("card")

    cy.page.goto(f"{url}/t/{table}")
    expect(cy.button(re.compile("^Sit"))).to_have_count(3)
    assert cy.accessibility_findings() == []
    cy.press("Just watch")
    played = ada.play_card()
    expect(cy.log).to_contain_text(f"Ada plays the {played}")
    ada.prompt()
    assert not [card for card in ada.held() if card in cy.page.content()]

    cy.press("Join")
    sit(cy, "Cy", "East")
    expect(cy.hand.first).to_be_visible()
    play_together([ada, cy], lambda: len(cy.held()) == 10)

    ada.press("Players")
    assert ada.accessibility_findings() == []
    manage(ada, "Cy", "Free the seat")
    expect(cy.page.get_by_role("dialog", name="You are now watching")).to_be_visible()
    cy.press("Just watch")
    cy.press("Join")
    # Having seen East's cards, Cy may have no other seat in this hand.
    expect(cy.button(re.compile("^Sit"))).to_have_text([re.compile("East")])


def test_a_bot_stands_in_when_the_clock_runs_out_until_the_player_is_back(new_player, url):
    ada, ben = two_friends(new_player, url, by="touch", size=PHONE, alwaysShowCards=True)
    ada.page.get_by_label("15 s").check()
    expect(ben.page.get_by_role("definition").nth(1)).to_have_text("15 s")
    ada.press("Start game")
    play_together([ada], lambda: ben.prompt_now() == "bid")

    expect(ben.page.get_by_role("region", name="Stand-in")).to_be_visible()
    expect(ada.log).to_contain_text("Ben is out of time, so a bot stands in.")
    ada.page.goto(url)
    expect(ben.page.get_by_role("region", name="Stand-in")).to_contain_text("paused")
    ada.page.go_back()
    expect(ben.page.get_by_text("A bot is playing for you")).to_be_visible()
    expect(ada.log).to_be_attached()
    ben.press("I'm back")
    expect(ada.log).to_contain_text("Ben is back.")
    play_together([ada], lambda: ben.prompt_now() == "card")
    ben.play_card()
