"""Who is at a table: what everyone is told, and what the host can do about it."""

import re

from playwright.sync_api import expect

from tests.browser.driver import NEWS_MS, PHONE
from tests.browser.friends import (
    manage,
    open_chat,
    play_out_hand,
    play_together,
    say,
    sit,
    textbox,
    two_friends,
)


def news(player):
    return player.page.get_by_role("log", name="Comings and goings")


def test_a_spectator_is_named_removed_told_let_back_and_becomes_host(new_player, url):
    ada, ben = two_friends(new_player, url)
    cy = new_player(by="touch", size=PHONE)
    ada.press("Start game")
    cy.page.goto(ada.page.url)
    textbox(cy, "Your name").fill("Cy")
    cy.press("Just watch")
    for player in ben, cy:
        player.stop_timers(*NEWS_MS)

    ada.press("Players")
    ada.press(ada.button(re.compile("^Remove .Cy")))
    ada.press("Remove")
    expect(cy.page.get_by_role("dialog", name="The host has removed you")).to_be_visible()
    expect(news(ben)).to_contain_text(re.compile("Cy. was removed by the host"))
    cy.press("Just watch")
    expect(cy.button("Join")).to_have_count(0)
    expect(cy.button("Chat")).to_have_count(0)
    assert ada.accessibility_findings() == []

    ada.press(ada.button(re.compile("^Let back in")))
    expect(cy.button("Chat")).to_be_visible()
    cy.press("Join")
    sit(cy, "Cy", "East")
    expect(news(ben)).to_contain_text(re.compile("Cy. sat down"))

    for button in "Close", "Menu", "Leave the table", "Give up my seat":
        ada.press(button)
    expect(news(cy)).to_contain_text(re.compile("Ada. left the table.*Ben. is now the host"))
    ben.press("Players")
    expect(ben.button(re.compile("^Move or remove Cy"))).to_be_visible()


def test_a_swap_warns_that_scores_stay_and_the_result_keeps_its_names(new_player, url):
    ada, ben = two_friends(new_player, url)
    ada.press("Start game")
    play_out_hand([ada, ben])
    lines = ada.page.locator(".results .results_sideLines > p")
    before = lines.all_text_contents()
    ben.stop_timers(*NEWS_MS)
    ada.press("Players")
    ada.press(ada.button(re.compile("^Move or remove Ben")))
    expect(ada.page.get_by_text("Scores stay with the seats")).to_be_visible()
    ada.press(ada.button(re.compile("^Swap with Wren")))
    expect(news(ben)).to_contain_text("You changed seats")
    expect(ada.page.locator(".seat[data-place=right]")).to_contain_text("Ben")
    assert lines.all_text_contents() == before
    manage(ada, "Ben", "Remove from the table")
    ada.press("Cancel")
    expect(ada.page.locator(".seat[data-place=right]")).to_contain_text("Ben")


def test_an_erased_name_and_its_lines_leave_other_players_pages(new_player, url):
    ada, ben = two_friends(new_player, url, "Benedicta")
    ada.press("Start game")
    ada.prompt()  # Her log begins once her table is shown.
    play_together([ada, ben], lambda: ada.prompt_now() == "card")
    open_chat(ben)
    say(ben, "My secret")
    expect(ada.page.get_by_role("log", name="New messages")).to_contain_text("My secret")
    expect(ada.log).to_contain_text("Benedicta bids")
    assert ben.page.request.delete(f"{url}/api/record").ok
    expect(ada.page.locator("body")).not_to_contain_text(re.compile("Benedicta|My secret"))
