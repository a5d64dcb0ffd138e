"""A browser's minimum font size enlarges even the text that the page sizes to the screen."""

import pytest
from playwright.sync_api import expect

from spades.features.learn.puzzles.puzzle import shipped
from tests.browser.driver import PHONE, launch
from tests.browser.layout import faults_of


@pytest.fixture(scope="module")
def browser(playwright):
    large = "--blink-settings=minimumFontSize=22,minimumLogicalFontSize=22"
    with launch(playwright, large) as chromium:
        yield chromium


def test_the_scores_and_seats_keep_apart(new_player, url):
    player = new_player(size=PHONE, alwaysShowCards=True)
    player.start(url)
    faults = []
    for prompt in "bid", "card":
        player.play_until(prompt)
        for width, height in PHONE, (390, 664), (844, 390), (1280, 720):
            player.page.set_viewport_size({"width": width, "height": height})
            faults += [f"{prompt} at {width}x{height}: {it}" for it in faults_of(player.page)]
    assert faults == []


def test_pointing_at_a_bid_does_not_move_it(new_player, url):
    player = new_player(alwaysShowCards=True)
    player.start(url)
    player.page.mouse.move(0, 0)  # A bid may appear where it rests.
    player.play_until("bid")
    bid, total = player.button("Bid 10"), player.page.locator(".dock_total")
    before, so_far = (bid.bounding_box(), total.bounding_box()), int(total.inner_text()[:-1])
    bid.hover()
    expect(total).to_have_text(f"{so_far + 10}.")
    assert (bid.bounding_box(), total.bounding_box()) == before


@pytest.mark.parametrize("size", [PHONE, (844, 390)])
def test_a_puzzles_answer_stays_on_the_screen_and_clear_of_the_buttons(new_player, url, size):
    player = new_player(size=size)
    page = player.page
    puzzle = next(each for each in shipped().values() if 20 < each.at < 32)
    page.goto(f"{url}/puzzles/{puzzle.id}")
    player.prompt()
    player.press(page.locator(f'.hand_held[data-card="{puzzle.wrong[0].moves[:2]}"]'))
    player.button("Next puzzle").wait_for()
    answer, words, buttons = (
        page.locator(part).bounding_box()
        for part in (".puzzles_outcome", ".staged_words", ".staged_action")
    )
    assert max(box["x"] + box["width"] for box in (answer, buttons)) <= size[0]
    assert page.locator(".staged_words").evaluate(
        "box => box.scrollHeight <= box.clientHeight || getComputedStyle(box).overflowY == 'auto'"
    )
    assert words["y"] + words["height"] <= buttons["y"]
    expect(player.button("Next puzzle")).to_be_in_viewport(ratio=1)


def test_a_boards_100_per_cent_shows_whole(new_player, url):
    def with_a_top_board(route):
        state = route.fetch().json()
        row = {"score": -150}
        top = {"number": 1, "row": row, "others": 4, "percent": 100, "levels": []}
        route.fulfill(json=state | {"own": [top]})

    player = new_player(size=PHONE)
    player.page.route("**/api/sets/today*", with_a_top_board)
    player.page.goto(f"{url}/daily")
    tile = player.page.get_by_role("link", name="Deal 1")
    expect(tile).to_contain_text("100%")
    assert tile.evaluate("a => a.scrollWidth <= a.clientWidth && a.scrollHeight <= a.clientHeight")
