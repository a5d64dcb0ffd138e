"""Turns what goes wrong into a sentence for the player: `{"error": ...}` over HTTP."""

import logging
from collections.abc import Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from spades.duplicate.boards import NoBoards, Withheld
from spades.history.history import NoHistory, NotFinished
from spades.records import BadRecord
from spades.rules import BadRules, IllegalMove
from spades.rules.house import in_players_words
from spades.scorepad.pad import NoScorepad
from spades.server.http.identity import Banned, SignedOut
from spades.server.http.limits import OverLimit
from spades.server.jobs.reviews import ReviewFailed
from spades.store.database import Rejected, Unavailable
from spades.store.format import NewerFormat
from spades.tables.table import NoTable, Refusal

TRY_AGAIN = "The server cannot reach its database just now. Try again in a moment."
NOT_STORED = "The server's database would not take that."
_STATUSES: dict[type[Exception], int] = {
    NoTable: 404,
    NoHistory: 404,
    NotFinished: 404,
    NoBoards: 404,
    NoScorepad: 404,
    Withheld: 403,
    SignedOut: 401,
    Banned: 403,
    OverLimit: 429,
    Refusal: 409,
    NewerFormat: 409,
    BadRecord: 400,
    IllegalMove: 400,
    ReviewFailed: 503,
}
logger = logging.getLogger(__name__)


def note_rejection(error: Rejected) -> str:
    """It is no outage, but whoever runs the server should know."""
    logger.error("database_rejected", extra={"cause": str(error)})
    return NOT_STORED


def first_problem(errors: Sequence[Any]) -> str:
    problem = errors[0]
    if problem["type"] == "json_invalid":
        return "That message is not valid JSON."
    where = ".".join(str(part) for part in problem["loc"][1:2]) or "message"
    return f"Bad {where:.40}: {problem['msg']:.300}."


def add_error_handlers(app: FastAPI) -> None:
    async def explain(request: Request, error: Exception) -> JSONResponse:
        match error:
            case HTTPException():
                status, reason = error.status_code, error.detail
            case RequestValidationError():
                status, reason = 400, first_problem(error.errors())
            case Unavailable():
                request.app.state.spades.outages.record(error)
                status, reason = 503, TRY_AGAIN
            case Rejected():
                status, reason = 400, note_rejection(error)
            case BadRules():
                status, reason = 400, in_players_words(error)
            case _:
                status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
                reason = str(error)
        return JSONResponse({"error": reason}, status)

    for kind in (
        HTTPException,
        RequestValidationError,
        Unavailable,
        Rejected,
        BadRules,
        *_STATUSES,
    ):
        app.add_exception_handler(kind, explain)
