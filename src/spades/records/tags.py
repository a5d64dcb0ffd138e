"""Finds PBN's tags in any text, and groups them into hands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spades.records.record import BadRecord

Line = tuple[int, str]
"""Its number, from 1, and its text."""

KNOWN = frozenset(
    (
        *("event", "board", "north", "east", "south", "west", "dealer", "deal"),
        *("gamecode", "gameoptionsjson", "gamescores", "spadesrules", "scoresbefore", "bagsbefore"),
        *("auction", "looks", "passes", "play"),
    )
)
_LONGEST_VALUE = 3000
_MOST_TAGS_A_HAND = 60
_QUOTING = re.compile(r"^[ >|]+", re.M)
_ESCAPED_LINE = re.compile(r"^(?:%(?! *P[BT]N)|;).*", re.M | re.I)
_OPENING = re.compile(r'\[ {0,9}([A-Za-z]\w{0,40})\s{0,9}"')
_WELL_FORMED = re.compile(rf'((?:[^"\\\n]|\\.){{0,{_LONGEST_VALUE}}})" {{0,9}}\]')
# As Trickster has written them: bare quotes inside, or no closing bracket. Mail wraps them too.
_LOOSE = (re.compile(r'(.*?)"\s{0,9}\](?![,}\]])', re.S), re.compile(r'(.*?)" {0,9}$', re.S | re.M))


@dataclass(frozen=True)
class Tag:
    name: str
    """In lower case."""
    value: str
    line: int
    after: str
    """The text from its end to the next tag."""
    last_line: int

    @property
    def section(self) -> list[Line]:
        """The lines below it, less comments and blank ones."""
        bare = re.sub(r"\{[^{}]*\}|;.*", lambda comment: "\n" * comment[0].count("\n"), self.after)
        lines = enumerate(map(str.strip, bare.split("\n")), self.last_line)
        return [(number, text) for number, text in lines if text]


Tags = dict[str, Tag]


def hands_in(text: str, most: int) -> list[Tags]:
    """A hand ends where one of its tags comes again."""
    hands: list[Tags] = [{}]
    for count, tag in enumerate(_tags(_ESCAPED_LINE.sub("", _QUOTING.sub("", text)))):
        if tag.name in KNOWN:
            hand = hands[-1]
            if "deal" in hand and (tag.name in hand or (tag.name == "event" and "play" in hand)):
                hands.append({})
            elif tag.name == "play" and "play" in hand:
                break  # A hand without a deal, which is refused.
            hands[-1][tag.name] = tag
        if len(hands) > most or count > most * _MOST_TAGS_A_HAND:
            raise BadRecord(f"That is too long: a record is at most {most} hands.")
    return _less_quoted_copies(hands, text.split("\n")) if hands[0] else []


def _tags(text: str) -> Iterator[Tag]:
    line, counted, opening = 1, 0, _OPENING.search(text)
    while opening:
        start, name = opening.end(), opening[1].lower()
        line, counted = line + text.count("\n", counted, opening.start()), opening.start()
        found = _WELL_FORMED.match(text, start)
        following = _OPENING.search(text, found.end() if found else start)
        stop = following.start() if following else len(text)
        for pattern in _LOOSE:
            found = found or pattern.match(text, start, min(stop, start + _LONGEST_VALUE))
        if found:
            last_line = line + text.count("\n", counted, found.end())
            value = re.sub(r'\\(["\\])', r"\1", found[1]).strip()
            yield Tag(name, value, line, text[found.end() : stop], last_line)
        elif name in KNOWN:
            raise BadRecord(f"The {opening[1]} tag has no closing quote.", line)
        opening = following


def _less_quoted_copies(hands: list[Tags], lines: list[str]) -> list[Tags]:
    """A reply often holds the same record twice, once quoted."""
    depths: dict[tuple[str, ...], int] = {}
    kept = []
    for hand in hands:
        if "deal" in hand:
            quoting = _QUOTING.match(lines[hand["deal"].line - 1][:80])
            depth = quoting[0].count(">") if quoting else 0
            play = "".join(hand["play"].after.split())[:104] if "play" in hand else ""
            if depths.setdefault(("".join(hand["deal"].value.split()), play), depth) != depth:
                continue
        kept.append(hand)
    return kept
