"""A hand of `casual` bots, written in Trickster's format. North's nil is made; South is set."""

from pathlib import Path

FILE = Path(__file__).with_name("trickster.ptn")
TEXT = FILE.read_text(encoding="utf-8")
TRICKS = (0, 5, 4, 4)
POINTS = (50, 81)


def changed(*pairs, text=TEXT):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def with_options(options):
    return changed(r"\"noWatching\":true", options.replace('"', r"\""))
