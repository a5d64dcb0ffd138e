"""Set $SCREENSHOTS to a folder to get a picture of each screen at each size, in both themes."""

import os
from pathlib import Path

from tests.browser.driver import PHONE, SIZES

NARROW, BETWEEN_BARS = (320, 568), (390, 664)
VIEWS = [(size, 100) for size in (NARROW, BETWEEN_BARS, *SIZES)] + [(NARROW, 150), (PHONE, 150)]
"""Each is a window's size, and the browser's size of text in per cent."""

_SPILLS = """() => {
    const faults = [];
    const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    const boxes = ".button, .tile, label, .panel, .cloth, .dialog, .dialog_body, "
        + ".results_body, .scores_side, .dock_prompt, .coach_counter, .seat_plate";
    for (const element of document.querySelectorAll(boxes)) {
        const { left, right, width } = element.getBoundingClientRect();
        if (width <= 1 || !element.checkVisibility()) continue;
        if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name(element)} spills`);
        if (left < -1 || right > innerWidth + 1) faults.push(`${name(element)} is off the side`);
    }
    return faults;
}"""

_TABLE_FAULTS = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => element.ariaLabel ?? element.className;
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

    const controls = all(".table button:not(.explained_term)").filter((it) => it.checkVisibility());
    for (const control of controls) {
        if (box(control).height < 44) faults.push(`${name(control)} is under 44 px tall`);
    }
    const fixtures = all(".scores_side, .scores_facts, .seat, .trick_played, .dock_prompt, .tool, "
        + ".hand_held, .table_menuButton, .coach_counter, .reactions");
    for (const element of [...fixtures, ...all(".results > footer")]) {
        const { left, top, right, bottom } = box(element);
        const off = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        if (off) faults.push(`${name(element)} is off the screen`);
    }
    const menu = box(all(".table_menuButton")[0]);
    if (!document.elementFromPoint(menu.left + 4, menu.bottom - 4).closest(".table_menuButton")) {
        faults.push("the menu is covered");
    }
    const cards = all("button.hand_held");
    for (const card of cards) {
        const { left, top, width, height } = box(card);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 4);
        if (width < Math.min(24, innerWidth / 15)) faults.push(`${name(card)} is too narrow`);
        if (!onTop.closest(".hand_held")) faults.push(`${name(card)} is under ${name(onTop)}`);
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


# A dialog and a hint are meant to lie over the table.
_FAULTS = f"""() => {{
    const shown = (selector) => document.querySelector(selector);
    const atTable = shown(".table") && !shown("dialog, .coach_hint");
    return [...({_SPILLS})(), ...(atTable ? ({_TABLE_FAULTS})() : [])];
}}"""


def faults_of(page):
    """Once the guard against double taps has lifted: until then a card takes no presses."""
    page.wait_for_function("() => !document.querySelector('[data-just-shown]')", polling=20)
    return page.evaluate(_FAULTS)


def inspect(player, screen):
    """What is wrong with the page as it is now, in any of the views."""
    page, folder = player.page, os.environ.get("SCREENSHOTS")
    browser, own_size = player.context.new_cdp_session(page), page.viewport_size
    page.emulate_media(reduced_motion="reduce")

    def show(size, text):
        pixels = 16 * text // 100
        page.set_viewport_size(size)
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
        page.wait_for_function(
            "pixels => getComputedStyle(document.documentElement).fontSize === `${pixels}px`",
            arg=pixels,
        )

    faults = []
    player.settle()
    for (width, height), text in VIEWS:
        show({"width": width, "height": height}, text)
        view = f"{screen}-{width}x{height}-{text}"
        faults += [f"{view}: {fault}" for fault in faults_of(page)]
        for theme in ("dark", "light") if folder else ():
            page.emulate_media(color_scheme=theme)
            page.screenshot(path=Path(folder, f"{view}-{theme}.png"))
    show(own_size, 100)
    return faults
