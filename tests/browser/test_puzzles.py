"""Puzzles, as a player meets them. `test_coach.py` has those made of one's own mistakes."""

import re

from playwright.sync_api import expect

from spades.features.learn.puzzles import reasons
from spades.features.learn.puzzles.puzzle import shipped
from spades.rules import Card
from tests.browser.driver import PHONE
from tests.browser.layout import inspect


def on_show(player):
    player.page.wait_for_url(re.compile(r"/puzzles/\w+(\?|$)"))
    player.page.get_by_text("Find the best").wait_for()
    return shipped()[re.search(r"/puzzles/(\w+)", player.page.url)[1]]


def answer(player, moves):
    word = moves.split()[-1]
    player.prompt()
    if word.isdigit():
        player.bid(int(word) or "nil")
    else:
        player.play_card(Card(word).name)
    player.button("Next puzzle").wait_for()


def rating(player):
    return int(re.search(r"\d+", player.page.locator(".puzzles_rating").inner_text())[0])


def says(player):
    return player.page.locator(".staged_words")


def test_puzzles_are_solved_and_failed_by_keyboard_and_the_rating_follows(new_player, url):
    player = new_player(by="keyboard")
    page = player.page
    page.goto(f"{url}/puzzles")
    first = on_show(player)
    assert (rating(player), player.accessibility_findings()) == (1000, [])
    answer(player, first.right[0])
    expect(says(player)).to_contain_text("Right.")
    assert (after_one := rating(player)) > 1000
    assert player.accessibility_findings() == []

    player.press("Themes")
    assert player.accessibility_findings() == []
    player.press(player.button(re.compile("^Cover a nil")))
    page.wait_for_url("**?theme=cover-a-nil")
    second = on_show(player)
    assert second.theme == "cover-a-nil"
    answer(player, second.wrong[0].moves)
    expect(says(player)).to_contain_text(reasons.cost(second, second.wrong[0]).strip())
    expect(player.hand.and_(page.locator(".hand_hinted"))).to_have_count(
        len(" ".join(second.right).split())
    )
    assert (after_two := rating(player)) < after_one
    assert player.accessibility_findings() == []

    player.press(page.get_by_role("link", name="Replay"))
    expect(page.get_by_text("The answer", exact=True)).to_be_visible()
    assert player.accessibility_findings() == []
    page.keyboard.press("End")
    expect(page.get_by_role("heading", name="End of the hand")).to_be_visible()
    page.go_back()
    page.reload()
    expect(says(player)).to_contain_text("not rated")
    answer(player, second.right[0])
    assert rating(player) == after_two

    player.press("Next puzzle")
    page.wait_for_url(lambda address: second.id not in address)
    assert on_show(player).theme == "cover-a-nil"
    page.goto(f"{url}/puzzles?theme=read-the-bids")
    answer(player, on_show(player).wrong[0].moves)
    expect(says(player)).to_contain_text("Best was")


def test_a_puzzle_fits_every_size_and_outlasts_a_lost_answer(new_player, url):
    player = new_player(by="touch", size=PHONE)
    page = player.page
    bid = next(each for each in shipped().values() if each.at == 3)
    page.goto(f"{url}/puzzles/{bid.id}")
    player.prompt()
    faults = inspect(player, "puzzle-bid")
    puzzle = next(each for each in shipped().values() if 20 < each.at < 32 and each.at % 4 > 1)
    page.goto(f"{url}/puzzles/{puzzle.id}")
    player.prompt()
    faults += inspect(player, "puzzle")
    for button, name in ("Earlier tricks", "puzzle-tricks"), ("Themes", "themes"):
        player.press(button)
        faults += inspect(player, name) + player.accessibility_findings()
        player.press("Close")

    page.route("**/answers/*", lambda route: route.abort(), times=1)
    card = page.locator(f'.hand_held[data-card="{puzzle.wrong[0].moves[:2]}"]')
    card.tap()
    card.tap()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert rating(player) == 1000
    answer(player, puzzle.wrong[0].moves)
    faults += inspect(player, "puzzle-wrong")
    player.press(page.get_by_role("link", name="Replay"))
    page.get_by_text("The answer", exact=True).wait_for()
    faults += inspect(player, "puzzle-replay")
    assert not faults, "\n".join(faults)

    page.goto(f"{url}/puzzles/nothing")
    expect(page.get_by_role("alert")).to_contain_text("no such puzzle")
    page.goto(f"{url}/puzzles?theme=mistakes")
    expect(page.get_by_role("alert")).to_contain_text("none to try yet")
    player.errors[:] = [error for error in player.errors if "Failed to load" not in error]
