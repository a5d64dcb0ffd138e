"""Ask the coach, as a player with real cards in hand would."""

import re

import pytest
from playwright.sync_api import expect

from spades.rules import Card
from tests.browser.driver import PHONE
from tests.browser.layout import inspect
from tests.eager import EAGER
from tests.servers import Server

HAND = "AS,KS,4S,3S,AH,KH,7H,KD,8D,5D,2D,9C,2C"
COMPILING_MS = 240_000


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """Nobody waits for its coach: the page must."""
    with Server(tmp_path_factory.mktemp("ask"), command=EAGER, bot_workers=1) as server:
        yield server.url


def answer(player):
    region = player.page.get_by_role("region", name="The coach's answer")
    region.get_by_role("heading").wait_for(timeout=COMPILING_MS)
    return region


def test_a_hand_is_tapped_in_and_its_link_gives_a_friend_the_same_answer(new_player, url):
    player, friend = new_player(by="touch", size=PHONE), new_player()
    page = player.page
    page.goto(url)
    player.go("Learn")
    player.press(page.get_by_role("link", name="Ask the coach"))
    for card in [*HAND.split(","), "QC"]:
        player.press(Card(card).name)
    expect(player.button("1 card too many")).to_be_disabled()
    player.press("Queen of clubs")
    page.get_by_role("radio", name="Third").check()
    expect(player.button("Give each bid so far")).to_be_disabled()
    page.get_by_role("combobox", name="Partner").select_option("Nil")
    page.get_by_role("combobox", name="On your right").select_option("4")
    page.get_by_label("Us: score").press_sequentially("-40")
    page.get_by_label("Them: bags").fill("7")
    page.reload()
    player.button("What should I bid?").wait_for()
    faults = player.accessibility_findings() + inspect(player, "ask-form")

    player.press("What should I bid?")
    expect(answer(player)).to_contain_text(re.compile(r"Bid [3-7]\s*Count 2 sure"))
    question = page.get_by_role("region", name="The question")
    expect(question).to_contain_text("Partner Nil On your right 4 Us −40 Them 0, 7 bags")
    expect(question).to_contain_text("Ace of spades wins a trick in 100%")
    faults += player.accessibility_findings() + inspect(player, "ask-answer")
    assert not faults, "\n".join(faults)

    link = page.get_by_role("textbox", name="Link to this answer").input_value()
    assert link == f"{url}/ask?hand={HAND}&bids=nil,4&scores=-40,0&bags=0,7"
    friend.page.goto(link)
    assert answer(friend).text_content() == answer(player).text_content()
    friend.page.goto(link.replace(HAND, HAND.replace(",", ", ")))
    expect(friend.page.get_by_role("textbox", name="Link to this answer")).to_have_value(link)
    friend.press(friend.page.get_by_role("link", name="Another hand"))
    friend.page.get_by_label("Or type them").press_sequentially("AK43.AK7.K852.92\n")
    expect(answer(friend)).to_contain_text("Count 2 sure")
    page.go_back()
    expect(player.button("King of hearts")).to_have_attribute("aria-pressed", "true")


def test_what_cannot_be_is_said_and_can_be_put_right_by_keyboard(new_player, url):
    player = new_player(by="keyboard")
    page = player.page
    page.goto(f"{url}/ask?hand={HAND}&rules=standard,deck=joker_joker_ace")
    expect(page.get_by_role("alert")).to_have_text("By these rules the deck has no 2 of clubs.")
    player.press("Big joker")
    page.get_by_label("Us: bags").fill("12")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 9")
    page.get_by_label("Us: bags").fill("2")
    page.keyboard.press("Enter")
    expect(answer(player)).to_contain_text("Count")
    player.errors[:] = [error for error in player.errors if "400" not in error]
