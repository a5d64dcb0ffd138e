"""Two and three players, blind six, a misdeal and a nil's pass, on a phone."""

import re

from playwright.sync_api import expect

from spades import Game, Rules
from spades.records import write_record
from tests.browser.driver import PHONE
from tests.games import deal_with

COOKOUT = Rules.preset("cookout")
SMALL_PHONE = (360, 640)


def start_at(player, url, game, seat):
    """Against bots, from a deal that the test has chosen."""
    player.page.goto(url)
    expect(player.button("Play now")).to_be_visible()
    requests = player.page.request
    history = requests.post(f"{url}/api/imports", data=write_record(game).encode()).json()["id"]
    table = requests.post(
        f"{url}/api/histories/{history}/hands/0/tables", data={"seat": seat, "move": 0}
    )
    player.page.goto(f"{url}/t/{table.json()['id']}")


COVERED = """() => {
    document.getAnimations().forEach((each) => each.finish());
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    return boxes(".replay_place [data-card]").filter((held) => boxes(".replay_trick > span").some(
        (card) => card.left < held.right && held.left < card.right
            && card.top < held.bottom - 10 && held.top + 10 < card.bottom)).length;
}"""
"""The card to be played next is raised, and may touch the trick."""


def assert_a_replayed_trick_covers_no_card(player, cards):
    page = player.page
    page.route("**/reviews", lambda route: None)  # The coach is not what is tested.
    page.goto(page.url.replace("/t/", "/replay/"))
    page.get_by_role("slider").wait_for()
    for trick in 1, 2:
        page.keyboard.press("ArrowDown")
        expect(page.get_by_role("heading", name=f"Trick {trick}")).to_be_visible()
    expect(page.locator(".replay_trick > span")).to_have_count(cards)
    assert page.evaluate(COVERED) == 0


def test_two_draw_with_one_press_a_card_and_the_deal_checks_out(new_player, url):
    player = new_player(size=PHONE, by="touch")
    page = player.page
    player.start(url, "two")
    offered = []
    for keep in (True, False, True):
        assert player.prompt() == "draw"
        offered.append(page.locator(".draw_stock").get_attribute("aria-label").split(": ")[1])
        player.draw(keep)
    assert [card in player.held() for card in offered] == [True, False, True]
    assert player.accessibility_findings() == []

    page.reload()
    player.press("Your discards")
    discards = page.get_by_role("dialog").get_by_role("img")
    expect(discards).to_have_count(3)
    expect(page.get_by_role("dialog").get_by_role("img", name=offered[1])).to_be_visible()
    page.keyboard.press("Escape")
    player.play_hand()
    expect(player.button("This deal checks out")).to_be_visible()
    assert_a_replayed_trick_covers_no_card(player, cards=2)


def test_17_cards_can_each_be_read_on_a_small_phone(new_player, url):
    player = new_player(size=SMALL_PHONE)
    player.start(url, "three")
    player.play_until("bid")
    assert player.accessibility_findings() == []
    boxes = player.hand.evaluate_all("cards => cards.map(card => card.getBoundingClientRect())")
    assert len(boxes) == 17
    assert all(box["width"] >= 22 and box["x"] >= 0 and box["right"] <= 360 for box in boxes)
    expect(player.button("Bid 17")).to_be_in_viewport()
    player.play_hand(bid=5)
    expect(player.button("This deal checks out")).to_be_visible()
    assert_a_replayed_trick_covers_no_card(player, cards=3)


def test_a_bot_leaves_blind_six_to_its_partner(new_player, url):
    player = new_player(size=PHONE, alwaysShowCards=True)
    game = Game(COOKOUT, dealer=3, hand_number=3, scores=(20, 140), sets=(0, 1))
    start_at(player, url, game.apply(deal_with(COOKOUT, "AS", "KS", "QS", "JS")), seat=2)
    expect(player.page.get_by_role("region", name="Bidding")).to_contain_text("leaves it to you")
    expect(player.page.locator(".scores")).to_contain_text("1 set")
    player.press("Bid blind six")
    assert player.accessibility_findings() == []
    player.press("Bid blind 7")
    expect(player.log).to_contain_text("You bid blind 7.")
    expect(player.page.locator(".seat_badge", has_text="Blind 7")).to_have_count(2)
    player.play_hand()
    expect(player.page.locator(".results_sideLines").first).to_contain_text("bid 7")


def test_a_hand_without_spades_is_thrown_in_shown_and_dealt_again(new_player, url):
    player = new_player(size=PHONE)
    start_at(player, url, Game(COOKOUT, dealer=3).apply(deal_with(COOKOUT)), seat=0)
    assert player.prompt() == "bid"
    thrown = player.held()
    player.press("Throw the hand in: no spades")
    player.page.reload()
    expect(player.page.get_by_role("region", name="Misdeal").get_by_role("img")).to_have_count(13)
    assert player.accessibility_findings() == []
    player.answer("deal again")
    player.play_until("bid")
    assert player.held() != thrown
    expect(player.page.locator(".scores_facts")).to_contain_text("Hand 1")
    player.play_hand(bid=4)
    expect(player.button("This deal checks out")).to_be_visible()


def test_an_ordinary_nil_passes_three_cards_and_the_deal_checks_out(new_player, url):
    player = new_player(size=PHONE)
    player.start(url, "nil_exchange=3,both_nil=barred,blind_nil=off")
    while player.prompt() == "bid" and not player.button("Bid nil").count():
        player.start(url, "nil_exchange=3,both_nil=barred,blind_nil=off")
    player.play_until("pass", bid="nil")
    expect(player.page.get_by_role("region", name="Passing")).to_contain_text("Pick 3 cards")
    player.pass_cards()
    player.prompt()
    expect(player.page.locator(".hand_held.hand_received")).to_have_count(3)
    player.play_hand()
    expect(player.button("This deal checks out")).to_be_visible()


def test_a_couple_play_without_bots(new_player, url):
    host, guest = new_player(size=PHONE), new_player(size=PHONE)
    host.page.goto(f"{url}/?rules=two")
    host.press("Play with friends")
    host.page.wait_for_url("**/t/*")
    guest.page.goto(host.page.url)
    guest.press(guest.button(re.compile("^Sit here")))
    expect(host.page.locator(".seats_chair:not(.seats_nobody)")).to_have_count(2)
    host.press(host.button(re.compile("^Start")))
    for player in host, guest:
        expect(player.page.get_by_role("region", name="Drawing")).to_be_visible()
        expect(player.page.locator(".seat")).to_have_count(2)
    host.page.locator(".seat.seat_onTurn").wait_for()
    first, second = (
        (host, guest)
        if host.page.locator(".seat[data-place=bottom].seat_onTurn").count()
        else (guest, host)
    )
    assert first.prompt() == "draw"
    expect(second.page.locator(".draw_stock")).to_have_accessible_name("The deck")
    first.page.keyboard.press("k")
    assert second.prompt() == "draw"
    expect(first.hand).to_have_count(1)
    expect(second.button("Your discards")).to_have_count(0)
