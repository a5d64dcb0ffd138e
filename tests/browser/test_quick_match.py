import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, SIZES
from tests.browser.friends import open_chat, open_table, play_out_hand, textbox
from tests.browser.layout import inspect
from tests.guests import Guest
from tests.patient import PATIENT
from tests.server.test_strangers import admin, finished_game, wait
from tests.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("match"), command=PATIENT) as it:
        yield it


def seat_of(player):
    table = player.page.url.replace("/t/", "/api/tables/")
    seats = player.page.request.get(f"{table}/people").json()["seats"]
    return next(seat for seat, it in enumerate(seats) if it["person"]["you"])


def test_a_pair_and_two_strangers_press_quick_match_and_finish_a_hand(new_player, server):
    everyone = [new_player(size=SIZES[0], alwaysShowCards=True) for _ in range(4)]
    ada, partner, *strangers = everyone
    status = ada.page.get_by_role("status")
    ada.page.goto(server.url)
    ada.press("Quick match")
    ada.press("Bring a partner")
    partner.page.goto(textbox(ada, "Partner link").input_value())
    expect(status).to_contain_text("You are with")
    for waiting, player in zip(("Nobody else", "1 other"), strangers, strict=True):
        expect(status).to_contain_text(waiting)
        player.page.goto(server.url)
        player.press("Quick match")
    for player in everyone:
        expect(player.page.get_by_text("Rated", exact=True)).to_be_visible()
    assert abs(seat_of(ada) - seat_of(partner)) == 2
    play_out_hand(everyone)


def test_a_stranger_is_heard_only_by_choice_and_can_be_blocked_and_reported(new_player, server):
    ada, others = new_player(), [Guest(server) for _ in range(3)]
    ada.page.goto(f"{server.url}/match")
    while "/t/" not in ada.page.url:
        for other in others:
            wait(other)
        ada.page.wait_for_timeout(50)
    ben = others[0].join(wait(others[0])["table"])
    ben.do("rename", name="Ben")
    for text in "Why that card?", "Good game":
        ben.do("chat", text=text)

    heard = open_chat(ada)
    expect(heard).to_contain_text("Good game")
    expect(heard).not_to_contain_text("Why")
    expect(textbox(ada, "Message")).to_have_count(0)
    ada.page.get_by_label("Show what they type").click()
    expect(heard).to_contain_text("Why that card?")
    expect(textbox(ada, "Message")).to_be_visible()
    ada.press("Close")

    ada.press("Players")
    ada.press(ada.button(re.compile("^Block .Ben")))
    expect(ada.button(re.compile("^Unblock .Ben"))).to_be_visible()
    ada.press(ada.button(re.compile("^Report .Ben")))
    ada.page.get_by_label("Abuse in chat").check()
    assert ada.accessibility_findings() == []
    ada.press("Send report")
    expect(ada.button(re.compile("^Reported .Ben"))).to_be_disabled()


def test_a_rated_game_says_so_before_the_deal_and_giving_it_up_shows_the_change(new_player, url):
    ada = new_player(by="touch", size=PHONE)
    ada.page.goto(url)
    ada.press("Change rules")
    ada.page.get_by_label("Rated").check()
    ada.page.keyboard.press("Escape")
    expect(ada.page.get_by_role("region", name="Your next game")).to_contain_text("Rated")
    ada.press("Play now")
    ada.play_until("card")
    expect(ada.button(re.compile("^(Hint|Take back)$"))).to_have_count(0)
    ada.press("Menu")
    ada.press("Give up")
    expect(ada.page.get_by_text("counts as a loss")).to_be_visible()
    ada.press("End this game")
    expect(ada.page.get_by_text("Your rating")).to_contain_text(re.compile(r"13\d\d\? −1\d\d"))

    ada.page.goto(f"{url}/me")
    expect(ada.page.get_by_role("img", name="Your rating over 1 game")).to_be_visible()
    ada.page.get_by_role("link", name="Leaderboard").tap()
    expect(ada.page.get_by_text("Nobody is listed yet")).to_be_visible()
    ada.page.get_by_label("Show me on the leaderboard").click()
    expect(ada.page.get_by_role("list", name="Leaders")).to_contain_text("1 game · you")
    assert ada.accessibility_findings() + inspect(ada, "leaderboard") == []


def test_a_spectator_is_blocked_from_the_chat_and_a_banned_player_is_told(new_player, server):
    ada = new_player(by="touch", size=PHONE)
    pest = Guest(server).join(open_table(ada, server.url, "Adelaide"))
    pest.do("rename", name="Pest")
    pest.do("chat", text="You fool")
    pest.close()
    heard = open_chat(ada)
    expect(heard).to_contain_text("You fool")
    ada.press("Block or report")
    ada.press(ada.button(re.compile("^Block .Pest")))
    expect(ada.button(re.compile("^Unblock .Pest"))).to_be_visible()
    assert ada.accessibility_findings() == []
    ada.page.keyboard.press("Escape")
    expect(heard).to_contain_text("Nothing said yet")

    with ThreadPoolExecutor() as apart:  # From Playwright's event loop.
        found = apart.submit(admin, server, "players", "Adelaide").result()
        apart.submit(admin, server, "ban", found.split()[0]).result()
    expect(ada.page.get_by_role("alert")).to_contain_text("has banned you")


def test_an_older_link_to_a_review_gives_way_to_one_that_opens_no_table(new_player, server):
    _, (tab, *_) = finished_game(server)
    page = new_player().page
    page.route("**/reviews", lambda route: None)  # The coach is not what is tested.
    for kind in "review", "replay":
        page.goto(f"{server.url}/{kind}/{tab.room['id']}?hand=1&seat=E")
        expect(page).to_have_url(f"{server.url}/{kind}/{tab.room['review_id']}?hand=1&seat=E")
