"""Set $SCREENSHOTS to a folder to get a picture of each screen at each size, in both themes."""

import gzip
import os
from pathlib import Path

import pytest

from tests.browser.driver import SIZES

FAULTS = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => element.ariaLabel ?? element.className;
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

    const controls = all(".table button");
    for (const control of controls) {
        if (box(control).height < 44) faults.push(`${name(control)} is under 44 px tall`);
    }
    const fixtures = all(".side, .facts, .seat, .played, .prompt, .tool, .held, .menu-button");
    for (const element of [...fixtures, ...all(".results > footer")]) {
        const { left, top, right, bottom } = box(element);
        const off = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        if (off) faults.push(`${name(element)} is off the screen`);
    }
    const cards = all("button.held");
    for (const card of cards) {
        const { left, top, width, height } = box(card);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 4);
        if (width < 24) faults.push(`${name(card)} shows under 24 px`);
        if (!onTop.closest(".held")) faults.push(`${name(card)} is under ${name(onTop)}`);
    }
    const apart = fixtures.filter((element) => !cards.includes(element));
    for (const [index, one] of apart.entries()) {
        for (const other of [...apart.slice(index + 1), ...cards]) {
            const [a, b] = [box(one), box(other)];
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    }
    return faults;
}"""


def inspect(player, screen):
    page, folder = player.page, os.environ.get("SCREENSHOTS")
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{screen}, {width} x {height}: {fault}" for fault in page.evaluate(FAULTS)]
        for theme in ("light", "dark") if folder else ():
            page.emulate_media(color_scheme=theme)
            page.screenshot(path=Path(folder, f"{screen}-{width}-{theme}.png"))
    page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
    for theme in "dark", "light":
        page.emulate_media(color_scheme=theme)
        faults += player.accessibility_findings()
    return faults


@pytest.mark.parametrize("rules", ["standard", "solo,deck=joker_joker_deuce_deuce"])
def test_the_table_fits_every_size_and_axe_finds_nothing_serious(new_player, url, rules):
    player, kind = new_player(), rules.partition(",")[0]
    player.page.emulate_media(reduced_motion="reduce")
    player.start(url, rules)
    player.play_until("bid")
    faults = inspect(player, f"{kind}-bidding")
    while player.play_until("card") and not player.page.locator(".played").count():
        player.play_card()
    faults += inspect(player, f"{kind}-trick")
    player.play_hand()
    faults += inspect(player, f"{kind}-score")
    assert faults == []


def test_the_first_page_works_within_100_kb_and_from_this_server_alone(new_player, url):
    player = new_player(size=SIZES[0])
    responses = []
    player.page.on("response", lambda response: responses.append(response))
    player.page.goto(url, wait_until="networkidle")
    assert all(response.url.startswith(url) for response in responses)
    bodies = [response.body() for response in responses if "/court-" not in response.url]
    assert sum(len(gzip.compress(body)) for body in bodies) <= 100_000
    assert player.accessibility_findings() == []
