"""The lessons, as a newcomer takes them."""

import re

import pytest
from playwright.sync_api import expect

from spades.features.learn.lessons import BASICS, LESSONS, STRATEGIES
from spades.features.learn.script import Ask, opening, possible_answers, steps_after
from spades.rules import Card
from tests.browser.driver import PHONE
from tests.browser.layout import inspect


def words(player):
    return player.page.locator(".lesson_text")


def says(player, text):
    expect(words(player)).to_contain_text(re.sub("[*♠♥♦♣]", "", text))


def give(player, answer, lesson):
    if not answer.isdigit():
        card = player.page.locator(f'[data-card="{answer}"][aria-disabled="false"]')
        assert card.get_attribute("aria-label") == Card(answer).name
        card.tap()
        card.tap()
    elif answer == "0" and lesson.rules.nil_value:
        player.press("Bid nil")
        player.press("Confirm")
    else:
        player.press(f"Bid {answer}")


def take(player, lesson):
    """Up to its last words, with a wrong answer first wherever there is one."""
    for scene in lesson.scenes:
        start, given = opening(lesson, scene), []
        for step in scene.steps:
            says(player, step.text)
            if isinstance(step, Ask):
                answers = possible_answers(steps_after(start, scene, given)[1][-1].game)
                for wrong in [each for each in answers if step.why_not(each)][-1:]:
                    give(player, wrong, lesson)
                    says(player, step.why_not(wrong))
                given.append(next(each for each in answers if not step.why_not(each)))
                give(player, given[-1], lesson)
            elif step is not lesson.scenes[-1].steps[-1]:
                player.press("Next")


def test_a_newcomer_takes_every_lesson_by_touch_and_starts_a_real_game(new_player, url):
    player = new_player(by="touch", size=PHONE)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    page.goto(url)
    player.press(page.get_by_role("link", name="New to Spades?"))
    player.press("Start learning")
    for lesson in BASICS:
        take(player, lesson)
        if lesson.name in ("tricks", "partner"):
            assert player.accessibility_findings() == []
        player.press("Play a real game" if lesson is BASICS[-1] else "Next lesson")
    page.wait_for_url("**/t/*")
    assert player.prompt() == "bid"

    page.goto(f"{url}/learn")
    expect(page.get_by_text(f"{len(BASICS)} of {len(LESSONS)} lessons finished")).to_be_visible()
    assert player.accessibility_findings() == []
    player.press("Continue learning")
    for lesson in STRATEGIES:
        take(player, lesson)
        puzzles = page.get_by_role("link", name="Puzzles")
        expect(puzzles).to_have_attribute("href", f"/puzzles?theme={lesson.name}")
        player.press("Finish" if lesson is STRATEGIES[-1] else "Next lesson")
    expect(page.get_by_role("heading", name="You have finished every lesson")).to_be_visible()


def test_a_card_comes_back_when_the_server_is_out_of_reach_and_can_be_played_again(new_player, url):
    player = new_player(by="keyboard")
    page = player.page
    page.goto(f"{url}/learn/save-high-spades")
    player.prompt()
    player.context.set_offline(True)
    page.locator('[data-card="5S"]').press("Enter")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    player.context.set_offline(False)
    player.errors.clear()
    player.play_card("5 of spades")
    says(player, "A cut is a small spade's best chance")
    player.press("cut")
    expect(page.get_by_role("dialog", name="Cut")).to_contain_text("To play a spade")
    page.keyboard.press("Escape")
    player.press("Next")
    says(player, "You need two of the last three tricks")


@pytest.mark.parametrize("address", ["learn", "learn/read-the-bids"])
def test_the_lessons_fit_every_size(new_player, url, address):
    player = new_player()
    player.page.goto(f"{url}/{address}")
    player.page.locator(".learn_lessons, [aria-label=Bidding]").first.wait_for()
    faults = inspect(player, address.replace("/", "-"))
    assert not faults, "\n".join(faults)
