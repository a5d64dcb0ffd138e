"""Ask the coach."""

from dataclasses import asdict

from spades.offline.device import Device
from spades.offline.routing import route
from spades.protocol.ask import SEED, view_for
from spades.protocol.messages.ask import AskAnswer, AskQuestion
from spades.protocol.messages.replies import CoachAdvice


@route("GET", "/ask")
async def ask(device: Device, query: AskQuestion) -> AskAnswer:
    advice = await device.thinking.hint(view_for(query), SEED)
    return AskAnswer(advice=CoachAdvice(**asdict(advice)))
