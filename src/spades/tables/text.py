"""Names and chat, in any script, as plain text of a bounded length."""

import unicodedata
from collections.abc import Mapping
from zlib import crc32

from spades.tables.table import Refusal

FORMER_PLAYER = "Former player"
BOT_NAMES = ("Robin", "Wren", "Lark", "Finch")
# These would reorder the text around a name. Joiners stay: scripts and emoji need them.
_DIRECTION_OVERRIDES = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))
_INVISIBLE = frozenset(("Zs", "Cf", "Mn", "Me"))
_RAW_FACTOR = 4
"""Room for accents typed apart, and spare spaces. Normalising much more would take seconds."""


def default_name(player: str) -> str:
    return f"Guest {100 + crc32(player.encode()) % 900}"


def seat_name(player: str | None, seat: int, names: Mapping[str, str]) -> str:
    return BOT_NAMES[seat] if player is None else names.get(player, FORMER_PLAYER)


def tidy(text: str, what: str, limit: int) -> str:
    """One line, with nothing in it that a screen or a database would take as an instruction."""
    too_long = Refusal(f"A {what} is at most {limit} characters long.")
    if len(text) > _RAW_FACTOR * limit:
        raise too_long
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or (unicodedata.category(char) not in ("Cc", "Cs") and char not in _DIRECTION_OVERRIDES)
    )
    line = " ".join("".join(kept).split())
    if len(line) > limit:
        raise too_long
    if _INVISIBLE.issuperset(map(unicodedata.category, line)):
        raise Refusal(f"A {what} cannot be empty.")
    return line


def isolated(name: str) -> str:
    """As in `<bdi>`, so that a name written right to left does not reorder its sentence."""
    return f"\u2068{name}\u2069"
