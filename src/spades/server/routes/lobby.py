"""The first page's needs, and the ways to a table."""

from fastapi import APIRouter, HTTPException

from spades.rules import SEATS, Position, parse_rules
from spades.server.addresses import invite_base, qr_image
from spades.server.clock import now_ms
from spades.server.hub import Hub
from spades.server.messages import lobby
from spades.server.messages.rules import Catalogue, RulesInfo
from spades.server.opening import open_table, random_dealer
from spades.server.present.rules import catalogue, rules_info
from spades.server.routes.context import TheGuest, TheHub
from spades.tables import seating
from spades.tables.settings import Level, Settings
from spades.tables.words import FORMER_PLAYER, default_name

DEFAULT_PARTNER: Level = "expert"
DEFAULT_OPPONENTS: Level = "casual"
MOST_UNFINISHED = 3
MOST_LISTED = 12
LEVELS = [
    lobby.LevelInfo(name="beginner", label="Beginner", line="Still learning, and easy to beat."),
    lobby.LevelInfo(name="casual", label="Casual", line="A sound kitchen-table player."),
    lobby.LevelInfo(name="strong", label="Strong", line="Sharp, and plays on instinct."),
    lobby.LevelInfo(name="expert", label="Expert", line="Reads the table, and plays to the score."),
]

router = APIRouter()


@router.get("/home")
async def home(hub: TheHub, guest: TheGuest) -> lobby.Home:
    unfinished = await hub.store.directory.unfinished(guest.id, MOST_UNFINISHED)
    listed = [t for t in await hub.store.directory.listed(MOST_LISTED) if t not in unfinished]
    names = await hub.store.guests.names([guest.id])
    return lobby.Home(
        name=names.get(guest.id) or default_name(guest.id),
        unfinished=await _cards(hub, guest.id, unfinished),
        listed=await _cards(hub, guest.id, listed),
        levels=LEVELS,
        partner=DEFAULT_PARTNER,
        opponents=DEFAULT_OPPONENTS,
    )


@router.get("/rules")
async def all_rules() -> Catalogue:
    return catalogue()


@router.get("/rules/describe")
async def describe_rules(rules: str = "standard") -> RulesInfo:
    return rules_info(parse_rules(rules))


@router.post("/tables")
async def new_table(hub: TheHub, guest: TheGuest, wish: lobby.NewTable) -> lobby.TableId:
    rules, alone = parse_rules(wish.rules), wish.kind == "bots"
    partner = wish.partner or DEFAULT_PARTNER
    # Among friends any bot may end up as someone's partner, so all play at that level.
    others = (wish.opponents or DEFAULT_OPPONENTS) if alone else partner
    levels = tuple(partner if s == rules.partner_of(seating.SOUTH) else others for s in SEATS)
    events = seating.opening(
        wish.kind,
        Settings(rules, levels, hints=alone),
        Position(rules, dealer=random_dealer()),
        [guest.id if seat == seating.SOUTH else None for seat in SEATS],
        guest.id,
    )
    return lobby.TableId(id=await open_table(hub, guest, events))


@router.get("/tables/{table_id}/invite")
async def invite(hub: TheHub, table_id: str) -> lobby.Invite:
    async with hub.room(table_id):
        base, reach = invite_base(hub.config)
    url = f"{base}/t/{table_id}"
    return lobby.Invite(url=url, qr=qr_image(url), reach=reach)


@router.post("/seat-links")
async def use_seat_link(hub: TheHub, guest: TheGuest, link: lobby.UseSeatLink) -> lobby.TableId:
    found = await hub.store.seat_links.find(link.token, now_ms())
    if found is None:
        raise HTTPException(404, "This link has been used, or has expired. Ask for a new one.")
    table_id, owner = found
    names = await hub.store.guests.names([owner])
    await hub.store.guests.meet(guest.id, names.get(owner) or default_name(guest.id))
    async with hub.room(table_id) as room:
        await hub.act(room, lambda table: seating.hand_over_seat(table, owner, guest.id))
    if guest.id != owner:
        await hub.store.seat_links.spend(link.token)
    return lobby.TableId(id=table_id)


async def _cards(hub: Hub, viewer: str, table_ids: list[str]) -> list[lobby.TableCard]:
    cards = []
    for table_id in table_ids:
        room = hub.rooms.get(table_id)
        if (table := room.table if room else await hub.store.log.load(table_id)) is None:
            continue
        game, names = table.game, await hub.store.guests.names([table.host])
        own_side = game.rules.side_of(table.seat_of(viewer) or 0)
        rules = rules_info(game.rules)
        cards.append(
            lobby.TableCard(
                id=table.id,
                kind=table.kind,
                status=table.status,
                rules=" · ".join([rules.label, *(tag.text for tag in rules.line)]),
                host=names.get(table.host or "", FORMER_PLAYER),
                free_seats=table.players.count(None),
                hand_number=game.hand_number,
                scores=[*game.scores[own_side:], *game.scores[:own_side]],
            )
        )
    return cards
