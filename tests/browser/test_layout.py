"""Every screen at every size. `test_coach.py` inspects those that need the coach."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from tests.browser.driver import SIZES
from tests.browser.friends import chair, open_chat, open_table, say, sit
from tests.browser.layout import inspect
from tests.records.sample import TEXT


def inspect_with_axe(player, screen):
    faults = inspect(player, screen)
    for theme in "dark", "light":
        player.page.emulate_media(color_scheme=theme)
        faults += player.accessibility_findings()
    return faults


def inspect_dialogs(player, *buttons):
    faults = []
    for button in buttons:
        player.press(button)
        player.page.get_by_role("dialog").wait_for()
        expect(player.page.get_by_role("dialog")).not_to_contain_text("Making the link")
        faults += inspect(player, button.lower().replace(" ", "-"))
        player.press("Close")
    return faults


@pytest.mark.parametrize("rules", ["standard", "solo,deck=joker_joker_deuce_deuce,hands=1"])
def test_the_table_fits_every_size_and_axe_finds_nothing_serious(new_player, url, rules):
    player, kind = new_player(size=SIZES[0], cardCounter=True), rules.partition(",")[0]
    player.start(url, rules)
    player.play_until("bid")
    faults = inspect_with_axe(player, f"{kind}-bidding")
    while player.play_until("card") and not player.page.locator(".trick_played").count():
        player.play_card()
    faults += inspect_with_axe(player, f"{kind}-trick")
    ending = player.play_hand()
    while kind == "solo" and ending != "over":  # A tie goes to another hand.
        player.answer(ending)
        ending = player.play_hand()
    if kind == "solo":  # The widest that a hand may leave, whatever this deal did.
        scores = player.page.locator(".scores_sideScore")
        expect(scores).to_have_count(4)
        scores.evaluate_all("all => all.forEach((it) => (it.firstChild.data = '−188'))")
    faults += inspect_with_axe(player, f"{kind}-score")
    faults += inspect_dialogs(player, "Menu", "Scoresheet")
    assert not faults, "\n".join(faults)
    way_home = player.page.get_by_role("link", name="Home", exact=True)
    expect(way_home).to_have_count(int(ending == "over"))


def test_a_long_bid_hint_leaves_the_others_bids_in_sight(new_player, url):
    words = "The ace of spades and the king of hearts usually win, and a diamond may be cut. " * 2
    choice = {"label": "Bid 3", "bid": 3, "cards": [], "win_chance": 0.5, "remark": "best"}
    advice = {"reason": words, "choices": [choice], "trick_chances": [0.5, 0.5]}
    advice |= {"nil_chance": 0.5, "count": {"sentence": words, "chances": {}, "nil": False}}

    def answer_hints(socket):
        server = socket.connect_to_server()

        def pass_on(text):
            if (command := json.loads(text))["type"] != "hint":
                return server.send(text)
            return socket.send(
                json.dumps({"type": "hint", "ref": command["ref"], "advice": advice})
            )

        socket.on_message(pass_on)

    player = new_player(size=(390, 720), alwaysShowCards=True)
    player.page.route_web_socket("**/socket*", answer_hints)
    player.start(url)
    player.play_until("bid")
    player.press("Hint")
    expect(player.page.get_by_role("region", name="Hint")).to_contain_text(words)
    bids = player.page.get_by_role("list", name="Bids so far")
    expect(bids).to_be_in_viewport(ratio=1)
    bids.hover()  # Nothing lies over it.


def test_a_review_opens_on_the_play_and_not_on_the_bots_hurry(new_player, url):
    def with_hurried_bots(route):
        history = route.fetch().json()
        history["hands"][0]["weaker_moves"] = ["Expert had less time than usual."]
        route.fulfill(json=history)

    player = new_player()
    page = player.page
    page.goto(url, wait_until="networkidle")
    history = page.request.post(f"{url}/api/imports", data=TEXT.encode()).json()["id"]
    page.route(f"**/api/histories/{history}", with_hurried_bots)
    page.route("**/reviews", lambda route: None)  # The coach is not what is tested.
    page.goto(f"{url}/review/{history}")
    note = page.get_by_text("Expert had less time")
    expect(note).to_be_attached()
    expect(note).to_be_hidden()
    player.press(page.get_by_text("weaker than usual"))
    expect(note).to_be_visible()


def test_the_other_pages_fit_every_size(new_player, url):
    host, guest = new_player(), new_player()
    page = host.page
    table = open_table(host, url, "Guest 888")
    guest.page.goto(f"{url}/t/{table}")
    page.get_by_role("region", name="Spectators").wait_for()
    faults = inspect(host, "waiting")
    host.press("Start game")
    faults += inspect_dialogs(host, "Players")
    guest.button("Just watch").wait_for()
    faults += inspect(guest, "join")
    open_chat(host)
    say(host, "W" * 60)
    faults += inspect(host, "chat")

    dialogs = {"": ["Change rules"], "learn": ["How to play"], "me": ["Settings"]}
    for address in "import", "daily", "nowhere", *dialogs:
        page.goto(f"{url}/{address}", wait_until="networkidle")
        faults += inspect(host, address or "first")
        faults += inspect_dialogs(host, *dialogs.get(address, []))
    assert not faults, "\n".join(faults)


def test_a_default_name_shows_whole_on_a_phone(new_player, url):
    host, guest = new_player(size=SIZES[0]), new_player()
    guest.page.goto(f"{url}/t/{open_table(host, url, 'Ada')}")
    sit(guest, "Guest 888", "West")
    expect(chair(host, "West")).to_contain_text("Guest 888")
    host.press("Start game")
    name = host.page.locator(".seat[data-place=left] .seat_name")
    expect(name).to_have_text("Guest 888")
    cut = "name => [name, ...name.children].some(each => each.scrollWidth > each.clientWidth)"
    assert not name.evaluate(cut)


def test_the_first_page_works_within_130_kb_and_from_this_server_alone(new_player, url):
    player = new_player(size=SIZES[0])
    responses = []
    player.page.on("response", lambda response: responses.append(response))
    with player.page.expect_response("**/*.woff2"):
        player.page.goto(url, wait_until="networkidle")
    assert all(response.url.startswith(url) for response in responses)
    assert any(response.url.endswith(".woff2") for response in responses)
    bodies = [response.body() for response in responses if "/court-" not in response.url]
    assert sum(len(gzip.compress(body)) for body in bodies) <= 130_000
    assert player.accessibility_findings() == []
