import re

from playwright.sync_api import expect

from tests.browser.friends import chair, open_table, sit

BETWEEN_BARS = (390, 664)
PRESSABLE = "a, button, input, select, textarea, summary"
WAYS = [
    (["Quick match", "Bring a partner"], "Waiting for your partner"),
    (["Scorepad"], "Scorepad"),
    (["Tournaments and clubs", "New tournament"], "New tournament"),
    (["Change rules"], "Your next game"),
    (["Privacy"], "What is kept"),
    (["Daily", "Challenge friends"], "Challenge"),
    (["Learn", "Ask the coach"], "Ask the coach"),
    (["Learn", "How to play"], "How to play"),
    (["You"], "Past games"),
    (["You", "Settings"], "Settings"),
    (["You", "Link a device"], "Link a device"),
    (["You", "Leaderboard"], "Leaderboard"),
    (["You", "Import"], "Import a record"),
    (["You", "Erase everything"], "Erase everything?"),
    (["Learn", "Puzzles", "Themes"], "Themes"),
]
"""The presses from the first page to a feature, and the heading that is then shown."""


def test_a_newcomer_has_little_to_press_and_one_press_deals_the_cards(new_player, url):
    player = new_player(size=BETWEEN_BARS)
    page = player.page
    page.goto(url, wait_until="networkidle")
    bar = page.get_by_role("navigation", name="Main")
    expect(bar.get_by_role("link")).to_have_text(["Play", "Daily", "Learn", "You"])
    expect(page.get_by_role("link", name="New to Spades?")).to_be_in_viewport(ratio=1)
    assert page.locator(PRESSABLE).count() - 4 <= 11
    player.press("Play now")
    assert player.prompt() == "look"  # They are face down, in case of a blind nil.
    expect(bar).to_have_count(0)


def test_no_feature_is_more_than_three_presses_away(new_player, url):
    player = new_player(size=BETWEEN_BARS)
    page = player.page
    page.goto(url)
    for presses, heading in WAYS:
        page.keyboard.press("Escape")
        player.go("Play")
        for name in presses:
            player.press(player.button(name).or_(page.get_by_role("link", name=name, exact=True)))
        expect(page.get_by_role("heading", name=heading, exact=True).last).to_be_visible()


def hold_descriptions(player):
    """The server's descriptions of rules stop arriving, as on a stalled connection."""
    player.page.route("**/api/rules/describe*", lambda route: None)


def test_every_unfinished_game_is_a_link_and_can_be_given_up(new_player, url):
    player, friend = new_player(size=BETWEEN_BARS), new_player()
    page = player.page
    page.goto(url)
    page.evaluate("() => document.fonts.ready")
    play_now = player.button("Play now").bounding_box()
    with_friend = open_table(player, url, "Ada")
    friend.page.goto(f"{url}/t/{with_friend}")
    sit(friend, "Bo", "North")
    expect(chair(player, "North")).to_contain_text("Bo")
    player.press("Start game")
    player.prompt()
    begun = []
    for _ in range(3):
        player.start(url)
        player.play_until("card")
        begun.append(page.url.removeprefix(url))
    open_table(player, url, "Ada")
    player.start(url)

    page.goto(url)
    games = page.get_by_role("region", name="Unfinished games")
    expect(games.get_by_role("link")).to_have_count(6)
    expect(games.locator(f'[href="/t/{with_friend}"]')).to_contain_text("Bo")
    assert player.button("Play now").bounding_box() == play_now
    expect(player.button("Play with friends")).to_be_in_viewport(ratio=1)
    assert player.accessibility_findings() == []

    doomed = games.get_by_role("listitem").filter(has=page.locator(f'[href="{begun[0]}"]'))
    for answer, left in ("Keep it", 6), ("Give up", 5):
        player.press(doomed.get_by_role("button", name=re.compile("^Give up")))
        player.press(answer)
        expect(games.get_by_role("link")).to_have_count(left)
    page.reload()
    expect(games.get_by_role("link")).to_have_count(5)
    expect(doomed).to_have_count(0)
    player.press(games.locator(f'[href="{begun[1]}"]'))
    assert player.prompt() == "card"


def test_a_game_has_the_rules_just_chosen_however_slow_their_description(new_player, url):
    player = new_player()
    player.page.goto(url)
    player.press("Change rules")
    solo = player.page.get_by_role("radio", name="Solo")
    solo.wait_for()
    hold_descriptions(player)
    solo.check()
    player.press("Done")
    expect(player.page.get_by_role("region", name="Your next game")).not_to_contain_text("Standard")
    player.press("Play now")
    expect(player.page.locator(".table .rules_ruleLine")).to_contain_text("Solo")


def test_so_has_a_table_of_friends(new_player, url):
    host = new_player()
    open_table(host, url, "Ada")
    hold_descriptions(host)
    host.press("Change rules")
    host.page.get_by_role("radio", name="Solo").check()
    host.press("Done")
    host.press("Start game")
    expect(host.page.locator(".table .rules_ruleLine")).to_contain_text("Solo")


def test_a_player_who_says_books_reads_that_word_and_keeps_their_own(new_player, url):
    player = new_player()
    page = player.page
    page.goto(f"{url}/?rules=standard,failed_nil=bags&name=Trick+or+treat")
    expect(page.get_by_role("note")).to_be_visible()
    player.press("Change rules")
    page.get_by_role("radio", name="Standard").check()
    page.get_by_role("radio", name="Trick or treat").check()
    player.press("Done")
    player.go("You")
    player.press("Settings")
    page.get_by_label("Books").check()
    player.press("Close")
    player.go("Learn")
    player.press("How to play")
    expect(page.get_by_role("dialog")).to_contain_text("failed nil's books are bags")
    expect(page.locator("body")).not_to_contain_text("trick", ignore_case=True)
    player.press("Close")
    player.go("Play")
    expect(page.get_by_role("region", name="Your next game")).to_contain_text("Trick or treat")
