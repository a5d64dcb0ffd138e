"""Whether cards fly smoothly on a slow phone: one hand in Chromium, with its processor slowed.

python -m benchmarks.frames [SLOWDOWN]
"""

import sys
import tempfile

from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, Player, launch
from tests.servers import Server

TRICKS = 8
FRAME_MS = 1000 / 60

# The page plays its own cards, as a driver's polling would use the processor being measured.
_WATCH = """(tricks) => new Promise((done) => {
    const gaps = [], flying = new Set();
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...details) {
        const flight = animate.apply(this, details);
        flying.add(flight);
        flight.onfinish = flight.oncancel = () => flying.delete(flight);
        return flight;
    };
    let last = null;
    requestAnimationFrame(function frame(now) {
        if (last !== null) gaps.push(now - last);
        last = flying.size ? now : null;
        requestAnimationFrame(frame);
    });
    const timer = setInterval(() => {
        const card = document.querySelector('.held[aria-disabled="false"]');
        if (!card || flying.size) return;
        if (tricks-- > 0) return card.click();
        clearInterval(timer);
        done(gaps);
    }, 500);
})"""


def frame_gaps(url: str, slowdown: float) -> list[float]:
    """The milliseconds from frame to frame, whenever a card is in the air."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        player = Player(browser, by="touch", size=PHONE, hurried=False, speed="normal")
        player.start(url, "standard,blind_nil=off")
        player.play_until("card")
        session = player.context.new_cdp_session(player.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        gaps: list[float] = player.page.evaluate(_WATCH, TRICKS)
        return gaps


def main() -> None:
    slowdown = float(sys.argv[1]) if sys.argv[1:] else 4
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        gaps = frame_gaps(server.url, slowdown)
    dropped = sum(max(0, round(gap / FRAME_MS) - 1) for gap in gaps)
    print(
        f"{TRICKS} tricks, slowed {slowdown:g} times: {len(gaps)} frames drawn, {dropped} dropped; "
        f"the longest took {max(gaps):.0f} ms"
    )


if __name__ == "__main__":
    main()
