"""Stray keys and double taps do nothing, and nothing typed is lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, centre
from tests.browser.friends import open_chat, say, textbox, two_friends


def test_a_stray_enter_makes_no_move(new_player, url):
    player = new_player(by="keyboard")
    keyboard, sent = player.page.keyboard, []
    player.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    player.start(url)
    for prompt, command in ("bid", "bid"), ("card", "play"):
        player.play_until(prompt)
        keyboard.press("Enter")
        player.press("Menu")
        player.press("Close")
        assert player.prompt_now() == prompt
        assert not [frame for frame in sent if f'"type":"{command}"' in frame]


def test_an_arrow_key_then_enter_goes_on(new_player, url):
    player = new_player(by="keyboard")
    player.start(url)
    for prompt in "look", "bid", "card":
        player.play_until(prompt)
        player.page.keyboard.press("ArrowRight")
        player.page.keyboard.press("Enter")
        expect(player.hand).to_have_count(12 if prompt == "card" else 13)
        if prompt == "bid":
            expect(player.log).to_contain_text("You bid 1.")


def test_the_first_take_back_asks_and_a_double_tap_takes_back_one_move(new_player, url):
    player = new_player(by="touch", size=PHONE)
    page, sent = player.page, []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    player.start(url)
    for _ in range(3):
        player.play_until("card")
        player.play_card()
    for answer, practice in ("Keep playing", 0), ("Take it back", 1):
        player.prompt()
        player.press("Take back")
        expect(page.get_by_role("dialog")).to_contain_text("no longer counts in your record")
        player.press(answer)
        expect(page.get_by_text("Practice", exact=True)).to_have_count(practice)

    player.play_until("card")
    player.play_card()
    player.prompt()
    expect(player.button("Take back")).to_be_enabled()
    player.settle()
    # The page's timers stand still, so that the two taps count as one however slow the machine.
    page.evaluate("window.setTimeout = () => 0")
    held, spot = player.hand.count(), centre(player.button("Take back"))
    page.touchscreen.tap(*spot)
    expect(player.log.get_by_text("Your move is taken back")).to_have_count(2)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(100)
    assert player.hand.count() > held
    assert sum("take_back" in frame for frame in sent) == 2


@pytest.mark.parametrize("button", ["Next hand", "Close"])
def test_the_second_half_of_a_double_tap_does_not_turn_the_cards_over(new_player, url, button):
    player = new_player(by="touch", size=(390, 720))
    page, sent = player.page, []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    player.start(url)
    if button == "Next hand":
        player.play_hand()
    else:
        player.press("Menu")
    player.button(button).tap(trial=True)
    player.settle()
    sent.clear()
    # The guard's clocks stand still, so that the two taps count as one however slow the machine.
    player.stop_timers(300)
    page.evaluate("() => void (performance.now = () => 0)")
    player.press(button)
    player.button(button).wait_for(state="detached")
    assert player.prompt() == "look"
    for spot in centre(page.locator(".hand_held").last), centre(player.button("Show my cards")):
        page.touchscreen.tap(*spot)
    # By the time that this has shown, a look would have been sent.
    player.button("Menu").dispatch_event("click")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not [frame for frame in sent if '"look"' in frame]


def test_a_half_typed_line_outlives_the_start_and_a_very_long_paste(new_player, url):
    ada, ben = two_friends(new_player, url)
    open_chat(ben)
    textbox(ben, "Message").fill("Wait, I ne")
    ada.press("Start game")
    ben.page.locator(".table").wait_for()
    expect(textbox(ben, "Message")).to_be_focused()
    ben.page.keyboard.type("ed 2")
    expect(textbox(ben, "Message")).to_have_value("Wait, I need 2")

    paste = "long " * 40_000
    say(ben, paste)
    expect(ben.page.get_by_role("dialog").get_by_role("alert")).to_have_text(re.compile("too long"))
    assert textbox(ben, "Message").input_value() == paste
