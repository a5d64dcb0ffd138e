"""Reading a list of entries as people write one, or paste it from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from spades.features.tournaments.entering import LONGEST_NAME
from spades.features.tournaments.messages import ListLine
from spades.features.tournaments.plan import MOST_ENTRIES, Partners
from spades.tables.table import Refusal

MOST_LINES = 4 * MOST_ENTRIES
LONGEST_LINE = 300
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\0"))
_NUMBER = re.compile(
    r"(?:(?:team|table|pair|no\.?)\s*#?\d{1,3}\b\s*[.):–—-]?|[#(]?\d{1,3}\s*(?:[.):]|[–—-]\s)"
    r"|#\d{1,3}\s|[*•·◦▪–—-]+\s|[•·◦▪])\s*",
    re.I,
)
_BARE_NUMBER = re.compile(r"^ *(\d{1,3}) +(?![ .):–—-])")
_AND = re.compile(r"\s*[&+/\uff06]\s*(?=\S)|\s+(?:and|with|w/)\s+", re.I)
_TITLED = re.compile(r"(.+?)(?:\s*:\s*|\s+[–—-]\s+|\s*\((?=.*\)$))(.+?)\)?")
_HEADING = re.compile(
    r"(?:#|no\.?|number|(?:(?:first|last|second|team|player|partner|member|captain|name|pair"
    r"|entry|entries)(?:['’]?s)?[ _]*)+[#\d]*[ab]?(?: name)?"
    r"|e-?mail|phone|paid|notes?|timestamp):?",
    re.I,
)
_NOT_A_NAME = re.compile(r"#|no\.?|number|e-?mail|phone|paid|notes?|timestamp", re.I)


def read_list(text: str, partners: Partners, entered: Iterable[str] = ()) -> list[ListLine]:
    """`entered` has the names that are in already."""
    lines = text.translate(_UNSEEN).splitlines()
    lines = [
        unicodedata.normalize("NFC", it[:LONGEST_LINE]) for it in lines if it.strip(" \t\xa0,;")
    ]
    if len(lines) > MOST_LINES:
        raise Refusal(
            f"That is {len(lines):,} lines. A tournament has at most {MOST_ENTRIES} entries."
        )
    lines = [line for line in lines if not re.fullmatch(r"sep=.|[\s=_*#–—-]+", line)]
    if _are_numbered(lines):
        lines = [_BARE_NUMBER.sub("", line) for line in lines]
    rows = [_cells(line) for line in lines]
    heading: list[str] = []
    if rows and all(_HEADING.fullmatch(cell) for cell in rows[0] if cell):
        heading, lines, rows = rows[0], lines[1:], rows[1:]
    seen, found = {name.casefold() for name in entered}, []
    for line, row in zip(lines, rows, strict=True):
        for team, names, doubt in _entries(*_columns(row, heading), partners):
            key = (team or " & ".join(names)).casefold()
            if max(map(len, (team, *names))) > LONGEST_NAME:
                doubt = f"A name is at most {LONGEST_NAME} characters long."
            elif {key, " & ".join(reversed(names)).casefold()} & seen:
                doubt = "This is on the list already."
            seen.add(key)
            found.append(ListLine(text=" ".join(line.split()), team=team, names=names, doubt=doubt))
    return found


def _are_numbered(lines: list[str]) -> bool:
    """With nothing after the number. Only counting up tells "4 Ann" from "4 Aces"."""
    numbers = [int(found[1]) for found in map(_BARE_NUMBER.match, lines) if found]
    counts_up = all(after == before + 1 for before, after in pairwise(numbers))
    return counts_up and len(numbers) >= max(2, len(lines) - 1)


def _cells(line: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", line)
    delimiter = next((each for each in "\t;|" if each in unquoted), ",")
    row = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    return [" ".join(cell.split()).strip("“”") for cell in row]


def _columns(row: list[str], heading: list[str]) -> tuple[str, list[str]]:
    """A team's own name, and the cells that name people."""
    team, cells = "", list[str]()
    for title, cell in zip([*heading, *[""] * len(row)], row, strict=False):
        if not cells and not team:
            cell = cell[number.end() :] if (number := _NUMBER.match(cell)) else cell
        if not cell or cell.isdigit() or _NOT_A_NAME.fullmatch(title):
            continue
        if re.fullmatch(r"team(['’]?s)?([ _]name)?", title, re.I) and not _is_pair(
            cell, len(heading)
        ):
            team = cell
        elif cells and "last" in title.casefold():
            cells[-1] += f" {cell}"
        else:
            cells.append(cell)
    return team, cells


def _is_pair(cell: str, columns: int) -> bool:
    return columns <= 2 and len(_AND.split(cell)) == 2


def _entries(
    team: str, cells: list[str], partners: Partners
) -> Iterator[tuple[str, list[str], str | None]]:
    split = [_AND.split(cell) for cell in cells]
    if partners == "changing":
        names = [name for each in split for name in each if name] or list(filter(None, [team]))
        # "Smith, Ann" may be one person.
        doubt = "Is this one person, or two?" if len(cells) == len(names) == 2 else None
        yield from [("", [" ".join(names)], doubt)] if doubt else (("", [it], None) for it in names)
        return
    if not team and len(cells) > 1 and all(len(each) == 2 for each in split):
        yield from (("", each, None) for each in split)
        return
    if not team and len(cells) == 2 and list(map(len, split)) == [1, 2] and " " in cells[0]:
        team, split = cells[0], split[1:]
    elif not team and cells and (titled := _TITLED.fullmatch(cells[0])):
        rest = [_AND.split(cell.removesuffix(")")) for cell in (titled[2], *cells[1:])]
        if sum(map(len, rest)) == 2 and len(_AND.split(titled[1])) == 1:
            team, split = titled[1], rest
    names = [name for each in split for name in each if name]
    if len(names) > 2:
        guess = (names[0], names[1:]) if len(names) == 3 and not team else (team, names[:2])
        yield *guess, "A team has two players. Is this right?"
    elif len(names) == 1 and not team:
        yield "", names, "Is this a team’s name, or someone who needs a partner?"
    elif team or names:
        unclear = any(re.search(r"[,:(@?]|\s[–—-]\s|\d{3}|[&+/]$", name) for name in names)
        yield team, names, "Check these names." if unclear else None
