"""Progress follows its player, and an export comes in by the import page."""

import json
import re
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.driver import PHONE

SAMPLES = Path(__file__).parents[1] / "offline" / "samples"
STORAGE = json.loads((SAMPLES / "storage-1.json").read_text())


def test_what_a_browser_held_follows_its_player_until_they_erase_it(new_player, url):
    old, phone = new_player(), new_player(by="touch", size=PHONE)
    finished = re.compile(r"2 of \d+ lessons finished")
    old.page.goto(f"{url}/healthz")  # It has no script, which might send the progress early.
    old.page.evaluate("(kept) => void Object.assign(localStorage, kept)", STORAGE)
    with old.page.expect_response(lambda it: it.request.method == "POST"):
        old.page.goto(url)
    phone.context.add_cookies(old.context.cookies())
    phone.page.goto(f"{url}/learn")
    expect(phone.page.get_by_text(finished)).to_be_visible()

    phone.page.goto(f"{url}/import")
    phone.page.get_by_label("Choose a file").set_input_files(SAMPLES / "rezipped.zip")
    news = phone.page.get_by_text(re.compile("Brought back 1 import.*count for no figure"))
    expect(news).to_be_in_viewport(ratio=0.99)
    assert phone.accessibility_findings() == []
    phone.press(phone.page.get_by_role("link", name="See your record"))
    expect(phone.page.get_by_text("Import of 1 hand")).to_be_visible()
    with phone.page.expect_download() as download:
        phone.press("Export everything")
    assert b"Grandma" in ZipFile(download.value.path()).read("record.json")

    phone.press("Erase everything")
    with phone.page.expect_event("load"):
        phone.press("Erase it all")
    phone.page.goto(f"{url}/learn")
    expect(phone.page.get_by_role("heading", name="Learn by playing")).to_be_visible()
    expect(phone.page.get_by_text(finished)).to_have_count(0)
    old.page.goto(f"{url}/me?signed-out")
    assert "spades.lessons" not in old.page.evaluate("Object.keys(localStorage)")
