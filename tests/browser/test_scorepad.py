"""The scorepad, with one thumb on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, PHONE_PARTS
from tests.browser.layout import inspect


def start(player, url, names, preset=None):
    page = player.page
    page.goto(url)
    player.press(page.get_by_role("link", name="Scorepad", exact=True))
    if preset:
        player.press("Change rules")
        page.get_by_role("radio", name=re.compile(f"^{preset}")).check()
        player.press("Done")
    for number, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {number}").fill(name)
    faults = inspect(player, "pad-start") if not preset else []
    player.press("Start scoring")
    return faults


def press(player, *keys):
    """In the dialog, if one is open."""
    scope = player.page.locator("body, dialog").last
    for key in keys:
        player.press(scope.get_by_role("button", name=key, exact=True))


def score(player, bids, tricks, then):
    press(player, *(f"Bid {bid}" for bid in bids), *(f"Took {count}" for count in tricks))
    player.press("Score the hand")
    expect_scores(player, *then)


def expect_scores(player, *scores):
    figures = player.page.get_by_role("region", name="Scores", exact=True).locator("b")
    expect(figures).to_have_text([str(each).replace("-", "−") for each in scores])


def test_a_whole_game_is_kept_through_a_reload_and_an_edited_hand_while_another_watches(
    new_player, url
):
    ann, bo = new_player(by="touch", size=PHONE), new_player(size=PHONE)
    page = ann.page
    page.add_init_script(PHONE_PARTS)
    faults = start(ann, url, ["Ann", "Bo", "Cy", "Di"])
    page.wait_for_function("() => phone.awake === 1")
    ann.press("Share")
    link = page.url.replace("127.0.0.1", "localhost")
    expect(page.get_by_role("textbox", name="Link to watch")).to_have_value(link)
    ann.press("Close")
    bo.page.goto(page.url)

    # Ann deals, so Bo bids first. The other side's tricks follow from the first's.
    score(ann, [3, 4, 2, 3], [8], then=[71, 50])
    press(ann, "Bid nil", "Bid 3")
    page.reload()
    press(ann, "Bid 6", "Bid 2")
    expect(bo.page.get_by_role("region", name="Hand in play")).to_contain_text("Cy Nil")
    press(ann, "Took 7", "Took 0", "Took 7")
    expect(page.get_by_text("That makes 14 tricks, and a hand has 13.")).to_be_visible()
    expect(ann.button("Score the hand")).to_be_disabled()
    press(ann, "Bo & Di took 7", "Took 6")
    faults += inspect(ann, "pad-tricks") + inspect(bo, "pad-watching")
    score(ann, [], [], then=[232, 101])
    expect(page.get_by_role("region", name="Scoresheet")).to_contain_text(
        re.compile(r"Nil made \(.Cy.\) \+100")
    )

    ann.press(page.locator("summary", has_text="Hand 1"))
    press(ann, "Edit hand 1", "Took 6")
    faults += inspect(ann, "pad-edit")
    ann.press("Save")
    expect_scores(ann, 91, 103)

    ann.press(page.get_by_role("link", name="Back"))
    ann.press(page.get_by_role("link", name="Back to your scorepad"))
    press(ann, "Bid 3", "Bid 3", "Bid 3", "Bid 3", "Renege", "Bo & Di")
    score(ann, [], [6], then=[154, 43])
    press(ann, "Menu", "Correct the score", "Points +10")
    faults += inspect(ann, "pad-correct")
    ann.press("Save")
    expect_scores(ann, 164, 43)
    faults += inspect(ann, "pad-bids") + ann.accessibility_findings()
    score(ann, ["blind nil", 2, 7, 2], [0, 7], then=[434, 85])
    score(ann, [2, 4, 2, 4], [8], then=[514, 126])

    for player in ann, bo:
        expect(player.page.get_by_role("heading", name="Ann & Cy won")).to_be_visible()
    page.wait_for_function("() => phone.awake === 0")
    faults += inspect(ann, "pad-won") + ann.accessibility_findings()
    expect(bo.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    ann.press("Play again")
    bo.press(bo.page.get_by_role("link", name="Next game"))
    expect(bo.page.get_by_role("heading", name=re.compile("Hand 1 .Bo. deals"))).to_be_visible()
    assert not faults, "\n".join(faults)


def test_a_cookout_has_a_warning_that_moves_no_key_a_blind_six_and_two_sets(new_player, url):
    ann = new_player(by="touch", size=PHONE)
    start(ann, url, ["Ann", "Bo", "Cy", "Di"], "Cookout")
    place = ann.button("Bid 7").bounding_box()
    press(ann, "Bid 3", "Bid 7")
    expect(ann.page.get_by_text(re.compile("Bo & Di.*Board"))).to_be_visible()
    assert ann.button("Took 7").bounding_box() == pytest.approx(place, abs=3)
    score(ann, [], [11], then=[70, -30])
    press(ann, "Bid 5", "Blind…")
    score(ann, ["blind 6"], [7], then=[120, 90])
    score(ann, [4, 4], [10], then=[60, 50])  # With the tenth bag.
    expect(ann.page.get_by_text("Being set 2 times loses the game")).to_be_visible()


def test_a_hand_entered_with_no_signal_is_scored_when_it_returns(new_player, url):
    ann = new_player(by="touch", size=PHONE)
    start(ann, url, ["Ann", "Bo", "Wolfgang Amadeus Moz", "Di"], "Solo")
    ann.button("Bid 3").wait_for()
    ann.context.set_offline(True)
    press(ann, "Bid 3", "Bid nil", "Bid 4", "Bid 5", "Took 4", "Took 5", "Took 0", "Score the hand")
    expect(ann.page.get_by_role("region", name="Hand in play")).to_contain_text("cannot be reached")
    ann.context.set_offline(False)
    score(ann, [], [], then=[-50, 32, 100, 40])
    assert inspect(ann, "pad-solo") == []
    ann.errors[:] = [error for error in ann.errors if "ERR_INTERNET_DISCONNECTED" not in error]


@pytest.fixture
def ann(new_player, url):
    """Who keeps a new pad under the standard rules."""
    player = new_player(size=PHONE)
    start(player, url, ["Ann", "Bo", "Cy", "Di"])
    player.button("Bid 3").wait_for()
    return player


def edit(player, number):
    player.press(player.page.locator("summary", has_text=f"Hand {number}"))
    press(player, f"Edit hand {number}")


def test_a_hand_removed_again_after_a_lost_answer_is_the_only_one_to_go(ann):
    page = ann.page
    score(ann, [3, 3, 3, 3], [6], then=[60, 61])
    score(ann, [4, 2, 4, 2], [8], then=[140, 102])
    edit(ann, 1)
    page.route("**/scorepads/*", lambda route: lose_answer(page, route))
    press(ann, "Remove hand", "Remove")
    expect(page.locator("dialog").last).to_contain_text("cannot be reached")
    expect(page.locator("summary", has_text="Hand")).to_have_count(1)
    press(ann, "Remove")
    expect(page.locator("dialog")).to_have_count(0)
    page.reload()
    expect_scores(ann, 80, 41)
    ann.errors[:] = [error for error in ann.errors if "Failed to load" not in error]


def lose_answer(page, route):
    if route.request.method != "POST":
        route.continue_()
        return
    route.fetch()
    route.abort()
    page.unroute("**/scorepads/*")


def test_what_is_entered_outlasts_a_key_on_another_pad_and_an_earlier_hands_removal(ann, url):
    page, first = ann.page, ann.page.url
    score(ann, [3, 3, 3, 3], [6], then=[60, 61])
    press(ann, "Bid 3", "Bid 3", "Bid 3", "Bid 3", "Renege", "Bo & Di")
    page.goto(f"{url}/scorepad")
    press(ann, "Start scoring", "Bid 5")
    page.goto(first)
    expect(page.get_by_text("Renege by")).to_be_visible()

    press(ann, "Edit hand 1", "Remove hand", "Remove")
    expect_scores(ann, 0, 0)
    score(ann, [], [6], then=[63, -60])
    expect(ann.button("Bid 3")).to_be_visible()
    expect(page.get_by_text("Renege by")).to_have_count(0)


def test_a_hand_part_entered_with_an_earlier_release_is_still_there(ann):
    pad = ann.page.url.rsplit("/", 1)[1]
    draft = {"bids": [3, 3, 3, 3], "tricks": [7, None, None, None], "reneges": []}
    stored = json.dumps({"hand": f"{pad} 1 2 0 1 2 3", "draft": draft})
    ann.page.evaluate("(text) => localStorage['spades.scorepad'] = text", stored)
    ann.page.reload()
    score(ann, [], [], then=[61, 60])
    expect(ann.button("Bid 3")).to_be_visible()


def test_digits_enter_a_hand_and_mending_moves_from_count_to_count(ann):
    ann.page.keyboard.type("304550", delay=20)
    score(ann, [], [], then=[150, 71])
    press(ann, "Edit hand 1", "Took 6")
    ann.page.keyboard.type("1")
    for name in "Ann took 6", "Cy took 1", "Bo & Di took 6":
        expect(ann.page.locator("dialog").get_by_role("button", name=name)).to_be_visible()
    expect(ann.button("Bid 3")).to_be_visible()


def test_a_fifth_renege_is_turned_away_in_plain_words(ann):
    press(ann, *["Bid 3"] * 4, *["Renege", "Bo & Di"] * 4, "Renege")
    expect(ann.page.locator("dialog")).to_contain_text("A hand can have 4 reneges at most")
    expect(ann.button("Bo & Di")).to_have_count(0)


def test_a_score_on_its_way_over_a_hanging_connection_says_so(ann):
    press(ann, *["Bid 3"] * 4, "Took 6")
    ann.page.route("**/scorepads/*", lambda route: None)
    press(ann, "Score the hand")
    expect(ann.button("Sending the score…")).to_be_visible()
    ann.page.unroute("**/scorepads/*")
    expect_scores(ann, 60, 61)
