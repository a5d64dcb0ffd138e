"""Quick match. A waiting page asks every second, and each asking tries to make its match."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from fastapi import APIRouter

from spades.levels import Level
from spades.players import matching
from spades.protocol.messages.lobby import Invite
from spades.protocol.messages.strangers import LeaveQueue, MatchState, Party, WaitForMatch
from spades.server.addresses import invite_base, qr_image
from spades.server.clock import now_ms
from spades.server.http.dependencies import TheBots, TheConfig, TheGuest, TheStore
from spades.server.http.identity import check_not_banned
from spades.server.logs import short
from spades.store.database import Conflict
from spades.store.players.credentials import hashed
from spades.store.players.queue import take
from spades.store.store import Store
from spades.tables.ids import random_id
from spades.tables.shuffle import new_secret, random_dealer
from spades.tables.table import Refusal
from spades.tables.text import default_name
from spades.tables.upkeep import Context, new_table

router = APIRouter(prefix="/match")
logger = logging.getLogger(__name__)


@router.post("")
async def wait(store: TheStore, bots: TheBots, guest: TheGuest, wish: WaitForMatch) -> MatchState:
    check_not_banned(guest)
    if guest.new:
        return MatchState()  # A browser that keeps no cookie would be a new person each second.
    # Nobody wants a beginner for a partner.
    levels: list[Level] = ["casual", "strong", "expert"] if bots.enabled else ["casual"]
    return await seek_match(store, guest.id, wish, levels, now_ms())


@router.post("/leave")
async def leave(store: TheStore, guest: TheGuest, wish: LeaveQueue) -> MatchState:
    return MatchState(table=await store.queue.leave(guest.id, wish.keep_place, now_ms()))


@router.get("/invite")
async def invite_partner(config: TheConfig, party: Party) -> Invite:
    base, reach = invite_base(config)
    url = f"{base}/match?party={party}"
    return Invite(url=url, qr=qr_image(url), reach=reach)


async def seek_match(
    store: Store, player: str, wish: WaitForMatch, levels: Sequence[Level], now: int
) -> MatchState:
    party = wish.party and hashed(wish.party)
    await store.guests.meet(player, default_name(player))
    if table_id := await store.queue.wait(player, party, now):
        return MatchState(table=table_id)
    entries = matching.entries(await store.queue.waiting(now))
    own = next((entry for entry in entries if any(w.player == player for w in entry)), None)
    others = [entry for entry in entries if entry is not own]
    if own is None:
        if party and any(entry[0].party == party for entry in others):
            await store.queue.leave(player, False, now)
            raise Refusal("Two partners are waiting by this link already.")
        return MatchState(others=sum(map(len, others)))
    blocks = await store.safety.blocks_in_queue()
    if group := matching.choose(own, others, blocks, now, wish.bots):
        with suppress(Conflict):  # Someone was matched, or left, meanwhile: the next asking sees.
            return MatchState(table=await _open_match(store, group, levels, now))
    partner = await store.guests.names(each.player for each in own if each.player != player)
    waited_ms = matching.waited_ms(own, now)
    return MatchState(
        others=sum(map(len, others)),
        partner=next(iter(partner.values()), None),
        waited_ms=waited_ms,
        bots_offered=waited_ms >= matching.BOTS_AFTER_MS,
    )


async def _open_match(
    store: Store, group: Sequence[matching.Entry], levels: Sequence[Level], now: int
) -> str:
    events = matching.opening(group, levels, random_dealer(matching.RULES))
    log, table = new_table(random_id(), events, Context(now, new_secret))
    waiters = [waiter for entry in group for waiter in entry]
    await store.log.create(table, log, None, None, partial(take, waiters=waiters, game=table.id))
    logger.info("match_made", extra={"table": short(table.id), "people": len(waiters)})
    return table.id
