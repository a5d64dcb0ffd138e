from playwright.sync_api import expect


def position(player):
    cards = player.page.locator(".trick_played").evaluate_all(
        "all => all.map(card => card.ariaLabel)"
    )
    tallies = player.page.locator(".seat_tally")
    return player.held(), cards, tallies.evaluate_all("all => all.map(each => each.ariaLabel)")


def test_a_reload_and_the_first_page_both_lead_back_to_the_same_position(new_player, url):
    player = new_player()
    player.start(url)
    player.play_until("card")
    player.play_card()
    player.prompt()
    before = position(player)

    player.page.reload()
    player.prompt()
    assert position(player) == before

    player.page.goto(url)
    player.page.get_by_role("link", name="Continue your game").click()
    player.prompt()
    assert position(player) == before


def test_the_page_outlives_a_killed_server_and_loses_no_move(new_player, own_server):
    player = new_player()
    player.start(own_server.url)
    player.play_until("card")
    player.play_card()
    player.prompt()

    own_server.kill()
    expect(player.page.get_by_text("Reconnecting")).to_be_visible()
    player.play_card()
    left = player.held()
    own_server.start()

    assert player.prompt() == "card"
    assert player.held() == left
    player.page.reload()
    player.prompt()
    assert len(left) == 11
    assert player.held() == left
    player.forgive_outage()


def test_settings_last_and_cards_can_always_arrive_face_up(new_player, url):
    player = new_player()
    player.start(url)
    player.press("Always show my cards")
    expect(player.hand).to_have_count(13)
    before = player.held()
    player.press("Menu")
    player.press("Settings")
    player.page.get_by_label("Dark").check()
    for group in "Spades on the", "High cards on the":
        player.page.get_by_role("group", name=group).get_by_label("Left").check()
    assert player.accessibility_findings() == []

    player.page.reload()
    player.prompt()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.held() == before[::-1]
    player.start(url)
    assert player.prompt() == "bid"


def test_new_game_asks_once_more_and_ends_the_old_one(new_player, url):
    player = new_player()
    player.start(url)
    old = player.page.url
    player.press("Menu")
    player.press("New game")
    player.press("Keep playing")
    assert player.page.url == old

    for name in "Menu", "New game", "End this game":
        player.press(name)
    expect(player.page).not_to_have_url(old)
    player.prompt()
    player.page.goto(old)
    expect(player.page.get_by_role("heading", name="Game ended")).to_be_visible()


def test_a_table_that_does_not_exist_says_so(new_player, url):
    player = new_player()
    player.page.goto(f"{url}/t/nowhere")
    expect(player.page.get_by_role("heading", name="No table")).to_be_visible()
