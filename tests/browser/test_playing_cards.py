import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import NEWS_MS, PHONE, SIZES, centre


@pytest.fixture
def player(new_player, url):
    """On turn, with 13 cards."""
    player = new_player()
    player.start(url)
    player.play_until("card")
    player.settle()
    return player


def test_pressing_an_illegal_card_says_why(player):
    while player.open_cards.count() == player.hand.count():
        player.play_card()
        player.play_until("card")
    before = player.held()
    player.settle()
    player.stop_timers(*NEWS_MS)
    player.page.mouse.click(*centre(player.hand.and_(player.page.locator(".hand_dim")).first))
    expect(player.page.locator(".dock_notice")).to_have_text(re.compile("Follow suit|broken"))
    assert player.held() == before


def test_a_card_is_played_by_a_long_drag_and_not_by_a_short_one(player):
    mouse = player.page.mouse
    for rise, left in (20, 13), (200, 12):
        x, y = centre(player.open_cards.first)
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y - rise, steps=3)
        mouse.up()
        expect(player.hand).to_have_count(left)


def test_a_finger_slides_along_the_hand_and_drags_a_card_out(new_player, url):
    player = new_player(by="touch", size=SIZES[0])
    player.start(url)
    while player.play_until("card") and player.open_cards.count() < 2:
        player.play_card()
    player.settle()
    before = player.held()
    first, last = player.open_cards.first, player.open_cards.last
    name, (x, y) = last.get_attribute("aria-label"), centre(last)
    screen = player.context.new_cdp_session(player.page)

    def touch(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    touch("touchStart", centre(first))
    touch("touchMove", (x, y))
    expect(last).to_have_class(re.compile("lifted"))
    touch("touchMove", (x, y - 150))
    touch("touchEnd")
    expect(player.hand).to_have_count(len(before) - 1)
    assert name not in player.held()


def test_a_slow_double_click_plays_one_card(player):
    player.play_card()
    player.prompt()
    player.settle()
    player.page.mouse.move(*centre(player.open_cards.first))
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.hand.count() == 12


def test_a_card_moves_at_once_and_comes_back_with_the_reason_if_refused(new_player, url):
    player = new_player()
    held_up = []

    def hold_up_cards(page_end):
        server = page_end.connect_to_server()
        page_end.on_message(
            lambda text: held_up.append((server, text)) if '"play"' in text else server.send(text)
        )

    player.page.route_web_socket("**/socket*", hold_up_cards)
    player.start(url)
    player.play_until("card")
    name = player.play_card()
    expect(player.page.get_by_role("img", name=f"You: {name}")).to_be_visible()

    player.stop_timers(*NEWS_MS)
    while not held_up:
        player.page.wait_for_timeout(10)
    server, text = held_up[0]
    server.send(json.dumps(json.loads(text) | {"card": "BJ"}))
    expect(player.page.locator(".dock_notice")).to_contain_text("do not hold")
    assert name in player.held()


def test_a_tap_on_a_finished_trick_moves_on_and_does_nothing_else(new_player, url):
    player = new_player(by="touch", size=PHONE, speed="normal", hurried=False)
    player.start(url)
    player.play_until("card")
    player.stop_timers(1500)  # The trick then stays on show.
    name = player.play_card()
    player.page.locator(".table_moveOn").wait_for()
    player.settle()
    player.page.touchscreen.tap(*centre(player.hand.last))
    expect(player.page.get_by_role("img", name=f"You: {name}")).to_have_count(0)
    expect(player.page.locator(".hand_lifted")).to_have_count(0)

    player.press("Last trick")
    shown = player.page.get_by_role("dialog").get_by_role("img")
    expect(shown).to_have_count(4)
    assert any(name in card.get_attribute("aria-label") for card in shown.all())


def test_a_lifted_card_says_to_tap_again_and_the_menu_opens_over_a_trick(new_player, url):
    player = new_player(by="touch", size=PHONE, speed="relaxed", alwaysShowCards=True)
    page = player.page
    player.start(url)
    player.play_until("card")
    player.stop_timers(2400)  # The trick then stays on show.
    player.open_cards.first.tap()
    expect(page.get_by_text("Tap it again to play it")).to_be_visible()
    player.open_cards.first.tap()
    page.locator(".table_moveOn").wait_for()
    player.settle()
    page.touchscreen.tap(*centre(player.button("Menu")))
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_cards_being_dealt_do_not_catch_a_press_meant_for_the_bid_panel(new_player, url):
    player = new_player(by="touch", size=PHONE, speed="relaxed", hurried=False)
    player.start(url)
    assert player.prompt() == "look"
    player.settle()
    caught = player.page.evaluate("""() => {
        const cards = [...document.querySelectorAll(".hand[aria-hidden] .card")];
        for (const card of cards) card.style.animation = "hand_deal 10s -1s paused";
        return cards.filter((card) => {
            const { x, y, width, height } = card.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2).closest(".hand");
        }).length;
    }""")
    assert caught == 0


def test_a_forced_card_is_played_for_those_who_ask(new_player, url):
    player = new_player(playForcedCards=True)
    player.start(url)
    player.play_until("card")
    while not player.button("Next hand").count():
        if player.open_cards.count() > 1:
            player.play_card()
        player.page.wait_for_timeout(50)
    expect(player.hand).to_have_count(0)


def test_a_move_taken_back_marks_the_game_as_practice(player):
    before = player.held()
    player.play_card()
    player.prompt()
    player.press("Take back")
    player.press("Take it back")
    expect(player.page.get_by_text("Practice", exact=True)).to_be_visible()
    assert player.held() == before


def test_the_card_counter_strikes_out_what_is_played(player):
    player.press("Menu")
    player.page.get_by_label("Card counter").check()
    player.press("Close")
    rank, suit = player.play_card().split(" of ")
    gone = re.compile(rf"{suit} gone: .*\b{rank if rank.isdigit() else rank[0]}\b")
    expect(player.page.get_by_role("img", name=gone)).to_be_visible()


def test_the_counter_tells_the_two_promoted_deuces_apart(new_player, url):
    player = new_player(cardCounter=True)
    player.start(url, "standard,deck=joker_joker_deuce_deuce")
    player.play_until("card")
    deuces = player.page.get_by_role("img", name="spades gone").locator('[data-rank="2"] svg')
    expect(deuces).to_have_class([re.compile("suit-D"), re.compile("suit-S")])


EVERY_SPADE = """
[Dealer "E"]
[Deal "S:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
[Auction "S"]
13 Nil Nil Nil
"""


def test_sure_tricks_are_claimed_with_one_press(new_player, url):
    player = new_player()
    player.page.goto(url)
    api = player.page.request
    history = api.post(f"{url}/api/imports", data=EVERY_SPADE).json()["id"]
    hand = f"{url}/api/histories/{history}/hands/0"
    after_the_bids = len(api.get(hand).json()["frames"]) - 1
    table = api.post(f"{hand}/tables", data={"move": after_the_bids, "seat": 2}).json()["id"]
    player.page.goto(f"{url}/t/{table}")

    player.press("Claim the last 13 tricks")
    assert player.prompt() == "next hand"
    expect(player.page.get_by_text("Bid 13, took 13", exact=True)).to_be_visible()
