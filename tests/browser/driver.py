"""Plays Spades in a real browser, by the page's accessible names, as a person would."""

import json
import os
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, ConsoleMessage, JSHandle, Locator, Page, Playwright, expect

Input = Literal["mouse", "touch", "keyboard"]
Prompt = Literal["draw", "deal again", "look", "bid", "pass", "card", "next hand", "over"]

PHONE = (390, 844)
LAPTOP = (1280, 720)
SIZES = [(360, 640), PHONE, (844, 390), (768, 1024), LAPTOP, (1920, 1080)]
PATIENCE_MS = 60_000
SECOND_DIGIT_MS = 900
NEWS_MS = 3500, 8000
"""How long a notice, a coming or going and what someone says stay on show."""

PHONE_PARTS = """
    window.phone = { awake: 0, buzzes: 0 };
    navigator.vibrate = () => phone.buzzes++;
    navigator.wakeLock.request = async () => (phone.awake++, { release: () => phone.awake-- });
"""

# The headless shell opens no window for each player, which saves two fifths of the tests' time.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
_OPEN_CARDS = '[aria-label="Your hand"] button[aria-disabled="false"]'
_HURRY = """{
    const wait = setTimeout;
    setTimeout = (step, delay, ...rest) => wait(step, delay <= 300 ? delay / 10 : delay, ...rest);
    Image = class extends Image {
        set src(address) { if (!address.includes("/court-")) super.src = address; }
    };
}"""
_STOP_TIMERS = """([least, most]) => {
    const wait = setTimeout;
    setTimeout = (step, delay) => (least <= delay && delay <= most ? -1 : wait(step, delay));
    return () => void (setTimeout = wait);
}"""
_UNANSWERED = re.compile("net::ERR_|WebSocket connection to|fetching the script")
_PROMPT = f"""() => {{
    const named = (selector, name) => [...document.querySelectorAll(selector)].some(
        (element) => name.test(element.ariaLabel ?? element.textContent));
    if (named("h2", /^You (won|lost)$/)) return "over";
    if (named("button", /^Next hand$/)) return "next hand";
    if (named("button", /^Deal again$/)) return "deal again";
    if (document.querySelector('.draw [aria-disabled="false"]')) return "draw";
    if (named("button", /^Show my cards$/)) return "look";
    if (named("button", /^Bid (\\d+|nil)$/)) return "bid";
    if (named("button", /^Pass cards$/)) return "pass";
    return document.querySelector('{_OPEN_CARDS}') && "card";
}}"""
_ANSWERED = f"""([prompt, said]) => ({_PROMPT})() !== prompt
    || document.querySelector('[aria-label="What happened"]').textContent !== said"""
# Nothing is laid out meanwhile, which halves the cost, until the hand's end may take the focus.
_PLAY_OUT = f"""() => {{
    const prompt = ({_PROMPT})();
    const held = document.querySelectorAll('[aria-label="Your hand"] button').length;
    const unseen = held > 1 && (prompt === "card" || !prompt);
    document.body.style.contentVisibility = unseen ? "hidden" : "";
    return prompt === "card" ? document.querySelector('{_OPEN_CARDS}').click() : prompt || !held;
}}"""
_PLAY_ON = f"""() => {{
    const timer = setInterval(() => ({_PLAY_OUT})() && clearInterval(timer), 10);
}}"""
_SERIOUS = """async () => {
    const found = await axe.run({ resultTypes: ["violations"] });
    return found.violations.filter((rule) => ["serious", "critical"].includes(rule.impact));
}"""


def find_chromium() -> str | None:
    """The one named by $CHROMIUM, or else one on the PATH."""
    return next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *_BROWSERS])), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    """With no Chromium to be found, the one that Playwright installs."""
    flags = ("--disable-gpu", *flags)
    return playwright.chromium.launch(executable_path=find_chromium(), args=flags)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@cache
def _axe_source() -> str:
    return _AXE.read_text(encoding="utf-8")


class Player:
    """One person with a browser of their own. `settings` are the page's, such as `speed`.

    With no `bots`, they are the defaults.

    A `hurried` page cuts short its briefest pauses, such as the guard against double taps, and has
    no animation, which is slow to draw with no graphics card. It fetches a court card's picture
    only to show it. One who `skims` plays the cards that a test only has to get past as a screen
    reader would, with no pointer.
    """

    def __init__(
        self,
        browser: Browser,
        *,
        by: Input = "mouse",
        size: tuple[int, int] = LAPTOP,
        bots: str | None = "casual",
        hurried: bool = True,
        skims: bool = True,
        **settings: object,
    ) -> None:
        self.by = by
        self.skims = skims and hurried and by != "keyboard"
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=by == "touch",
            is_mobile=by == "touch",
            reduced_motion="reduce" if hurried else None,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        remembered = {
            "spades.settings": {"speed": "instant", "sound": False} | settings,
            "spades.choice": {"partner": bots, "opponents": bots} if bots else {},
        }
        for key, value in remembered.items():
            self.context.add_init_script(
                f"if (location.host) localStorage[{key!r}] ??= {json.dumps(value)!r};"
            )
        if hurried:
            self.context.add_init_script(_HURRY)
        self.errors: list[str] = []
        """What the page threw, or logged as an error."""
        self.context.on("weberror", lambda thrown: self.errors.append(str(thrown.error)))
        self.context.on("console", self._logged)
        self.page: Page = self.context.new_page()

    def _logged(self, message: ConsoleMessage) -> None:
        # Any page that is left open goes on calling a server that a test has stopped.
        unanswered = re.search(r"/api/notices' failed: .*net::ERR_", message.text)
        if message.type == "error" and not unanswered:
            self.errors.append(message.text)

    def forgive_outage(self) -> None:
        """Chromium logs whatever it asks of a server that has gone, be it only a card's picture."""
        self.errors[:] = [error for error in self.errors if not _UNANSWERED.search(error)]

    def stop_timers(self, least: int, most: int | None = None) -> JSHandle:
        """Those of such a length that this page sets from now on never fire, until the function
        returned is called. What lasts a moment then lasts however slow the machine."""
        return self.page.evaluate_handle(_STOP_TIMERS, [least, most or least])

    def button(self, name: str | re.Pattern[str]) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def hand(self) -> Locator:
        return self.page.get_by_role("group", name="Your hand").get_by_role("button")

    @property
    def open_cards(self) -> Locator:
        """Those that can be played, or picked for a pass, now."""
        return self.page.locator(_OPEN_CARDS)

    @property
    def log(self) -> Locator:
        """The live region that reads out each bid, card and trick."""
        return self.page.get_by_role("log", name="What happened")

    def held(self) -> list[str]:
        return self.hand.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def press(self, target: str | Locator) -> None:
        """Presses a button, given by its name or found already, in this player's way."""
        control = self.button(target) if isinstance(target, str) else target
        if self.by == "mouse":
            control.click()
        elif self.by == "touch":
            control.tap()
        else:
            self._move_focus(control, "Tab")
            self.page.keyboard.press("Enter")

    def go(self, destination: str) -> None:
        """Presses "Play", "Daily", "Learn" or "You" in the bar."""
        bar = self.page.get_by_role("navigation", name="Main")
        self.press(bar.get_by_role("link", name=destination, exact=True))

    def settle(self) -> None:
        """Waits out the guard against double taps, as `press` does by itself."""
        expect(self.page.locator("[data-just-shown]")).to_have_count(0)

    def _move_focus(self, control: Locator, key: str) -> None:
        found = control.element_handle()  # Finding it costs more than all the rest.
        for _ in range(80):
            focused = found.evaluate("it => it.isConnected ? it === document.activeElement : null")
            if focused:
                return
            if focused is None:
                found = control.element_handle()
                continue
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {control}")

    def start(self, url: str, rules: str = "standard") -> None:
        """Goes from the first page to a game against bots."""
        self.page.goto(url if rules == "standard" else f"{url}/?rules={rules}")
        self.press("Play now")
        self.page.wait_for_url("**/t/*")

    def prompt(self) -> Prompt:
        """Waits until the table wants something of this player."""
        return self.page.wait_for_function(_PROMPT).json_value()

    def prompt_now(self) -> Prompt | None:
        """The same without waiting, for tests with several players."""
        return self.page.evaluate(_PROMPT)

    def look(self) -> None:
        self.press("Show my cards")
        expect(self.hand.nth(12)).to_be_attached()

    def bid(self, bid: int | str = 3) -> None:
        """Bids a number, "nil" or "blind nil"; where a number is not offered, the first that is."""
        if isinstance(bid, int):
            first = self.button(re.compile(r"^Bid (\d+|nil)$")).first.get_attribute("aria-label")
            if not self.button(f"Bid {bid}").count():
                bid = (first or "").removeprefix("Bid ")
        if self.by == "keyboard" and isinstance(bid, int) and bid > 9:
            restart = self.stop_timers(SECOND_DIGIT_MS)
            self.page.keyboard.type(str(bid))
            restart.evaluate("restart => restart()")
        elif self.by == "keyboard" and bid != "blind nil":
            self.page.keyboard.type("0" if bid == "nil" else str(bid))
        else:
            self.press(f"Bid {bid}")
        if str(bid).endswith("nil"):
            self.press("Confirm")
        self.page.get_by_role("region", name="Bidding").wait_for(state="detached")

    def play_card(self, name: str | None = None) -> str:
        """Plays the card named, or else the first legal one, and returns its name."""
        skimming = self.skims and name is None
        name = name or self.open_cards.first.get_attribute("aria-label") or ""
        card = self.page.locator(f'{_OPEN_CARDS}[aria-label="{name}"]')
        if self.by == "keyboard":
            self._move_focus(card, "ArrowRight")
        if skimming:
            card.dispatch_event("click")
        else:
            if self.by == "touch":
                card.tap()
            self.press(card)
        card.wait_for(state="detached")
        return name

    def pass_cards(self) -> None:
        asked = self.page.get_by_role("region", name="Passing").inner_text()
        for place in range(int(asked.split()[1])):
            self.press(self.open_cards.nth(place))
        self.press("Pass cards")
        self.button("Pass cards").wait_for(state="detached")

    def draw(self, keep: bool = True) -> None:
        held = self.hand.count()
        self.press("Keep" if keep else "Discard")
        expect(self.hand).to_have_count(held + 1)

    def answer(self, prompt: Prompt, bid: int | str = 3) -> None:
        """Does the plainest thing that the prompt allows."""
        if prompt == "look" and bid != "blind nil":
            self.look()
        elif prompt in ("look", "bid"):
            self.bid(bid)
        elif prompt == "pass":
            self.pass_cards()
        elif prompt == "card":
            self.play_card()
        elif prompt == "draw":
            self.draw()
        elif prompt in ("next hand", "deal again"):
            button, said = self.button(prompt.capitalize()), self.log.text_content()
            self.press(button)
            # The button may be back at once, if a bot throws the new hand in too.
            self.page.wait_for_function(_ANSWERED, arg=[prompt, said])

    def play_until(self, *wanted: Prompt, bid: int | str = 3) -> Prompt:
        while (prompt := self.prompt()) not in wanted:
            assert prompt != "over", f"The game ended before {wanted}"
            if prompt == "card" and self.skims:
                self.skim()
            else:
                self.answer(prompt, bid)
        return prompt

    def skim(self, wait: bool = True) -> None:
        """Plays the rest of their cards. Where others have to play too, the page is left to it."""
        if wait:
            self.page.wait_for_function(_PLAY_OUT, polling=10, timeout=3 * PATIENCE_MS)
        else:
            self.page.evaluate(_PLAY_ON)

    def play_hand(self, bid: int | str = 3) -> Prompt:
        """Plays on to the hand's score."""
        return self.play_until("next hand", "over", bid=bid)

    def accessibility_findings(self) -> list[str]:
        """What axe-core finds serious or critical in the page as it is now."""
        self.page.wait_for_function(
            "() => document.getAnimations().every(each => each.playState !== 'running')"
        )
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(_axe_source())
        return [
            f"{rule['id']}: {node['html']} {node['failureSummary']}"
            for rule in self.page.evaluate(_SERIOUS)
            for node in rule["nodes"]
        ]
