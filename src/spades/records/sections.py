"""The bids and the tricks below their tags, told apart from the letter around them."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from spades.records.notation import HAND_SIZE, PBN_TABLE, SEATS, card_named, read_seat
from spades.records.record import BadRecord
from spades.records.tags import Tag
from spades.rules import BLIND, SEAT_NAMES, BidValue, Card, Deal

Warn = Callable[[str], None]
_REMARKS = re.compile(r"\$[0-9]+|=[0-9]+=|[!?*]")
_BLIND = re.compile(r"\b(?:blind|double)[ _-]?(?=nil|[0-9])")
_BID = re.compile(r"(blind-)?(nil|[0-9]{1,2})|bn")
_HALF_CARDS = frozenset("SHDCJ♠♥♦♣")
_BRIDGE_CALL = re.compile(r"pass|ap|xx?|[1-7](nt|[shdcn♠♥♦♣])")


@dataclass(frozen=True)
class WrittenBid:
    line: int
    bid: BidValue


@dataclass(frozen=True)
class Row:
    """One trick."""

    line: int
    cards: dict[int, Card]
    """By seat."""


def read_bids(tag: Tag | None, warn: Warn) -> dict[int, WrittenBid]:
    """By seat, in the order written."""
    if tag is None or tag.value in ("", "?"):
        return {}
    seat, bids = read_seat(tag.value, tag.line), dict[int, WrittenBid]()
    for line, text in tag.section:
        words = _words(_BLIND.sub("blind-", text.lower()))
        calls = [w for w in words if _BID.fullmatch(w) or _BRIDGE_CALL.fullmatch(w) or _is_gap(w)]
        if 2 * len(calls) < len(words) or len(bids) == len(SEATS):
            continue
        for word in words:
            if not _is_gap(word):
                if seat in bids:
                    raise BadRecord("There are more than four bids.", line)
                bids[seat] = WrittenBid(line, _bid(word, seat, line, warn))
            seat = PBN_TABLE.next_seat(seat)
    return bids


def read_rows(tag: Tag | None, deal: Deal, warn: Warn) -> list[Row]:
    if tag is None or tag.value in ("", "?"):
        return []
    first = read_seat(tag.value, tag.line)
    holders = {card: seat for seat in SEATS for card in deal.hands[seat]}
    rows: list[Row] = []
    skipped: int | None = None
    section, size = tag.section, len(SEATS)
    for line, text in section:
        words = _words(text)
        if line == section[-1][0] and words and words[-1].upper() in _HALF_CARDS:
            words.pop()  # The record breaks off in the middle of a card.
        if "BJ" in holders and any(word[0] in "♠♥♦♣" for word in words):
            words = [word.upper().replace("J♥", "JH") for word in words]  # Every H was replaced.
        cards = [card_named(word, "BJ" in holders) for word in words]
        fits = [card is not None or _is_gap(w) for card, w in zip(cards, words, strict=True)]
        if len(fits) > size and all(fits[:size]) and not any(cards[size : size + 2]):
            words, cards, fits = (
                words[:size],
                cards[:size],
                fits[:size],
            )  # A remark follows the trick.
        # Words such as "ha" and "as" are cards too, so it takes more to resume after a letter.
        least = 3 if skipped or len(rows) >= HAND_SIZE else 1
        if not any(cards) or sum(fits) < max(least, len(words) / 2):
            skipped = skipped or (line if not all(fits) else None)
            continue
        if skipped:
            warn(f"Line {skipped} is not a trick, and was skipped.")
            skipped = None
        if not all(fits):
            raise BadRecord(f"{words[fits.index(False)][:20]!r} is not a card.", line)
        if len(cards) > size and len(cards) % size:
            raise BadRecord(f"A trick has {size} cards, and this one has {len(cards)}.", line)
        for start in range(0, len(cards), size):
            if len(rows) == HAND_SIZE:
                raise BadRecord(f"There are more than {HAND_SIZE} tricks.", line)
            rows.append(Row(line, _by_seat(cards[start : start + size], first, holders)))
    return rows


def _words(text: str) -> list[str]:
    return _REMARKS.sub("", text).replace(",", " ").split()


def _is_gap(word: str) -> bool:
    return word in ("-", "--", "+")


def _bid(word: str, seat: int, line: int, warn: Warn) -> BidValue:
    found = _BID.fullmatch(word)
    if not found or ((found[2] or "").isdecimal() and int(found[2]) > HAND_SIZE):
        reason = f"{word[:20]!r} is not a bid in Spades: write 0 to {HAND_SIZE}, or Nil."
        raise BadRecord(reason, line)
    tricks = int(found[2]) if (found[2] or "").isdecimal() else 0
    if word == "bn" or (found[1] and not tricks):
        return BLIND
    if found[1]:
        who = SEAT_NAMES[seat]
        warn(f"Blind {tricks} is not among our rules: {who}'s is scored as a plain {tricks}.")
    return tricks


def _by_seat(cards: list[Card | None], first: int, holders: dict[Card, int]) -> dict[int, Card]:
    columns = {PBN_TABLE.next_seat(first, i): card for i, card in enumerate(cards) if card}
    if len(cards) == len(SEATS):
        return columns
    # A trick that was broken off may have lost its dashes, and so its columns.
    by_holder = {holders.get(card, seat): card for seat, card in columns.items()}
    return by_holder if len(by_holder) == len(columns) else columns
