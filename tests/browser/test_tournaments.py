"""Two whole evenings: one with real cards, and one online."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.friends import play_out_hand, textbox
from tests.browser.layout import BETWEEN_BARS, inspect

MARKUP, FORMULA = "<b>Max", "=1+1"
LIST = f"1. Cy & Di\n2. Ed and Flo\n\n3. {MARKUP} & Hal\n4. שרה & דוד\n5. Aces"


def link(player, name):
    return player.page.get_by_role("link", name=name, exact=True)


def heading(player, name):
    return player.page.get_by_role("heading", name=name, exact=True)


def choose(player, name):
    player.press(player.page.get_by_role("radio", name=name, exact=True))


def select(player, label, option):
    player.page.get_by_role("combobox", name=label, exact=True).first.select_option(label=option)


def table(organizer, number):
    return organizer.page.get_by_role("group", name=f"Table {number}", exact=True)


def fill_scores(scope, *scores):
    for place, score in enumerate(scores):
        scope.get_by_role("spinbutton").nth(place).fill(str(score))


def save(organizer, number, *scores):
    fill_scores(card := table(organizer, number), *scores)
    organizer.press(card.get_by_role("button", name="Save result"))
    expect(card.get_by_role("spinbutton")).to_have_count(0)


def correct(organizer, round_name, *scores):
    select(organizer, "Round", round_name)
    organizer.press("Edit table 1")
    fill_scores(organizer.page.get_by_role("dialog"), *scores)
    organizer.press("Correct the result")


def join(player, address, name, partner=None):
    player.page.goto(address)
    player.press("Join the tournament")
    textbox(player, "Your name").fill(name)
    if partner:
        textbox(player, "Your partner’s name").fill(partner)
    player.press("Join")
    expect(heading(player, "You’re in")).to_be_visible()


def test_an_evening_with_real_cards(new_player, url):
    host, ann, rival = (new_player(by="touch", size=BETWEEN_BARS) for _ in range(3))
    page = host.page
    page.goto(url)
    host.press(link(host, "Tournaments and clubs"))
    host.press(link(host, "New tournament"))
    textbox(host, "Tournament name").fill("Saturday Spades")
    textbox(host, "Teams").fill(LIST)
    host.press("Create tournament")
    choose(host, "A team’s name")
    host.press("Add to the tournament")
    expect(heading(host, "5 teams")).to_be_visible()
    host.press("Edit Aces")
    textbox(host, "Team name").fill(FORMULA)
    host.press("Save names")
    host.press("Add more teams")
    textbox(host, "Teams").fill("Ann")
    host.press("Add to the tournament")
    expect(page.get_by_role("radio", name="Needs a partner")).to_be_checked()
    host.press("Add to the tournament")
    host.press("Edit Ann")
    textbox(host, "Partner").fill("Bo")
    host.press("Make a team")
    expect(heading(host, "6 teams")).to_be_visible()
    # They do not know that they are on the list, and must not be on it twice.
    join(ann, address := page.url, "ann", "bo")
    expect(ann.page.get_by_text("6 teams so far")).to_be_visible()
    expect(page.get_by_text("3 rounds, then a knockout of the top 4")).to_be_visible()
    host.press("Change the format")
    select(host, "Rounds", "2")
    host.press("Done")
    expect(page.get_by_text("2 rounds, then a knockout of the top 4")).to_be_visible()

    host.press("Start round 1")
    host.press("Start the clock")
    yours = ann.page.get_by_role("region", name="Your game")
    expect(yours.get_by_role("timer")).to_be_visible()
    number = int(yours.get_by_role("heading").inner_text().removeprefix("Table "))
    against = yours.locator("bdi").inner_text()
    rival.page.goto(address)
    rival.press("Find my name on the list")
    names = rival.page.get_by_role("dialog").get_by_role("listitem").filter(has_text=against)
    rival.press(names.first.get_by_role("button"))
    expect(heading(rival, f"Table {number}")).to_be_visible()
    faults = inspect(host, "tournament-desk") + inspect(ann, "tournament-player")

    # Time is called in the first hand of four, so that hand ends the game.
    ann.press("Open the scorepad")
    host.press("Set the clock")
    host.press("Call time now")
    expect(ann.page.get_by_text("Time’s up: finish this hand")).to_be_visible()
    for key in ("Bid 3", "Bid 4", "Bid 2", "Bid 3", "Took 8", "Score the hand"):
        ann.press(key)
    ann.press(link(ann, "Back to the tournament"))
    expect(yours).to_contain_text("won, 71 to 50")
    rival.press("That’s not the score")
    fill_scores(rival.page.get_by_role("dialog"), 61, -50)
    rival.press("Report the score")
    expect(table(host, number)).to_contain_text("Disputed")
    assert host.accessibility_findings() + ann.accessibility_findings() == []
    rival.press("Accept their score")
    expect(table(host, number)).to_contain_text(re.compile("71.*50"))
    for other in {1, 2, 3} - {number}:
        save(host, other, 200 + other, -40)

    host.press("Start round 2")
    for each in (1, 2, 3):
        save(host, each, 150, 90 + each)
    choose(host, "Standings")
    host.press(page.get_by_role("rowheader").first.get_by_role("button"))
    host.press((first := page.get_by_role("region", name="Round 1 of 2")).get_by_role("button"))
    fill_scores(page.get_by_role("dialog").last, 10, 3330)
    host.press("Correct the result")
    expect(page.get_by_role("alert")).to_contain_text("one digit too many")
    fill_scores(page.get_by_role("dialog").last, 10, 333)
    host.press("Correct the result")
    expect(first).to_contain_text(re.compile(r"10.*333\b"))
    expect(page.get_by_role("dialog")).to_have_count(1)
    host.press("Close")
    choose(host, "Tables")
    expect(page.get_by_text("Going on:")).to_be_visible()
    host.press("Start the knockout")
    for each in (1, 2):
        save(host, each, 310, 200)
    host.press("Start the final")
    expect(table(host, 1).get_by_role("spinbutton")).to_have_count(2)
    select(host, "Round", "Semifinals")
    wronged = table(host, 1).locator("bdi").last.inner_text()
    correct(host, "Semifinals", 200, 310)
    expect(page.get_by_role("dialog").last).to_contain_text("it would be called off")
    host.press("Change it anyway")
    host.press("Start the final")
    expect(table(host, 1).get_by_role("spinbutton").first).to_have_accessible_name(wronged)
    fill_scores(table(host, 1), 320, 180)
    host.press("Save result")
    for player in (host, ann):
        expect(heading(player, wronged)).to_be_visible()

    ann.press("Share the results")
    expect(textbox(ann, "Results")).to_have_value(re.compile(f"\n1\\. {re.escape(wronged)}\n2"))
    with page.expect_download() as download:
        host.press(link(host, "Download results"))
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 7
    assert wronged in rows[1][1]
    assert FORMULA not in [row[1] for row in rows]
    host.press(link(host, "Print"))
    select(host, "What to print", "Standings")
    rival.page.goto(f"{address}/tv")
    for player in (host, rival):
        expect(player.page.get_by_role("rowheader", name=f"{MARKUP} & Hal")).to_be_visible()
    assert faults == []


def test_an_evening_online_with_changing_partners_an_odd_number_and_a_no_show(new_player, url):
    host, bo = players = [new_player(size=BETWEEN_BARS) for _ in range(2)]
    host.page.goto(f"{url}/tournaments/new")
    choose(host, "Online")
    choose(host, "New each round")
    textbox(host, "Players").fill("Ann\nNever Comes")
    host.press("Create tournament")
    host.press("I’m playing too")
    textbox(host, "Your name").fill("ann")
    host.press("That’s me: Ann")
    join(bo, host.page.url, "Bo")
    host.press("Change the format")
    select(host, "Rounds", "2")
    select(host, "Each game", "1 hand")
    host.press("Done")
    expect(host.page.get_by_text("2 rounds, with changing partners")).to_be_visible()

    partners = []
    for number in (1, 2):
        host.press(f"Start round {number}")
        # Bo has not left the last round's table.
        for player in players:
            expect(player.page.get_by_text("a bot stands in")).to_be_visible()
        host.press("Stop waiting for the missing")
        play_out_hand(players)
        while host.prompt() != "over":  # A tie plays on.
            for player in players:
                player.answer("next hand")
            play_out_hand(players)
        host.press(link(host, "Back to the tournament"))
        choose(host, "Tables")
        expect(table(host, 1)).to_contain_text("won")
        partners.append(table(host, 1).locator("bdi").all_inner_texts())

    pairs = [frozenset(side.split(" & ")) for sides in partners for side in sides]
    assert len(set(pairs)) == 4
    bo.press(link(bo, "Back to the tournament"))
    expect(bo.page.get_by_text(re.compile("^You finished "))).to_be_visible()
    expect(bo.page.get_by_role("rowheader")).to_have_count(3)
