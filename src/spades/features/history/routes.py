"""Whoever knows a history's address may open it."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from spades.app.background import in_thread, paced
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import NotFound
from spades.app.export import Brought, Export, Steps, file_name
from spades.app.feature import Feature
from spades.app.history.archive import Archive
from spades.app.history.history import MOST_HANDS_IMPORTED, as_pbn, imported
from spades.app.history.messages import Replay
from spades.app.history.replay import hand_outline, replay
from spades.app.history.reviews import Reviews, Waiting
from spades.app.messages import Created
from spades.app.opening import open_table
from spades.app.ports.policy import Limit
from spades.app.routes import Answer, Route, Routes
from spades.features.history import messages, present
from spades.features.history.practice import practice_game
from spades.features.history.record import export_record, past_games, statistics_of
from spades.features.history.restoring import as_imports
from spades.records import read_record

MOST_RECORD_BYTES = 2**20
_IMPORTS = Limit("import_rate", 60, 1, "Too many imports from your network: wait a moment.")
route = Routes()


class Histories(Feature):
    routes: Sequence[Route] = route

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reading = asyncio.Lock()
        """One record is read at a time: each thread takes time from the event loop."""

    async def export(self, player: str, export: Export) -> None:
        await export_record(self.context, player, export)

    async def restore(self, caller: Caller, brought: Brought) -> Steps:
        return await as_imports(self.context, caller, brought, self.reading)


@route.get("/record")
async def your_record(context: Context, caller: Caller) -> messages.Statistics:
    return await statistics_of(context, caller.player)


@route.get("/record/games")
async def older_games(
    context: Context, caller: Caller, skip: Annotated[int, Field(ge=0, le=10**9)]
) -> messages.PastGames:
    return await past_games(context, caller.player, skip)


@route.post("/imports", MOST_RECORD_BYTES)
async def import_record(context: Context, caller: Caller, body: bytes) -> Created:
    context.policy.count(_IMPORTS, caller)
    async with context[Histories].reading:
        record = await context.thinker.parse(read_record, body, MOST_HANDS_IMPORTED)
    history = imported(caller.new_id("import"), record, caller.player, now_ms())
    await context.policy.check_may_see(caller, history.deals)
    await context[Archive].add(history, caller)
    return Created(id=history.id)


@route.get("/histories/{history_id}")
async def outline(context: Context, caller: Caller, history_id: str) -> messages.HistoryOutline:
    history = await context[Archive].open(caller, history_id)
    names, origin = await context.people.names(history.players), history.summary.origin
    hands = [hand_outline(it, caller.player, names, origin) async for it in paced(history.hands)]
    return present.outline(history, hands, caller.player)


@route.delete("/histories/{history_id}")
async def remove(context: Context, caller: Caller, history_id: str) -> None:
    if history_id not in await context[Archive].owned_by(caller.player):
        raise NotFound("You have no such import or shared link.")
    await context[Archive].delete(history_id)


@route.get("/histories/{history_id}/export")
async def export_pbn(
    context: Context, caller: Caller, history_id: str, hand: int | None = None
) -> Answer:
    history = await context[Archive].open(caller, history_id, hand)
    hands = history.hands if hand is None else [history.hands[hand]]
    text = await in_thread(as_pbn, hands, await context.people.names(history.players))
    name = file_name(history.summary.at, "pbn" if hand is None else f"hand-{hand + 1}.pbn")
    return Answer(text.encode(), file_name=name, media_type="text/plain")


@route.post("/histories/{history_id}/reviews")
async def review(
    context: Context, caller: Caller, history_id: str, request: messages.AskReview
) -> messages.ReviewState:
    hands = sorted(set(request.hands))
    history, total = await context[Archive].open(caller, history_id, hands[-1]), len(hands)
    async for hand in paced(hands, 10):
        history.hands[hand].played.dealt.view(request.seat)  # A smaller table may lack the seat.
    found = await context[Reviews].ask(history, hands, request.seat, caller.player)
    if isinstance(found, Waiting):
        return messages.ReviewState(done=found.done, total=total, ahead=found.ahead, review=None)
    shown = await in_thread(present.review, history, hands, found)
    return messages.ReviewState(done=total, total=total, ahead=0, review=shown)


@route.get("/histories/{history_id}/hands/{hand}")
async def replay_hand(context: Context, caller: Caller, history_id: str, hand: int) -> Replay:
    history = await context[Archive].open(caller, history_id, hand)
    return replay(history.hands[hand].played, history.summary.origin)


@route.post("/histories/{history_id}/hands/{hand}/tables")
async def play_from(
    context: Context, caller: Caller, history_id: str, hand: int, request: messages.PlayFrom
) -> Created:
    history = await context[Archive].open(caller, history_id, hand)
    events = practice_game(history.hands[hand], request, caller.player)
    return await open_table(context, caller, events)
