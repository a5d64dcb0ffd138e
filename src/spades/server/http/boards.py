"""The daily deals and challenges."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Path, Query

from spades.duplicate.boards import BOARDS, SEAT, BoardSet, NoBoards, Withheld, day_named, opening
from spades.duplicate.days import DAYS_OF_PRACTICE, day_at, end_of
from spades.levels import LEVELS
from spades.protocol.messages import boards as messages
from spades.protocol.messages.lobby import TableId
from spades.protocol.present import boards as present
from spades.server.addresses import invite_base
from spades.server.clock import now_ms
from spades.server.config import Config
from spades.server.http.dependencies import TheConfig, TheGuest, TheLevels, TheLimits, TheStore
from spades.server.http.opening import open_table
from spades.store.database import Conflict
from spades.store.store import Store
from spades.tables.ids import random_id
from spades.tables.settings import Board
from spades.tables.shuffle import new_secret
from spades.tables.table import Refusal
from spades.tables.text import default_name

MOST_CHALLENGES_LISTED = 20
Most = Annotated[int, Query(ge=1, le=1000)]
router = APIRouter()


@router.get("/daily")
async def daily(store: TheStore, config: TheConfig, guest: TheGuest) -> messages.Daily:
    entries = await store.entries.of_player(guest.id)
    challenges = await store.boards.challenges_of(guest.id, MOST_CHALLENGES_LISTED)
    names = await store.guests.names({owner for _, owner, _ in challenges})
    return present.daily(guest.id, day_at(now_ms(), config.time_zone), entries, challenges, names)


@router.post("/challenges")
async def new_challenge(store: TheStore, limits: TheLimits, guest: TheGuest) -> messages.SetId:
    limits.count_challenge(guest)
    await store.guests.meet(guest.id, default_name(guest.id))
    boards = await store.boards.add(BoardSet(random_id(), new_secret(), owner=guest.id), now_ms())
    return messages.SetId(id=boards.id)


@router.get("/sets/{set_id}")
async def set_state(
    store: TheStore,
    config: TheConfig,
    levels: TheLevels,
    guest: TheGuest,
    set_id: str,
    most: Most = 10,
) -> messages.SetState:
    boards = await _find(store, config, set_id)
    # The field is read last, so that it holds every score of the viewer's that is shown.
    entry = await store.entries.find(boards.id, guest.id)
    results = await store.entries.results_of(boards.id, [guest.id])
    field = await store.entries.field(boards.id)
    view = present.SetView(boards, field, guest.id, entry, results, most)
    base, reach = invite_base(config)
    url = f"{base}/challenge/{boards.id}" if boards.closes_at is None else f"{base}/daily"
    state = view.state(await store.guests.names(view.players), now_ms(), url=url, reach=reach)
    if state.waiting:
        levels.play_up_to(boards, len(results))
    return state


@router.post("/sets/{set_id}/tables")
async def next_board(
    store: TheStore,
    config: TheConfig,
    limits: TheLimits,
    levels: TheLevels,
    guest: TheGuest,
    set_id: str,
) -> TableId:
    """Each step keeps the first row written, so every tab and every retry gets the same table."""
    if guest.new:
        raise Refusal("Spades needs its cookie to keep your place.")
    boards, now = await _find(store, config, set_id), now_ms()
    if not boards.secret:
        boards = await store.boards.add(replace(boards, secret=new_secret()), now)
    await store.guests.meet(guest.id, default_name(guest.id))
    entry = await store.entries.enter(boards.id, guest.id, boards.is_open(now), now)
    if entry.finished:
        raise Refusal("You have played all of these boards.")
    number = len(entry.scores) + 1
    table_id = await store.entries.begin(boards.id, entry, number, random_id())
    if not await store.log.lengths([table_id]):
        with suppress(Conflict):
            await open_table(store, limits, guest, opening(boards, number, guest.id), table_id)
    levels.play_up_to(boards, number)
    return TableId(id=table_id)


@router.get("/sets/{set_id}/boards/{number}")
async def board_results(
    store: TheStore,
    config: TheConfig,
    guest: TheGuest,
    set_id: str,
    number: Annotated[int, Path(ge=1, le=BOARDS)],
    most: Most = 20,
) -> messages.BoardResults:
    boards = await _find(store, config, set_id)
    if not boards.secret:
        raise NoBoards
    if not boards.may_see(number, await store.entries.find(boards.id, guest.id), now_ms()):
        raise Withheld(Board(boards.id, number))
    always = await store.entries.results_of(boards.id, [guest.id, *LEVELS])
    results = await store.entries.best_results(boards.id, number, most)
    results += [result for result in always if result.number == number]
    names = await store.guests.names({result.player for result in results})
    tally, hand = await store.entries.tally(boards.id, number), boards.game(number).held[SEAT]
    return present.board_results(hand, results, tally, most, guest.id, names)


async def _find(store: Store, config: Config, set_id: str) -> BoardSet:
    """Today's secret is drawn at the first look. An earlier day has none until someone plays it."""
    now = now_ms()
    today = day_at(now, config.time_zone)
    set_id = str(today) if set_id == "today" else set_id
    if re.fullmatch(r"[0-9a-f-]{10,24}", set_id) and (found := await store.boards.find(set_id)):
        return found
    day = day_named(set_id)
    if day is None or not today - timedelta(DAYS_OF_PRACTICE) <= day <= today:
        raise NoBoards
    boards = BoardSet(set_id, "", end_of(day, config.time_zone))
    if day == today:
        return await store.boards.add(replace(boards, secret=new_secret()), now)
    return boards
