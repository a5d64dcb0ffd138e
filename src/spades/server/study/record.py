"""A guest's own record: its figures, all of it as a file, and erasing it."""

import asyncio
import io
import json
import logging
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from math import ceil, inf

from fastapi import APIRouter, Request, Response

from spades.server.clock import now_ms
from spades.server.guest import new_token
from spades.server.hub import Hub
from spades.server.messages.study import Kept, PastGame, Period, YourRecord
from spades.server.room import NoTable
from spades.server.routes.context import TheGuest, TheHub
from spades.server.study import shelf
from spades.server.study.counting import figures, luck
from spades.server.study.routes import download
from spades.server.study.study import Study, Summary
from spades.store.erasure import chat_of, forget, traces_of
from spades.store.store import Store
from spades.tables import seating

ANSWER_WITHIN_S = 1.0
MOST_PERIODS = 10

router = APIRouter()
logger = logging.getLogger(__name__)


@router.get("/record")
async def your_record(hub: TheHub, guest: TheGuest) -> YourRecord:
    return await record_of(hub.store, guest.id, ANSWER_WITHIN_S)


@router.get("/record/export")
async def export_all(hub: TheHub, guest: TheGuest) -> Response:
    store, record = hub.store, await record_of(hub.store, guest.id, inf)
    files = {}
    listed = [("games", game.id) for game in record.games]
    listed += [(f"{each.kind}s", each.id) for each in record.kept]
    for number, (folder, study_id) in enumerate(reversed(listed), 1):
        if row := await store.studies.find(study_id):
            study = Study.from_row(row)
            name = f"{folder}/{_day(study.summary.at)}-{number}.pbn"
            files[name] = shelf.as_pbn(study.hands, await store.guests.names(study.players))
    # An id opens its table, and a file gets passed around.
    without_ids = {"__all__": {"id"}}
    about = {
        "name": (await store.guests.names([guest.id])).get(guest.id),
        **record.model_dump(exclude={"pending": True, "games": without_ids, "kept": without_ids}),
        "chat": [{"at": at, "text": text} for at, text in await chat_of(store.database, guest.id)],
    }
    files["record.json"] = json.dumps(about, ensure_ascii=False, indent=1)
    return download(await asyncio.to_thread(_zipped, files), "application/zip", "zip", now_ms())


@router.delete("/record")
async def erase_all(hub: TheHub, guest: TheGuest, request: Request) -> None:
    await erase(hub, guest.id)
    request.state.token = new_token()


async def record_of(store: Store, player: str, within_s: float) -> YourRecord:
    games, pending = await shelf.games_of(store, player, within_s)
    kept = await shelf.kept_by(store, player)
    lineups = [summary.lineup for summary in (*games.values(), *kept.values())]
    names = await store.guests.names({p for lineup in lineups for p in lineup.players})
    lost = await store.reviews.points_lost(list(games))
    counted = []
    for game_id, summary in reversed(games.items()):
        if (part := summary.parts[player]).counts:
            losses = [lost[key] for own in part.own_hands if (key := (game_id, *own)) in lost]
            reviewed = {"reviewed": len(losses), "points_lost": sum(losses)}
            counted.append((summary.at, part.counts | reviewed))
    total = _sum(counts for _, counts in counted)
    return YourRecord(
        figures=figures(total),
        periods=_periods(counted),
        aces=luck(total, "aces"),
        spades=luck(total, "spades"),
        games=[_past_game(game_id, summary, player, names) for game_id, summary in games.items()],
        kept=[
            Kept(id=key, kind=s.kind, at=s.at, names=list(s.lineup.names(names)), hands=s.hands)
            for key, s in kept.items()
        ],
        pending=pending,
    )


async def erase(hub: Hub, player: str) -> None:
    """Each step can be repeated, and the cookie changes last, so a failure can be tried again."""
    store = hub.store
    traces = await traces_of(store.database, player)
    for table_id in traces.seated:
        with suppress(NoTable):
            async with hub.room(table_id) as room:
                await room.catch_up()
                await hub.act(room, partial(seating.leave, player=player))
    await store.directory.delete(traces.alone)
    await forget(store.database, player)
    for table_id in traces.touched:
        store.bell.ring(table_id, "people")
        store.bell.ring(table_id, "chat")
        if open_room := hub.rooms.get(table_id):
            await open_room.refresh_people()
            await open_room.refresh_chat()
    logger.info("guest_erased", extra={"tables_deleted": len(traces.alone)})


def _sum(counts: Iterable[Mapping[str, float]]) -> Mapping[str, float]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return total


def _periods(counted: list[tuple[int, dict[str, float]]]) -> list[Period]:
    """Runs of games of one length, but for the oldest, which may be shorter."""
    size = ceil(len(counted) / MOST_PERIODS) or 1
    runs = [counted[max(end - size, 0) : end] for end in range(len(counted), 0, -size)]
    return [
        Period(until=run[-1][0], figures=figures(_sum(counts for _, counts in run)))
        for run in reversed(runs)
    ]


def _past_game(game_id: str, game: Summary, player: str, known: Mapping[str, str]) -> PastGame:
    part, sides = game.parts[player], len(game.scores)
    names, side = game.lineup.names(known), part.seat % sides
    others = [(part.seat + step) % 4 for step in (1, 2, 3)]
    return PastGame(
        id=game_id,
        at=game.at,
        rules=game.rules,
        partner=next((names[seat] for seat in others if seat % sides == side), None),
        opponents=[names[seat] for seat in others if seat % sides != side],
        scores=[*game.scores[side:], *game.scores[:side]],
        hands=game.hands,
        outcome=part.outcome,
        practice=game.practice,
        hands_by_others=game.hands - len(part.own_hands),
    )


def _day(at: int) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).date().isoformat()


def _zipped(files: Mapping[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()
