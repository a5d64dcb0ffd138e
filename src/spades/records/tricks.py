"""The tricks below `Play`, told apart from the letter around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from spades.records.notation import card_named, read_seat, seat_named
from spades.records.record import BadRecord
from spades.records.sections import Warn, lines_below, words_in
from spades.records.tags import Tag, Tags
from spades.rules import Card, Deal, Game, Rules

EXAMPLE = "DK D2 D8 D9"
_RANK = r"\b(?:10|[2-9TJQKA])\b"
_SYMBOL = "[♠♥♦♣♤♡♢♧]"
_SPACED = (
    re.compile(rf"({_RANK}) ({_SYMBOL})(?!\w{{1,2}}\b)", re.I),
    re.compile(rf"(?<!\w)({_SYMBOL}) ({_RANK})(?!{_SYMBOL})", re.I),
)
_SPELLED = re.compile(
    r"\b(?:(10|[2-9TJQKA])(?:en|ack|ueen|ing|ce)? of ([SHDC])(?:pade|eart|iamond|lub)s?"
    r"|(big|little) joker)\b",
    re.I,
)
_NUMBER = re.compile(r"(?:t|trick)?([0-9]{1,2})(?:st|nd|rd|th)?", re.I)
_HALF_CARD = re.compile(r"(?<!\S)(?<!\b\w )(?<!\b10 )[SHDCJ♠♥♦♣]$", re.I)


@dataclass(frozen=True)
class Row:
    """One trick, as written."""

    line: int
    cards: tuple[Card, ...]
    columns: tuple[int, ...] | None
    """The seat of each column, where the record names them."""
    labelled: bool
    """Each card has its seat beside it, so there is no other way to read it."""


class _Written(NamedTuple):
    line: int
    card: Card
    seat: int | None


def read_rows(table: Rules, tag: Tag | None, deal: Deal, warn: Warn) -> list[Row]:
    if tag is None:
        return []
    size = table.players
    first = None if tag.value in ("", "?") else read_seat(table, tag.value, tag.line)
    columns = None if first is None else table.seats_from(first)
    # Whoever writes BJ for the big joker means the jack by JH.
    jokers = any("BJ" in hand for hand in deal.hands)
    jokers &= not re.search(r"\bBJ\b|big joker", tag.after, re.I)
    lines: list[list[_Written]] = []
    numbers: list[int] = []
    count, skipped = 0, None
    section = list(lines_below(tag, lambda text: _which_are_cards(table, text, jokers), size))
    for line, text in section:
        if line == section[-1][0]:
            text = _HALF_CARD.sub("", text)  # The record may break off in the middle of a card.
        number, seats, words = _parts(table, text, jokers)
        if not words and not lines and sorted(seats) == list(table.seats):
            columns = tuple(seats)  # A heading.
        cards = _less_a_remark([card_named(word, jokers) for word in words], size)
        found = [card for card in cards if card]
        # Words such as "ha" and "as" are cards too, so it takes more to resume after a letter.
        least = min(3, size) if skipped or count >= size * table.tricks_a_hand else 1
        if len(found) < max(least, len(cards) / 2):
            skipped = skipped or (line if len(found) < len(cards) else None)
            continue
        if skipped:
            warn(f"Line {skipped} is not a trick, and was skipped.")
            skipped = None
        if None in cards:
            raise BadRecord(f"{words[cards.index(None)][:20]!r} is not a card.", line)
        if number is not None and len(found) >= size and not count % size:
            _check_number(numbers, number, count // size + 1, line)
        labels = seats if len(seats) == len(found) else [None] * len(found)
        lines.append([_Written(line, *each) for each in zip(found, labels, strict=True)])
        if (count := count + len(found)) > size * (table.tricks_a_hand + 1):
            break
    if skipped and not lines:
        raise BadRecord(f'This cannot be read as a trick: write one as in "{EXAMPLE}".', skipped)
    if skipped and count < size * table.tricks_a_hand:
        warn(f"Line {skipped} is not a trick, and the play is read no further.")
    return list(_rows(table, _rejoined(lines, deal), columns))


def check_none_left_out(tags: Tags, game: Game, rows: list[Row]) -> None:
    """Refuses an unfinished hand whose text holds a trick that was not read as one."""
    holders = {card: seat for seat, hand in enumerate(game.held) for card in hand}
    table, size = game.rules, game.rules.players
    read, jokers = {row.line for row in rows}, "BJ" in game.rules.pack
    for tag in tags.values():
        for line, text in enumerate(tag.after.split("\n"), tag.last_line):
            if line in read or len(text) < 2 * size:
                continue
            cards = (card_named(word, jokers) for word in _parts(table, text, jokers)[2])
            if len({holders[card] for card in cards if card in holders}) >= max(size - 1, 2):
                how = f'with only its cards on the line, as in "{EXAMPLE}"'
                how = how if tag.name == "play" else 'below a line such as [Play "E"]'
                raise BadRecord(f"This looks like a trick, which must be written {how}.", line)


def _parts(table: Rules, text: str, jokers: bool) -> tuple[int | None, list[int], list[str]]:
    """The line's number if it begins with one, the seats that it names, and its other words."""
    text = _SPELLED.sub(lambda card: f"{card[3][0]}J" if card[3] else card[1] + card[2], text)
    suit_first = re.search(rf"{_SYMBOL} {_RANK}[ ,.]?$", text, re.I)
    text = _SPACED[bool(suit_first)].sub(r"\1\2", text)
    number, seats, words = None, [], []
    for word in words_in(text):
        if (seat := seat_named(table, word)) is not None:
            seats.append(seat)
        elif not (digits := _NUMBER.fullmatch(word)):
            words += _run_together(table, word, jokers)
        elif number is None and not words:
            number = int(digits[1])
    if jokers and any(word[0] in "♠♥♦♣" for word in words):
        words = [word.upper().replace("J♥", "JH") for word in words]  # Every H was replaced.
    return number, seats, words


def _run_together(table: Rules, word: str, jokers: bool) -> list[str]:
    size = table.players
    if not 2 * size <= len(word) <= 3 * size * table.tricks_a_hand:
        return [word]
    pairs = re.findall("..?", word.replace("10", "T").replace("_", ""))
    return pairs if all(card_named(pair, jokers) for pair in pairs) else [word]


def _which_are_cards(table: Rules, text: str, jokers: bool) -> list[bool]:
    return [card_named(word, jokers) is not None for word in _parts(table, text, jokers)[2]]


def _less_a_remark(cards: list[Card | None], size: int) -> list[Card | None]:
    """Without the words that follow a whole trick."""
    end = cards.index(None) if None in cards else 0
    remark = end and not end % size and 2 * cards.count(None) >= len(cards) - end
    return cards[:end] if remark else cards


def _check_number(numbers: list[int], number: int, trick: int, line: int) -> None:
    """Numbers may start from 0, and Markdown lets every one be 1."""
    numbers.append(number)
    if number != trick - (numbers[0] == 0) and set(numbers) != {1}:
        raise BadRecord(f"Trick {number} is written where trick {trick} should be.", line)


def _rejoined(lines: list[list[_Written]], deal: Deal) -> list[list[_Written]]:
    """As one line, where tricks were wrapped, or written a card to a line."""
    size = len(deal.hands)
    cards = [each for line in lines for each in line]
    uneven = sum(len(line) % size > 0 for line in lines)
    if len(cards) % size and 2 * uneven <= len(lines):
        return lines
    # By partnership, as partners may have passed cards.
    ours = {card for hand in deal.hands[::2] for card in hand}
    share = len(deal.hands[::2])
    starts = range(0, len(cards) - size + 1, size)
    fits = all(sum(e.card in ours for e in cards[at : at + size]) == share for at in starts)
    return [cards] if fits else lines


def _rows(
    table: Rules, lines: list[list[_Written]], columns: tuple[int, ...] | None
) -> Iterator[Row]:
    count, size = 0, table.players
    for line in lines:
        if len(line) > size and len(line) % size and len(lines) > 1:
            reason = f"A trick has {size} cards, and this one has {len(line)}."
            raise BadRecord(reason, line[0].line)
        for start in range(0, len(line), size):
            trick = line[start : start + size]
            if (count := count + 1) > table.tricks_a_hand:
                raise BadRecord(f"There are more than {table.tricks_a_hand} tricks.", trick[0].line)
            seats = tuple(each.seat for each in trick if each.seat is not None)
            labelled = len(set(seats)) == len(trick)
            cards = tuple(each.card for each in trick)
            yield Row(trick[0].line, cards, seats if labelled else columns, labelled)
