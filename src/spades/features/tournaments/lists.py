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

Guess = tuple[str, list[str], str | None]
"""A team's own name, its players, and any doubt."""
LONGEST_LINE = 2000
_MOST_READ = 2 * MOST_ENTRIES
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\0"))
_TICK = re.compile("[✅✓✔☑]\ufe0f?")
_NUMBER = re.compile(
    r"(?:(?:team|table|pair|no\.?)\s*#?\d{1,3}\b\s*[.):–—-]?|[#(]?\d{1,3}\s*(?:[.):]|[–—-]\s)"
    r"|#\d{1,3}\s|[*•·◦▪–—-]+\s|[•·◦▪])\s*",
    re.I,
)
_BARE_NUMBER = re.compile(r"^ *(\d{1,3}) +(?![ .):–—-])")
_AND = re.compile(r"\s*[&+/\uff06]\s*(?=\S)|\s+(?:and|with|w/|['’]?(?-i:n)['’]?)\s+", re.I)
_TITLED = re.compile(r"(.+?)(?:\s*:\s*|\s+[–—-]\s+|\s*\((?=.*\)$))(.+?)\)?")
_NOTE = re.compile(r"\s*[(?].*|\s[–—-]\s.*|\s\d{3}\W?\d.*")
"""After a name, such as "(paid)" or a phone number."""
_NAMES = re.compile(
    r"(?:(?:your|first|last|full|second|team|mate|player|partner|member|captain|name|pair|entry)"
    r"(?:['’]?s)?[ _]*)+[#\d]*[ab]?(?: name)?:?",
    re.I,
)
"""As a column's heading."""
_RULE = re.compile(r'sep=.|```\w*|[\s"=_*#|,;:–—-]*')
_TITLE_LINES = 6
_SINGLE = "Is this a team’s name, or someone who needs a partner?"
_REPEATED = "This is on the list already."
_HEADING = "This may not be an entry."
_ABOUT = {_SINGLE: "single", _REPEATED: "repeated", _HEADING: "heading"}


def read_list(text: str, partners: Partners, entered: Iterable[str] = ()) -> list[ListLine]:
    """`entered` has the names that are in already."""
    lines = _TICK.sub("", text.translate(_UNSEEN)).splitlines()
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise Refusal(f"A line is at most {LONGEST_LINE:,} characters. Put each entry on its own.")
    lines = [unicodedata.normalize("NFC", line) for line in lines if not _RULE.fullmatch(line)]
    seen, found = {name.casefold() for name in entered}, list[ListLine]()
    for line, (team, names, doubt) in _read(lines, partners):
        if len(found) == _MOST_READ:
            raise Refusal(
                f"That list is too long: a tournament has at most {MOST_ENTRIES} entries."
            )
        key = (team or " & ".join(names)).casefold()
        if doubt != _HEADING and max(map(len, (team, *names))) > LONGEST_NAME:
            doubt = f"A name is at most {LONGEST_NAME} characters long."
        elif {key, " & ".join(reversed(names)).casefold()} & seen:
            doubt = _REPEATED
        seen.add(key)
        about = _ABOUT.get(doubt or "")
        shown = " ".join(line.split())
        found.append(ListLine(text=shown, team=team, names=names, doubt=doubt, about=about))
    return found


def _read(lines: list[str], partners: Partners) -> Iterator[tuple[str, Guess]]:
    numbered = _are_numbered(lines)
    rows = [_cells(_BARE_NUMBER.sub("", line) if numbered else line) for line in lines]
    at = next((n for n, row in enumerate(rows[:_TITLE_LINES]) if _is_heading(row)), -1)
    for number, (line, row) in enumerate(zip(lines, rows, strict=True)):
        guesses = list(_entries(*_columns(row, rows[at] if 0 <= at < number else []), partners))
        if number < at or (number > at and (not guesses or line.rstrip().endswith(":"))):
            yield line, ("", [" ".join(line.split())], _HEADING)
        elif number > at:
            yield from ((line, guess) for guess in guesses)


def _is_heading(row: list[str]) -> bool:
    """Not "Team 1", which numbers or names an entry."""
    named = [it for it in row if _NAMES.fullmatch(it) and not _NUMBER.fullmatch(it)]
    return len(named) >= 2 or (bool(named) and not any(map(_AND.search, row)))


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
        if not cell or cell.isdigit() or (title and not _NAMES.fullmatch(title)):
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


def _entries(team: str, cells: list[str], partners: Partners) -> Iterator[Guess]:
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
    elif not team and cells and (titled := _TITLED.fullmatch(cells[0][: 4 * LONGEST_NAME])):
        rest = [_AND.split(cell.removesuffix(")")) for cell in (titled[2], *cells[1:])]
        if sum(map(len, rest)) == 2 and len(_AND.split(titled[1])) == 1:
            team, split = titled[1], rest
    names = [name for each in split for name in each if name]
    if len(names) > 2:
        guess = (names[0], names[1:]) if len(names) == 3 and not team else (team, names[:2])
        yield *guess, "A team has two players. Is this right?"
    elif len(names) == 1:
        yield team, names, "This team has only one player." if team else _SINGLE
    elif team or names:
        unclear = any(re.search(r"[,:(@?]|\s[–—-]\s|\d{3}\W?\d|[&+/]$", name) for name in names)
        names = [_NOTE.sub("", name) or name for name in names]
        yield team, names, "Check these names." if unclear else None
