"""A study's routes. Whoever knows its id may open it, as whoever knows a table's may watch."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from spades.records import BadRecord, read_record
from spades.rules import SEATS
from spades.server.addresses import invite_base
from spades.server.hub import Hub
from spades.server.limits import OverLimit, Rate
from spades.server.messages import study as messages
from spades.server.messages.lobby import TableId
from spades.server.opening import open_table
from spades.server.routes.context import TheGuest, TheHub
from spades.server.routes.lobby import DEFAULT_PARTNER
from spades.server.study import present, shelf
from spades.server.study.reviewer import Reviewer, Waiting
from spades.server.study.study import Study
from spades.tables import events as ev
from spades.tables import seating
from spades.tables.settings import Settings

MOST_HANDS_IMPORTED = 100
IMPORTS_A_MINUTE = 60
"""From one address."""

router = APIRouter()


class Desk:
    """What one process keeps between requests."""

    def __init__(self, hub: Hub) -> None:
        self.reviewer = Reviewer(hub)
        self.imports = Rate(IMPORTS_A_MINUTE / 60, IMPORTS_A_MINUTE)
        self.reading = asyncio.Lock()
        """One record is read at a time: each thread takes time from the event loop."""


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


def download(content: str | bytes, media_type: str, extension: str, at: int) -> Response:
    name = f"spades-{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d-%H%M}.{extension}"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


@router.post("/imports")
async def import_record(
    hub: TheHub, desk: TheDesk, guest: TheGuest, request: Request
) -> messages.StudyId:
    desk.imports.forget_idle()
    if not desk.imports.allows(guest.address):
        raise OverLimit("import_rate", "Too many imports from your network: wait a moment.")
    source = await request.body()

    def read() -> Study:
        return shelf.imported(read_record(source, MOST_HANDS_IMPORTED), guest.id)

    try:
        async with desk.reading:
            study = await asyncio.to_thread(read)
    except BadRecord as error:
        raise HTTPException(400, str(error)) from None
    await shelf.keep(hub.store, study)
    return messages.StudyId(id=study.id)


@router.get("/studies/{study_id}")
async def outline(hub: TheHub, guest: TheGuest, study_id: str) -> messages.StudyOutline:
    study = await shelf.find(hub.store, study_id)
    return await present.outline(study, guest.id, await hub.store.guests.names(study.players))


@router.delete("/studies/{study_id}")
async def remove(hub: TheHub, guest: TheGuest, study_id: str) -> None:
    if not (study_id.isprintable() and await hub.store.studies.delete(study_id, guest.id)):
        raise HTTPException(404, "You have no such import or shared link.")


@router.get("/studies/{study_id}/export")
async def export(hub: TheHub, study_id: str, hand: int | None = None) -> Response:
    study = await shelf.find(hub.store, study_id, hand)
    hands = study.hands if hand is None else [study.hands[hand]]
    text = shelf.as_pbn(hands, await hub.store.guests.names(study.players))
    extension = "pbn" if hand is None else f"hand-{hand + 1}.pbn"
    return download(text, "text/plain", extension, study.summary.at)


@router.post("/studies/{study_id}/reviews")
async def review(
    hub: TheHub, desk: TheDesk, guest: TheGuest, study_id: str, wish: messages.AskReview
) -> messages.ReviewState:
    hands = sorted(set(wish.hands))
    study, total = await shelf.find(hub.store, study_id, hands[-1]), len(hands)
    found = await desk.reviewer.ask(study, hands, wish.seat, guest.id)
    if isinstance(found, Waiting):
        return messages.ReviewState(done=found.done, total=total, ahead=found.ahead, review=None)
    shown = await asyncio.to_thread(present.review, study, hands, found)
    return messages.ReviewState(done=total, total=total, ahead=0, review=shown)


@router.get("/studies/{study_id}/hands/{hand}")
async def replay(hub: TheHub, study_id: str, hand: int) -> messages.Replay:
    return present.replay((await shelf.find(hub.store, study_id, hand)).hands[hand].played)


@router.post("/studies/{study_id}/hands/{hand}/shares")
async def share(hub: TheHub, guest: TheGuest, study_id: str, hand: int) -> messages.ShareLink:
    study = await shelf.find(hub.store, study_id, hand)
    if study.summary.kind != "share":
        study = shelf.shared(study, hand, guest.id)
        await shelf.keep(hub.store, study)
    base, reach = invite_base(hub.config)
    return messages.ShareLink(url=f"{base}/replay/{study.id}", reach=reach)


@router.post("/studies/{study_id}/hands/{hand}/tables")
async def play_from(
    hub: TheHub, guest: TheGuest, study_id: str, hand: int, wish: messages.PlayFrom
) -> TableId:
    studied = (await shelf.find(hub.store, study_id, hand)).hands[hand]
    played, levels = studied.played, studied.lineup.levels or (DEFAULT_PARTNER,) * 4
    if wish.move >= len(played.moves) + (played.finished is None):
        raise HTTPException(400, "There is nothing left to play from there.")
    # A hand of no known number is not the first, which might bid itself.
    start = replace(played.before, hand_number=played.before.hand_number or 2)
    players = [guest.id if seat == wish.seat else None for seat in SEATS]
    settings = Settings(start.rules, levels, hints=True)
    events = [
        *seating.opening("bots", settings, start, players, guest.id, practice=True),
        ev.Dealt(played.deal.hands),
        *(ev.event_of(move, None) for move in played.moves[: wish.move]),
    ]
    return TableId(id=await open_table(hub, guest, events))
