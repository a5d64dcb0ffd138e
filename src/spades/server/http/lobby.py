"""The first page's needs, and the ways to a table."""

from contextlib import suppress

from fastapi import APIRouter

from spades.protocol.messages import lobby
from spades.protocol.messages.rules import Catalogue, RulesInfo
from spades.protocol.opening import new_game
from spades.protocol.present import lobby as present
from spades.protocol.present.rules import catalogue, rules_info
from spades.rules import parse_rules
from spades.server.addresses import invite_base, qr_image
from spades.server.http.dependencies import TheConfig, TheGuest, TheHub, TheLimits, TheStore
from spades.server.http.opening import open_table
from spades.server.live.hub import Hub
from spades.store.format import NewerFormat
from spades.tables import seating
from spades.tables.table import NoTable, Table
from spades.tables.unfinished import worth_listing

MOST_UNFINISHED = 100
MOST_LISTED = 12
router = APIRouter()


@router.get("/home")
async def home(hub: TheHub, store: TheStore, config: TheConfig, guest: TheGuest) -> lobby.Home:
    own = await store.directory.unfinished(guest.id, MOST_UNFINISHED)
    public = [each for each in await store.directory.listed(MOST_LISTED) if each not in own]
    unfinished, listed = await _tables(hub, own), await _tables(hub, public)
    unfinished = worth_listing(unfinished, guest.id)
    named = {player for table in unfinished + listed for player in table.people}
    names = await store.guests.names({guest.id, *named})
    pads = await store.scorepads.kept_by(guest.id, MOST_UNFINISHED, unfinished=True)
    return present.home(guest.id, unfinished, listed, names, config.engines, pads)


@router.get("/rules")
async def all_rules() -> Catalogue:
    return catalogue()


@router.get("/rules/describe")
async def describe_rules(rules: str = "standard") -> RulesInfo:
    return rules_info(parse_rules(rules))


@router.post("/tables")
async def new_table(
    store: TheStore, limits: TheLimits, config: TheConfig, guest: TheGuest, request: lobby.NewTable
) -> lobby.TableId:
    events = new_game(request, guest.id, config.engines)
    return lobby.TableId(id=await open_table(store, limits, guest, events))


@router.post("/tables/{table_id}/leave", status_code=204)
async def leave_table(hub: TheHub, guest: TheGuest, table_id: str) -> None:
    async with hub.room(table_id) as room:
        await hub.act(room, lambda table: seating.leave(table, guest.id))


@router.get("/tables/{table_id}/invite")
async def invite(hub: TheHub, config: TheConfig, table_id: str) -> lobby.Invite:
    async with hub.room(table_id):
        base, reach = invite_base(config)
    url = f"{base}/t/{table_id}"
    return lobby.Invite(url=url, qr=qr_image(url), reach=reach)


async def _tables(hub: Hub, table_ids: list[str]) -> list[Table]:
    """Less any that has just been deleted, or that a newer release stored."""
    tables = []
    for table_id in table_ids:
        with suppress(NoTable, NewerFormat):
            room = hub.rooms.get(table_id)
            tables.append(room.table if room else await hub.load(table_id))
    return tables
