"""The words below a tag, whatever punctuation people put between them."""

import re
from collections.abc import Callable, Iterator, Sequence

from spades.records.tags import Line, Tag

Warn = Callable[[str], None]
_ANNOTATIONS = re.compile(r"\$[0-9]+|=[0-9]+=")
_WORD = re.compile(r"[\w♠♥♦♣♤♡♢♧]+(?:['’][st]\b)?")
_FILLER = frozenset(
    (
        *("bid", "bids", "bidding", "trick", "tricks", "round", "play", "plays", "played"),
        *("lead", "leads", "led", "leader", "won", "wins", "winner", "by", "and", "then"),
    )
)


def words_in(text: str) -> list[str]:
    found = _WORD.findall(_ANNOTATIONS.sub("", text))
    return [word for word in found if word.lower() not in _FILLER]


def lines_below(tag: Tag, entries: Callable[[str], Sequence[bool]], players: int) -> Iterator[Line]:
    """Less comments. A semicolon begins one in PBN, but people also put it between entries.

    `entries` says of each word in a text whether it is a bid, or a card.
    """
    for number, text in tag.section:
        head, _, tail = text.partition(";")
        if tail and 2 * sum(more := entries(tail)) > len(more):
            count = sum(entries(head))
            if count % players or not sum(more) % players:
                head = text
        if head:
            yield number, head
