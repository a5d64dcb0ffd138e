"""The bids below `Auction`, as a bare list or with their seats."""

import re
from dataclasses import dataclass

from spades.records.notation import how_many_seats, read_seat, seat_named
from spades.records.record import BadRecord
from spades.records.sections import Warn, lines_below, words_in
from spades.records.tags import Line, Tag
from spades.rules import BLIND, BidValue, Rules
from spades.rules.scoring import blind_contracts, tricks_bid

_BLIND = re.compile(r"\b(?:blind|double)[ _-]?(?=nil|[0-9])")
_BLIND_AFTER = re.compile(r"nil ?\(blind\)")
_BID = re.compile(r"(blind_)?(nill?|[0-9]{1,2})|bn")
_BRIDGE_CALL = re.compile(r"pass|ap|xx?|[1-7](nt|[shdcn♠♥♦♣])")
_SPELLED = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: str(number) for number, word in enumerate(_SPELLED.split())}
_FULL_TABLE = Rules()
_GAPS = ("-", "--", "+")


@dataclass(frozen=True)
class WrittenBid:
    line: int
    bid: BidValue


def read_bids(table: Rules, tag: Tag | None, all_needed: bool, warn: Warn) -> dict[int, WrittenBid]:
    """By seat, the first bidder's first."""
    if tag is None:
        return {}
    first = None if tag.value in ("", "?") else read_seat(table, tag.value, tag.line)
    written, named = _bids_and_seats(table, tag, all_needed, warn)
    if not written:
        return {}
    bids = [(line, word) for line, word in written if word not in _GAPS and not _is_seat(word)]
    if len(bids) > table.players:
        raise BadRecord(
            f"There are more than {how_many_seats(table)} bids.", bids[table.players][0]
        )
    if len(named) == 1 and _is_seat(written[0][1]):
        first, named = named[0], []  # As in "E: 5 2 4 Nil".
    if named and not len(bids) <= len(named) == len(set(named)):
        reason = "Name each bid's seat once, or none of them. N is North: write a nil as Nil."
        raise BadRecord(reason, written[-1][0])
    if first is None and not named:
        raise BadRecord('Name the seat that bid first, as in [Auction "E"].', tag.line)
    first = named[0] if first is None else first
    places = (word for _, word in written if not _is_seat(word))
    seats = named or [table.next_seat(first, n) for n, w in enumerate(places) if w not in _GAPS]
    by_seat = {
        seat: WrittenBid(line, _bid(table, word, seat, line, warn))
        for seat, (line, word) in zip(seats, bids, strict=False)
    }
    return {s: by_seat[s] for s in table.seats_from(first) if s in by_seat} if named else by_seat


def _bids_and_seats(
    table: Rules, tag: Tag, all_needed: bool, warn: Warn
) -> tuple[list[Line], list[int]]:
    """Each bid, gap and seat with its line, told apart from any letter around them."""
    written: list[Line] = []
    count, skipped = 0, None
    for line, text in lines_below(tag, _which_are_bids, table.players):
        words = _entries(table, text, count)
        bids, seats = sum(map(_is_bid, words)), sum(map(_is_seat, words))
        known = bids + seats + sum(w in _GAPS or bool(_BRIDGE_CALL.fullmatch(w)) for w in words)
        if count >= table.players:
            if known < len(words) or not (bids or seats == table.players):
                continue
        elif 2 * known < len(words) and bids < table.players:
            skipped = skipped or (line if bids else None)
            continue
        for place, word in enumerate(words):
            if not (_is_bid(word) or _is_seat(word) or word in _GAPS):
                if count >= table.players and not {"blind", "double"} & set(words[place:]):
                    break  # A remark follows the bids.
                raise _not_a_bid(table, word, line)
            written.append((line, word))
            count += _is_bid(word)
        if count > table.players:
            break
    if skipped and count < table.players:
        if all_needed:
            raise BadRecord('This cannot be read as bids: write them as in "5 2 4 Nil".', skipped)
        warn(f"Line {skipped} is not a list of bids, and was skipped.")
    return written, [read_seat(table, word, line) for line, word in written if _is_seat(word)]


def _entries(table: Rules, text: str, made: int) -> list[str]:
    columns = _BLIND.sub("blind_", text.lower()).replace(",", " ").split()
    if len(columns) == table.players and all(_is_bid(each) or each in _GAPS for each in columns):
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
    return seat_named(_FULL_TABLE, word) is not None


def _not_a_bid(table: Rules, word: str, line: int) -> BadRecord:
    allowed = f"0 to {table.tricks_a_hand}, Nil or Blind Nil"
    return BadRecord(f"{word[:20]!r} is not a bid in Spades: write {allowed}.", line)


def _bid(table: Rules, word: str, seat: int, line: int, warn: Warn) -> BidValue:
    number = word.removeprefix("blind_")
    tricks = int(number) if number.isdecimal() else 0
    if tricks > table.tricks_a_hand:
        raise _not_a_bid(table, word, line)
    if word == "bn" or (number != word and not tricks):
        return BLIND
    if number != word:
        for contract in blind_contracts(table):
            if tricks_bid(contract) == tricks:
                return contract
        who = table.seat_names[seat]
        warn(f"Blind {tricks} is not among our rules: {who}'s is scored as a plain {tricks}.")
    return tricks
