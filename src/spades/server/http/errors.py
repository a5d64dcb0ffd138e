"""Turns what goes wrong into a sentence for the player: `{"error": ...}` over HTTP."""

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from spades.protocol.problems import STATUSES, explain, first_problem
from spades.server.http.identity import Banned, SignedOut
from spades.server.http.limits import OverLimit
from spades.server.jobs.reviews import ReviewFailed
from spades.store.database import Rejected, Unavailable

TRY_AGAIN = "The server cannot reach its database just now. Try again in a moment."
NOT_STORED = "The server's database would not take that."
_STATUSES = {SignedOut: 401, Banned: 403, OverLimit: 429, ReviewFailed: 503} | STATUSES
logger = logging.getLogger(__name__)


def note_rejection(error: Rejected) -> str:
    """It is no outage, but whoever runs the server should know."""
    logger.error("database_rejected", extra={"cause": str(error)})
    return NOT_STORED


def add_error_handlers(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> JSONResponse:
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
            case _:
                status, reason = explain(error, _STATUSES) or (500, str(error))
        return JSONResponse({"error": reason}, status)

    for kind in (HTTPException, RequestValidationError, Unavailable, Rejected, *_STATUSES):
        app.add_exception_handler(kind, answer)
