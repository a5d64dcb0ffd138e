import re

import pytest
from playwright.sync_api import expect

from tests.boards import QUICK, move_clock_to, play_board, set_state
from tests.browser.driver import PHONE
from tests.guests import Guest
from tests.servers import Server


@pytest.fixture
def server(tmp_path):
    """Just after a midnight, so that no real one interferes."""
    with Server(tmp_path, command=QUICK) as server:
        move_clock_to(server, set_state(Guest(server))["closes_at"])
        yield server


def play_four_boards(player, server, name):
    """As the same person, but without the page, which is quicker."""
    (cookie,) = player.context.cookies()
    guest = Guest(server, {"cookie": f"{cookie['name']}={cookie['value']}"})
    tables = [play_board(guest).room["id"] for _ in range(4)]
    guest.join(tables[0]).do("rename", name=name)


def play_all_the_cards(player, bid=3):
    player.play_until("card", bid=bid)
    player.skim()


def heading(player, name):
    return player.page.get_by_role("heading", name=name, exact=True)


def standings(player):
    return player.page.get_by_role("region", name="Standings").get_by_role("listitem")


def fits_the_narrowest_phone(player):
    size = player.page.viewport_size
    player.page.set_viewport_size({"width": 320, "height": 640})
    fits = player.page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
    player.page.set_viewport_size(size)
    return fits


def test_two_players_finish_the_daily_deals_and_see_each_others_results(new_player, server):
    ada, bo = new_player(size=PHONE), new_player()
    ada.page.goto(server.url)
    ada.go("Daily")
    expect(ada.button("Play today's deals")).to_be_in_viewport(ratio=1)
    assert ada.accessibility_findings() == []
    ada.press("Play today's deals")
    ada.play_until("card")
    held = ada.held()
    expect(ada.button(re.compile("Hint|Take back"))).to_have_count(0)
    ada.page.go_back()
    ada.press("Play today's deals")
    assert (ada.prompt(), ada.held()) == ("card", held)
    play_all_the_cards(ada)
    expect(ada.page.get_by_text(re.compile("You (beat|tied).* 4 others"))).to_be_visible()
    assert ada.accessibility_findings() == []
    ada.press("Next deal")
    expect(ada.page.locator(".scores_facts")).to_contain_text("Deal 2 of 5")
    play_four_boards(ada, server, "Ada")
    ada.page.goto(f"{server.url}/daily")
    expect(heading(ada, "Today's result")).to_be_visible()
    expect(ada.page.locator(".board_setTotal")).to_contain_text(
        re.compile(r"beat Expert on \d of 5")
    )

    bo.page.goto(f"{server.url}/daily")
    expect(standings(bo)).to_have_count(5)
    play_four_boards(bo, server, "Bo")
    bo.press("Play today's deals")
    play_all_the_cards(bo, bid=1)
    expect(heading(bo, "Today's result")).to_be_visible()
    bo.press(bo.page.get_by_role("link", name="Standings"))
    expect(standings(bo)).to_have_count(6)
    ada.page.reload()
    for player, other, name in (ada, bo, "Bo"), (bo, ada, "Ada"):
        theirs = other.page.locator(".board_setTotal > b").inner_text()
        expect(standings(player).filter(has_text=re.compile(rf"\b{name}\b"))).to_contain_text(
            theirs
        )
    assert (ada.accessibility_findings(), fits_the_narrowest_phone(ada)) == ([], True)

    ada.press("Share your result")
    line = ada.page.get_by_role("textbox", name="Your result").input_value()
    assert ada.accessibility_findings() == []
    assert re.fullmatch(
        r"Daily Spades, .*: \d+%\n[🟩🟨🟥]{5}\nBeat Expert on \d of 5\n.*/daily", line
    )
    ada.page.keyboard.press("Escape")
    ada.press(ada.page.get_by_role("link", name=re.compile("^Deal 5")))
    bos_play = ada.page.get_by_role("link", name=re.compile("^Bo Bid 1, took"))
    bos_play.wait_for()
    assert (ada.accessibility_findings(), fits_the_narrowest_phone(ada)) == ([], True)
    ada.page.route("**/reviews", lambda route: None)  # The coach is not what is tested.
    ada.press(bos_play)
    expect(heading(ada, "Replay")).to_be_visible()
    ada.press(ada.page.get_by_role("link", name="Back"))
    expect(heading(ada, "Deal 5")).to_be_visible()

    day = set_state(Guest(server))
    move_clock_to(server, day["closes_at"])
    ada.page.goto(server.url)
    ada.go("Daily")
    expect(ada.page.locator(".screen > header")).to_contain_text("1 day in a row")
    ada.page.goto(f"{server.url}/daily/{day['id']}")
    expect(ada.page.get_by_text("These deals check out")).to_be_visible()


def test_a_challenge_gives_a_friend_the_same_cards_by_its_link(new_player, server):
    ada, bo = new_player(by="touch", size=PHONE), new_player()
    ada.page.goto(f"{server.url}/daily")
    ada.press("Challenge friends")
    link = ada.page.get_by_role("textbox", name="Challenge link").input_value()
    with ada.page.expect_response(lambda it: "Ada" in (it.request.post_data or "")):
        ada.page.get_by_role("textbox", name="Your name").fill("Ada")
    bo.page.goto(link)
    expect(bo.page.get_by_text("From Ada")).to_be_visible()
    for player in ada, bo:
        player.press("Play the challenge")
        player.play_until("bid")
    assert ada.held() == bo.held()
    ada.page.go_back()
    expect(standings(ada).filter(has_text="0 of 5 played")).to_have_count(2)
