"""Results as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Literal

from spades.features.tournaments.messages import TournamentBoard

Sheet = Literal["standings", "games"]
Row = Sequence[str | int | None]
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_LEFT_AS_TEXT = re.compile(
    rf"[=+\-@\uff1d\uff0b\uff0d\uff20'#].*|[\W\d_]+|[\d.]+e[+-]?\d+|true|false|[\d:]+ ?[ap]m?"
    rf"|{_MONTH}\W*\d[\W\d]*|\d+\W*{_MONTH}[\W\d]*",
    re.I,
)


def as_csv(board: TournamentBoard, sheet: Sheet) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without it, Excel does not read UTF-8.
    rows = _standings(board) if sheet == "standings" else _games(board)
    # All text is quoted, or a spreadsheet that splits at semicolons would split a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str | int | None) -> str | int | None:
    """An apostrophe keeps a name from being read as a formula, a number or a date."""
    return f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_AS_TEXT.fullmatch(cell) else cell


def _standings(board: TournamentBoard) -> Iterator[Row]:
    names = {it.id: [*(each.name for each in it.members), ""][:2] for it in board.entries}
    figures_named = "Wins", "Losses", "Opponents’ wins", "Difference"
    yield "Place", "Name", "Player 1", "Player 2", *figures_named, "Note"
    for row in board.standings:
        figures = row.wins, row.losses, row.opponents_wins, row.difference
        yield row.place, row.name, *names[row.entry], *figures, row.note


def _games(board: TournamentBoard) -> Iterator[Row]:
    yield ["Round", "Table", "Side 1", "Side 2", "Score 1", "Score 2", "Winner", "Note"]
    for each in board.rounds:
        for game in each.games:
            names, result = [side.name for side in game.sides], game.result
            scores = result.scores if result and result.scores else (None, None)
            winner = None if result is None or result.winner is None else names[result.winner]
            forfeit = "Forfeit" if result and not result.scores else ""
            note = {"bye": "Bye", "rest": "Sat out"}.get(game.kind, forfeit)
            yield game.label or each.name, game.table or None, *names, *scores, winner, note
