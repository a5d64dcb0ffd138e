"""Ask the coach for a bid. Nothing is stored: the question is all in its address."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query

from spades.protocol.ask import SEED, view_for
from spades.protocol.messages.ask import AskAnswer, AskQuestion
from spades.protocol.messages.replies import CoachAdvice
from spades.server.http.dependencies import TheBots, TheGuest, TheLimits
from spades.server.jobs.bots import NotYet

router = APIRouter()


@router.get("/ask")
async def ask(
    bots: TheBots, limits: TheLimits, guest: TheGuest, question: Annotated[AskQuestion, Query()]
) -> AskAnswer:
    view = view_for(question)
    limits.count_question(guest)
    try:
        return AskAnswer(advice=CoachAdvice(**asdict(await bots.hint(view, SEED))))
    except NotYet as reason:
        return AskAnswer(waiting=str(reason))
