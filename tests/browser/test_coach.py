"""Hints, reviews, replays and records, as a player meets them."""

import re
import time

import pytest
from playwright.sync_api import expect

from spades.records import read_record
from tests.browser.driver import PHONE
from tests.browser.layout import inspect
from tests.eager import EAGER
from tests.records.sample import TEXT, TRICKS, changed
from tests.servers import Server

COMPILING_S = 240


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """Of a server whose coach is ready."""
    folder = tmp_path_factory.mktemp("coach")
    with Server(folder, command=EAGER, bot_workers=1, log_level="info") as server:
        deadline = time.monotonic() + COMPILING_S
        while "worker_ready" not in server.log:
            assert time.monotonic() < deadline, server.log
            time.sleep(0.1)
        yield server.url


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def heading(player, name):
    return player.page.get_by_role("heading", name=name)


def paste(player, text):
    player.page.get_by_role("textbox", name="Record").focus()
    player.page.keyboard.press("ControlOrMeta+A")
    player.page.keyboard.insert_text(text)
    player.press("Review it")


def test_by_keyboard_a_hint_a_review_a_second_try_and_an_import(new_player, url):
    player = new_player(by="keyboard", bots=None, alwaysShowCards=True)
    page = player.page
    player.start(url)
    player.play_until("bid")
    expect(page.get_by_text("your partner, expert bot")).to_be_attached()
    dealt = player.held()
    player.press("Hint")
    expect(page.get_by_role("region", name="Hint")).to_contain_text("Tricks you may take")
    for card in player.hand.all():
        expect(card).to_have_accessible_description(re.compile(r"(trick|nil) in \d+ ?% of deals"))
    for choice in page.get_by_role("list", name="Choices, best first").locator("li").all():
        expect(choice).to_have_css("background-color", "rgba(0, 0, 0, 0)")  # Unlike a button.
        expect(choice).to_have_css("border-top-style", "none")
    assert player.accessibility_findings() == []
    player.press("Close hint")
    player.play_hand(bid=13)

    player.press(link(player, "Review hand"))
    moment = page.get_by_role("listitem").filter(has_text="You bid 13.")
    player.press(moment.get_by_role("button", name="Bid 12"))
    expect(moment).to_contain_text("Try again")
    expect(moment).not_to_contain_text("Better:")
    assert player.accessibility_findings() == []
    player.press(moment.get_by_role("button", name="Show me"))
    expect(moment).to_contain_text("You bid 13. Better: bid")
    expect(page.get_by_role("img", name="Chance of winning")).to_be_visible()
    assert player.accessibility_findings() == []

    player.press(moment.get_by_role("button", name="Play from here"))
    page.wait_for_url("**/t/*")
    assert (player.prompt(), player.held()) == ("bid", dealt)
    player.bid(3)
    assert player.prompt() == "card"

    page.goto(url)
    player.go("You")
    player.press(link(player, "Import"))
    paste(player, changed("HA HT", "HA S2"))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Line 17: .* renege.*HA S2 H5 H7"))
    assert player.accessibility_findings() == []
    player.errors[:] = [error for error in player.errors if "400" not in error]
    paste(player, "Jo wrote:\n" + "".join(f"> {line}\n" for line in TEXT.splitlines()))
    expect(page.get_by_text("South bid 5 and took 4. The hand scored +50")).to_be_visible()
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("bags")

    player.press(link(player, "Replay from the start"))
    expect(heading(player, "West bids 3")).to_be_visible()
    for key, caption in [
        ("ArrowRight", "Zoë bids nil"),
        ("ArrowDown", "Trick 1 · West leads"),
        ("End", "End of the hand"),
        ("ArrowLeft", "Trick 13 · East plays"),
    ]:
        page.keyboard.press(key)
        expect(heading(player, caption)).to_be_visible()
    expect(page.get_by_text("Forced", exact=True)).to_be_visible(timeout=1000 * COMPILING_S)

    page.goto(f"{url}/record")
    expect(page.get_by_role("radio", name="Bids exactly right 0% 0 of 1 bid")).to_be_visible()
    assert player.accessibility_findings() == []


def test_a_blunder_is_warned_of_found_in_the_review_and_comes_back_as_a_puzzle(new_player, url):
    player = new_player(size=PHONE, alwaysShowCards=True, warnOfBlunders=True)
    page = player.page
    player.start(url, "nil_value=none,blind_nil=off")  # A card against a nil could cost even more.
    player.play_until("bid")
    player.press("Bid 13")
    expect(page.get_by_role("dialog", name="Bid 13?")).to_contain_text("That would c")
    faults = inspect(player, "warning") + player.accessibility_findings()
    player.press("Think again")
    player.press("Bid 13")
    player.press("Bid it anyway")
    player.press("Menu")
    player.press("Settings")
    player.press(page.get_by_role("checkbox", name="Warn me before a blunder"))
    player.press("Close")
    player.play_hand()

    player.press(link(player, "Review hand"))
    moment = page.get_by_role("listitem").filter(has_text="You bid 13.")
    moment.wait_for()
    faults += inspect(player, "review-asking")
    for bid in range(13):
        player.press(moment.get_by_role("button", name=f"Bid {bid}", exact=True))
        expect(moment).to_contain_text(f"Bid {bid}:")
        if "well found" in moment.inner_text():
            break
    expect(moment).to_contain_text("Better: bid")

    page.goto(f"{url}/record")
    expect(link(player, "Take the lesson")).to_have_attribute("href", re.compile("^/learn/[a-z]"))
    faults += inspect(player, "record-habits") + player.accessibility_findings()
    player.press(link(player, re.compile(r"^Retry \d+ mistake")))
    expect(page.get_by_text("Find a better bid.")).to_be_visible()
    player.bid(bid)
    expect(page.locator(".puzzles_outcome")).to_contain_text(
        re.compile("Right.*you chose a bid of 13")
    )
    player.press(link(player, "Replay"))
    expect(heading(player, "You bid 13")).to_be_visible()
    assert not faults, "\n".join(faults)


def test_by_touch_a_file_is_replayed_shared_exported_and_erased(new_player, url, tmp_path):
    player, friend = new_player(by="touch", size=PHONE, theme="dark"), new_player()
    page = player.page
    (file := tmp_path / "hand.txt").write_text(TEXT, encoding="utf-16")
    page.goto(f"{url}/import")
    page.get_by_label("Choose a file").set_input_files(file)
    player.press(link(player, "Replay from the start"))

    page.locator('[data-card="BJ"]').tap()
    expect(heading(player, "Trick 9 · South plays Big joker")).to_be_visible()
    player.press("Next move")
    expect(heading(player, "Trick 9 · West plays")).to_be_visible()
    page.get_by_role("progressbar").wait_for(state="detached")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert player.accessibility_findings() == []

    player.press("Share")
    player.press("Get a link")
    address = page.get_by_role("textbox", name="Link to this hand").input_value()
    with page.expect_download() as download:
        player.press(link(player, "Export as PBN"))
    assert read_record(download.value.path().read_bytes()).hands[0].game.tricks_won == TRICKS
    friend.page.goto(address)
    expect(heading(friend, "Trick 9 · West plays")).to_be_visible()

    page.goto(f"{url}/record")
    expect(page.get_by_role("link", name="Shared hand")).to_be_visible()
    player.press("Erase everything")
    with page.expect_event("load"):
        player.press("Erase it all")
    expect(heading(player, "Past games")).to_be_visible()
    expect(heading(player, "Imports and shared links")).to_have_count(0)
    friend.page.reload()
    expect(heading(friend, "Nothing to replay")).to_be_visible()
    friend.errors[:] = [error for error in friend.errors if "404" not in error]


CARDS_UNDER_THE_CROWN = """() => {
  document.getAnimations().forEach((each) => each.finish());
  const crown = document.querySelector(".replay_trick i").getBoundingClientRect();
  const touches = (card) => card.left < crown.right && crown.left < card.right
    && card.top < crown.bottom && crown.top < card.bottom;
  return [...document.querySelectorAll(".replay_trick > span")]
    .filter((card) => touches(card.getBoundingClientRect())).map((card) => card.dataset.card);
}"""


def test_a_replay_steps_after_a_click_crowns_one_card_and_imports_differ(new_player, url):
    player = new_player(size=PHONE)
    page = player.page
    for text in (TEXT.partition("[Play")[0].replace("3 Nil", "4 Nil"), TEXT):
        page.goto(f"{url}/import")
        paste(player, text)
        player.press(link(player, "Replay from the start"))

    page.get_by_role("slider").click(position={"x": 1, "y": 22})
    page.keyboard.press("ArrowDown")
    expect(heading(player, "Trick 1 · West leads")).to_be_visible()
    page.keyboard.press("ArrowDown")
    for seat in ("East", "South", "West", "Zoë"):
        page.get_by_role("radio", name=seat).click()
        page.keyboard.press("ArrowRight")
        expect(heading(player, "Trick 2 · Zoë plays")).to_be_visible()
        page.keyboard.press("ArrowLeft")
        expect(heading(player, "Trick 2 · West leads")).to_be_visible()
        expect(page.get_by_role("radio", name=seat)).to_be_checked()
        assert page.evaluate(CARDS_UNDER_THE_CROWN) == ["AH"]

    page.goto(f"{url}/record")
    whole, begun = (page.get_by_role("link", name="Import of 1 hand").nth(n) for n in (0, 1))
    expect(whole).to_contain_text(re.compile("95 to 201.*Bids 3, nil, 5, 5"))
    expect(begun).to_contain_text("Bids 4, nil, 5, 5")


def test_the_coachs_pages_fit_every_size(new_player, url):
    player = new_player(alwaysShowCards=True)
    page = player.page
    player.start(url)
    player.play_until("bid")
    player.press("Hint")
    expect(page.get_by_role("region", name="Hint")).to_contain_text("Tricks you may take")
    faults = inspect(player, "hint")
    page.goto(f"{url}/import")
    paste(player, TEXT)
    expect(page.get_by_text("South bid 5 and took 4.")).to_be_visible()
    faults += inspect(player, "review")
    player.press(link(player, "Replay from the start"))
    page.locator('[data-card="BJ"]').click()
    page.get_by_role("progressbar").wait_for(state="detached")
    faults += inspect(player, "replay")
    page.goto(f"{url}/record")
    expect(heading(player, "Imports and shared links")).to_be_visible()
    faults += inspect(player, "record")
    assert not faults, "\n".join(faults)
