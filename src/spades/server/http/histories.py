"""Finished hands. Whoever knows a history's id may open it, as with a table's."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import URL

from spades.history.history import MOST_HANDS_IMPORTED, History, as_pbn, imported, shared
from spades.protocol.exports import pbn_extension
from spades.protocol.messages import history as messages
from spades.protocol.messages.lobby import TableId
from spades.protocol.opening import practice_game
from spades.protocol.present import history as present
from spades.records import read_record
from spades.server.addresses import invite_base
from spades.server.clock import now_ms
from spades.server.guest import Guest
from spades.server.http.dependencies import TheConfig, TheGuest, TheLimits, TheReviewer, TheStore
from spades.server.http.downloads import download
from spades.server.http.limits import Limits, OverLimit
from spades.server.http.opening import open_table
from spades.server.jobs.reviews import QueueFull, Waiting
from spades.store.format import encode_hands
from spades.store.histories import Histories
from spades.store.store import Store
from spades.tables.ids import random_id

router = APIRouter()


@router.post("/imports")
async def import_record(
    store: TheStore, limits: TheLimits, guest: TheGuest, request: Request
) -> messages.HistoryId:
    limits.count_import(guest)
    source = await request.body()
    async with limits.importing:
        record = await asyncio.to_thread(read_record, source, MOST_HANDS_IMPORTED)
    history = imported(record, guest.id, now_ms())
    await _check_may_see(store, guest, history)
    await _save(store.histories, limits, guest, history)
    return messages.HistoryId(id=history.id)


@router.get("/histories/{history_id}")
async def outline(store: TheStore, guest: TheGuest, history_id: str) -> messages.HistoryOutline:
    history = await open_history(store, guest, history_id)
    names, hands = await store.guests.names(history.players), []
    for hand in history.hands:
        hands.append(present.hand_outline(hand, guest.id, names, history.summary.board))
        await asyncio.sleep(0)  # Scoring a hand plays it through, and live games come first.
    return present.outline(history, hands)


@router.delete("/histories/{history_id}")
async def remove(store: TheStore, guest: TheGuest, history_id: str) -> None:
    if not (history_id.isprintable() and await store.histories.delete(history_id, guest.id)):
        raise HTTPException(404, "You have no such import or shared link.")


@router.get("/histories/{history_id}/export")
async def export(
    store: TheStore, guest: TheGuest, history_id: str, hand: int | None = None
) -> Response:
    history = await open_history(store, guest, history_id, hand)
    hands = history.hands if hand is None else [history.hands[hand]]
    text = await asyncio.to_thread(as_pbn, hands, await store.guests.names(history.players))
    return download(text, "text/plain", pbn_extension(hand), history.summary.at)


@router.post("/histories/{history_id}/reviews")
async def review(
    store: TheStore,
    reviewer: TheReviewer,
    guest: TheGuest,
    history_id: str,
    request: messages.AskReview,
) -> messages.ReviewState:
    hands = sorted(set(request.hands))
    history, total = await open_history(store, guest, history_id, hands[-1]), len(hands)
    for hand in hands:
        history.hands[hand].played.dealt.view(request.seat)  # A smaller table may lack the seat.
    try:
        found = await reviewer.ask(history, hands, request.seat, guest.id)
    except QueueFull as error:
        raise OverLimit("reviews", str(error)) from None
    if isinstance(found, Waiting):
        return messages.ReviewState(done=found.done, total=total, ahead=found.ahead, review=None)
    shown = await asyncio.to_thread(present.review, history, hands, found)
    return messages.ReviewState(done=total, total=total, ahead=0, review=shown)


@router.get("/histories/{history_id}/hands/{hand}")
async def replay(store: TheStore, guest: TheGuest, history_id: str, hand: int) -> messages.Replay:
    history = await open_history(store, guest, history_id, hand)
    return present.replay(history.hands[hand].played, history.summary.board)


@router.post("/histories/{history_id}/hands/{hand}/shares")
async def share(
    store: TheStore,
    limits: TheLimits,
    config: TheConfig,
    guest: TheGuest,
    history_id: str,
    hand: int,
) -> messages.ShareLink:
    history = await open_history(store, guest, history_id, hand)
    if history.summary.kind != "share":
        copy = shared(history, hand, guest.id, now_ms())
        history_id = await _save_once(store.histories, limits, guest, copy)
    base, reach = invite_base(config)
    return messages.ShareLink(url=f"{base}/replay/{history_id}", reach=reach)


@router.post("/histories/{history_id}/hands/{hand}/tables")
async def play_from(
    store: TheStore,
    limits: TheLimits,
    guest: TheGuest,
    history_id: str,
    hand: int,
    request: messages.PlayFrom,
) -> TableId:
    history = await open_history(store, guest, history_id, hand)
    events = practice_game(history.hands[hand], request, guest.id)
    return TableId(id=await open_table(store, limits, guest, events))


@router.api_route("/studies/{rest:path}", methods=["GET", "POST", "DELETE"])
async def first_releases_address(request: Request) -> Response:
    """People may have kept a link to an export."""
    address = URL(path=request.url.path.replace("studies", "histories", 1), query=request.url.query)
    return RedirectResponse(address, status_code=308)


async def open_history(
    store: Store, guest: Guest, history_id: str, hand: int | None = None
) -> History:
    """For every route that shows cards. It refuses a board that the guest has yet to finish."""
    history = await store.archive.find(history_id, hand)
    await _check_may_see(store, guest, history)
    if history.owner == guest.id:
        await store.histories.claim(guest.id)
    return history


async def _check_may_see(store: Store, guest: Guest, history: History) -> None:
    deals = (hand.played.deal for hand in history.hands)
    await store.boards.check_may_see(deals, guest.id, now_ms())


async def _save(histories: Histories, limits: Limits, guest: Guest, history: History) -> None:
    limits.check_saved(len(await histories.owned_by(guest.id)))
    limits.count_stored(guest, len(encode_hands(history.hands)))
    await histories.save(history, claimed=not guest.new)


async def _save_once(histories: Histories, limits: Limits, guest: Guest, copy: History) -> str:
    """A shared hand's id. Its start finds the link again; the rest keeps a removed link dead."""
    start = copy.id[:12]
    for owned in await histories.owned_by(guest.id):
        if owned.startswith(start):
            return owned
    copy = replace(copy, id=start + random_id())
    await _save(histories, limits, guest, copy)
    return copy.id
