"""The bids below `Auction`, as a bare list or with their seats."""

import re
from dataclasses import dataclass

from spades.records.notation import HAND_SIZE, PBN_TABLE, SEATS, read_seat, seat_named
from spades.records.record import BadRecord
from spades.records.sections import Warn, lines_below, words_in
from spades.records.tags import Line, Tag
from spades.rules import BLIND, SEAT_NAMES, BidValue

_BLIND = re.compile(r"\b(?:blind|double)[ _-]?(?=nil|[0-9])")
_BLIND_AFTER = re.compile(r"nil ?\(blind\)")
_BID = re.compile(r"(blind_)?(nill?|[0-9]{1,2})|bn")
_BRIDGE_CALL = re.compile(r"pass|ap|xx?|[1-7](nt|[shdcn♠♥♦♣])")
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: str(number) for number, word in enumerate(_SPELLED.split())}
_GAPS = ("-", "--", "+")


@dataclass(frozen=True)
class WrittenBid:
    line: int
    bid: BidValue


def read_bids(tag: Tag | None, all_needed: bool, warn: Warn) -> dict[int, WrittenBid]:
    """By seat, the first bidder's first."""
    if tag is None:
        return {}
    first = None if tag.value in ("", "?") else read_seat(tag.value, tag.line)
    written, named = _bids_and_seats(tag, all_needed, warn)
    if not written:
        return {}
    bids = [(line, word) for line, word in written if word not in _GAPS and not _is_seat(word)]
    if len(bids) > len(SEATS):
        raise BadRecord("There are more than four bids.", bids[len(SEATS)][0])
    if len(named) == 1 and _is_seat(written[0][1]):
        first, named = named[0], []  # As in "E: 5 2 4 Nil".
    if named and not len(bids) <= len(named) == len(set(named)):
        reason = "Name each bid's seat once, or none of them. N is North: write a nil as Nil."
        raise BadRecord(reason, written[-1][0])
    if first is None and not named:
        raise BadRecord('Name the seat that bid first, as in [Auction "E"].', tag.line)
    first = named[0] if first is None else first
    places = (word for _, word in written if not _is_seat(word))
    seats = named or [PBN_TABLE.next_seat(first, n) for n, w in enumerate(places) if w not in _GAPS]
    by_seat = {
        seat: WrittenBid(line, _bid(word, seat, line, warn))
        for seat, (line, word) in zip(seats, bids, strict=False)
    }
    return (
        {s: by_seat[s] for s in PBN_TABLE.seats_from(first) if s in by_seat} if named else by_seat
    )


def _bids_and_seats(tag: Tag, all_needed: bool, warn: Warn) -> tuple[list[Line], list[int]]:
    """Each bid, gap and seat with its line, told apart from any letter around them."""
    written: list[Line] = []
    count, skipped = 0, None
    for line, text in lines_below(tag, _which_are_bids):
        words = _entries(text, count)
        bids, seats = sum(map(_is_bid, words)), sum(map(_is_seat, words))
        known = bids + seats + sum(w in _GAPS or bool(_BRIDGE_CALL.fullmatch(w)) for w in words)
        if count >= len(SEATS):
            if known < len(words) or not (bids or seats == len(SEATS)):
                continue
        elif 2 * known < len(words) and bids < len(SEATS):
            skipped = skipped or (line if bids else None)
            continue
        for place, word in enumerate(words):
            if not (_is_bid(word) or _is_seat(word) or word in _GAPS):
                if count >= len(SEATS) and not {"blind", "double"} & set(words[place:]):
                    break  # A remark follows the bids.
                raise _not_a_bid(word, line)
            written.append((line, word))
            count += _is_bid(word)
        if count > len(SEATS):
            break
    if skipped and count < len(SEATS):
        if all_needed:
            raise BadRecord('This cannot be read as bids: write them as in "5 2 4 Nil".', skipped)
        warn(f"Line {skipped} is not a list of bids, and was skipped.")
    return written, [seat for _, word in written if (seat := seat_named(word)) is not None]


def _entries(text: str, made: int) -> list[str]:
    columns = text.lower().replace(",", " ").split()
    if len(columns) == len(SEATS) and all(_is_bid(each) or each in _GAPS for each in columns):
        return columns  # Only here is a dash a seat without a bid, rather than punctuation.
    words = _words(text)
    numbered = re.match(rf"{made + 1}[.):]\s", text) and sum(map(_is_bid, words)) == 2
    return words[1:] if numbered else words


def _words(text: str) -> list[str]:
    text = _BLIND.sub("blind_", _BLIND_AFTER.sub("blind nil", text.lower()))
    return [_NUMBERS.get(word, word) for word in words_in(text)]


def _which_are_bids(text: str) -> list[bool]:
    return [_is_bid(word) for word in _words(text) if not _is_seat(word)]


def _is_bid(word: str) -> bool:
    return bool(_BID.fullmatch(word))


def _is_seat(word: str) -> bool:
    return seat_named(word) is not None


def _not_a_bid(word: str, line: int) -> BadRecord:
    allowed = f"0 to {HAND_SIZE}, Nil or Blind Nil"
    return BadRecord(f"{word[:20]!r} is not a bid in Spades: write {allowed}.", line)


def _bid(word: str, seat: int, line: int, warn: Warn) -> BidValue:
    number = word.removeprefix("blind_")
    tricks = int(number) if number.isdecimal() else 0
    if tricks > HAND_SIZE:
        raise _not_a_bid(word, line)
    if word == "bn" or (number != word and not tricks):
        return BLIND
    if number != word:
        who = SEAT_NAMES[seat]
        warn(f"Blind {tricks} is not among our rules: {who}'s is scored as a plain {tricks}.")
    return tricks
