"""Turns what goes wrong into an HTTP status and a sentence for the player."""

from collections.abc import Sequence
from typing import Any

from spades.duplicate.boards import NoBoards, Withheld
from spades.history.history import NoHistory, NotFinished
from spades.learn.puzzles.puzzle import NoPuzzle
from spades.records import BadRecord
from spades.rules import BadRules, IllegalMove
from spades.rules.house import in_players_words
from spades.scorepad.pad import NoScorepad
from spades.store.format import NewerFormat
from spades.tables.table import NoTable, Refusal

STATUSES: dict[type[Exception], int] = {
    NoTable: 404,
    NoHistory: 404,
    NotFinished: 404,
    NoBoards: 404,
    NoScorepad: 404,
    NoPuzzle: 404,
    Withheld: 403,
    Refusal: 409,
    NewerFormat: 409,
    BadRules: 400,
    BadRecord: 400,
    IllegalMove: 400,
}


def explain(
    error: Exception, statuses: dict[type[Exception], int] = STATUSES
) -> tuple[int, str] | None:
    """None for an error that nobody expected. The first of `statuses` that fits is used."""
    reason = in_players_words(error) if isinstance(error, BadRules) else str(error)
    return next(
        ((code, reason) for kind, code in statuses.items() if isinstance(error, kind)), None
    )


def first_problem(errors: Sequence[Any]) -> str:
    problem = errors[0]
    if problem["type"] == "json_invalid":
        return "That message is not valid JSON."
    where = ".".join(str(part) for part in problem["loc"][1:2]) or "message"
    return f"Bad {where:.40}: {problem['msg']:.300}."
