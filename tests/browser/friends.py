"""What people do at a table of friends, by the page's accessible names."""

import re
from itertools import cycle

from playwright.sync_api import expect


def textbox(player, name):
    return player.page.get_by_role("textbox", name=name, exact=True)


def chair(player, seat):
    """A seat, such as "North", in the waiting room or the list of players."""
    seats = player.page.get_by_role("list", name="Seats").get_by_role("listitem")
    return seats.filter(has_text=f"({seat}")


def open_table(host, url, name, rules="standard"):
    """Returns the table's id. The host sits South."""
    host.page.goto(f"{url}/?rules={rules}")
    host.press("Play with friends")
    textbox(host, "Your name").fill(name)
    textbox(host, "Your name").press("Enter")
    expect(chair(host, "South")).to_contain_text(name)
    return textbox(host, "Invite link").input_value().rpartition("/")[2]


def sit(guest, name, seat):
    textbox(guest, "Your name").fill(name)
    guest.press(guest.button(re.compile(rf"^Sit here.*\({seat}\)$")))


def two_friends(new_player, url, name="Ben", **options):
    ada, ben = new_player(), new_player(**options)
    table = open_table(ada, url, "Ada")
    ben.page.goto(f"{url}/t/{table}")
    sit(ben, name, "North")
    expect(chair(ada, "North")).to_contain_text(name)
    return ada, ben


def manage(host, name, action):
    host.press(host.button(re.compile(f"^Move or remove {name}")))
    host.press(host.button(re.compile(f"^{action}")))


def say(player, text):
    textbox(player, "Message").fill(text)
    textbox(player, "Message").press("Enter")


def open_chat(player):
    player.press(player.button(re.compile("^Chat")))
    return player.page.get_by_role("log", name="Messages", exact=True)


def verdict(player):
    return player.button(re.compile("^This deal"))


def play_together(players, until):
    """Each answers the table in turn, short of pressing "Next hand", until `until()`."""
    for player in cycle(players):
        # The prompt is read first: one that came after the check may be the very one to stop at.
        prompt = player.prompt_now()
        if until():
            return
        if prompt in (None, "next hand", "over"):
            player.page.wait_for_timeout(10)  # Asking without a pause slows what is waited for.
        else:
            player.answer(prompt)


def play_out_hand(players):
    waiting = list(players)
    while waiting:
        players[0].page.wait_for_timeout(10)
        for player in [*waiting]:
            prompt = player.prompt_now()
            if prompt == "card" and player.skims:
                player.skim(wait=False)
            elif prompt not in ("next hand", "over"):
                player.answer(prompt)
                continue
            waiting.remove(player)
    for player in players:
        player.play_hand()
