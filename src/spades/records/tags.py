"""Finds PBN's tags in any text, and groups them into hands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from spades.records.record import BadRecord

Line = tuple[int, str]
"""Its number, from 1, and its text."""

KNOWN = frozenset(
    (
        *("event", "board", "north", "east", "south", "west", "dealer", "deal"),
        *("gamecode", "gameoptionsjson", "gamescores", "spadesrules", "scoresbefore", "bagsbefore"),
        *("auction", "looks", "passes", "play", "claimedafter", "setsbefore", "stock"),
        "setsrunningbefore",
    )
)
DATES = ("date", "utcdate")
"""Read where they can be, but never a reason to refuse a record."""
_LONGEST_VALUE = 3000
_MOST_TAGS_A_HAND = 60
_MOST_TEXT, _MOST_TEXT_A_HAND = 50_000, 500
"""Characters below the tags, each word of which is tried as a bid or a card."""
_QUOTING = re.compile(r"^[ >|]+", re.M)
# What stands before the deal stands before other lines too: their numbers, or a time and a sender.
_MARGIN = re.compile(r'^([^"\n]{1,80})\[deal "', re.M | re.I)
_ESCAPED_LINE = re.compile(r"^(?:%(?! *P[BT]N)|;).*", re.M | re.I)
_OPENING = re.compile(r'\[ {0,9}([A-Za-z]\w{0,40})\s{0,9}"')
_UNQUOTED = re.compile(rf'^\[ ?({"|".join(sorted(KNOWN))})\b[^"\n\]]{{0,300}}\] *$', re.I | re.M)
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
        """The lines below it, less blank ones and comments in braces."""
        bare = re.sub(r"\{[^{}]*\}", lambda comment: "\n" * comment[0].count("\n"), self.after)
        lines = enumerate(map(str.strip, bare.split("\n")), self.last_line)
        return [(number, text) for number, text in lines if text]


Tags = dict[str, Tag]


def hands_in(text: str, most: int) -> list[Tags]:
    """A hand ends where one of its tags comes again."""
    hands: list[Tags] = [{}]
    bare = _ESCAPED_LINE.sub("", _QUOTING.sub("", text))
    if margin := _MARGIN.search(bare):
        bare = re.sub("(?m)^" + re.sub("[0-9]+", "[0-9]{1,9}", re.escape(margin[1])), "", bare)
    tags = list(islice(_tags(bare), most * _MOST_TAGS_A_HAND + 1))
    for tag in _known(tags):
        hand = hands[-1]
        if "deal" in hand and (tag.name in hand or (tag.name == "event" and "play" in hand)):
            hands.append({})
        elif tag.name == "play" and "play" in hand:
            break  # A hand without a deal, which is refused.
        hands[-1][tag.name] = tag
    if len(hands) > most or len(tags) > most * _MOST_TAGS_A_HAND:
        raise BadRecord(f"That is too long: a record is at most {most} hands.")
    if sum(len(tag.after) for tag in tags) > _MOST_TEXT + len(hands) * _MOST_TEXT_A_HAND:
        raise BadRecord("There is too much other text around the record: send the record alone.")
    if unquoted := _UNQUOTED.search(bare):
        line = bare.count("\n", 0, unquoted.start()) + 1
        raise BadRecord(f'The {unquoted[1]} tag needs double quotes: [{unquoted[1]} "..."].', line)
    return _less_quoted_copies(hands, text.split("\n")) if hands[0] else []


def _known(tags: list[Tag]) -> Iterator[Tag]:
    """Each with the text below any unknown tags that follow it: a `Note` does not end the play."""
    starts = [place for place, tag in enumerate(tags) if tag.name in KNOWN or tag.name in DATES]
    for start, end in pairwise([*starts, len(tags)]):
        rest = ("\n" * (tag.last_line - tag.line) + tag.after for tag in tags[start + 1 : end])
        yield replace(tags[start], after=tags[start].after + "".join(rest))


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
